# A warm serif round gentle sans-serif digits.
given: Lato-Bold.ttf
solved: Lato-Regular.ttf
clue: Lato-Semibold.ttf
heading: Vollkorn-MediumItalic.ttf
label: Vollkorn-Medium.ttf
text: Vollkorn-Regular.ttf
bold: Vollkorn-Bold.ttf
italic: Vollkorn-Italic.ttf
bold-italic: Vollkorn-BoldItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSerif-Regular.ttf, Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
