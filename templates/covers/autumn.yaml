# Falling leaves over wooded hills.
colours: ["#fbe8c4", "#5a2338", "#24484a", "#f6d9c0"]
accent: "#c2411a"
fonts:
  heading: lobster.otf
  label: Lato-Bold.ttf
  given: Lato-Bold.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Vollkorn-BoldItalic.ttf]
