# The playful theme, with thicker lines around the boxes so that a small child sees them.
like: playful
box-line: 0.14
border-line: 0.14
