/**
 * What gridpress writes into a puzzle's page. Cells count from 0, row by row, across the rectangle
 * round all its grids.
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} page
 * @property {string} level Empty where it is not shown.
 * @property {number} size How many digits there are, and how many cells a side each grid has.
 * @property {number} rows
 * @property {number} columns
 * @property {Grid[]} grids
 * @property {number[]} givens Empty for ships alone.
 * @property {number[]} solution
 * @property {string[]} symbols What stands for each digit, from 1.
 * @property {House[]} houses For ships alone, the rows and columns.
 * @property {number[][]} extraPeers By cell, those outside its houses that differ from it. Often empty.
 * @property {string[]} about Each cell's clues in words, for screen readers.
 * @property {number[]} word The cells that spell a hidden word.
 * @property {string} revealed A symbol a cell, as in the record. Empty where there is no fleet.
 * @property {Ship[]} ships
 * @property {Count[]} counts
 * @property {Step[]} steps A way to solve it from the start.
 * @property {Step[]} shortcuts Readings of clues for a reader who fills cells in another order.
 * @property {boolean} pencilMarks The game starts with every candidate noted.
 * @property {boolean} showsMistakes
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} Grid
 * @property {number} top
 * @property {number} left
 * @property {string} opening What a sentence about it starts with. Empty if it is the only grid.
 */

/**
 * @typedef {object} House
 * @property {number} grid A position in the puzzle's grids.
 * @property {string} name
 * @property {number[]} cells
 * @property {boolean} isBox
 */

/**
 * @typedef {object} Ship
 * @property {number[]} cells
 * @property {boolean} listed Its digits are shown from the start.
 */

/**
 * A row or a column whose number of ship cells is shown.
 *
 * @typedef {object} Count
 * @property {string} name
 * @property {number[]} cells
 * @property {number} ships
 */

/** @typedef {[cell: number, digit: number][]} Placements */
/** @typedef {[cell: number, digitsAsBits: number][]} Candidates */

/**
 * A list that would be empty is left out.
 *
 * @typedef {object} Step
 * @property {string} [reason] A single has none, since the page finds and words those itself.
 * @property {number} [rating] How hard it is.
 * @property {number} [grid]
 * @property {boolean} [aboutShips]
 * @property {boolean} [isPattern] Its reason holds only of empty cells, unlike that of a clue.
 * @property {number[]} [cells] Those that its reason is about.
 * @property {number[]} [filled] The cells that must be filled for a shortcut's reason to hold.
 * @property {number[]} [empty] Those that it takes to be empty.
 * @property {number[]} [houses] Positions in the puzzle's houses.
 * @property {Candidates} [reliesOn] What earlier steps must have ruled out for its reason to hold.
 * @property {Placements} [placed]
 * @property {Candidates} [struck]
 * @property {number[]} [ships]
 * @property {number[]} [water]
 */

/**
 * A step as it is offered now. Its conclusions are only those that the reader still lacks.
 *
 * @typedef {object} Hint
 * @property {string} text
 * @property {number} [grid] The one in which its text counts rows and columns.
 * @property {number[]} [area] The cells to look at.
 * @property {number[]} [pattern] The empty cells that the reason turns on.
 * @property {number} [wrong] A cell whose entry must go.
 * @property {Placements} [placed]
 * @property {Candidates} [struck]
 * @property {number[]} [ships]
 * @property {number[]} [water]
 */

/**
 * Where the reader is looking, and for what.
 *
 * @typedef {object} Attention
 * @property {number} cell
 * @property {number} grid
 * @property {boolean} wantsShips
 */

/**
 * One puzzle of the edition.
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} page
 * @property {string} level
 * @property {string} levelName
 * @property {number} marks
 * @property {string} date Empty unless it is a daily's.
 */

/**
 * All that undo brings back.
 *
 * @typedef {object} Position
 * @property {number[]} digits
 * @property {number[]} notes A cell's digits as bits.
 * @property {number[]} crossed The digits that hints have ruled out where notes could not show it.
 * @property {number[]} marks
 */

/** @typedef {[layer: keyof Position, cell: number, before: number][]} Move */

/**
 * @typedef {object} State
 * @property {Position} position
 * @property {Move[]} moves
 * @property {number} mistakes
 * @property {number} seconds
 * @property {"" | "won" | "solved"} ending The reader who gives up has it `solved`.
 */

export {};
