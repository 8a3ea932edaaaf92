# English. Every printed phrase. A job overrides any of them, as in `wording: {kind.battleship: Fleet Sudoku}`.
# Words in braces are filled in. A phrase with {n} may have plural forms, as `cover.count` does.
# Not printed: the encoding of a class list that is not Unicode.
code_page: windows-1252
untitled: Sudoku
# Not printed: the language whose plurals, lists, weekdays and months are used. To choose your own
# words, add `and`, `date.weekdays` (from Monday, with commas between) or `date.months`.
locale: en-GB
kind:
  classic: Classic Sudoku
  sandwich: Sandwich Sudoku
  battleship: Battleship Sudoku
  battleship-linked: Linked Battleship Sudoku
  fleet: Battleships
  killer: Killer Sudoku
  thermo: Thermo Sudoku
  arrow: Arrow Sudoku
  skyscraper: Skyscraper Sudoku
  diagonal: Diagonal Sudoku
  samurai: Samurai Sudoku
  twodoku: Twodoku
  butterfly: Butterfly Sudoku
  gattai: Overlapping Sudoku
  jigsaw: Jigsaw Sudoku
  diagonal+killer: Diagonal Killer Sudoku
  anti-knight: Anti-Knight Sudoku
  kropki: Kropki Sudoku
  odd-even: Odd-Even Sudoku
  consecutive: Consecutive Sudoku
  non-consecutive: Non-Consecutive Sudoku
  xv: XV Sudoku
  greater-than: Greater-Than Sudoku
  windoku: Windoku
  anti-king: Anti-King Sudoku
  renban: Renban Sudoku
  whispers: Whispers Sudoku
  little-killer: Little Killer Sudoku
level: {starter: Starter, gentle: Gentle, easy: Easy, medium: Medium, hard: Hard, expert: Expert, master: Master, beyond: Extreme}
set:
  digits: the digits 1 to {last}
  extended: the digits 1 to 9 and the letters A to {last}
  symbols: "{list}"
  pictures: each picture
  numbers: each number
  numbers-or-symbols: each number or symbol
picture: {
  star: star, circle: circle, triangle: triangle, square: square, heart: heart, cross: cross, moon: moon, diamond: diamond, arrow: arrow,
  cat: cat, fish: fish, owl: owl, frog: frog, pig: pig, duck: duck, rabbit: rabbit, ladybird: ladybird, elephant: elephant,
  apple: apple, banana: banana, grapes: grapes, watermelon: watermelon, pineapple: pineapple, cherries: cherries, pear: pear, strawberry: strawberry, orange: orange,
  car: car, boat: boat, rocket: rocket, train: train, balloon: balloon, plane: plane, bicycle: bicycle, tractor: tractor, bus: bus}

# For books. A kind's own rules follow those of the grid.
rules:
  grid: Fill the grid so that every row, every column and every outlined box holds {set} exactly once.
  classic: ""
  samurai: "A box that lies in more than one grid must suit them all. No grid can be finished alone, so go from one to another, and carry what you find through the shared boxes."
  twodoku: "A box that lies in more than one grid must suit them all. No grid can be finished alone, so go from one to another, and carry what you find through the shared boxes."
  butterfly: "A box that lies in more than one grid must suit them all. No grid can be finished alone, so go from one to another, and carry what you find through the shared boxes."
  gattai: "A box that lies in more than one grid must suit them all. No grid can be finished alone, so go from one to another, and carry what you find through the shared boxes."
  sandwich: |-
    A number beside a row or above a column is the sum of the digits that lie between the 1 and the {last} in that line. The 1 and the {last} may come in either order, and are not counted.
    A sum of 0 means that they are neighbours. A line with no number has no such rule.
  battleship: |-
    The grid also hides the fleet that is drawn beneath it. Ships lie straight, across or down, and never touch each other, not even at a corner. The number to the right of each row and under each column counts its ship cells.
    A shaded cell is part of a ship; a ship may also lie under a printed digit. The sudoku and the fleet are separate puzzles. When both are solved, copy each ship’s digits over its question marks.
  battleship-linked: |-
    The grid also hides the fleet that is drawn beneath it. Each ship lies on the very digits that it shows, read from either end. Ships lie straight, across or down, never on a printed digit, and never touch each other, not even at a corner.
    A number to the right of a row or under a column counts its ship cells. Neither the sudoku nor the fleet can be finished alone.
  fleet: |-
    Find the fleet that is drawn beneath the grid. Ships lie straight, across or down, and never touch each other, not even at a corner. The number to the right of each row and under each column counts its ship cells.
    A circle is a whole ship of one cell, a rounded piece is a ship’s end, and a square is a middle part. Waves mark water.
  killer: The digits in a dashed cage add up to the small number in its corner. No digit may come twice in one cage.
  thermo: Along each thermometer, the digits rise from the round bulb to the tip. They need not be consecutive.
  arrow: The digits along an arrow add up to the digit in its circle. They may repeat, where the other rules allow.
  skyscraper: "Think of each digit as a building of that height. A number outside the grid counts the buildings that can be seen from there: a higher one hides all the lower ones behind it."
  diagonal: Each of the two shaded diagonals must also hold {set} exactly once.
  jigsaw: ""
  anti-knight: Two cells that are a chess knight’s move apart must differ. A knight moves two cells across or down, then one to the side.
  kropki: A white dot joins two digits that differ by 1. A black dot joins two digits of which one is twice the other. A 1 and a 2 may have either dot.
  diagonal-lined: Each of the two diagonals that a line runs through must also hold {set} exactly once.
  odd-even: A cell with a grey circle holds an odd digit, and a cell with a grey square an even one. A cell with no mark may hold either.
  consecutive: A bar joins two neighbouring digits that differ by 1. Every such bar is shown, so neighbours with no bar never differ by 1.
  non-consecutive: Two cells that share a side never hold digits that differ by 1. So a 4 has no 3 and no 5 beside, above or below it.
  xv: Two digits with an X between them add up to 10. Two digits with a V between them add up to 5.
  greater-than: A sign between two cells opens towards the greater digit, and points at the smaller. Where there is no sign, either may be the greater.
  windoku: Each of the four shaded windows must also hold {set} exactly once.
  anti-king: Two cells that touch, even only at a corner, must differ. They are a chess king’s move apart.
  renban: The digits inside an outlined band all differ, and form an unbroken run in any order, such as 4, 2, 5, 3. There may be runs that have no band.
  whispers: Along a wavy line, each digit differs from the next by {gap} or more. Digits may repeat on a line where the other rules allow, and cells with no line between them may differ by any amount.
  little-killer: A number outside the grid is the sum of the digits on the diagonal that its arrow points along. They may repeat, where the other rules allow. A diagonal with no number may have any sum.
# For newspapers.
short:
  grid: Every row, column and box must hold {set} once.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Each outside number is the sum of the digits between the 1 and the {last} in its line.
  battleship: Then find the fleet. Outside numbers count ship cells, shaded cells are ship, and ships never touch, even at a corner. Last, write each ship’s digits over its question marks.
  battleship+sandwich: Each sum adds up the digits between the 1 and the {last} in its line. Then find the fleet. Each count gives the ship cells in its line, shaded cells are ship, and ships never touch, even at a corner. Last, write each ship’s digits over its question marks.
  battleship-linked: Then find the ships, which lie on the digits that they show, read from either end, and never on a printed digit. Ships never touch, even at a corner. Outside numbers count ship cells.
  fleet: Find the ships. They are straight and never touch, even at a corner. Outside numbers count ship cells, and waves are water.
  killer: The digits in a dashed cage all differ, and add up to its small number.
  thermo: On a thermometer, digits rise from the bulb to the tip.
  arrow: The digits on an arrow add up to the digit in its circle.
  skyscraper: Digits are heights. An outside number counts those seen from there; higher ones hide lower ones.
  diagonal: So must each shaded diagonal.
  jigsaw: ""
  anti-knight: Cells that are a chess knight’s move apart must differ.
  kropki: A white dot joins digits that differ by 1, a black dot a digit and its double.
  diagonal-lined: So must each marked diagonal.
  odd-even: Grey circles are odd and grey squares even; other cells may be either.
  consecutive: Neighbours with a bar differ by 1. All bars are shown, so other neighbours never do.
  non-consecutive: Cells that share a side never differ by 1.
  xv: Digits joined by an X add up to 10, and by a V to 5.
  greater-than: Each sign points at the smaller digit. Not every sign is shown.
  windoku: So must each shaded window.
  anti-king: Cells that touch, even at a corner, must differ.
  renban: Each outlined band holds a run of consecutive digits, in any order.
  whispers: Neighbours on a wavy line differ by {gap} or more.
  little-killer: An outside number is the sum of the diagonal that its arrow points along; digits may repeat there.
