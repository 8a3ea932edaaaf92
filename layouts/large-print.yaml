# One puzzle a page, and no type under 16 pt anywhere in the publication.
columns: 1
rows: 1
gap: 8mm
largest-cell: 24mm
least-type: 16pt
