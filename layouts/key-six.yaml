# Six answers a page.
columns: 2
rows: 3
gap: 6mm
largest-cell: 9mm
