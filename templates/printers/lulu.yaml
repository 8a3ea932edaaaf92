# Lulu paperbacks. Figures marked * come from secondary sources; those marked + are our own choice.
name: Lulu
bleed: 0.125in
pages:
  least: 32            # *
  most: 800            # *
  multiple: 2
  smallest: 4x6in      # +
  largest: 11.69x11.69in # +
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
