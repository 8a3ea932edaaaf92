# Lulu paperbacks. Figures marked * come from secondary sources; those marked + are our own choice.
name: Lulu
bleed: 0.125in
pages:
  least: 32            # *
  most: 800            # *
  multiple: 2
  sizes:               # * it prints no others
    [4.25x6.875in, 5x8in, 5.5x8.5in, a5, 6x9in, 6.14x9.21in, 6.625x10.25in, 7x10in, 7.44x9.68in, a4,
     letter, 7.5x7.5in, 8.5x8.5in, 9x7in, 11x8.5in, 297x210mm]
spot-inks: false
margin: 0.5in
inside-margins: {1: 0.5in, 60: 0.625in, 151: 1in, 401: 1.125in, 601: 1.25in} # *
least-line: 0.25pt     # +
least-type: 5pt        # +
least-tint: 0.1        # +
cover:
  bleed: 0.125in
  papers: {white: 0.00225225in, cream: 0.00225225in} # * 444 pages to the inch
  spine-extra: 0.06in        # *
  spine-text-from: 81        # *
  spine-clearance: 0.125in   # *
  barcode: 2x1.2in           # +
