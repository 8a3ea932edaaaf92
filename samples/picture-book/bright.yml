# Boxes that a small child cannot miss.
like: playful
box-line: 0.14
border-line: 0.14
