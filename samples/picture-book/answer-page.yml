# Six answers to a page, as large as they will go.
columns: 2
rows: 3
gap: 8mm
largest-cell: 17mm
