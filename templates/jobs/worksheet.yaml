# yaml-language-server: $schema={schemas}/job.json
# Sheets for a class, and the teacher's key. Build them with: gridpress build job.yaml
# For new puzzles, change the seed. docs/jobs.md lists every key.
product: worksheet
title: Friday puzzles
language: en          # en, fr, it, pl, de or es
seed: {seed}
page: a4              # or letter, or 16:9 for a whiteboard

pupils: 28            # or names, [Ada, Ben, Chloé], or a class list such as class.csv
# class: 4B
# date: 2027-01-08
# instructions: Use a pencil, and check each row.
# pupils_per_page: 2

# One to six puzzles a sheet. Every pupil's differ, and are equally hard.
# Sizes: 4, 6, 8, 9. Levels: starter and gentle (sizes 4, 6 and 9), easy, medium, hard.
sections:
  - {kind: classic, size: 6, level: easy, count: 4}

# groups:             # another level for some; their sheets do not say so
#   - {pupils: [3, 17], level: gentle}
# symbols: shapes     # or animals, fruit, vehicles, letters, a word such as PLANET, or picture files
# tiles: true         # the missing symbols, to cut out
# pencil_marks: true
# same_sheet: true
