# Boats and gulls off a beach.
colours: ["#1283cf", "#0a8f9c", "#e0562e", "#3a5fcd"]
accent: "#ffd23f"
fonts:
  heading: lobster.otf
  label: Lato-Bold.ttf
  given: Lato-Bold.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Vollkorn-BoldItalic.ttf]
