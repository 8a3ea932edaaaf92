# A desk printer or a screen: no bleed, a margin that any printer reaches, bookmarks and links.
name: an office printer
navigation: true
pages:
  least: 1
  most: 20000
  multiple: 1
  smallest: 70x90mm
  largest: 1000x1000mm
margin: 10mm
least-line: 0.25pt
least-type: 5pt
least-tint: 0.08
least-dpi: 150
transparency: true
cover:
  bleed: 0mm
  papers: {white: 0.05mm, cream: 0.05mm}
  spine-text-from: 80
  spine-clearance: 1mm
  barcode: 2x1.2in
