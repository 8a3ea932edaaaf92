# A masthead and cover lines for the news-stand.
colours: ["#e0182d", "#0a63c9", "#0d8a43", "#d4147a", "#6b2fb8", "#e2500a"]
accent: "#ffdd1f"
fonts:
  heading: LeagueSpartan-Black.otf
  label: Lato-Black.ttf
  given: Lato-Black.ttf
  text: Lato-Medium.ttf
  bold: Lato-Black.ttf
  italic: Lato-MediumItalic.ttf
  bold-italic: Lato-BlackItalic.ttf
  fallbacks: [Lato-Black.ttf]
