# One puzzle to a page, with squares that a small hand can draw in.
columns: 1
rows: 1
gap: 10mm
largest-cell: 40mm
least-type: 14pt
