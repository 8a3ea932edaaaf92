# A sheet-fed offset printer. These are usual figures: ask yours, and correct them in a copy.
name: an offset printer
pdf-x: FOGRA39
crop-marks: true
bleed: 3mm
pages:
  least: 16
  most: 1600
  multiple: 16         # the signature
  smallest: 90x120mm
  largest: 330x480mm
margin: 8mm
inside-margins: {1: 12mm, 161: 15mm, 401: 18mm}
least-line: 0.25pt
least-type: 5pt
least-tint: 0.08
# The last is for an American press, but is much nearer than a conversion with no profile.
colour-profiles: [ISOcoated_v2_300_eci.icc, CoatedFOGRA39.icc, ghostscript/default_cmyk.icc]
cover:
  # With no papers listed, the job must state the spine.
  bleed: 3mm
  spine-text-from: 64
  spine-clearance: 1.5mm
  barcode: 2x1.2in
  ink-limit: 300
