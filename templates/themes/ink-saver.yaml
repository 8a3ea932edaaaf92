# For office printers: light lines and letters, pale tints, a white cover.
fonts: light
cell-line: 0.011
box-line: 0.036
border-line: 0.036
digit-size: 0.6
clue-size: 0.44
reveal-tint: 0.13
ship-tint: 0.1
headings: left
marks: dots
numbers: plain
head-rule: false
cover: paper
cover-colour: "#1d6b62"
cover-accent: "#1d6b62"
