# Amazon KDP. Figures marked * come from secondary sources.
name: KDP
metadata: false
pages:
  least: 24
  most: 828            # *
  multiple: 2
  smallest: 4x6in      # *
  largest: 8.5x11.69in # *
  limits:              # *
    - {paper: cream, most: 776}
    - {page: letter, most: 590}
    - {page: letter, paper: cream, most: 550}
    - {page: a4, most: 780}
    - {page: a4, paper: cream, most: 730}
    - {page: 8.5x8.5in, most: 590}
    - {page: 8.5x8.5in, paper: cream, most: 550}
    - {page: 8.25x6in, most: 800}
    - {page: 8.25x6in, paper: cream, most: 750}
    - {page: 8.25x8.25in, most: 800}
    - {page: 8.25x8.25in, paper: cream, most: 750}
margin: 0.25in
# A book has bleed only if something runs off its pages.
optional-bleed: 0.125in    # *
bleeds-inside: false
margin-with-bleed: 0.375in # *
spot-inks: false
inside-margins: {1: 0.375in, 151: 0.5in, 301: 0.625in, 501: 0.75in, 701: 0.875in} # *
least-line: 0.75pt     # *
least-type: 7pt        # *
least-tint: 0.1        # *
cover:
  bleed: 0.125in
  papers: {white: 0.002252in, cream: 0.0025in} # * the spine's growth with each page
  spine-text-from: 80        # *
  spine-clearance: 0.0625in  # *
  barcode: 2x1.2in           # *
  adds-barcode: true
hardcover:             # * all of these; compare with KDP's cover calculator
  sizes: [5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in, 8.25x11in]
  least: 75
  most: 550
  cover:
    bleed: 15mm              # what wraps round the boards
    overhang: 5x6mm          # how much larger a board is than a page
    hinge: 0.4in
    margin: 0.635in
    papers: {white: 0.002252in, cream: 0.0025in}
    spine-extra: 0.189in
    spine-text-from: 75
    spine-clearance: 0.0625in
    barcode: 2x1.2in
    barcode-margin: 0.25x0.76in # from the hinge, and from the foot
    adds-barcode: true
