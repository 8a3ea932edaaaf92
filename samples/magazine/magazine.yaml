# A 64-page magazine in black and a second ink, with adverts and mixed pages.
product: book
title: Nine by Nine
subtitle: Issue 1
author: The Puzzle Desk
publisher: Gridpress Samples
logo: logo.svg
seed: 64
printer: offset
page: 210x280mm
theme: modern
colour: "#c8372d"
margins: {top: 10mm, bottom: 10mm, inside: 18mm, outside: 14mm}
pages: 64
fill: puzzles
parts: {copyright: false, how_to_play: false, openers: false, banners: true}
front:
  - {text: letter.md, type_size: 12pt}
sections:
  - {title: Warm-up, kind: classic, level: easy, count: 18, layout: six-up, fill: true}
  - title: The killer pages
    kind: [killer, classic, diagonal]
    level: easy
    count: 12
    layout: feature
    areas: [{text: forty-five.md}, {text: cages.md}]
  - {pdf: pencil-advert.pdf, side: right}
  - {title: Four corners, kind: [classic, thermo, jigsaw, diagonal], level: medium, count: 16, layout: four-up, fill: true}
  - title: Tea break
    kind: [classic, kropki]
    level: easy
    count: 4
    layout: half-advert
    areas: [{picture: tea-advert.pdf}, {picture: subscription-advert.pdf}]
  - {title: Against the clock, kind: classic, level: [medium, hard], count: 20, layout: answer-strip}
  - title: The sandwich counter
    kind: [sandwich, thermo, arrow]
    level: easy
    count: 12
    layout: feature
    areas: [{text: crusts.md}]
  # These three short sections share their pages.
  - {kind: skyscraper, level: easy, count: 3, layout: four-up}
  - {kind: anti-knight, level: easy, count: 3, share_page: true}
  - {kind: sandwich, level: medium, count: 2, share_page: true}
  - {title: All at sea, kind: [battleship, fleet, fleet], level: easy, count: 9, layout: feature}
  - {title: Second helpings, kind: [killer, sandwich, kropki, arrow], level: medium, count: 12, layout: four-up}
  - {title: The deep end, kind: classic, level: [hard, expert], count: 8, layout: four-up, fill: true}
answers: {layout: key-twelve}
back:
  - {pdf: next-issue.pdf, title: Next month}
cover: {spine: 3.2mm, back: "Twelve kinds of puzzle, from a tea break to a long evening, with all the answers."}
catalogue: none
