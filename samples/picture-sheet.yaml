# For five-year-olds: shapes in place of digits, and tiles to cut out.
product: worksheet
title: Shape puzzles
seed: 5
page: a4
pupils: 4
symbols: shapes
tiles: true
show_level: false
sections:
  - {kind: classic, size: 4, level: starter}
  - {kind: classic, size: 4, level: gentle}
catalogue: none
