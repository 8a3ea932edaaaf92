# A large-print book: no type under 16 pt, the answer key included.
product: book
title: Sudoku in Large Print
subtitle: One puzzle to a page, with room to think
author: The Puzzle Desk
seed: 16
printer: kdp
page: 8.5x11in
theme: modern
layout: large-print
sections:
  - {kind: classic, level: easy, count: 15}
  - {kind: classic, level: medium, count: 15}
  - {kind: sandwich, level: easy, count: 5}
  - {kind: battleship, level: easy, count: 5}
cover: {paper: cream}
catalogue: none
