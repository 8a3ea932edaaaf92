# English. The workbench's own words. Words in braces are filled in, and a phrase with {n} may have plural forms.
all-work: All work
own-language: Language of the workbench
quit: Stop the workbench
has-quit: The workbench has stopped. You can close this tab.
settings: Settings
preview: Preview
close: Close
done: Done
cancel: Cancel
change: Change
add: Add
choose: Choose…
details: Details
undo: Undo
redo: Redo
remove: Remove “{name}”
move-up: Move “{name}” up
move-down: Move “{name}” down
more: More settings
automatic: Automatic
other: Other…
your-own: Your own
own-colour: A colour of your own
second-ink: Black and a second ink
choose-file: Choose a file
drop-here: Drop a file here
edit-words: Edit these words
edit-as-text: Change it in the text view
text-view: Text view
text-help: This is the file {name}. It holds every setting, also those that have no field.
line-of: Line {n} of {name}
saved: Saved
saving: Saving…
unsaved: Not saved yet
stopped: The workbench is not running. Start it again, and use the page that it opens.
kept: Your changes are kept in this browser until then.
changed-elsewhere: This was changed somewhere else, and you now see that version. Undo brings yours back.
no-job: “{name}” cannot be opened.
needs-attention: Needs mending
conflict:
  heading: There are two versions
  lead: This was changed in another tab or program while you were changing it here. Nothing has been overwritten.
  gone: The file has been moved or deleted. Your version is still here.
  theirs: Use the other version
  copy: Keep mine as a copy

start:
  heading: What would you like to make?
  lead: You see the real pages as you choose. Every puzzle is proved to have one solution.
  recent: Carry on with your work
  samples: Or start from a finished example
  folder: Your work is saved as you go, in {folder}
starter:
  book: {name: Book, about: "Ready to upload to your printer, with its cover", title: My Puzzle Book}
  daily: {name: Daily puzzle, about: A month of panels for a newspaper, title: Daily Sudoku}
  worksheet: {name: Class set, about: "A different sheet for each pupil, and your key", title: Friday puzzles}
  paperback: {name: Paperback, about: "Three kinds, from easy to master"}
  large-print: {name: Large print, about: One big puzzle to a page}
  gift-book: {name: Gift book, about: "In colour, with pages of your own"}
  picture-book: {name: Picture book, about: "First puzzles, for ages 4 to 7"}
  variety: {name: Variety book, about: Many kinds of puzzle in one book}
  samurai: {name: Samurai book, about: Five grids that overlap in each puzzle}
  christmas: {name: Christmas book, about: "Pictures in the grids, and hidden words"}
  course: {name: Course, about: "A lesson, then puzzles that practise it"}
  magazine: {name: Magazine, about: "64 mixed pages, with adverts"}
  weekend-page: {name: Weekend page, about: "Six puzzles, a sponsor and a prize"}
  class-set: {name: Sums for a class, about: "Thirty pupils, at two levels"}
  picture-sheet: {name: Cut and stick, about: "Shapes, with tiles to cut out"}

panel: {contents: Contents, words: Words, look: Look, cover: Cover, printing: Printing, week: Week, class: Class, puzzles: Puzzles}
part: {interior: Pages, cover: Cover, sheets: Sheets, key: Answer key, all: All pages, booklet: Booklet to fold, proof: Proof of all panels}
page: Page {n}
previous-page: Previous page
next-page: Next page
larger: Enlarge
smaller: Show the whole page
go-to: Go to…
by-number:
  open: Go to a number
  page: Page number
  puzzle: Puzzle number
  go: Go
  missing: No page has puzzle {number}.
edition: Edition or week
week: Week {n}
pages: {one: "{n} page", other: "{n} pages"}
puzzles: {one: "{n} puzzle", other: "{n} puzzles"}
pupils: {one: "{n} pupil", other: "{n} pupils"}
panels: {one: "{n} panel", other: "{n} panels"}
warnings: {one: "{n} warning", other: "{n} warnings"}
spine: Spine {width} mm
suits: Ready to print · {printer}
not-ready: Cannot be printed yet
no-preview: The pages will appear here once the problem below is mended.
show-me: Show me where
undo-change: Undo the last change
with-cover: Make a cover
deal-again: Swap all the puzzles for new ones
own-puzzles: Your own puzzles
add-puzzle: Add a puzzle
join-rule: Add a further rule
themed: Patterns and hidden words
practice: Techniques to practise
plan:
  front: At the front
  sections: Sections
  back: At the back
  add-puzzles: Puzzles
  add-text: Text page
  add-file: From a file
  new-text: Write your words here.
  drop: You can also drop a picture, a PDF or a file of puzzles here.
