# Nine answers a page.
columns: 3
rows: 3
gap: 4.5mm
largest-cell: 8mm
