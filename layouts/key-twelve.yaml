# Twelve answers a page.
columns: 3
rows: 4
gap: 4mm
largest-cell: 7mm