editions:
  help: Every edition has the same puzzles and numbers, and files of its own.
  add: Another edition
  add-tablet: Tablet edition
  edition: Edition {n}
  papers: Papers that you supply
  papers-help: Every paper gets the same puzzles, and can have its own title, language, width and numbers.
  add-paper: Another paper
  paper: Paper {n}
  name: Name
  name-help: It names the folder, and is not printed.
  name-taken: Give it a name that none of the others has.
  same: As in the main settings
turns:
  heading: Puzzles that take turns
  help: The puzzles follow each list in order, and it starts again when it runs out.
  kind: Kinds in turn
  level: Levels in turn
  size: Grids in turn
  pattern: Pictures in turn
  choose: The marked pictures take turns. Press one to add it or take it out.
symbols:
  own: Use your own pictures
  more: Add pictures
  help: Give one picture for each digit, such as four for a 4×4. Choose ones that differ in shape. Hints call each by its file’s name.
house:
  heading: A level of your own
  name: Name of the new level
  name-help: This name is printed with the puzzles, such as “Coffee break”.
  make: Make it
  help: These settings hold wherever “{name}” is chosen for this kind and grid.
changes:
  help: Bring in another week, title or sponsor on a given day. Earlier panels stay as they are.
  add: Add a change
  from: From {date}
  date: First day of the change
  date-taken: Another change starts on that day.
  week: Other puzzles each week
  no-sponsor: No sponsor from this day
  nothing: Nothing changes yet
  same: As before
groups:
  heading: Groups in your list
  help: Choose a level to give it to everybody in a group.
  column: Column {n}
  mixed: Several levels
game:
  help: To check a game in progress, paste the puzzle and then the game below it. From a program’s saved game, only the puzzle is read.
  is-game: It is a game in progress
  is-puzzle: It is another puzzle
  found: "A game in progress starts at line {line}. Digits written: {written}."
  wrong: "Wrong, and marked in red: {wrong}."
  right: None is wrong.
  show: Show the game
areas:
  heading: Beside the puzzles
  help: These fill the spaces on the section’s pages, in this order.
  add-picture: Add an advert or a picture
  add-text: Add a text
lock:
  lock: Lock the puzzles
  locked: Locked
  unlock: Unlock the puzzles
  lock-help: Lock them once the proofs are passed or the sheets are handed out. The words and the look can still change, but no puzzle or number.
  unlock-help: Puzzles and numbers can then change again, so copies that are already printed may no longer match.
  build-first: Make the files first, so that what you lock is what was printed.
  adding: The puzzles are locked. Any that you add are printed after the last one, so that no number moves.
  keep-files: The next files that you make take the place of the present ones. Download those first if you want to keep them.
no-record: This job keeps no record of its puzzles, so they cannot be replaced or locked.

puzzle-named: Puzzle {name}
press-puzzle: See its level and steps
press-hint: Press a puzzle to see its steps, or to replace it.
rating: Rating
steps: {one: "Solved in {n} step", other: "Solved in {n} steps"}
show-answer: Show the answer
replace: Replace this puzzle
replace-help: Another that is just as hard takes its place, and this one never returns.
is-own: This puzzle is your own or a reprint, so no other can be made in its place.
builds-first: Replacing a puzzle or marking a date as sent first makes the files.
verdict:
  unique: Exactly one solution
  multiple: {one: "{n} solution", other: "{n} solutions"}
  many: "{n} solutions or more"
  none: No solution
  unproven: Could not be proved
  filled: Already filled in
  wrong-solution: The stored answer is wrong
advice:
  multiple: The marked cells can be filled in more than one way. Give one of them a digit, and check again.
  cells: Look at the marked cells. One of them is probably mistyped.
  none: The clues contradict each other. Compare them with your original.
  unproven: The search was too long. The puzzle probably needs more clues.
  unique: Compare the answer with your original.
