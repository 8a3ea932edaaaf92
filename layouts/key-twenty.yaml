# Twenty answers a page, for A4 and Letter.
columns: 4
rows: 5
gap: 4mm
largest-cell: 6mm
