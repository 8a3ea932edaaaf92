# yaml-language-server: $schema={schemas}/job.json
# This file describes a puzzle book. Edit it, then run: gridpress build job.yaml
# Text after a # is a note. To use a setting that starts with #, remove the # and the space after it.
# Put any files that you name in this folder. The manual's page docs/jobs.md lists every setting.
product: book
title: My Puzzle Book
subtitle: Classic, sandwich and battleship sudoku
author: The Puzzle Desk
language: en          # en, fr, it, pl, de or es
seed: {seed}    # change this number to get different puzzles

printer: kdp          # kdp, ingram, lulu, offset, newsprint, office or tablet
page: 6x9in           # or a5, a4, letter, or a size such as 148x210mm
theme: classic        # or modern, literary, gift, playful, bestseller or ink-saver

# Each line below is one section of the book.
# kind: classic, killer, sandwich, samurai and more. `gridpress list kinds` shows them all.
# level: easy, medium, hard or expert. Classic sudoku also has master.
# layout: one-up, two-up, four-up, six-up or large-print. Leave it out to have one chosen for you.
sections:
  - {kind: classic, level: easy, count: 18}
  - {kind: classic, level: hard, count: 18}
  - {kind: sandwich, level: medium, count: 6, layout: one-up}
  - {kind: battleship, level: medium, count: 6, layout: one-up}
  # - {level: easy, count: 4, pattern: heart}   # the given digits form a picture
  # - {file: my-puzzles.sdm}     # your own puzzles, which are checked before they are printed

answers: {layout: key-six}       # six to a page; or key-four, key-nine or key-twelve

# introduction: introduction.md  # a text file with your own introduction
# front: [{text: dedication.md}] # your own pages at the front; use `back` for the end
# isbn: 978-3-16-148410-0
parts:
  hints: false        # true adds a chapter with a hint for each puzzle
  time_line: false    # true adds a line under each puzzle for the reader's time
  notes: 0            # the number of ruled pages at the end

# Remove `cover` and the lines under it if you do not want a cover.
cover:
  paper: white        # or cream
  # spine: 0.25in       # only for IngramSpark and offset printers, who tell you this width
  # design: bestseller  # `gridpress list covers` shows them all
  # volume: 1           # the book's number in a series
  # template: yes       # also makes a template of the right size for your artist
  # art: front.jpg      # your own artwork, for the front or for the whole cover

formats: [pdf]        # add png for a picture of each page, or html for puzzles to play online
dpi: 300              # the resolution of those pictures
