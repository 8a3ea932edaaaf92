# Bare paper for an office printer, in the theme's own faces.
colours: ["#1d6b62", "#1c5fa8", "#b5372c", "#6a3a9c", "#2c6e2f", "#a3550f"]
accent: "#1d6b62"
