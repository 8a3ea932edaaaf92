# Tall capitals for headings, and heavy digits.
given: Lato-Black.ttf
solved: Lato-Regular.ttf
clue: Lato-Bold.ttf
heading: BebasNeue-Bold.otf
label: Lato-Bold.ttf
text: Lato-Regular.ttf
bold: Lato-Black.ttf
italic: Lato-Italic.ttf
bold-italic: Lato-BlackItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSans-Regular.ttf, Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
