# Snow on fir trees at night.
colours: ["#14295c", "#8f1626", "#14463c", "#35205e"]
accent: "#f2c14e"
fonts:
  heading: lobster.otf
  label: Lato-Bold.ttf
  given: Lato-Bold.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Vollkorn-BoldItalic.ttf]
