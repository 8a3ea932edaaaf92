# Leaves and flowers round an arch.
colours: ["#a9c4ab", "#b4c9de", "#e6c3bd", "#c8bcd9", "#e6d3a3", "#a5cbc8"]
accent: "#e58f84"
fonts:
  heading: Vollkorn-SemiBold.ttf
  label: Vollkorn-Medium.ttf
  given: Vollkorn-SemiBold.ttf
  text: Vollkorn-Regular.ttf
  bold: Vollkorn-Bold.ttf
  italic: Vollkorn-Italic.ttf
  bold-italic: Vollkorn-BoldItalic.ttf
