# One puzzle a page.
columns: 1
rows: 1
gap: 8mm
largest-cell: 22mm
