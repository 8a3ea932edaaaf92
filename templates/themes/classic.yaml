# A bookshop paperback: serif, centred, quiet. Other themes start from this one.
fonts: serif
# Shares of a cell. A printer's least line and type overrule them.
cell-line: 0.016
box-line: 0.058
border-line: 0.074
digit-size: 0.62
clue-size: 0.44
# Shares of black.
reveal-tint: 0.18
ship-tint: 0.2
headings: centre    # or left
marks: diamonds     # or dots, bars
numbers: plain      # or badge
head-rule: false    # a line under the running head
cover: framed       # `gridpress list covers` names the others
cover-colour: "#16345a"
cover-accent: "#f0c15c"
# These count only in a job with `colour`. A second ink takes their place; `black` keeps one black.
heading-colour: "#1f4e8c"
mark-colour: "#1f4e8c"
tint-colour: "#1f4e8c"
