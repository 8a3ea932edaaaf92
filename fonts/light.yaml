# Open letters with little ink.
given: Inter-Medium.otf
solved: Inter-ExtraLight.otf
clue: Inter-Regular.otf
heading: NotoSans-Regular.ttf
label: NotoSans-Regular.ttf
text: NotoSans-Regular.ttf
bold: NotoSans-Bold.ttf
italic: NotoSans-Italic.ttf
bold-italic: NotoSans-BoldItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
