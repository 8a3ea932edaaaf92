# A newspaper's paperback, in the theme's own faces.
colours: ["#c8372d", "#1c5fa8", "#1f7a45", "#6a3a9c", "#0f6f78", "#22252b"]
accent: "#ffe08a"
