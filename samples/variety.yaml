# A variety book with eleven kinds of puzzle, which can also be played online.
product: book
title: The Variety Box
subtitle: Eleven kinds of puzzle, from easy to expert
author: The Puzzle Desk
seed: 11
printer: kdp
page: 7x10in
theme: modern
layout: two-up
sections:
  - {kind: classic, level: medium, count: 6}
  - {kind: diagonal, level: medium, count: 6}
  - {kind: jigsaw, level: hard, count: 6}
  - {kind: thermo, level: medium, count: 6}
  - {kind: arrow, level: hard, count: 6}
  - {kind: killer, level: easy, count: 3, layout: one-up}
  - {kind: killer, level: expert, count: 3, layout: one-up}
  - {kind: sandwich, level: hard, count: 6}
  - {kind: skyscraper, level: medium, count: 6}
  - {kind: fleet, level: easy, count: 6}
  - {kind: battleship, level: medium, count: 3, layout: one-up}
  - {kind: battleship-linked, level: medium, count: 3, layout: one-up}
parts: {hints: true}
cover: {paper: white, colour: "#0f5c63"}
formats: [pdf, html]
web: {url: "https://example.org/variety", qr: false}
catalogue: none