# The web player says the short rules, apart from these.
screen:
  battleship: Then find the fleet. Outside numbers count ship cells, shaded cells are ship, and ships never touch, even at a corner.
  battleship+sandwich: Each sum adds up the digits between the 1 and the {last} in its line. Then find the fleet. Each count gives the ship cells in its line, shaded cells are ship, and ships never touch, even at a corner.
# For worksheets. A kind that is not here gets its short rules.
child:
  grid: Fill in the empty squares. Every row, every column and every box must have {set}, once and only once.
  classic: ""
  sandwich: Find the 1 and the {last} in a line. The numbers between them add up to the number outside the grid. If that is 0, the 1 and the {last} are side by side.
  battleship: Then find the ships. They are straight and never touch, not even at a corner. A number outside tells you how many squares in its line are ship. Grey squares are ship. At the end, copy each ship’s numbers over its question marks.
# For kinds that have no boxes, in place of `grid` above.
grid:
  fleet: ""
  samurai: "There are five overlapping 9×9 grids: one in each corner and one in the middle. In each grid, every row, column and box must hold {set} once."
  twodoku: "There are two overlapping 9×9 grids. In each grid, every row, column and box must hold {set} once."
  butterfly: "There are four overlapping 9×9 grids, one in each corner of the square. In each grid, every row, column and box must hold {set} once."
  gattai: "Each 9×9 square with a heavy border is a grid of its own. In each grid, every row, column and box must hold {set} once."
  jigsaw: Every row, column and outlined region must hold {set} exactly once.
# These say whether every possible clue of a rule is shown: `partial` if not, `complete` for each
# sort of clue that is, and `all` after the name of the kind.
partial:
  kropki: Not every possible dot need be shown.
  xv: Not every possible X or V need be shown.
complete:
  white: Neighbours with no dot never differ by 1.
  black: Of two neighbours with no dot, neither is twice the other.
  x: Neighbours with no X never add up to 10.
  v: Neighbours with no V never add up to 5.
all:
  white: all white dots
  black: all black dots
  x: every X
  v: every V
# These follow the rules of a kind that joins two rules whose marks might be confused.
together:
  battleship+sandwich: The sums are on the left and at the top; the ship counts are on the right and at the bottom.
  odd-even+thermo: A thermometer’s bulb has no outline, and may be odd or even.
  arrow+odd-even: An arrow’s circle may be odd or even.
  greater-than+xv: A V in a frame is the letter; with no frame it is a sign.
  battleship+odd-even: A cell that is shaded to its edges is ship, and may be odd or even.
  odd-even+windoku: A cell that is shaded to its edges lies in a window, and may be odd or even.
  diagonal+odd-even: A cell that is shaded to its edges lies on a diagonal, and may be odd or even.
# For puzzles that hide a word. `examples` has a word for each size of worked example.
word:
  title: Word Sudoku
  joined: "{kind} with a Hidden Word"
  set: each of the letters under the grid
  rules: When the grid is full, one row, or the diagonal from the top left corner, spells a word. The word is shaded in the solution.
  short: One row, or the diagonal from top left, spells a word.
  child: Then find the hidden word! It is in one row, or it slants down from the top left corner.
  example: In the example, the shaded letters spell {word}.
  examples: PLAY, PENCIL, EDUCATION
# These say which of several overlapping grids a step is taken in.
in-grid:
  top-left: "In the top-left grid:"
  top: "In the top grid:"
  top-right: "In the top-right grid:"
  left: "In the left grid:"
  middle: "In the middle grid:"
  right: "In the right grid:"
  bottom-left: "In the bottom-left grid:"
  bottom: "In the bottom grid:"
  bottom-right: "In the bottom-right grid:"
  at: "In the grid that starts in row {row}, column {column}:"
example:
  label: Example
  puzzle: Puzzle
  solved: Solution
  classic: In the example, nothing comes twice in the shaded row, column or box.
  unshaded: In the example, nothing comes twice in any row, column or box.
  samurai: In the example, the shaded grid is a whole sudoku of its own.
  twodoku: In the example, the shaded grid is a whole sudoku of its own.
  butterfly: In the example, the shaded grid is a whole sudoku of its own.
  gattai: In the example, the shaded grid is a whole sudoku of its own.
  sandwich: In row {row} of the example, the digits between the 1 and the {last} make {sum}.
  battleship: In the example, every count is met and no two ships touch.
  battleship-linked: In the example, each ship lies on its digits, and no two ships touch.
  fleet: In the example, every count is met and no two ships touch.
  killer: In the example, the shaded cage makes {sum}.
  thermo: In the example, a thermometer starts in row {row} and rises {digits}.
  arrow: In the example, an arrow starts in row {row} and makes {sum}.
  skyscraper: In the example, a clue of {clue} sees just the shaded digits.
  diagonal: In the example, nothing comes twice on a shaded diagonal.
  jigsaw: In the example, nothing comes twice in the shaded region.
  anti-knight: In the example, the shaded cells are a knight’s move from the cell in row {n}, column {n}, so they all differ from it.
  kropki: In the example, the dot between the shaded cells joins {first} and {second}.
  odd-even: In the example, every digit in a grey circle is odd, and every digit in a grey square is even.
  consecutive: In the example, the bar between the shaded cells joins {first} and {second}.
  non-consecutive: In the example, the shaded cells surround a digit {digit}, so none of them is {lower} or {higher}.
  xv: In the example, the letter between the shaded cells says that {sum}.
  greater-than: In the example, the sign between the shaded cells says that {first} is greater than {second}.
  windoku: In the example, nothing comes twice in a shaded window.
  anti-king: In the example, the shaded cells touch the corners of the cell in row {n}, column {n}, so they all differ from it.
  renban: In the example, a band that starts in row {row} holds {digits}.
  whispers: In the example, a wavy line that starts in row {row} runs {digits}.
  little-killer: In the example, the shaded diagonal makes {sum}.
# These follow the example’s caption, for each further rule of a joined kind.
also:
  samurai: Each of the overlapping grids is a whole sudoku of its own.
  twodoku: Each of the overlapping grids is a whole sudoku of its own.
  butterfly: Each of the overlapping grids is a whole sudoku of its own.
  gattai: Each of the overlapping grids is a whole sudoku of its own.
  sandwich: In row {row}, the digits between the 1 and the {last} make {sum}.
  battleship: Every count is met, and no two ships touch.
  killer: A cage that starts in row {row} makes {sum}.
  thermo: A thermometer starts in row {row} and rises {digits}.
  arrow: An arrow starts in row {row} and makes {sum}.
  skyscraper: One clue of {clue} sees just {digits}.
  diagonal: Nothing comes twice on either long diagonal.
  jigsaw: Nothing comes twice in an outlined region.
  anti-knight: Cells that are a knight’s move apart all differ.
  kropki: In row {row}, a dot joins {first} and {second}.
  odd-even: Every digit in a grey circle is odd, and every digit in a grey square is even.
  consecutive: In row {row}, a bar joins {first} and {second}.
  non-consecutive: No two cells that share a side differ by 1.
  xv: In row {row}, a letter says that {sum}.
  greater-than: In row {row}, a sign says that {first} is greater than {second}.
  windoku: Nothing comes twice in a window.
  anti-king: Cells that touch at a corner all differ.
  renban: A band that starts in row {row} holds {digits}.
  whispers: A wavy line that starts in row {row} runs {digits}.
  little-killer: One diagonal with a number makes {sum}.
table: {between: Cells between, sums: Possible sums}

link:
  puzzle: Puzzle
  hint: Hint
  step: Step
  answer: Answer
