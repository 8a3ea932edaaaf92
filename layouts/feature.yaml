# For a magazine page: one large puzzle beside a text, over two smaller puzzles.
columns: 6
rows: 9
gap: 7mm
largest-cell: 16mm
areas:
  - {holds: puzzle, columns: 1-4, rows: 1-5}
  - {holds: text, columns: 5-6, rows: 1-5, tint: true}
  - {holds: puzzle, columns: 1-3, rows: 6-9}
  - {holds: puzzle, columns: 4-6, rows: 6-9}
