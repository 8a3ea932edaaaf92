/** @import { Game } from "../game.js" */
/** @import { Attention, Hint, Step } from "../types.js" */
import { Mark } from "../game.js";
import { gridsOver } from "../grids.js";
import { concluded } from "../sentences.js";
import { fullyNotedCells, plainCandidates, readersCandidates } from "./candidates.js";
import { shipsByCount, waterAtCorners, waterByCount } from "./counting.js";
import { singleHint } from "./singles.js";
import { firstHintAmong, hintTowardsDigit } from "./stored.js";

/**
 * @param {Game} game
 * @param {number[]} candidates
 * @param {Step[]} steps
 */
function fleetHint(game, candidates, steps) {
  const stored = firstHintAmong(game, candidates, steps);
  const storedShips = stored?.ships?.length ? stored : undefined;
  return shipsByCount(game) ?? storedShips ?? waterByCount(game) ?? waterAtCorners(game) ?? stored;
}

/**
 * A puzzle from elsewhere may need more than the techniques that we know. It gets a cell outright.
 * @param {Game} game
 * @param {number[]} candidates
 */
function revealingHint(game, candidates) {
  const { puzzle, position } = game;
  const cell = candidates.findIndex((bits) => bits !== 0);
  if (cell < 0) {
    const ships = [...game.shipCells].filter((one) => position.marks[one] === Mark.none);
    return concluded(puzzle, puzzle.words["no-step"], { ships: ships.slice(0, 1) });
  }
  const [grid] = gridsOver(puzzle, cell);
  return concluded(puzzle, puzzle.words["no-step"], { grid, placed: [[cell, puzzle.solution[cell]]] });
}

/**
 * A wrong entry if there is one, or else the easiest step that helps from the reader's position.
 * The game must not be over.
 * @param {Game} game
 * @param {Attention} attention
 * @returns {Hint}
 */
export function nextHint(game, attention) {
  const { words, steps, ships } = game.puzzle;
  const wrong = game.cells.find((cell) => game.hasWrongDigit(cell) || game.hasWrongMark(cell));
  if (wrong !== undefined) {
    return { text: words["wrong-entry"], wrong };
  }
  const candidates = readersCandidates(game);
  const hasShipsToFind = [...game.shipCells].some((cell) => game.position.marks[cell] === Mark.none);
  // Where the ships lie on listed digits, steps with ships and with digits rely on each other.
  const isLinked = ships.some((ship) => ship.listed);

  const single = () => singleHint(game, plainCandidates(game), attention) ?? singleHint(game, candidates, attention);
  const towardsDigit = () => (isLinked ? undefined : hintTowardsDigit(game, candidates));
  const fleetSteps = steps.filter((step) => isLinked || step.aboutShips);
  const fleet = () => (hasShipsToFind ? fleetHint(game, candidates, fleetSteps) : undefined);
  const inPathOrder = () => (isLinked ? firstHintAmong(game, candidates, steps) : undefined);
  const order = attention.wantsShips && !isLinked ? [fleet, single, towardsDigit] : [single, towardsDigit, fleet, inPathOrder];
  for (const find of order) {
    const hint = find();
    if (hint) {
      return hint;
    }
  }
  return revealingHint(game, candidates);
}

/**
 * The cells that carrying a hint out will change.
 * @param {Hint} hint
 */
export function targetsOf({ wrong, placed = [], struck = [], ships = [], water = [] }) {
  return wrong === undefined ? [...[...placed, ...struck].map(([cell]) => cell), ...ships, ...water] : [wrong];
}

/**
 * It never adds to the reader's notes. Where those cannot show that a digit is ruled out, the digit
 * is shown crossed out.
 * @param {Game} game
 * @param {Hint} hint
 */
export function carryOut(game, { wrong, placed = [], struck = [], ships = [], water = [] }) {
  const noted = fullyNotedCells(game);
  game.move((position) => {
    if (wrong !== undefined) {
      position[game.hasWrongDigit(wrong) ? "digits" : "marks"][wrong] = 0;
    }
    placed.forEach(([cell, digit]) => game.write(cell, digit));
    for (const [cell, bits] of struck) {
      position.notes[cell] &= ~bits;
      position.crossed[cell] |= noted.has(cell) ? 0 : bits;
    }
    ships.forEach((cell) => (position.marks[cell] = Mark.ship));
    water.forEach((cell) => (position.marks[cell] = Mark.water));
  });
}