check:
  heading: Check your own puzzles
  lead: See whether each has one solution, how hard it is, and why.
  file: From a file
  grid: Type a grid
  paste: Or paste puzzles or a link
  clear: Clear
  cell: Row {row}, column {column}
  type-help: Type the digits. A space leaves a cell empty, and the arrow keys move.
  empty: Drop a file of puzzles anywhere on this page, or type a grid. What the check finds is drawn here.
  summary: "Sound: {sound} · Faulty: {unsound} · Repeats: {repeats}"
  repeats: Repeats puzzle {n}

each-week: Each week
paper-on: There is a paper on {day}
no-paper: No paper
skipped: Skipped
number: No. {n}
next-range: Go on to the next month
previous-month: Previous month
next-month: Next month
true-size: "True size: {width} × {height} mm"
resend: "These panels have changed since their files were made. Make the files, and send them again: {dates}"
day:
  planned: Not made yet
  built: Made
  sent: Sent
  resend: Send again
  skip: No paper this day
  unskip: Put the paper back
  special: Special puzzle…
  usual: Back to the usual puzzle
  lock: Mark as sent up to here
  unlock: Mark as not sent from here
  outside: This date lies outside the first and last dates that you chose.
  skip-several: No paper for several days…
  skip-from: No paper from {date}
  skip-to: Last day without a paper
  skip-panels: Skip these days ({count})
  sent-help: To skip this day or change its puzzle, mark it as not sent first.
  unskip-all: Put back all of {from} to {to}

class:
  who: Who is in the class?
  paste: Paste the names here, one to a line, or drop your class list.
  paste-again: Paste or drop another list to take this one’s place.
  use-names: Use these names
  choose-list: Choose a class list
  left-out: "Left out, as these are not pupils: {rows}"
  missing: These pupils are not in the new list
  missing-help: Who stays in the class?
  keep-ticked: Keep the ticked pupils
  only-new: Use only the new list
  name_column: Which column holds the names? Give its heading or number.
  pupil_rows: Which lines hold pupils? For example, 2-31.
  tab: Which tab holds the class?
  encoding: Which encoding has the file? For example, windows-1250.
  read-again: Read the list again
  which-puzzle: Which puzzle?
  no-names: Sheets without names
  names: Names and levels
  names-help: Mend any name. Pupils can have another level, and their sheets will not say so.
  name: Name of pupil {n}
  group-of: Level of {name}
  as-class: As the class
  group: Group {n}
  add: Add a pupil
  alone: Sheets for {name} alone
  alone-help: For a pupil who joins late or loses a sheet, press the printer beside the name. Everybody else keeps their puzzles.

files: Files
open: Open
print: Print
download: Download
build:
  files: Make the files
  sheets: Make the sheets
  building: Making the files
  not-built: No files were made
  unchanged: Any earlier files are as they were.
  passed: Checked and passed · {printer}
  proved: "Puzzles proved: {puzzles}. Pages read back and compared: {pages}."
  none: There are no files yet.
  earlier: These are the files as they were last made. Make them again to take in later changes.
  resend: These take the place of panels that are no longer true.
  others: {one: "{n} more file", other: "{n} more files"}
  zip: Download all as a zip
  folder: They are also in {folder}
  set-aside: Earlier files that you may still need were moved to the folder “set-aside”.
  take-down: "Take these pages off your site: {files}"
  own-zip: Download as a zip
  new-pupils: "These pupils have a sheet for the first time: {names}"
  changed-sheets: "Print these pupils’ sheets again, as they have changed: {names}"
  renumbered: "Puzzles that have another number than in the earlier files: {count}"
  each-week: Each week by itself
  whole-term: All the weeks
stage: {dealing: Making puzzles, drawing: Drawing pages, writing: Writing files, verifying: Proving puzzles, proofreading: Proofreading, other: Working}

