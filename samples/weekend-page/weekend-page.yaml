# A Saturday page of six puzzles, with a sponsor and a prize whose solution comes two weeks later.
product: daily
title: Weekend Puzzles
credit: Set and checked by the Puzzle Desk
seed: 27
printer: newsprint
first: 2027-03-06
from: 2027-03-06
to: 2027-03-20
width: 260mm
height: 340mm
layout: page
sponsor: In association with
logo: logo.svg
week:
  sat:
    - title: The Saturday Killer
      kind: killer
      level: hard
      prize:
        cells: 3
        entry: >-
          Win a hamper of tea. Send the three shaded digits, from top to bottom, to
          prize@example.org with the subject “{number}”. One entry for each reader.
        closes: 5 days
        solution: 2 weeks
    - {title: Coffee Break, kind: classic, level: easy}
    - {title: The Long Lunch, kind: classic, level: expert}
    - {title: Jigsaw, kind: jigsaw, level: medium}
    - {title: Rising Heat, kind: thermo, level: medium}
    - {title: Criss-Cross, kind: diagonal, level: hard}
catalogue: none