book:
  contents: Contents
  introduction: Introduction
  how-to-play: How to play
  promise: Every puzzle in this book has exactly one solution. Within each section, the quickest puzzles come first.
  promise-unsorted: Every puzzle in this book has exactly one solution.
  mixed: Mixed puzzles
  puzzle: Puzzle {first}
  puzzles: Puzzles {first}–{last}
  answer-on: Answer on page {page}
  answers-on: Answers on page {page}
  answers-on-pages: Answers on pages {page}
  hints: Hints
  answers: Answers
  notes: Notes
  copyright: Copyright © {year} {holder}
  rights: All rights reserved. No part of this book may be reproduced without permission.
  proved: Every puzzle was proved to have one solution by two independent solvers.
# An opener says what its hardest puzzles ask for, by their rung or their fleet rung.
asks:
  rung-1: Look for the only place where a digit can go.
  rung-2: At times you must find the only digit that is left for a cell.
  rung-3: Pencil in the candidates, and look for digits that are bound to a few cells.
  rung-4: "Keep full notes: the way on may be a pattern that spans several rows and columns."
  rung-5: Be ready to follow a chain of reasoning across the grid.
  counts: Go by the counts, and by the pieces that are shown.
  lines: Weigh the ways in which one row or column can be filled.
  fleet: Ask where the missing ships can still lie.
  letter-1: Look for the only place where a letter can go.
  letter-2: At times you must find the only letter that is left for a cell.
  letter-3: Pencil in the candidates, and look for letters that are bound to a few cells.
  symbol-1: Look for the only place where a symbol can go.
  symbol-2: At times you must find the only symbol that is left for a cell.
  symbol-3: Pencil in the candidates, and look for symbols that are bound to a few cells.
cover:
  count: {one: "{n} puzzle", other: "{n} puzzles"}
  back: Every puzzle in this book has exactly one solution, and its level says what it really takes to solve.
  kinds: "{n} kinds"
  volume: Vol. {n}
  large-print: Large Print
  hints: A hint for every puzzle
  answers: All the answers at the back
  spine: down   # which way the spine reads: down or up
blank: {name: Name, class: Class, date: Date, time: Time}
daily:
  number: No. {n}
  solution: Solution for {date}
prize:
  title: Prize puzzle
  send-cells: Send us what belongs in the shaded cells, from top to bottom.
  send-grid: Send us your completed grid.
  closes: "Entries close on {date}."
  solution: "The solution will appear on or after {date}."
sheet:
  code: Sheet {code}
  key: "{title}: answers"
  tiles: Cut out the tiles and put them in the empty squares.
date:
  long: "{weekday} {day} {month} {year}"
  short: "{day} {month}"
  first: "1"

hint:
  guide: Each hint shows a puzzle’s first real hurdle. The name r4c7 means row 4, column 7.
  boxes: Boxes are numbered from left to right, starting at the top.
  two-strengths: Each puzzle has two hints for its first real hurdle. The nudge, below, only says where to look. If that is not enough, go on to the steps, which say what you will find there. Fill in the easier cells first.
  one-strength: Each hint says where to look at a puzzle’s first real hurdle. Fill in the easier cells first.
  steps: "Hints: the steps"
  start: "To begin:"
  after: "Fill in the easier cells first ({n} of them)."
  fleet: "For the fleet:"
  beyond: From here on, this puzzle needs more than the techniques that we know.
# The weaker hint, which says only where to look.
nudge:
  place: Where can {digit} go in {house}?
  cell: One cell in {house} has only one digit left.
  house: Look closely at {house}.
  digit: Mark every place where {digit} can still go.
  start: Start from a cell with few candidates in {house}.
  clue: Try the clues that bear on {house}.
  ships: Ask where the missing ships can still lie.
# For children, in place of the phrase of the same name under `hint`, `nudge` or `teach`.
simple:
  two-strengths: Are you stuck? Fill in the easy squares first. Find your puzzle’s number and read its little hint. If you need more help, go on to the steps.
  one-strength: Are you stuck? Fill in the easy squares first. Find your puzzle’s number and read its little hint.
  guide: Rows go across, and you count them from the top. Columns go down, and you count them from the left. So r2c3 is the square in row 2 and column 3.
  counting: Rows go across, and you count them from the top. Columns go down, and you count them from the left.
  walkthrough-guide: These pictures show some of the steps. You can do the others yourself!
  place: Look at {house}. Where can the {digit} go?
  cell: Look at {house}. In one square, only one thing fits.
  only-place: Look at {house}. There is just one square for the {digit}. It is in row {row}, column {column}.
  only-digit: Look at the square in row {row}, column {column}. Only the {digit} can go there.
# What the marks in a diagram mean.
key:
  shading: where to look
  pattern: the cells that matter
  ring: a digit that matters
  frame: a picture that matters
  stroke: ruled out
  cross: cannot go here
  strong: at least one end is true
  weak: at most one end is true
  ship: new ship cell
  water: new water
  found: found before
# For lessons, first moves and walkthroughs.
teach:
  first-moves: The first moves
  at-work: The rules at work
  start: Where to start
  why: Why it works
  look: How to find it
  your-turn: Your turn
  exercise: Work out the step, then turn the book round to check it.
  one-digit: Only the places for {digit} are pencilled in.
  earlier: Earlier steps have already ruled out some candidates.
  later: A little later.
  names: The name r2c3 means row 2, column 3.
  walkthroughs: Walkthroughs
  walkthrough-guide: A walkthrough draws a puzzle’s turning points in order, and leaves the easier steps between them to you. Where a step is about one digit, only that digit is pencilled in. The name r4c7 means row 4, column 7.
  filled: {one: "First, other steps settle {n} cell.", other: "First, other steps settle {n} cells."}
  rest: The rest needs nothing harder.
  opens-cell: That leaves only {digit} for {cell}.
  opens-place: "Now {house} has just one place for {digit}: {cell}."
  chain-if: If {cell} is not {digit}, then {next} is {other}.
  chain-on: Then {cell} is not {digit}, so {next} is {other}.
  chain-if-same: If {cell} is not {digit}, it is {other}.
  chain-on-same: Then {cell} is not {digit}, so it is {other}.
  chain-ends: So {cell} is {digit}, or {next} is {other}.
  wing-if: If {cell} is {digit}, then {next} is {other}.
  wing-itself: Otherwise {cell} is itself {other}.
  wing-ends: Whichever it is, no cell that sees all these places can be {other}.
