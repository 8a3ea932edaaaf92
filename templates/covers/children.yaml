# Bouncing letters, a rainbow and a bear.
colours: ["#4cc3f5", "#ff9ec4", "#b79cf5", "#5fdcc8", "#ffb35c", "#8fb4ff"]
accent: "#ffd92e"
fonts:
  heading: Dosis-ExtraBold.otf
  label: Dosis-Bold.otf
  given: Andika-Bold.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Lato-Black.ttf]
