# A different sheet for each of the thirty pupils in class.csv, and the teacher's key.
product: worksheet
title: Friday puzzles
class: 5B
seed: 3
page: a4
pupils: class.csv
sums_table: true
sections:
  - {kind: classic, size: 6, level: easy, count: 2}
  - {kind: sandwich, size: 6, level: easy, count: 2}
groups:
  - {pupils: [4, 19], level: gentle}   # these two pupils get easier puzzles
catalogue: none
