# A book to solve on a tablet: one PDF with its cover in front, no blank pages, and links.
name: a tablet
screen: true
navigation: true
pages:
  least: 1
  most: 20000
  multiple: 1
  smallest: 70x90mm
  largest: 1000x1000mm
margin: 5mm
least-line: 0.4pt
least-type: 6pt
least-tint: 0.08
least-dpi: 120
spot-inks: false
transparency: true
cover:
  # Only the front is drawn.
  spine-text-from: 0
  barcode: 2x1.2in
