# A course for Amazon KDP. Each chapter is a lesson on two facing pages, and then puzzles that need
# that technique and nothing that has not been taught.
product: book
title: The Sudoku Course
subtitle: From singles to chains, and on to sandwiches and ships
author: The Puzzle Desk
publisher: Gridpress Samples
seed: 2027
printer: kdp
page: 6x9in
layout: two-up
introduction: course-introduction.md
sections:
  - {lesson: hidden-single, side: left}
  - {title: Practise hidden singles, level: easy, techniques: [hidden-single], count: 4}
  - {lesson: naked-single, side: left}
  - {title: Practise naked singles, level: medium, techniques: [naked-single], count: 4}
  - {lesson: pointing, side: left}
  - {title: Practise pointing, level: hard, techniques: [pointing], count: 4}
  - {lesson: claiming, side: left}
  - {title: Practise claiming, level: hard, techniques: [claiming], count: 4}
  - {lesson: naked-pair, side: left}
  - {title: Practise naked pairs, level: hard, techniques: [naked-pair], count: 4}
  - {lesson: hidden-pair, side: left}
  - {title: Practise hidden pairs, level: hard, techniques: [hidden-pair], count: 4}
  - {lesson: naked-triple, side: left}
  - {title: Practise naked triples, level: hard, techniques: [naked-triple], count: 4}
  # From here on, each list also names the easier techniques that the reader has met.
  - {lesson: x-wing, side: left}
  - title: Practise X-wings
    level: expert
    techniques: [x-wing, pointing, claiming, naked-pair, hidden-pair, naked-triple]
    count: 4
  - {lesson: skyscraper, side: left}
  - title: Practise skyscrapers
    level: expert
    techniques: [skyscraper, pointing, claiming, naked-pair, hidden-pair, naked-triple]
    count: 4
  - {lesson: xy-wing, side: left}
  - title: Practise XY-wings
    level: expert
    techniques: [xy-wing, pointing, claiming, naked-pair, hidden-pair, naked-triple]
    count: 4
  - {lesson: xy-chain, side: left}
  - title: Practise XY-chains
    level: master
    techniques: [xy-chain, x-wing, skyscraper, xy-wing, pointing, claiming, naked-pair, hidden-pair, naked-triple]
    count: 4
  - {lesson: alternating-chain, side: left}
  - title: Practise alternating chains
    level: master
    techniques: [alternating-chain, x-wing, skyscraper, xy-wing, pointing, claiming, naked-pair, hidden-pair, naked-triple]
    count: 4
  - {lesson: sandwich, side: left}
  - {title: Practise sandwiches, kind: sandwich, level: easy, count: 4}
  - {lesson: battleship, side: left}
  - {title: Practise battleships, kind: battleship, level: easy, count: 4, layout: one-up}
answers: {layout: key-six}
parts: {how_to_play: false, openers: false, hints: diagrams, walkthroughs: [29, 41, 49, 53]}
cover:
  design: literary
  paper: white
  back: |
    Learn to solve by reason alone, one idea at a time.

    - **Fourteen lessons**, each drawn from a real puzzle
    - **Puzzles that need just that lesson**, and nothing that you have not met
    - **Two hints for every puzzle**: a nudge, and then the step with its diagram
catalogue: none
