# Rounded headings, with text and digits that were drawn for new readers.
given: Andika-Bold.ttf
solved: Andika-Regular.ttf
clue: Andika-Bold.ttf
heading: Dosis-ExtraBold.otf
label: Dosis-Bold.otf
text: Andika-Regular.ttf
bold: Andika-Bold.ttf
italic: Andika-Italic.ttf
bold-italic: Andika-BoldItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSans-Regular.ttf, Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
