# A bookshop paperback, in the theme's own faces. The volumes of a series take the colours in turn.
colours: ["#16345a", "#5a1f2e", "#1d5238", "#43285e", "#0f5058", "#6b3416"]
accent: "#f0c15c"