fault:
  other: This cannot be used as it stands.
  few-pages: The book has {pages} pages, and this printer needs at least {least}. Add puzzles or pages for notes.
  many-pages: The book has {pages} pages, and this printer binds at most {most}. Remove puzzles, or put more on a page.
  exact-pages: The book needs {pages} pages, which is more than you asked for. Allow more, or remove puzzles.
  range: Choose a number from {least} to {most}.
  whole: Write a whole number, such as 12.
  length: Write a size with its unit, such as 85mm, 7cm or 6x9in.
  paper-size: This printer does not print pages of that size on this paper. Choose another paper, or a smaller size.
  page-size: This printer does not print pages of that size. Choose another size or printer.
  spine: This printer works out the spine for you. Ask for its width, and enter it under Cover. A stapled magazine takes 0 mm.
  isbn: This needs a correct ISBN of 13 digits.
  date: Choose a date from the calendar.
  dates: The dates are in the wrong order.
  no-days: None of these dates has a paper. Tick a weekday, or choose more dates.
  needed: Something that is needed here is empty. Fill it in.
  outside: This file lies outside the workbench’s folder. Drop it in here to use a copy.
  no-file: This file is no longer there. Choose it again.
  file-sort: This sort of file cannot be used here. Pictures may be PNG, JPEG, SVG or PDF.
  large-file: This file is larger than {most} MB.
  coarse: This picture would print blurred, at {dpi} dpi. Use a larger original.
  glyph: No typeface has the character {character}. Leave it out, or use another.
  layout: The grids would be too small in this layout. Put fewer on a page, or choose a larger page.
  room: There is not enough room. Choose a larger size, or put less in it.
  locked: These puzzles are locked, so they cannot change. Unlock them first.
  past: This date is past, so its puzzle has probably been printed.
  level: This kind of puzzle does not come at that level and size. Choose another.
  word-letters: “{word}” has more than one {letter}. Choose a word whose letters all differ.
  word-length: “{word}” has {has} letters, and this grid needs a word of {needs}.
  pattern-size: This picture does not come in this size of grid. Choose another picture or grid.
  pattern-level: No puzzle of this kind and level makes this picture. Choose an easier level, or another picture.
  technique: These techniques do not suit this level. Choose another level, or other techniques.
  not-for-kind: This does not go with this kind of puzzle. Leave it out, or choose another kind.
  few-symbols: This grid needs {needs} pictures or letters. You have given {has}.
  not-found: Not enough puzzles like this could be made. Ask for fewer, or for another level.
  no-puzzles: No puzzle was found in this file.
  repeat: One of your puzzles is there twice. “Check your own puzzles” shows which.
  unknown-value: “{value}” is not one of the choices. Check its spelling, or choose from the list.
  unsound: One of your puzzles does not have exactly one solution. “Check your own puzzles” shows why.
  syntax: The text cannot be read at the marked line. Look for a missing colon, bracket or quotation mark.
  unknown-key: There is no setting called “{key}”. Check its spelling in the text view.
  changed: Something changed after the preview was drawn. Look at the pages again, and try once more.
  game: This grid is the puzzle above it with more cells filled in. Say which it is.
  same-picture: Two of these pictures are the same, or have the same name. Remove one of them.
  turns: The section needs at least {listed} puzzles, so that each in the list has its turn.
  class-changed: Some puzzles have changed, so the class’s key would no longer fit. Make the sheets for the whole class first.

