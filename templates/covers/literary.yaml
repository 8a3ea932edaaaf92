# Old-style type on cream, over a pattern.
colours: ["#1f4a45", "#23395d", "#5c2230", "#3b3a36", "#43305a", "#3f4d22"]
accent: "#d9772e"
fonts:
  heading: EBGaramond12-Regular.otf
  label: EBGaramond08-Regular.otf
  given: Vollkorn-SemiBold.ttf
  text: EBGaramond08-Regular.otf
  bold: Vollkorn-SemiBold.ttf
  italic: EBGaramond12-Italic.otf
  bold-italic: Vollkorn-SemiBoldItalic.ttf
