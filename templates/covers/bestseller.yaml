# Huge capitals for a shop's list of results.
colours: ["#12308a", "#c4161c", "#0b6b35", "#56208f", "#006a80", "#1b1c22"]
accent: "#ffd60a"
fonts:
  heading: BebasNeue-Bold.otf
  label: Lato-Black.ttf
  given: Lato-Black.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [RobotoCondensed-Bold.ttf]
