# Serif text and headings round sans-serif digits.
given: Inter-SemiBold.otf
solved: Inter-Light.otf
clue: Inter-Medium.otf
heading: NotoSerifDisplay-Bold.ttf
label: NotoSerif-Regular.ttf
text: NotoSerif-Regular.ttf
bold: NotoSerif-Bold.ttf
italic: NotoSerif-Italic.ttf
bold-italic: NotoSerif-BoldItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSerif-Regular.ttf, Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
