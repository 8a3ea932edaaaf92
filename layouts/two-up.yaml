# Two puzzles a page, one above the other.
columns: 1
rows: 2
gap: 8mm
largest-cell: 18mm
