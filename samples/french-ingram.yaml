# A French book for IngramSpark, as PDF/X-1a.
product: book
title: Le Carnet de sudokus
subtitle: Classiques, sandwichs et batailles navales
author: La Rédaction des jeux
language: fr
seed: 1789
printer: ingram
page: a5
theme: ink-saver
sections:
  - {kind: classic, level: easy, count: 18}
  - {kind: classic, level: hard, count: 18}
  - {kind: classic, size: 12, level: medium, count: 3}
  - {kind: sandwich, level: medium, count: 9}
  - {kind: battleship, level: medium, count: 7}
parts: {hints: true, date_line: true, time_line: true}
# An example only: IngramSpark gives the real spine for your page count and paper.
cover: {spine: 0.16in}
catalogue: none
