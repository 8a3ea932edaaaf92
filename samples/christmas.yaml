# A Christmas book whose givens make pictures, with hidden words at the end.
product: book
title: Christmas Picture Sudoku
subtitle: Trees, stars, bells and hidden words
author: The Puzzle Desk
seed: 1225
printer: kdp
page: 6x9in
theme: gift
# With `colour: full`, the pictures and headings are green.
layout: two-up
sections:
  - title: Trimming the Tree
    level: easy
    count: 10
    pattern: [tree, star, bell, bauble, angel, gift, stocking, snowflake, crown, heart]
    shade_givens: true
  - title: Out in the Snow
    level: medium
    count: 8
    pattern: [snowman, snowflake, house, tree, rabbit, cup, moon, star]
    shade_givens: true
  - title: Christmas Eve
    level: hard
    count: 8
    pattern: [24, stocking, angel, bell, bauble, gift, tree, 25]
    shade_givens: true
  - title: Words for the Youngest
    size: 6
    level: easy
    count: 6
    word: [WINTER, SLEIGH, CAROLS, TINSEL, CANDLE, WREATH]
  - title: Words by the Fire
    level: medium
    count: 4
    word: [SNOWFLAKE, SNOWDRIFT, SPARKLING, COLD NIGHT]
cover: {paper: white, design: winter}
catalogue: none