# A technique has a `title`, and may have an `idea`, a `why`, a `look`, and `simple` words for
# children in place of those three. A rule may have a `start`. A technique with no `why` takes that
# of the more general one, as `cage-all-ways` does from `cage-combinations`.
lesson:
  hidden-single:
    title: Hidden single
    idea: Every row, column and box needs each digit once. So choose a digit and a box, and ask where that digit can go. If only one cell is free for it, write it in. This works for a row or a column too.
    why: A digit that is already written closes its whole row, column and box to any other like it. The box must still have that digit somewhere, so the last open place is the right one, whatever else might seem to fit there.
    look: Start with a digit that is already printed many times. Run your eye along the row and the column of each one, and see which boxes are left with a single place. Then take the next digit. You need no pencil marks.
    simple: Choose a box, and one thing that it still needs. Look at its empty squares. Is that thing already in a square’s row or column? Then it cannot go there. When only one square is left, put it in! You can do the same with a row or a column.
  naked-single:
    title: Naked single
    idea: Now turn the question round. Choose one empty cell, and ask which digits can go in it. If its row, its column and its box between them hold all the digits but one, that one is the answer.
    why: A cell sees all the others in its row, its column and its box, and cannot repeat any of them. It must hold something, so it holds the digit that is left.
    look: "Try cells where a well-filled row crosses a well-filled column. Count up from 1, and skip each digit that the cell sees. If two or three are left, write them small in the cell: these are its candidates."
    simple: Choose an empty square. Look along its row, down its column and round its box. Nothing that you see there can go in your square. When only one thing is left, put it in!
  pointing:
    title: Pointing
    idea: Sometimes you cannot tell where a digit goes in a box, but all its places there lie in one row or column. They point along that line, and the digit can be ruled out in the rest of it.
    why: The box must have the digit, and whichever of those places takes it, the line gets it too. The line cannot have it twice, so its cells outside the box lose that candidate.
    look: Go through the boxes one digit at a time, as you do for hidden singles. Whenever two or three places are left in a line, follow that line into the other boxes.
  claiming:
    title: Claiming
    idea: This is pointing the other way round. If all the places for a digit in a row or column lie in one box, the line claims that digit, and the rest of the box cannot have it.
    why: The line must have the digit, and can get it only inside that box. The box has room for it only once, so its cells off the line lose that candidate.
    look: Take the rows and columns that are nearly full, and find the places for each missing digit. Look for places that huddle within one box.
  naked-pair:
    title: Naked pair
    idea: Two cells in one row, column or box have the same two candidates and no others. You do not know which is which, but between them they use up both digits. Rule those two out in the other cells of that row, column or box.
    why: If one cell takes the first digit, the other must take the second. If any third cell took either digit, the two would be left with only one to share.
    look: Pencil in every cell that has just two candidates, and look for twins that see each other. If they share both a line and a box, clear both.
  hidden-pair:
    title: Hidden pair
    idea: In one row, column or box, two digits fit only in the same two cells. Other candidates there may hide the pair, but none of those can be right. Rule them out.
    why: Two digits need two cells, and these are the only two on offer. If either cell took something else, one of the digits would have nowhere to go.
    look: Note each digit that has just two places in a row, column or box. When a second digit turns up with the same two places, you have a pair.
  naked-triple:
    title: Naked triple
    idea: Three cells in one row, column or box have only three candidates among them. No cell need have all three. Rule out those digits in the other cells of that row, column or box.
    why: The cells must all differ, and there are just as many digits as cells. So they use up every one, in some order.
    look: Start from a cell with few candidates, and look along its row, column and box for others that bring in few new digits. Stop when you have as many cells as digits.
  hidden-triple:
    title: Hidden triple
    idea: In one row, column or box, three digits fit only within the same three cells. No digit need fit all three. Rule out every other candidate in those cells.
    why: There are just as many cells as digits that need them. If one of the cells took something else, a digit would have nowhere to go.
    look: In a row, column or box with many empty cells, list the digits that have few places. Look for a group whose places keep falling in the same cells.
  naked-quad:
    title: Naked quad
    idea: Four cells in one row, column or box have only four candidates among them. Rule out those digits in the other cells of that row, column or box.
  hidden-quad:
    title: Hidden quad
    idea: In one row, column or box, four digits fit only within the same four cells. Rule out every other candidate in those cells.
  x-wing:
    title: X-wing
    idea: In each of two rows, a digit has just two places, and they lie in the same two columns. The four cells are the corners of a rectangle. Rule out the digit in the rest of both columns. Rows and columns may swap their parts.
    why: Each row needs the digit, and the two cannot take it in the same column. So it stands in two opposite corners, along one stroke of an X or the other. Either way, both columns have it.
    look: Take one digit, and mark the rows in which it has exactly two places. See whether two of those rows match. Then do the same with the columns.
  swordfish:
    title: Swordfish
    idea: A swordfish is an X-wing with three lines. In three rows, all the places for a digit lie within the same three columns. Rule out the digit in the rest of those columns. Rows and columns may swap their parts.
    why: Each of the rows needs the digit, and each takes it in a different column. There are just as many columns as rows, so every one of them gets its digit from those rows.
    look: Take one digit, and list the columns of its places in each row where it has only a few. Look for some rows that have no more columns among them than there are rows. A row need not use them all.
  jellyfish:
    title: Jellyfish
    idea: In four rows, all the places for a digit lie within the same four columns. Rule out the digit in the rest of those columns. Rows and columns may swap their parts.
  skyscraper:
    title: Skyscraper
    idea: In each of two rows, or two columns, a digit has just two places. One place of each lies on a common line, like the ground under two towers. The other two are the roofs. Rule out the digit in any cell that sees both roofs.
    why: The two places that see each other cannot both hold the digit. So at least one of them is without it, and then its partner must have it. At least one of the two far ends is therefore true.
    look: Take one digit, and draw a line wherever it has exactly two places in a row, column or box. Look for two such lines with ends that see each other. Then see which cells the far ends both reach.
  kite:
    title: Kite
    idea: A digit has just two places in a row, and just two in a column. One place of each lies in the same box, which is the kite, and the lines are its strings. Rule out the digit in the cell that sees both far ends.
  turbot:
    title: Turbot
    idea: A digit has just two places in a box, and just two in a line or in another box. One place of each pair sees one of the other. Rule out the digit in any cell that sees both far ends.
  xy-wing:
    title: XY-wing
    idea: A cell with two candidates, the pivot, sees two more such cells, the wings. Each wing shares a different digit with the pivot, and both have the same third digit. Rule out that digit in any cell that sees both wings.
    why: The pivot must take one of its two digits. Whichever it takes, one wing loses it and is left with the third digit. You do not know which wing, but a cell that sees both is beaten either way.
    look: Circle the cells that have exactly two candidates. Try each as the pivot, and look among those that it sees for two that make a ring of three digits, such as 1 and 2, 1 and 3, 2 and 3.
  xyz-wing:
    title: XYZ-wing
    idea: Here the pivot has three candidates. It sees two wings with two of those each, and one digit is common to all three cells. Rule out that digit in any cell that sees all three.
    why: If the pivot takes one of its other digits, a wing is left with the common one. Otherwise the pivot holds the common digit itself. So one of the three cells always has it.
    look: Look for a cell with three candidates that has one wing in its own box, and the other in its row or column. The cells to clear lie where that box and that line cross.
  x-chain:
    title: X-chain
    idea: A chain follows one digit across the grid. A solid line joins its only two places in a row, column or box. A dotted line joins two places that see each other. Take the two sorts in turn, with a solid one at each end, and rule out the digit in any cell that sees both ends.
    why: Suppose that the first place does not hold the digit. Then the second must, so the third cannot, so the fourth must, and so on to the last. So at least one of the two ends holds it.
    look: Draw all the solid lines for one digit. Then hop from the end of one to the start of another that it sees. After each solid line, ask which cells see both that end and the place where you began.
  xy-chain:
    title: XY-chain
    idea: This chain runs through cells that have two candidates each. Each cell sees the next, and shares a digit with it. If both ends have the same digit to spare, rule it out in any cell that sees them both.
    why: Suppose that the first cell is not that digit. Then it is its other one, which forces the next cell, and so on like falling dominoes, until the last cell is that digit. So at least one of the two ends holds it.
    look: Choose a cell with two candidates, keep one digit in mind, and suppose the other. Follow what that forces in the other cells with two candidates, until the digit that you kept turns up.
  alternating-chain:
    title: Alternating chain
    idea: "This chain mixes all that you know. A solid line joins two candidates of which at least one is true: a cell’s only two digits, or a digit’s only two places. A dotted line joins two that cannot both be true. Take them in turn, with a solid one at each end, and rule out any candidate that clashes with both ends."
    why: If the first candidate is false, the second is true, so the third is false, and so on until the last is true. So at least one end is true, and whatever clashes with both must be false.
    look: Mark the cells with two candidates, and the digits with two places. Start from any of those, and change digit within a cell whenever that leads on. Keep your chains short, and check the ends after each solid line.
  sandwich:
    start: Find the 1 and the highest digit first, as they are the bread of every sandwich. A large sum pushes them far apart, towards the ends of the line, and a small sum keeps them close. Once both are placed, ask which digits can make the sum between them.
  battleship:
    start: Treat the sudoku and the fleet as two puzzles. For the fleet, mark water in every line whose count is reached, and at the corners of every ship cell. Then look for a line that needs all its open cells. When the counts run dry, ask where the longest ship can still lie.
  fleet:
    start: Mark water in every line whose count is reached, and at the corners of every ship cell. Then look for a line that needs all its open cells. When the counts run dry, ask where the longest ship can still lie.
  killer:
    start: A cage with one open cell is the easiest. Take its other digits from its sum. Then try small cages whose sums are very low or very high, as few digits can make those. Remember too that every row, column and box has the same total, so the cages inside one may leave a cell that you can work out.
  samurai:
    start: Work in one grid until it stalls, and give most care to its shared boxes. Each digit that you write there is a new clue for the other grid. Each diagram shows one grid by itself, with its own rows and columns.
  sandwich-gap.title: The width of a sandwich
  sandwich-gap.why: A few cells cannot make a large sum, and many cells cannot make a small one. So the sum sets how far apart the two ends lie, and an end cannot stand where its partner would have no place.
  sandwich-ends.title: The ends of a sandwich
  sandwich-ends.why: The line needs both its 1 and its highest digit. If only two cells are left for them, any other digit in one of those would leave an end with nowhere to go.
  sandwich-last.title: The last cell of a sandwich
  sandwich-last.why: The digits between the ends must make the sum exactly. When all but one are written, the last is the sum less the others.
  sandwich-filling.title: The filling
  sandwich-filling.why: Once both ends are placed, only a few sets of different digits make the sum between them. A digit that is in none of those sets lies outside the sandwich, and one that is in all of them lies inside.
  sandwich-sum.title: A sum that cannot be made
  sandwich-sum.why: The true sandwich has two ends, and digits between them that make the sum. Try the places that are left for the ends. Whatever belongs to no sandwich that works cannot be right.
  sandwich-ways.title: A few sandwiches
  sandwich-all-ways.title: Every sandwich
  revealed-shape.title: A ship’s shape
  revealed-shape.why: Ships are straight, and a piece’s shape shows where its ship goes on. An end goes on from its flat side, and a middle part from two opposite sides. Beyond a rounded side there is only water.
  count-reached.title: A count that is reached
  count-reached.why: A count is exact. Once a line has that many ship cells, one more would be too many, so all its other cells are water.
  ship-corners.title: Water at the corners
  ship-corners.why: A cell at the corner of a ship cell cannot be part of the same ship, since ships are straight. Nor can it be part of another, since ships never touch.
  count-needs-all.title: A count that needs every cell
  count-needs-all.why: The line lacks just as many ship cells as it has open cells. If even one of those were water, it could not reach its count.
  ship-too-long.title: A ship too long
  ship-too-long.why: Ship cells that lie side by side belong to one ship. If filling a cell would make a ship longer than any that can still be there, that cell is water.
  one-spare.title: One cell to spare
  one-spare.why: If only one open cell of a line can be water, then of any two, at least one is ship. A cell that touches two of them at their corners is therefore water, whichever it is.
  line-fillings.title: A few ways to fill a line
  line-fillings.why: List every way in which the line can reach its count. One of them is the true one, so a cell that is ship in all of them is ship, and one that is water in all of them is water.
  line-all-ways.title: Every way to fill a line
  ship-extent.title: How far a ship runs
  ship-extent.why: An unfinished ship must become one of those that are still missing. Try each of them there. What they all cover is ship, and what they all touch is water.
  longest-ship.title: The longest ship
  longest-ship.why: The longest missing ship must lie somewhere, and it has the fewest places. A cell that it covers wherever it lies is ship, and a cell that it always touches is water.
  out-of-reach.title: Out of reach
  out-of-reach.why: Every ship cell that is still to be found belongs to a missing ship. If none of those can be laid over a cell, nothing is left to fill it.
  ship-place.title: A ship’s only place
  ship-place.why: Each listed ship must lie somewhere, on cells that can hold its digits. When only one such place is left, it is the right one.
  ship-places.title: A ship’s few places
  ship-places.why: "The ship lies in one of the few places that suit its digits. You need not know which: whatever is true in all of them is true."
  ship-cover.title: Which ship is it?
  ship-cover.why: A ship cell must belong to one of the listed ships, and few of them fit there with their digits. Whatever those few agree on is true.
  fleet-complete.title: The whole fleet
  fleet-complete.why: The grid hides the listed ships and no others. Once they are all found, every other cell is water.
  cage-last.title: A cage’s last cell
  cage-last.why: A cage must make its sum exactly. When all its digits but one are written, the last is the sum less the others.
  cage-repeat.title: No repeats in a cage
  cage-repeat.why: No digit comes twice in a cage. So a written digit closes all the other cells of its cage, even those that share no row, column or box with it.
  cage-least-most.title: Least and most in a cage
  cage-least-most.why: The cells of a cage share one sum. If the others are as low as they can be, a cell has the most that it can ever get. If they are as high as they can be, it has the least.
  cage-combinations.title: A cage’s combinations
  cage-combinations.why: List every way in which different digits can still make the cage’s sum. One of them is the true one, so a candidate that none of them uses cannot be right.
  cage-more-combinations.title: More combinations
  cage-needs.title: A digit that a cage needs
  cage-needs.why: If every set of digits that makes the sum holds a certain digit, the cage must have it. When only one of its cells can take that digit, it goes there.
  cage-fillings.title: The order in a cage
  cage-more-fillings.title: More orders in a cage
  cage-all-ways.title: Every way to fill a cage
  cage-locked.title: A digit locked in a cage
  cage-locked.why: A cage and the lines or boxes that it crosses share their digits. If one of those can get a digit only inside the cage, the cage must use it. And a digit that the cage must use is lost to any cell that sees all its places there.
  lone-innie.title: The cell left over
  lone-innie.why: "Every row, column and box holds the same digits, so each has the same total: 45 in a 9×9 grid. If some cages match that area but for one cell, the difference between the two totals is that cell’s digit."
  innies.title: Innies and outies
  innies.why: The total of some rows, columns or boxes is known, and so is that of the cages which nearly match them. The difference is the sum of the cells left over, or of those that stick out. Treat them as a new sum, whose digits may repeat unless they see each other.
  thermo-room.title: Room on a thermometer
  thermo-room.why: Each cell of a thermometer is at least 1 higher than the one before it. So a digit needs a lower one for every cell before it, and a higher one for every cell after it.
  thermo-order.title: Rising digits
  thermo-order.why: The digits rise at every step. So the least that one cell can hold pushes up all the cells after it, and the most that it can hold pushes down all those before it.
  thermo-squeeze.title: Squeezed between two digits
  thermo-squeeze.why: The open cells must rise between the digits on either side of them. If there are only as many digits in that gap as there are cells, each cell has just one choice.
  arrow-last.title: An arrow’s last cell
  arrow-last.why: The circle equals the sum of its arrow. When only one cell of them all is open, an addition or a subtraction gives its digit.
  arrow-least-most.title: Least and most on an arrow
  arrow-least-most.why: The circle lies between the least and the most that its arrow can make. In turn, a cell on the arrow can hold only what the circle leaves when the other cells have taken their share.
  arrow-sum.title: An arrow’s sums
  arrow-sum.why: List every way in which the arrow’s candidates add up to one of the circle’s. One of them is the true one, so a candidate that none of them uses cannot be right.
  arrow-more-sums.title: More sums on an arrow
  arrow-all-ways.title: Every sum on an arrow
  view-of-one.title: A view of one
  view-of-one.why: The first building is always seen, and so is the tallest. If only one is seen, those two are the same.
  view-room.title: Room for a view
  view-room.why: Behind a tall building, only the few that are taller can be seen. If it stands too near the clue, those and the ones in front of it are too few to make the count.
  view-hidden.title: Hidden buildings
  view-hidden.why: The tallest building is always seen. If it completes the count, no other may come into view before it, so those must be lower than one that is already seen.
  edge-view.title: A few skylines
  edge-view.why: Nothing behind the tallest building is seen, so only the start of the line matters. List every start that gives the right view. One is the true one, so a candidate that none of them uses cannot be right.
  view-more-ways.title: More skylines
  view-all-ways.title: Every skyline
  kropki-dot.title: Reading a dot
  kropki-dot.why: "A digit at a dot needs a partner on the other side: 1 higher or lower for a white dot, its double or its half for a black one. A candidate with no such partner cannot be right."
  missing-dot.title: A missing dot
  missing-dot.why: Where every possible dot is shown, a bare edge is a clue too. A candidate that would call for a dot there, whatever the neighbour holds, cannot be right.
  parity.title: Odd or even
  parity.why: The mark tells you whether its digit is odd or even. That rules out about half of the candidates before you look at any other cell.
  consecutive-bar.title: Reading a bar
  consecutive-bar.why: A digit at a bar needs the digit just above or just below it on the other side. If that cell can hold neither, the candidate cannot be right.
  missing-bar.title: A missing bar
  missing-bar.why: Every bar is shown, so neighbours with no bar never differ by 1. A candidate needs some digit next door that is at least 2 away from it.
  neighbour-gap.title: Neighbours kept apart
  neighbour-gap.why: Neighbours can be neither equal nor 1 apart. So a candidate needs some digit next door that is at least 2 away from it, and cannot be right without one.
  xv-sum.title: Reading an X or a V
  xv-sum.why: "A digit at a letter has just one partner: what it lacks of 10 for an X, or of 5 for a V. If the other cell cannot hold that partner, the candidate cannot be right."
  missing-letter.title: A missing letter
  missing-letter.why: Where every possible letter is shown, a bare edge is a clue too. A candidate that would call for a letter there, whatever the neighbour holds, cannot be right.
  greater-sign.title: Reading a sign
  greater-sign.why: The greater cell must exceed the least that the smaller one can hold. And the smaller must stay under the most that the greater can hold.
  renban-repeat.title: No repeats in a band
  renban-repeat.why: A run has each of its digits once. So a written digit closes all the other cells of its band, even those that share no row, column or box with it.
  renban-runs.title: A band’s runs
  renban-runs.why: A band holds one unbroken run, just as long as the band itself. Few runs fit the digits that it has or can still take, and a digit that is in none of them cannot be right.
  renban-needs.title: A digit that a band needs
  renban-needs.why: The runs that fit a band overlap. A digit that is in all of them must be somewhere in the band, whichever run is the true one.
  renban-fillings.title: The order in a band
  renban-fillings.why: Each digit of the run needs a cell of its own that can hold it. Try every order. One is the true one, so a candidate that none of them uses cannot be right.
  whisper-gap.title: The gap on a wavy line
  whisper-gap.why: A digit on a wavy line needs a neighbour that is far from it, so low and high digits take turns. A candidate with nothing far enough away in the next cell cannot be right.
  whisper-sides.title: Both sides of a cell
  whisper-sides.why: A digit near the middle has very few partners that are far enough away. If only one is left, both its neighbours on the line would need it, which cannot be if they see each other.
  diagonal-limit.title: Least and most on a diagonal
  diagonal-limit.why: The cells of a diagonal share one sum. If the others are as low as they can be, a cell has the most that it can ever get. If they are as high as they can be, it has the least.
  diagonal-pair.title: A diagonal’s last two cells
  diagonal-pair.why: The last two cells must make what the sum still lacks. So each candidate in one has just one partner in the other, and cannot be right without it.
  diagonal-fillings.title: Every way to fill a diagonal
  diagonal-fillings.why: Digits may repeat on a diagonal, but not within one box. Try every way to make the sum. One is the true one, so a candidate that none of them uses cannot be right.
