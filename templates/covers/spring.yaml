# Blossom over a field of tulips.
colours: ["#bfe6ee", "#fbdde6", "#e0d8f5", "#fdf0b8"]
accent: "#d93a6e"
fonts:
  heading: lobster.otf
  label: Lato-Bold.ttf
  given: Lato-Bold.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Vollkorn-BoldItalic.ttf]
