/** @import { Game } from "./game.js" */
/** @import { Step } from "./types.js" */
import { Mark } from "./game.js";

/**
 * @typedef {object} Hint
 * @property {string} text
 * @property {number[]} cells
 * @property {() => void} carryOut
 */

/**
 * What a cell may hold, going by the digits round it and the steps up to this one.
 * @param {Game} game
 * @param {number} cell
 * @param {number} index
 */
function candidatesAfter(game, cell, index) {
  let bits = (2 << game.puzzle.size) - 2;
  for (const peer of game.peersOf(cell)) {
    bits &= ~(1 << game.position.digits[peer]);
  }
  for (const [where, digits] of game.puzzle.steps.slice(0, index + 1).flatMap((step) => step.struck)) {
    bits &= where === cell ? ~digits : bits;
  }
  return bits;
}

/**
 * @param {Game} game
 * @param {Step} step
 * @param {number} index
 * @returns {Hint | null} Null if the player has all that the step gives.
 */
function hintFrom(game, step, index) {
  const { digits, marks, taught } = game.position;
  const allShipsMarked = [...game.shipCells].every((cell) => marks[cell] === Mark.ship);
  const placed = step.placed.filter(([cell]) => digits[cell] === 0);
  const struck = step.struck.filter(([cell]) => digits[cell] === 0 && !taught.includes(index));
  const ships = step.ships.filter((cell) => marks[cell] === Mark.none);
  const water = step.water.filter((cell) => marks[cell] === Mark.none && !allShipsMarked);
  const touched = [...[...placed, ...struck].map(([cell]) => cell), ...ships, ...water];
  if (touched.length === 0) {
    return null;
  }
  const carryOut = () =>
    game.move((position) => {
      placed.forEach(([cell, digit]) => game.write(cell, digit));
      struck.forEach(([cell]) => (position.notes[cell] = candidatesAfter(game, cell, index)));
      ships.forEach((cell) => (position.marks[cell] = Mark.ship));
      water.forEach((cell) => (position.marks[cell] = Mark.water));
      if (struck.length > 0) {
        position.taught.push(index);
      }
    });
  return { text: step.text, cells: [...step.cells, ...touched], carryOut };
}

/**
 * A wrong entry if there is one, or else the first step of the path that is still to take.
 * @param {Game} game
 * @param {boolean} wantsShips The player is marking ships or water.
 * @returns {Hint}
 */
export function nextHint(game, wantsShips) {
  const { words, steps, ships } = game.puzzle;
  const wrong = game.cells.find((cell) => game.hasWrongDigit(cell) || game.hasWrongMark(cell));
  if (wrong !== undefined) {
    const layer = game.hasWrongDigit(wrong) ? "digits" : "marks";
    const carryOut = () => game.move((position) => (position[layer][wrong] = 0));
    return { text: words["wrong-entry"], cells: [wrong], carryOut };
  }
  // Only a fleet that owes nothing to the digits can be taken out of turn.
  const shipsFirst = wantsShips && !ships.some((ship) => ship.listed);
  const order = [...steps.entries()];
  const preferred = order.filter(([, step]) => shipsFirst && step.aboutShips);
  for (const [index, step] of [...preferred, ...order]) {
    const hint = hintFrom(game, step, index);
    if (hint) {
      return hint;
    }
  }
  return { text: words["no-hint"], cells: [], carryOut: () => {} };
}