# The letters in the name of a cell, as in r4c7.
letter: {row: r, column: c}
house:
  row: row {n}
  column: column {n}
  box: box {n}
  region: the region at {cell}
  diagonal: the diagonal from {cell}
  window: window {n}
  top-left: the top-left box
  top-middle: the top-middle box
  top-right: the top-right box
  middle-left: the middle-left box
  middle-middle: the centre box
  middle-right: the middle-right box
  bottom-left: the bottom-left box
  bottom-middle: the bottom-middle box
  bottom-right: the bottom-right box
then:
  or: "{list} or {last}"
  placed: So {cell} is {digit}.
  one-of-placed: "{cell} is {digit}"
  all-placed: So {list}.
  struck: Rule out {list}.
  from: "{digits} in {cells}"
  ships: "Ship: {cells}."
  water: "Water: {cells}."
step:
  hidden-single: "{house} has only one place left for {digits}: {cells}."
  naked-single: Only {digits} can still go in {cells}.
  pointing: In {house}, every place for {digits} lies in {cover}.
  claiming: In {house}, every place for {digits} lies in {cover}.
  naked-pair: In {house}, {cells} can only hold {digits} (a naked pair).
  naked-triple: In {house}, {cells} can only hold {digits} (a naked triple).
  naked-quad: In {house}, {cells} can only hold {digits} (a naked quad).
  hidden-pair: In {house}, {digits} fit only in {cells} (a hidden pair).
  hidden-triple: In {house}, {digits} fit only in {cells} (a hidden triple).
  hidden-quad: In {house}, {digits} fit only in {cells} (a hidden quad).
  x-wing: In {house}, {digits} fits only in {cover} (an X-wing).
  swordfish: In {house}, {digits} fits only in {cover} (a swordfish).
  jellyfish: In {house}, {digits} fits only in {cover} (a jellyfish).
  skyscraper: "{house} each have two places for {digits}, and two of those see each other, so {first} or {last} is {digits} (a skyscraper)."
  kite: "{house} each have two places for {digits}, and two of those see each other, so {first} or {last} is {digits} (a kite)."
  turbot: "{house} each have two places for {digits}, and two of those see each other, so {first} or {last} is {digits} (a turbot)."
  xy-wing: Whatever {first} holds, one of {cells} is {digits} (an XY-wing).
  xyz-wing: Whatever {first} holds, one of {cells} is {digits} (an XYZ-wing).
  x-chain: "If the first of these is false, they are true and false in turn, so the first or the last is true: {chain} (an X-chain)."
  xy-chain: "If the first of these is false, they are true and false in turn, so the first or the last is true: {chain} (an XY-chain)."
  alternating-chain: "If the first of these is false, they are true and false in turn, so the first or the last is true: {chain} (an alternating chain)."
  sandwich-sum: "{house}’s sum of {clue} can be made in only a few ways, with its {digits} among {cells}."
  sandwich-sum-gap: "{house}’s sum of {clue} needs a gap of {length}, so its {digits} are among {cells}."
  sandwich-sum-neighbours: "{house}’s sum of {clue} makes its {digits} neighbours, among {cells}."
  sandwich-sum-filling: "{house}’s {digits} are in {cells}, and the digits between must make {clue}."
  revealed-shape: The shape in {cells} shows which way its ship runs.
  count-reached: "{house} has reached its count of {clue}."
  ship-corners: No ship may touch {cells} at a corner.
  count-needs-all: "{house} needs all its open cells to reach its count of {clue}."
  line-fillings: All the ways to give {house} its count of {clue} agree in part.
  ship-extent: All the missing ships that could cover {cells} agree in part.
  longest-ship: All the places left for the longest missing ships, of length {length}, agree in part.
  out-of-reach: Some cells are out of reach of every missing ship.
  ship-place: The ship {ship} has no other place than {cells}.
  fleet-complete: All the ships have been found.
  ship-places: The ship {ship} has only a few places left, within {cells}, and they agree in part.
  ship-cover: Only a few of the listed ships could cover {cells}, and they agree in part.
  cage-combinations: The cage {cells} can make {clue} in only a few ways.
  cage-combinations-one: The cage {cells} can make {clue} only with {digits}.
  cage-locked: Compare the ways in which the cage {cells} can make {clue} with the digits that its rows, columns and boxes still need.
  lone-innie: "Take the whole cages from the total of {house}: what is left, {cells}, is {clue}."
  lone-innie-outside: "The cages that cover {house} exceed that total by the cell that sticks out: {cells} is {clue}."
  innies: "Take the whole cages from the total of {house}: the cells that are left, {cells}, add up to {clue}."
  innies-outside: "The cages that cover {house} exceed that total by the cells that stick out: {cells} add up to {clue}."
  thermo-order: The digits must rise along the thermometer from {first} to {last}.
  arrow-sum: The arrow that ends in {last} must add up to its circle in {first}.
  edge-view: Looking along {house} from {first}, the number of digits seen must be {clue}.
  cage-last: The cage of {clue} already holds {sums}, and its one open cell is {open}.
  cage-last-alone: The cage of {clue} has just one cell, {open}.
  cage-repeat: The cage of {clue} at {open} already holds {digits}, and no digit comes twice in a cage.
  cage-least-most-high: To complete their cage of {clue}, {open} must make {rest}. The least for {others} is {sums}, so {cell} is at most {bound}.
  cage-least-most-low: To complete their cage of {clue}, {open} must make {rest}. The most for {others} is {sums}, so {cell} is at least {bound}.
  cage-combinations-all: To complete their cage of {clue}, {open} must make {rest}. That can only be {sums}.
  cage-combinations-left: To complete their cage of {clue}, {open} must make {rest}. With the digits that fit there ({fitting}), that can only be {sums}.
  cage-more-combinations-all: To complete their cage of {clue}, {open} must make {rest}. That can only be {sums}.
  cage-more-combinations-left: To complete their cage of {clue}, {open} must make {rest}. With the digits that fit there ({fitting}), that can only be {sums}.
  cage-needs-all: To complete their cage of {clue}, {open} must make {rest}. That can only be {sums}. The cage needs {needed}, then, and it fits in just one of those cells.
  cage-needs-left: To complete their cage of {clue}, {open} must make {rest}. With the digits that fit there ({fitting}), that can only be {sums}. The cage needs {needed}, then, and it fits in just one of those cells.
  cage-fillings: To complete their cage of {clue}, {options} must make {rest}. In that order, they can only be {sums}.
  cage-more-fillings: To complete their cage of {clue}, {options} must make {rest}. In that order, they can only be {sums}.
  cage-all-ways: The cage of {clue} in {cells} can only be {sums}. Try each way in its open cells, {options}.
  cage-locked-inside: In {house}, the only places for {needed} lie in the cage of {clue} in {cells}. That leaves only {sums} for the cage.
  cage-locked-outside: The cage of {clue} in {cells} can only be {sums}, so {digits} is in {anyholders}.
  cage-locked-both: In {house}, the only places for {needed} lie in the cage of {clue} in {cells}. That leaves only {sums} for the cage, so {digits} is in {anyholders}.
  lone-innie-within: The total of {house} is {total}, and the cages wholly inside make {cages}. That leaves {clue} for {cells}.
  lone-innie-beyond: The total of {house} is {total}, but the cages that cover that area make {cages}. The extra {clue} lies outside, in {cells}.
  innies-within: The total of {house} is {total}, and the cages wholly inside make {cages}. That leaves {clue} for {options}.
  innies-within-listed: The total of {house} is {total}, and the cages wholly inside make {cages}. That leaves {clue} for {options}. In that order, they can only be {sums}.
  innies-beyond: The total of {house} is {total}, but the cages that cover that area make {cages}. The extra {clue} lies outside, in {options}.
  innies-beyond-listed: The total of {house} is {total}, but the cages that cover that area make {cages}. The extra {clue} lies outside, in {options}. In that order, they can only be {sums}.
  thermo-room-low: Digits rise along the thermometer from {first} to {last}, so {digits} can stand no further along than {limit}.
  thermo-room-high: Digits rise along the thermometer from {first} to {last}, so {digits} can stand no nearer the bulb than {limit}.
  thermo-order-above: On its thermometer, {from} is at least {digits}, and each cell after it is higher than the one before.
  thermo-order-below: On its thermometer, {from} is at most {digits}, and each cell towards the bulb is lower again.
  thermo-squeeze: The thermometer from {first} reads {cases}, which leaves room in {open} for just {digits}.
  arrow-last-circle: The arrow from the circle in {first} holds {sums}.
  arrow-last-shaft: The arrow from the circle in {first} reads {sums}, and must make {digits}.
  arrow-least-most-circle-low: The least for the arrow in {shaft} is {sums}, so its circle is at least {bound}.
  arrow-least-most-circle-high: The most for the arrow in {shaft} is {sums}, so its circle is at most {bound}.
  arrow-least-most-high: The circle in {first} can be at most {digits}. The least for {others} is {sums}, so {cell} is at most {bound}.
  arrow-least-most-low: The circle in {first} must be at least {digits}. The most for {others} is {sums}, so {cell} is at least {bound}.
  arrow-least-most-written-high: The circle in {first} holds {digits}. The least for {others} is {sums}, so {cell} is at most {bound}.
  arrow-least-most-written-low: The circle in {first} holds {digits}. The most for {others} is {sums}, so {cell} is at least {bound}.
  arrow-sum-listed: The arrow in {options} must make its circle, {circle}. That can only be {equations}.
  arrow-more-sums-listed: The arrow in {options} must make its circle, {circle}. That can only be {equations}.
  arrow-all-ways: The arrow in {options} must make its circle, {circle}. Try every way.
  view-of-one: The view along {house} from {first} is {clue}, and only the {tallest} hides all the others.
  view-room: The view along {house} from {first} is {clue}. With {digits} any nearer than {limit}, too few could be seen.
  view-hidden-two: The view along {house} from {first} is {clue}, so {first} hides every cell before the {tallest}. The {tallest} is no nearer than {limit}. And {first} is at most {digits}.
  view-hidden-first: The view along {house} from {first} is {clue}, so {first} hides every cell before the {tallest}. One of those is {hidden}, which is at least {digits}.
  view-hidden-enough: The view along {house} from {first} is {clue}. With {digits} already seen, nothing else before the {tallest} may show. The {tallest} is no nearer than {limit}.
  edge-view-listed: "The view along {house} from {first} is {clue}. Up to the {tallest}, try {options}: the line can only begin {cases}."
  view-more-ways-listed: "The view along {house} from {first} is {clue}. Up to the {tallest}, try {options}: the line can only begin {cases}."
  view-all-ways-listed: "The view along {house} from {first} is {clue}. Up to the {tallest}, try {options}: the line can only begin {cases}."
  view-all-ways: The view along {house} from {first} is {clue}. Up to the {tallest}, try {options} in every order.
  sandwich-last: In {house}, the {digits} are in {cells}. Between them, {sums} must make {clue}.
  sandwich-last-alone: In {house}, the {digits} are in {cells}, and the one cell between them must make {clue}.
  sandwich-gap: For a sum of {clue} in {house}, the number of cells between the {digits} must be {anygaps}. The {other} is in {anypartners}.
  sandwich-gap-room: For a sum of {clue} in {house}, the number of cells between the {digits} must be {anygaps}. From the middle of the line there is no room for that.
  sandwich-gap-neighbours: The sum of {clue} in {house} puts the {digits} side by side. The {other} is in {anypartners}.
  sandwich-ends: In {house}, only {cells} are left for the {digits}, so they hold nothing else.
  sandwich-filling-inside: In {house}, the {digits} are in {cells}. To complete the sum of {clue}, {open} must make {rest}. With the digits that fit there ({fitting}), that can only be {sums}.
  sandwich-filling-outside: In {house}, the {digits} are in {cells}. To complete the sum of {clue}, {open} must make {rest}. With the digits that fit there ({fitting}), that can only be {sums}. That puts {needed} inside the sandwich.
  sandwich-sum-open: In {house}, the {other} is in {anypartners}. With the {end} in {anytried}, the cells between them would be {sums}, which cannot make {clue} with the missing digits ({missing}).
  sandwich-sum-written: In {house}, the {other} is in {anypartners}. With the {end} in {anytried}, the cells between them would be {sums}, which does not make {clue}.
  sandwich-ways-listed: In {house}, the sandwich of {clue} can only be {ways}, with the {digits} at its ends.
  sandwich-all-ways-listed: In {house}, the sandwich of {clue} can only be {ways}, with the {digits} at its ends.
  sandwich-all-ways: In {house}, try each place for the {digits}, among {cells}, with each set of digits that makes {clue}.
  ship-too-long: In {house}, a ship cell in {cells} would make a ship longer than {length}.
  one-spare: "{house} needs all its open cells but one to reach {clue}, so {anycells} is ship. No ship may touch it at a corner."
  line-fillings-listed: "{house} needs {wanted} more to reach {clue}. With no ship longer than {length}, that can only be {places}. Mark what holds in every case."
  line-all-ways: Try all {count} ways to give {house} its count of {clue}. Mark what holds in every case.
  ship-extent-listed: Of the ships still missing, the one on {cells} can only be {spans}. Mark what holds in every case.
  longest-ship-listed: The fleet still lacks {missing} of length {length}, and such a ship fits only in {spans}. Mark what holds in every case.
  out-of-reach-lengths: The shortest missing ship has length {shortest}, and no missing ship fits over some cells.
  out-of-reach-listed: "Still missing: {ships}. On some cells, none of those fits."
  ship-place-one-way: "The ship {ship} fits in only one place: {spans}."
  ship-place-both-ways: "The ship {ship} fits in only one place, read from either end: {spans}. Mark what holds both ways."
  ship-place-repeated-one-way: The fleet still lacks {missing} of the ship {ship}, and it fits in just that many places. One of them is {spans}.
  ship-place-repeated-both-ways: "The fleet still lacks {missing} of the ship {ship}, and it fits in just that many places. One of them can be read from either end: {spans}. Mark what holds both ways."
  ship-places-listed: The ship {ship} can only lie along {spans}. Mark what holds in every case.
  ship-cover-listed: The ship on {cells} can only be {placings}. Mark what holds in every case.
  revealed-shape-whole: The circle in {cells} is a whole ship, so nothing joins it.
  revealed-shape-middle: The middle part in {cells} has ship on two opposite sides, and its neighbours leave only one way for that.
  kropki-dot-white: The white dot makes {first} and {last} differ by 1.
  kropki-dot-black: The black dot makes one of {first} and {last} twice the other.
  missing-dot: There is no dot between {first} and {last}, so they cannot hold digits that would need one.
  kropki-dot-white-known: The white dot makes {first} and {last} differ by 1, and {first} is {cases}.
  kropki-dot-white-few: The white dot makes {first} and {last} differ by 1, and {first} can only be {cases}.
  kropki-dot-white-lacks: The white dot makes {first} and {last} differ by 1, and {first} cannot be {cases}.
  kropki-dot-black-known: The black dot makes one of {first} and {last} twice the other, and {first} is {cases}.
  kropki-dot-black-few: The black dot makes one of {first} and {last} twice the other, and {first} can only be {cases}.
  kropki-dot-black-lacks: The black dot makes one of {first} and {last} twice the other, and {first} cannot be {cases}.
  kropki-dot-black-alone: The black dot makes one of {first} and {last} twice the other, and no other digit can go with {anydigits}.
  missing-dot-known: There is no dot between {first} and {last}, so their digits must not call for one, and {first} is {cases}.
  missing-dot-few: There is no dot between {first} and {last}, so their digits must not call for one, and {first} can only be {cases}.
  consecutive-bar-known: The bar makes {first} and {last} differ by 1, and {first} is {cases}.
  consecutive-bar: The bar makes {first} and {last} differ by 1, and {first} can only be {cases}.
  consecutive-bar-lacks: The bar makes {first} and {last} differ by 1, and {first} cannot be {cases}.
  missing-bar-known: With no bar between them, {first} and {last} do not differ by 1, and {first} is {cases}.
  missing-bar-few: With no bar between them, {first} and {last} do not differ by 1, and {first} can only be {cases}.
  neighbour-gap-known: The neighbours {first} and {last} must not differ by 1, and {first} is {cases}.
  neighbour-gap: The neighbours {first} and {last} must not differ by 1, and {first} can only be {cases}.
  xv-sum-known: The letter makes {first} and {last} add up to {clue}, and {first} is {cases}.
  xv-sum: The letter makes {first} and {last} add up to {clue}, and {first} can only be {cases}.
  xv-sum-lacks: The letter makes {first} and {last} add up to {clue}, and {first} cannot be {cases}.
  xv-sum-alone: The letter makes {first} and {last} add up to {clue}, and no other digit can go with {anydigits}.
  missing-letter-known: There is no letter between {first} and {last}, so their sum must not call for one, and {first} is {cases}.
  missing-letter-few: There is no letter between {first} and {last}, so their sum must not call for one, and {first} can only be {cases}.
  whisper-gap-known: The wavy line makes {first} and {last} differ by {clue} or more, and {first} is {cases}.
  whisper-gap: The wavy line makes {first} and {last} differ by {clue} or more, and {first} can only be {cases}.
  whisper-gap-lacks: The wavy line makes {first} and {last} differ by {clue} or more, and {first} cannot be {cases}.
  whisper-gap-alone: The wavy line makes {first} and {last} differ by {clue} or more, and no other digit can go with {anydigits}.
  whisper-sides: On the wavy line, {anydigits} between {first} and {last} would leave them both the same digit, but they must differ.
  parity-odd: The circle makes {cells} odd.
  parity-even: The square makes {cells} even.
  greater-sign-above: The sign makes {first} greater than the {clue} in {last}.
  greater-sign-below: The sign makes {last} smaller than the {clue} in {first}.
  greater-sign-least: The sign makes {first} greater than {last}, which is at least {clue}.
  greater-sign-most: The sign makes {last} smaller than {first}, which is at most {clue}.
  renban-repeat: The band from {first} to {last} already has its {digits}.
  renban-runs-reach: The band from {first} to {last} has {length} cells and holds {digits}, so it can hold only digits from {least} to {most}.
  renban-runs: The band in {options} can only hold the run {cases}.
  renban-needs: The band in {options} can only hold the run {cases}, so {digits} must be in it.
  renban-fillings: Try each order in which a run can still fill the band from {first} to {last}.
  diagonal-limit-last: The diagonal from {first} reads {sums}, and must make {clue}.
  diagonal-limit-least: The diagonal from {first} must make {clue}. The least for {others} is {sums}, so {cell} is at most {bound}.
  diagonal-limit-most: The diagonal from {first} must make {clue}. The most for {others} is {sums}, so {cell} is at least {bound}.
  diagonal-pair: "The diagonal from {first} must make {clue}, so {options} make {rest}: {sums}."
  diagonal-fillings: The diagonal from {first} must make {clue}. Try each way to do that with no digit twice in a box.

