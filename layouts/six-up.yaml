# Six puzzles a page.
columns: 2
rows: 3
gap: 5mm
largest-cell: 14mm
