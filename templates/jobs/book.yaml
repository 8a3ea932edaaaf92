# yaml-language-server: $schema={schemas}/job.json
# A puzzle book. Build it with: gridpress build job.yaml
# Paths start from this file's folder. docs/jobs.md lists every key.
product: book
title: My Puzzle Book
subtitle: Classic, sandwich and battleship sudoku
author: The Puzzle Desk
language: en          # en, fr, it, pl, de or es
seed: {seed}    # the same seed gives the same puzzles

printer: kdp          # kdp, ingram, lulu, offset, newsprint, office or tablet
page: 6x9in           # or a5, a4, letter, 148x210mm, ...
theme: classic        # classic, modern or ink-saver

# Kinds: classic, sandwich, battleship, killer, thermo and more; `gridpress list` shows them all.
# Levels: easy, medium, hard, expert (and master for classic).
# Layouts: one-up, two-up, four-up, six-up, large-print; leave it out and one is chosen to suit.
sections:
  - {kind: classic, level: easy, count: 18}
  - {kind: classic, level: hard, count: 18}
  - {kind: sandwich, level: medium, count: 6, layout: one-up}
  - {kind: battleship, level: medium, count: 6, layout: one-up}
  # - {file: my-puzzles.sdm}     # your own puzzles, proved before they are printed

answers: {layout: key-six}       # key-four, key-six, key-nine or key-twelve

# introduction: introduction.md  # your own words and pictures, in Markdown
# front: [{text: dedication.md}] # your own pages; `back` puts them at the end
# isbn: 978-3-16-148410-0
parts:
  hints: false        # a chapter with each puzzle's first hurdle
  time_line: false    # a line under each puzzle for the reader's time
  notes: 0            # ruled pages at the end

# Leave `cover` out for no cover. IngramSpark and offset printers tell you the spine's width.
cover:
  paper: white        # or cream
  # spine: 0.25in
  # design: bestseller  # `gridpress list covers` names them all
  # volume: 1
  # art: front.jpg      # your own front or whole cover; `template: yes` gives its sizes

formats: [pdf]        # add png for a picture of each page, html for a web edition
dpi: 300