# For the web edition.
web:
  archive: All puzzles
  notes: Notes
  ship: Ship
  water: Water
  erase: Erase
  undo: Undo
  hint: Hint
  apply: Apply
  solve: Solve
  new: New game
  yes: Yes
  no: No
  mistakes: "Mistakes: {n}"
  ask-solve: Show the whole solution? That ends the game.
  ask-restart: There is no other puzzle left to play. Start this one again?
  won: Well done! You have solved it.
  finished: Finished.
  solved: This is the solution.
  all-played: You have finished every puzzle of that level.
  wrong-entry: This entry is wrong.
  no-hint: There is no further hint.
  restart: Restart
  print: Print
  zoom: Zoom
  close: Close
  map: Map of the puzzle
  grid: Grid {n}
  part: Part {n}
  ask-again: Clear all your entries and start again?
  ask-print: Print the puzzle blank, or with your entries?
  print-blank: Blank
  print-entries: With my entries
  last-of-level: This is the only puzzle of that level that you have not finished.
  full-but-wrong: The grid is full, but something in it is wrong. A hint will show you where.
  fleet-wrong: The fleet is not right yet. A hint will show you where.
  fleet-left: The digits are all right. Now find the rest of the fleet.
  full-lines: "The highlighted cells are water: their row or column already has all its ship cells."
  corners: "The highlighted cells are water: nothing may touch a ship at a corner."
  no-step: No step that we can put into words is left here.
  ruled-out: ruled out
  not-yet: This puzzle is not out yet. Please come back on its day.
  begun: Begun
  done: Solved
  given-up: Given up
  keys: "Keys: arrows move, digits write, N is for notes, H for a hint, Backspace erases and Ctrl+Z undoes."
  fleet-keys: S marks a ship, W or M water.
  fleet: Fleet
  cell: Row {row}, column {column}
  empty: empty
  given: given
  wrong: wrong
  left: "{digit}: {n} left"
  ship-of: Ship of {n}
  found: found
# What a screen reader says of a cell’s clues.
spoken:
  left: "left: {n}"
  top: "above: {n}"
  right: "right: {n}"
  bottom: "below: {n}"
  cage: "cage of {n}: {cells}"
  thermo: "thermometer, from its bulb: {cells}"
  arrow: "arrow, from its circle: {cells}"
  shaded: shaded
  region: region {n}
  submarine: whole ship
  left-end: left end
  right-end: right end
  top-end: top end
  bottom-end: bottom end
  middle: middle part
  white: "white dot: {cells}"
  black: "black dot: {cells}"
  odd: odd
  even: even
  bar: "bar: {cells}"
  x: "X: {cells}"
  v: "V: {cells}"
  greater: "sign, greater first: {cells}"
  renban: "band: {cells}"
  whisper: "wavy line: {cells}"
  little-killer: "diagonal of {n}: {cells}"