# The label of each key of a job. `cover/back` is the key `back` under `cover`.
key:
  title: Title
  subtitle: Subtitle
  author: Author
  publisher: Publisher
  isbn: ISBN
  copyright: Copyright notice
  language: Printed language
  wording: Your own phrases
  seed: Shuffle number
  logo: Logo
  introduction: Introduction
  printer: Printer
  page: Page size
  job/pages: Exact number of pages
  pages: Which pages
  job/fill: Fill spare pages with
  fill: Fill spare pages with this section
  booklet: Also make a booklet to fold
  formats: File formats
  dpi: Sharpness of picture files
  colour: Inks
  colour-profile: Colour profile
  theme: Theme
  layout: Layout
  answers/layout: Layout of the answers
  border: Border
  corners: Corners
  fonts: Typefaces
  hyphenate: Break words at line ends
  justify: Justify paragraphs
  levels: Your own levels
  editions: Editions
  changes: Changes from a date
  margins: Margins
  top: Top
  bottom: Bottom
  inside: Inside
  outside: Outside
  bleed: Print to the edge of the paper (bleed)
  web: Web edition
  url: Web address
  qr: Print QR codes
  mistakes: Show mistakes
  until: Publish up to
  parts: Parts of the book
  half-title: Half-title page
  parts/title: Title page
  parts/copyright: Copyright page
  contents: List in the contents
  parts/contents: Contents page
  how-to-play: How to play
  openers: A page to open each section
  running-heads: Headings at the top of pages
  running-head: Heading at the top
  page-numbers: Page numbers
  page-number: Page number
  level-marks: Level marks
  answer-pages: Say where each answer is
  time-line: A line for the solver’s time
  date-line: A line for the date
  blank-pages: Start parts on right-hand pages
  banners: Section banners
  rules: Print the rules
  parts/rules: Rules under every grid
  hints: Hints
  first-moves: Draw the first moves
  walkthroughs: Walkthroughs
  for-children: Simple words for children
  answers: Answers
  notes: Pages for notes
  design: Design
  cover/colour: Colour
  accent: Second colour
  cover/back: Words on the back
  series: Series
  volume: Volume
  art: Your own cover artwork
  words: Titles over the artwork
  words-colour: Colour of those titles
  highlight: Words to set large
  line: Line under the title
  flash: Selling point
  sample: Puzzle on the back
  barcode: Barcode
  template: Make a template for an artist
  listing: Make a picture for the shop
  paper: Paper
  binding: Binding
  spine: Width of the spine
  text: Text
  picture: Picture
  pdf: PDF
  lesson: Lesson
  fit: Size on the page
  side: Start on
  align: Alignment
  position: Position
  type-size: Type size
  kind: Kind of puzzle
  level: Level
  size: Grid
  count: How many
  file: File of puzzles
  starters: Puzzles to vary
  reprint: Reprint from
  input-format: Format of the file
  as-classic: Take only the given digits
  ignore-remarks: Ignore remarks in the file
  pattern: Picture made by the digits
  shade-givens: Shade the picture
  word: Hidden word
  word-in: Where the word hides
  symbols: Digits or pictures
  pencil-marks: Print pencil marks
  givens: Number of printed digits
  blanks: Empty cells
  sums: Sandwich sums shown
  reveals: Ship cells shown
  clues: Number of clues
  grids: Places of the grids
  longest: Longest cage or line
  symmetry: Pattern of the printed digits
  rung: Hardest step needed
  fleet: Hardest step for the ships
  technique: Each puzzle must need
  techniques: Allow only these
  effort: Solving time
  share-page: Go on from the section before
  order: Order
  from: First date
  to: Last date
  first: Date of the very first issue
  number: Number of the very first issue
  width: Width
  height: Height
  credit: Credit line
  byline: Setter’s name
  sponsor: Sponsor’s words
  file-names: File names
  answers/day: Solution in each panel
  upside-down: Print it upside down
  separate: Give it a file of its own
  prize: Prize
  solution: Solution follows after
  closes: Entries close after
  cells: Shaded cells
  entry: How to enter
  class: Class
  date: Date
  instructions: Your instructions
  group-column: Column of groups in the list
  pupils-per-page: Pupils to a piece of paper
  weeks: Sets for this many weeks
  same-sheet: Give everybody the same puzzles
  show-level: Print the level
  tiles: Tiles to cut out
  sums-table: Table of sandwich sums
  like: Start from the level
  change/number: Start the numbers again at
help:
  text: Start a line with “# ” for a heading, and put *stars* round italics. A line such as ![](garland.svg) prints the picture in that file.
  job/pages: Leave it empty for as many as are needed.
  art: A finished front or whole cover, in place of the design.
  spine: Only for a printer who tells you the width, such as 6mm. A stapled magazine takes 0 mm.
  job/height: Leave it empty to fit.
  word: A word with as many different letters as the grid has digits.
  seed: The same number gives the same puzzles.
  techniques: Techniques of an easier level may still be needed. With no tick, the level decides.
  effort: Roughly in minutes, such as 5-8.
  givens: A number, or a range such as 30-34.
  blanks: A number, or a range such as 30-34.
  clues: A number, or a range such as 8-12.
  dpi: For PNG and TIFF files, in dots per inch. Your printer may ask for a number, such as 600.
  colour-profile: Only if your printer gives you an .icc file.
  cover/words: If your artwork has no title on it, choose where to print one.
  justify: Makes the lines of a paragraph equally long.
  margins: The bare paper round each page, such as 15mm.
  pencil-marks: Shows in each empty cell, in small type, the digits that could go there.
  share-page: A section starts on the page where the last one ended, if there is room.
  url: Where the puzzles will be online, such as https://example.org/sudoku/
  until: Later dates are kept off the site.
  file-names: Such as sudoku-{date}. You can use {date}, {number}, {kind} and {level}.
  entry: Write {number} for the puzzle’s number.
  reveals: A number, or a range such as 2-4.
  pages: Such as 1, 3-4. Leave it empty for all.
  type-size: With its unit, such as 12pt.
  width: With its unit, such as 85mm.
  line: In place of the number of puzzles and their levels.
  flash: A few words on a label, such as “Large print”.
  ignore-remarks: Choose Yes if its titles and notes add no rule to the puzzles.

