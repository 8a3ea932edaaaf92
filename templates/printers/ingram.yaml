# IngramSpark. Figures marked * come from secondary sources; those marked + are our own choice.
name: IngramSpark
pdf-x: CGATS TR 001    # * PDF/X-1a:2001, for this registered printing condition
bleed: 0.125in         # *
bleeds-inside: false
pages:
  least: 18            # *
  most: 1200           # *
  multiple: 2
  last-blank: true     # *
  smallest: 4x6in      # +
  largest: 8.5x11in    # *
  sizes: [a4]          # * the one that is taller
  limits:              # *
    - {paper: cream, most: 1050, largest: 6.14x9.25in}
spot-inks: false
colour-profiles: [USWebCoatedSWOP.icc, ghostscript/default_cmyk.icc] # +
margin: 0.5in
least-line: 0.125pt    # *
least-type: 5pt        # +
least-tint: 0.1        # +
cover:
  # With no papers listed, the job must state the spine.
  bleed: 0.125in
  spine-text-from: 48        # *
  spine-clearance: 0.0625in  # +
  barcode: 1.75x1in          # *
  adds-barcode: true         # *
  ink-limit: 240
