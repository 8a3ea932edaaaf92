# Four answers a page.
columns: 2
rows: 2
gap: 6mm
largest-cell: 11mm
