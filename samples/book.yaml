# A mixed paperback for Amazon KDP, with its cover.
product: book
title: Ships & Sandwiches
subtitle: Sudoku three ways, from a first try to a long evening
author: The Puzzle Desk
publisher: Gridpress Samples
seed: 2027
printer: kdp
page: 6x9in
introduction: introduction.md
sections:
  - {kind: classic, level: easy, count: 14, layout: two-up}
  - {kind: classic, level: medium, count: 14, layout: two-up}
  - {kind: classic, level: hard, count: 14, layout: two-up}
  - {kind: classic, level: expert, count: 10, layout: two-up}
  - {kind: classic, level: master, count: 6, layout: two-up}
  - {kind: sandwich, level: easy, count: 10, layout: two-up}
  - {kind: sandwich, level: medium, count: 10, layout: two-up}
  - {kind: sandwich, level: hard, count: 7, layout: one-up}
  - {kind: sandwich, level: expert, count: 5, layout: one-up}
  - {kind: battleship, level: easy, count: 9, layout: one-up}
  - {kind: battleship, level: medium, count: 9, layout: one-up}
  - {kind: battleship, level: hard, count: 7, layout: one-up}
  - {kind: battleship, level: expert, count: 5, layout: one-up}
answers: {layout: key-six}
parts: {hints: true, time_line: true, notes: 2}
cover:
  paper: white
  back: |
    Start with the sudoku that you know. Then squeeze digits between the 1 and the 9, and hunt
    a fleet that hides beneath the grid.

    - **Three kinds** of puzzle, each with a worked example
    - **True levels**, set by the reasoning that each puzzle needs
    - **A hint for every puzzle**, and all the answers

    Each one has exactly one solution, and none needs a guess.
formats: [pdf, png]
dpi: 150
catalogue: none
