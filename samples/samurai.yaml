# A book of overlapping grids: a few small ones to warm up on, then samurai from easy to expert.
product: book
title: Samurai Sudoku
subtitle: 60 puzzles of overlapping grids, from easy to expert
author: The Puzzle Desk
seed: 369
printer: kdp
page: 8.5x11in
sections:
  - {kind: twodoku, level: easy, count: 4, title: Two grids}
  - {kind: butterfly, level: medium, count: 4, title: Four grids}
  - {kind: samurai, level: easy, count: 12}
  - {kind: samurai, level: medium, count: 16}
  - {kind: samurai, level: hard, count: 12}
  - {kind: samurai, level: expert, count: 8}
  - {kind: gattai, grids: [[0, 0], [6, 6], [12, 0], [18, 6]], level: hard, count: 4, title: The staircase}
cover: {paper: white}
