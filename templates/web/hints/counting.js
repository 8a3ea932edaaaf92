/** @import { Game } from "../game.js" */
/** @import { Hint } from "../types.js" */
import { Mark } from "../game.js";
import { concluded, say } from "../sentences.js";

// The plainest steps with ships, which are found in the reader's own marks.

/**
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} mark
 */
function marked(game, cells, mark) {
  return cells.filter((cell) => game.position.marks[cell] === mark);
}

/**
 * A line that needs all its open cells.
 * @param {Game} game
 * @returns {Hint | undefined}
 */
export function shipsByCount(game) {
  for (const { name, cells, ships } of game.puzzle.counts) {
    const open = marked(game, cells, Mark.none);
    if (open.length > 0 && open.length + marked(game, cells, Mark.ship).length === ships) {
      const reason = say(game.puzzle, "step.count-needs-all", { house: name, clue: ships, cells: open });
      return concluded(game.puzzle, reason, { area: cells, ships: open });
    }
  }
  return undefined;
}

/**
 * Many readers mark little water, so one hint gives that of all the lines that have their count.
 * @param {Game} game
 * @returns {Hint | undefined}
 */
export function waterByCount(game) {
  const full = game.puzzle.counts.filter(({ cells, ships }) => marked(game, cells, Mark.ship).length === ships);
  const water = marked(game, [...new Set(full.flatMap((count) => count.cells))], Mark.none);
  return water.length > 0 ? { text: game.puzzle.words["full-lines"], water } : undefined;
}

/**
 * @param {Game} game
 * @returns {Hint | undefined}
 */
export function waterAtCorners(game) {
  const { columns, words } = game.puzzle;
  const cornersOf = (/** @type {number} */ cell) =>
    game.neighboursOf(cell).filter((near) => ![1, columns].includes(Math.abs(near - cell)));
  const corners = marked(game, game.cells, Mark.ship).flatMap(cornersOf);
  const water = marked(game, [...new Set(corners)], Mark.none);
  return water.length > 0 ? { text: words.corners, water } : undefined;
}
