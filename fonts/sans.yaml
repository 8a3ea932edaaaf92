# Sturdy sans serif throughout, which stands up to newsprint and suits large print.
given: Inter-Bold.otf
solved: Inter-Regular.otf
clue: Inter-SemiBold.otf
heading: Inter-ExtraBold.otf
label: Inter-SemiBold.otf
text: Inter-Regular.otf
bold: Inter-Bold.otf
italic: Inter-Italic.otf
bold-italic: Inter-BoldItalic.otf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSans-Regular.ttf, NotoSansSymbols2-Regular.ttf]
