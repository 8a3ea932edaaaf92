# yaml-language-server: $schema={schemas}/job.json
# This file describes a class's sheets and your key. Edit it, then run: gridpress build job.yaml
# Text after a # is a note. To use a setting that starts with #, remove the # and the space after it.
# The manual's page docs/jobs.md lists every setting.
product: worksheet
title: Friday puzzles
language: en          # en, fr, it, pl, de or es
seed: {seed}    # change this number to get different puzzles
page: a4              # or letter, or 16:9 for a whiteboard

pupils: 28            # or names, such as [Ada, Ben, Chloé], or a spreadsheet, such as class.xlsx
# class: 4B
# date: 2027-01-08
# weeks: 12           # makes a set for each week, with no puzzle repeated
# instructions: Use a pencil, and check each row.
# pupils_per_page: 2  # puts two sheets on each piece of paper

# A sheet holds one to six puzzles. Every pupil gets different ones of the same difficulty.
# size: 4, 6, 8 or 9.
# level: easy, medium or hard. Sizes 4, 6 and 9 also have starter and gentle, for beginners.
sections:
  - {kind: classic, size: 6, level: easy, count: 4}

# groups:             # gives some pupils another level, which their sheets do not show
#   - {pupils: [3, 17], level: gentle}
# symbols: shapes     # in place of digits; or animals, fruit, vehicles, letters, or a word such as PLANET
# tiles: true         # adds the missing symbols as tiles to cut out
# pencil_marks: true  # prints small digits in each empty cell, to show what it could hold
# same_sheet: true    # gives every pupil the same puzzles
