# yaml-language-server: $schema={schemas}/job.json
# A newspaper's daily panels. Build them with: gridpress build job.yaml
# For the next month, change `from` and `to` and build again. Keep catalogue.db, which appears
# beside this file: it is the record of what each paper held. When panels have gone out, run
# gridpress lock job.yaml --to DATE. docs/jobs.md lists every key.
product: daily
title: Daily Sudoku
credit: The Puzzle Desk
language: en          # en, fr, it, pl, de or es
seed: {seed}
printer: newsprint

first: {from}     # the date of No. 1; leave it as it is
from: {from}
to: {to}

width: 7cm            # of the whole panel; one US column is 1.83in
# height: 13cm        # leave it out and each panel is as high as it needs
# layout: wide        # rules and solution beside the grid, not under it; `page` fills a whole page
# sponsor: In association with
# logo: sponsor.svg

week:                 # a day left out has no paper; a list gives a day several puzzles
  mon: {kind: classic, level: easy}
  tue: {kind: classic, level: medium}
  wed: {kind: sandwich, level: medium}
  thu: {kind: classic, level: hard}
  fri: {kind: sandwich, level: hard}
  sat: {kind: battleship, level: expert}
# skip: [2027-12-25]
# special:
#   2027-12-24: {title: The Christmas Prize, level: master, prize: {solution: 2 weeks}}

# changes:            # keys that hold from a date on
#   2028-01-03: {week: {mon: {level: easy}, sun: {file: setter.sdm, byline: Set by our setter}}}

answers: {day: previous, upside_down: false, separate: false}   # day: previous, same or none
formats: [pdf]        # also eps, svg, png, tif and html
dpi: 600
