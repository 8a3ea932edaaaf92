# A month of newspaper puzzles that grow harder from Monday to Saturday.
product: daily
title: The Daily Grid
credit: The Puzzle Desk
seed: 7
printer: newsprint
first: 2027-01-01
from: 2027-02-01
to: 2027-02-28
width: 7cm
week:
  mon: {kind: classic, level: easy}
  tue: {kind: classic, level: medium}
  wed: {kind: sandwich, level: medium}
  thu: {kind: classic, level: hard}
  fri: {kind: sandwich, level: hard}
  sat: {kind: battleship, level: expert}
formats: [pdf, eps, svg, png, tif, html]
dpi: 600
catalogue: none