# The name of each value. `layout=page` is the value `page` of the key `layout`.
value:
  "true": "Yes"
  "false": "No"
  none: None
  any: Any
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Offset press
  newsprint: Newspaper press
  office: Office printer
  tablet: Tablet
  letter: US Letter
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Web pages
  black: Black only
  full: Full colour
  white: White
  cream: Cream
  paperback: Paperback
  hardcover: Hardcover
  notes: Pages for notes
  puzzles: More puzzles
  blank: Blank pages
  one-up: One to a page
  two-up: Two to a page
  four-up: Four to a page
  six-up: Six to a page
  large-print: Large print
  feature: Feature
  half-advert: With a half-page advert
  answer-strip: With a strip of answers
  key-two: Two to a page
  key-four: Four to a page
  key-six: Six to a page
  key-nine: Nine to a page
  key-twelve: Twelve to a page
  key-twenty: Twenty to a page
  tall: Tall
  wide: Wide
  layout=page: A whole page
  fit=page: The whole page
  margins: Within the margins
  previous: That of the paper before
  same: Its own
  bestseller: Bestseller
  classic: Classic
  gift: Gift
  ink-saver: Ink saver
  literary: Literary
  modern: Modern
  playful: Playful
  children: Children
  framed: Framed
  magazine: Magazine
  paper: Plain paper
  tiles: Tiles
  spring: Spring
  summer: Summer
  autumn: Autumn
  winter: Winter
  digits: Digits
  letters: Letters
  shapes: Shapes
  animals: Animals
  fruit: Fruit
  vehicles: Vehicles
  side=left: A left-hand page
  side=right: A right-hand page
  left: Left
  right: Right
  centre: Centre
  top: Top
  middle: Middle
  bottom: Bottom
  line: Line
  double: Double line
  dots: Dots
  stitches: Stitches
  waves: Waves
  chequers: Chequers
  squares: Squares
  fans: Fans
  leaves: Leaves
  stars: Stars
  light: Light
  sans: Sans serif
  serif: Serif
  half-turn: The same upside down
  mirror: Mirror
  diagonal: Diagonal
  row: Row
  effort: From easiest to hardest
  order=file: As they come
  heart: Heart
  tree: Tree
  star: Star
  egg: Egg
  anchor: Anchor
  angel: Angel
  apple: Apple
  bauble: Bauble
  bell: Bell
  boat: Boat
  butterfly: Butterfly
  cake: Cake
  cat: Cat
  cross: Cross
  crown: Crown
  cup: Cup
  diamond: Diamond
  fish: Fish
  ghost: Ghost
  pattern=gift: Present
  house: House
  moon: Moon
  mushroom: Mushroom
  pumpkin: Pumpkin
  rabbit: Rabbit
  ring: Ring
  rocket: Rocket
  smile: Smile
  snowflake: Snowflake
  snowman: Snowman
  spider: Spider
  stocking: Stocking
  sun: Sun
  trophy: Trophy
  tulip: Tulip
  whiteboard: Whiteboard
  counts: Counting ship cells
  lines: Fitting ships into a line
  fleet: Placing the ships still missing
  hints=diagrams: Words and diagrams
  hints=words: Words only
  hints=nudges: Only a nudge
  hints=steps: Only the step
  walkthroughs=first: The first of each section
  walkthroughs=all: Every puzzle
  rung=1: A digit with one place left
  rung=2: A cell with one digit left
  rung=3: Pairs and triples
  rung=4: X-wings and similar patterns
  rung=5: Long chains of reasoning
