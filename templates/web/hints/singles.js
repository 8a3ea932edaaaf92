/** @import { Game } from "../game.js" */
/** @import { Attention, Hint, House } from "../types.js" */
import { holds } from "../bits.js";
import { gridsOver, placeInGrid } from "../grids.js";
import { say } from "../sentences.js";

/**
 * One way in which a cell's digit can become a single.
 *
 * @typedef {object} Single
 * @property {number} cell
 * @property {number} digit
 * @property {House | null} house Null for a naked single.
 * @property {number} rating On the Explainer's scale.
 * @property {[number, number][]} rivals The candidates, with their cells, that must go first.
 */

/**
 * @param {House} house
 * @param {number} emptyCells
 */
function hiddenRating(house, emptyCells) {
  if (emptyCells === 1) {
    return 1;
  }
  return house.isBox ? 1.2 : 1.5;
}

/**
 * Every way to every missing digit. Those that have no rivals are open now.
 * @param {Game} game
 * @param {number[]} candidates
 * @returns {Single[]}
 */
export function waysToDigits(game, candidates) {
  const { solution, houses } = game.puzzle;
  const isEmpty = (/** @type {number} */ cell) => candidates[cell] !== 0;
  /** @type {Single[]} */
  const ways = [];
  for (const house of houses) {
    const empty = house.cells.filter(isEmpty);
    for (const cell of empty) {
      const digit = solution[cell];
      const others = empty.filter((other) => other !== cell && holds(candidates[other], digit));
      const rating = hiddenRating(house, empty.length);
      ways.push({ cell, digit, house, rating, rivals: others.map((other) => [other, 1 << digit]) });
    }
  }
  for (const cell of game.cells.filter(isEmpty)) {
    const others = candidates[cell] & ~(1 << solution[cell]);
    ways.push({ cell, digit: solution[cell], house: null, rating: 2.3, rivals: others ? [[cell, others]] : [] });
  }
  return ways;
}

/**
 * The easiest single that is open, and of those the nearest to the reader's cell. One in the grid
 * that the reader is working on comes before those in other grids.
 * @param {Game} game
 * @param {number[]} candidates
 * @param {Attention} attention
 * @returns {Hint | undefined}
 */
export function singleHint(game, candidates, attention) {
  const { puzzle } = game;
  const from = placeInGrid(puzzle, attention.cell, 0);
  const open = waysToDigits(game, candidates).filter((way) => way.rivals.length === 0);
  const ranked = open.map((single) => {
    const grids = single.house ? [single.house.grid] : gridsOver(puzzle, single.cell);
    const grid = grids.includes(attention.grid) ? attention.grid : grids[0];
    const { row, column } = placeInGrid(puzzle, single.cell, 0);
    const distance = Math.hypot(row - from.row, column - from.column);
    return { ...single, grid, elsewhere: Number(grid !== attention.grid), distance };
  });
  ranked.sort((one, other) => one.elsewhere - other.elsewhere || one.rating - other.rating || one.distance - other.distance);
  if (ranked.length === 0) {
    return undefined;
  }
  const { cell, digit, house, grid } = ranked[0];
  const key = house ? "step.hidden-single" : "step.naked-single";
  const reason = say(puzzle, key, { house: house?.name, cells: [cell], digits: [digit], grid });
  return { text: `${puzzle.grids[grid].opening} ${reason}`.trim(), grid, area: house?.cells, placed: [[cell, digit]] };
}
