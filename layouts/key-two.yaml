# Two answers a page, for large print.
columns: 1
rows: 2
gap: 7mm
largest-cell: 12mm
