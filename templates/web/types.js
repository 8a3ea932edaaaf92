/**
 * What gridpress writes into a puzzle's page. Cells count from 0, row by row.
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} page
 * @property {string} level
 * @property {number} size
 * @property {number[]} givens Empty for ships alone.
 * @property {number[]} solution
 * @property {string[]} symbols What stands for each digit, from 1.
 * @property {number[][]} houses
 * @property {number[][]} extraPeers By cell, those outside its houses that differ from it. Often empty.
 * @property {string[]} about Each cell's clues in words, for screen readers.
 * @property {string} revealed A symbol a cell, as in the record. Empty where there is no fleet.
 * @property {Ship[]} ships
 * @property {Step[]} steps
 * @property {boolean} showsMistakes
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} Ship
 * @property {number[]} cells
 * @property {boolean} listed Its digits are shown from the start.
 */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {boolean} aboutShips
 * @property {number[]} cells
 * @property {[number, number][]} placed Cell and digit.
 * @property {[number, number][]} struck Cell, and its digits as bits.
 * @property {number[]} ships
 * @property {number[]} water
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
 * @property {number[]} marks
 * @property {number[]} taught The steps that strike candidates which hints have carried out.
 */

/**
 * @typedef {object} State
 * @property {Position} position
 * @property {Position[]} history
 * @property {number} mistakes
 * @property {number} seconds
 * @property {"" | "won" | "solved"} ending
 */

export {};
