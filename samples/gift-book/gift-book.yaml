# A large-print gift book in full colour for Amazon KDP, with a publisher's own pages.
product: book
title: Sudoku for a Quiet Afternoon
subtitle: Forty unhurried puzzles in large print
author: The Puzzle Desk
publisher: Gridpress Samples
logo: logo.svg
seed: 40
printer: kdp
page: 8x10in
colour: full
layout: large-print
pages: 66
front:
  - {text: dedication.md, side: right, align: centre, position: middle, type_size: 22pt, width: 130mm}
  - {picture: flowers.svg, fit: page}
introduction: welcome.md
sections:
  - {text: motto.md, align: centre, position: middle, type_size: 22pt, width: 130mm}
  - {title: First Cup, kind: classic, level: easy, count: 15, side: right}
  - {title: Second Cup, kind: classic, level: medium, count: 15, side: right}
  - {title: The Last of the Pot, kind: classic, level: hard, count: 10, side: right}
back:
  - {text: thank-you.md, align: centre}
  - {text: also.md, align: centre}
cover: {paper: white, colour: "#2f5d50", back: back.md}
catalogue: none
