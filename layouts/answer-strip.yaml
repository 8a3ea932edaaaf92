# For a magazine page: four puzzles over a strip with the answers to those of two pages before.
columns: 2
rows: 5
gap: 6mm
largest-cell: 14mm
areas:
  - {holds: puzzle, columns: 1, rows: 1-2}
  - {holds: puzzle, columns: 2, rows: 1-2}
  - {holds: puzzle, columns: 1, rows: 3-4}
  - {holds: puzzle, columns: 2, rows: 3-4}
  - {holds: answers, rows: 5, across: 4}
