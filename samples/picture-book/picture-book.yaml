# A children's book in full colour for Amazon KDP, with pictures in place of digits.
# Three sections use the pictures that come with gridpress, and one uses those in the folder art.
product: book
title: Picture Sudoku
subtitle: First puzzles to draw and play, for ages 4 to 7
author: The Puzzle Desk
publisher: Gridpress Samples
logo: art/friends.svg
seed: 12
printer: kdp
page: 8.5x11in
colour: full
theme: bright.yml
layout: picture-page.yml
wording: {kind.classic: Sudoku}
front:
  - {text: belongs.md, side: right, align: centre, position: middle, type_size: 22pt}
introduction: grown-ups.md
sections:
  - {title: At the Pond, symbols: [animals/frog, animals/duck, animals/fish, animals/ladybird], size: 4, level: starter, count: 6}
  - {title: The Fruit Bowl, symbols: fruit, size: 4, level: gentle, count: 6}
  - {title: In the Garden, symbols: [art/sun.svg, art/flower.svg, art/snail.svg, art/umbrella.svg], size: 4, level: easy, count: 6}
  - {title: On the Move, symbols: vehicles, size: 6, level: gentle, count: 6}
answers: {layout: answer-page.yml}
parts:
  banners: true
  contents: false
  how_to_play: false
  openers: false
  running_heads: false
  answer_pages: false
  level_marks: false
back:
  - {text: well-done.md, side: right, align: centre, position: middle, type_size: 22pt}
  # These tiles are drawings of the symbols above. If you change the symbols, replace them too.
  - {picture: art/tiles.svg, side: right}
  - {picture: art/vehicle-tiles.svg, side: right}
cover:
  paper: white
  art: art/cover.svg
  words: top
  colour: "#8fd8f7"
  accent: "#1566b8"
  logo: none
  line: 24 puzzles, with tiles to cut out
  back: back.md
catalogue: none
