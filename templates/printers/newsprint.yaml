# A newspaper press. There is no single standard: these are what papers usually ask for.
name: newsprint
pdf-x: IFRA26
pages:
  least: 4
  most: 400
  multiple: 4
  smallest: 90x120mm
  largest: 420x620mm
margin: 10mm
least-line: 0.5pt
least-type: 7pt
# Dots spread on newsprint: paler tints vanish, and darker ones swallow the type on them.
least-tint: 0.1
most-tint: 0.3
least-dpi: 200
colour-profiles: [ISOnewspaper26v4.icc, WAN-IFRAnewspaper26v5.icc, ghostscript/default_cmyk.icc]
cover:
  bleed: 3mm
  papers: {white: 0.04mm, cream: 0.04mm}
  spine-text-from: 160
  spine-clearance: 1.5mm
  barcode: 2x1.2in
  ink-limit: 240
