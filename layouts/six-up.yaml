# Six puzzles a page.
columns: 2
rows: 3
gap: 7mm
largest-cell: 14mm
