/** @import { Puzzle } from "./types.js" */

// Most puzzles have one grid. Where several overlap, a sentence counts rows and columns in the grid
// that it names.

export const DIRECTIONS = {
  up: { down: -1, right: 0 },
  down: { down: 1, right: 0 },
  left: { down: 0, right: -1 },
  right: { down: 0, right: 1 },
};

/**
 * A cell's row and column in one of the grids, from 1.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {number} grid
 */
export function placeInGrid({ columns, grids }, cell, grid) {
  const { top, left } = grids[grid];
  return { row: Math.floor(cell / columns) - top + 1, column: (cell % columns) - left + 1 };
}

/**
 * The positions of the grids that a cell lies in. A gap between grids lies in none.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function gridsOver(puzzle, cell) {
  const isInside = (/** @type {number} */ line) => line >= 1 && line <= puzzle.size;
  return [...puzzle.grids.keys()].filter((grid) => Object.values(placeInGrid(puzzle, cell, grid)).every(isInside));
}

/**
 * The next cell in a direction, across any gap between grids, or the same cell at an edge.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {{down: number, right: number}} direction
 */
export function cellBeside(puzzle, cell, { down, right }) {
  const { rows, columns } = puzzle;
  let row = Math.floor(cell / columns) + down;
  let column = (cell % columns) + right;
  for (; row >= 0 && row < rows && column >= 0 && column < columns; row += down, column += right) {
    if (gridsOver(puzzle, row * columns + column).length > 0) {
      return row * columns + column;
    }
  }
  return cell;
}
