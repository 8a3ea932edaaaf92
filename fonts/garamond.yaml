# Old-style book type, with serif digits.
given: Vollkorn-SemiBold.ttf
solved: EBGaramond08-Regular.otf
clue: Vollkorn-Medium.ttf
heading: EBGaramond12-Regular.otf
label: EBGaramond08-Regular.otf
text: EBGaramond08-Regular.otf
bold: Vollkorn-SemiBold.ttf
italic: EBGaramond08-Italic.otf
bold-italic: Vollkorn-SemiBoldItalic.ttf
code: NotoSansMono-Regular.ttf
fallbacks: [NotoSerif-Regular.ttf, Inter-Regular.otf, NotoSansSymbols2-Regular.ttf]
