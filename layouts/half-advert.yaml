# For a magazine page: two puzzles over a picture or an advert that takes the lower half.
columns: 2
rows: 2
gap: 7mm
largest-cell: 16mm
areas:
  - {holds: puzzle, columns: 1, rows: 1}
  - {holds: puzzle, columns: 2, rows: 1}
  - {holds: picture, rows: 2}
