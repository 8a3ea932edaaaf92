# Four puzzles a page.
columns: 2
rows: 2
gap: 8mm
largest-cell: 16mm
