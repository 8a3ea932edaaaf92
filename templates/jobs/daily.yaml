# yaml-language-server: $schema={schemas}/job.json
# This file describes a newspaper's daily puzzle. Edit it, then run: gridpress build job.yaml
# Text after a # is a note. To use a setting that starts with #, remove the # and the space after it.
# The manual's page docs/jobs.md lists every setting.
#
# The build makes catalogue.db beside this file, to record what each paper held. Back it up, and keep
# this folder on your own disk, not on a network drive or in a synced folder.
# When you have sent the puzzles out, protect them with: gridpress lock job.yaml --to DATE
product: daily
title: Daily Sudoku
credit: The Puzzle Desk
language: en          # en, fr, it, pl, de or es
seed: {seed}    # this number decides which puzzles you get
printer: newsprint

first: {from}     # the date of No. 1; do not change it after your first build
from: {from}      # for the next month, change `from` and `to` and build again
to: {to}

width: 7cm            # the width of the whole panel; one US column is 1.83in
# height: 13cm        # without this, each panel is as tall as it needs to be
# layout: wide        # puts the rules and solution beside the grid; `page` makes a whole page
# sponsor: In association with
# logo: sponsor.svg

# Leave out any day that has no paper. For several puzzles in a day, list them in [brackets].
week:
  mon: {kind: classic, level: easy}
  tue: {kind: classic, level: medium}
  wed: {kind: sandwich, level: medium}
  thu: {kind: classic, level: hard}
  fri: {kind: sandwich, level: hard}
  sat: {kind: battleship, level: expert}
# skip: [2027-12-25]  # dates with no paper
# special:            # dates with a different puzzle
#   2027-12-24: {title: The Christmas Prize, level: master, prize: {solution: 2 weeks}}

# changes:            # settings that change from a given date onwards
#   2028-01-03: {week: {mon: {level: easy}, sun: {file: setter.sdm, byline: Set by our setter}}}

# `day` says which solution each panel carries: previous, same or none.
# `separate: true` puts each solution in a file of its own.
answers: {day: previous, upside_down: false, separate: false}
formats: [pdf]        # you can add eps, svg, png, tif and html
dpi: 600              # the resolution of png and tif files
