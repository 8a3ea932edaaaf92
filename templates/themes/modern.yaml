# A newspaper's puzzle page: bold sans serif, ranged left, numbers in black badges.
fonts: sans
cell-line: 0.018
box-line: 0.066
border-line: 0.09
digit-size: 0.64
clue-size: 0.46
reveal-tint: 0.2
ship-tint: 0.22
headings: left
marks: bars
numbers: badge
head-rule: true
cover: tiles
cover-colour: "#c8372d"
cover-accent: "#ffe08a"
