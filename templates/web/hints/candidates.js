/** @import { Game } from "../game.js" */
import { holds } from "../bits.js";

/** Of the cells that have notes, the share that must hold their own digit among them. */
const FULL_NOTES_SHARE = 0.9;

/**
 * The cells whose notes list all that the reader still thinks possible there. Some readers note
 * only a digit's last two places, and a digit that is missing from such notes is not ruled out.
 * They can be told by the many cells whose notes lack the right digit.
 * @param {Game} game
 */
export function fullyNotedCells(game) {
  const { digits, notes } = game.position;
  const noted = game.cells.filter((cell) => digits[cell] === 0 && notes[cell] !== 0);
  const sound = noted.filter((cell) => holds(notes[cell], game.puzzle.solution[cell]));
  return new Set(sound.length >= noted.length * FULL_NOTES_SHARE ? sound : []);
}

/**
 * By cell, the digits that neither a written digit nor an earlier hint rules out.
 * @param {Game} game
 */
export function plainCandidates(game) {
  return game.position.crossed.map((crossed, cell) => game.digitsLeftFor(cell) & ~crossed);
}

/**
 * By cell, the digits that the reader has not ruled out in any way.
 * @param {Game} game
 */
export function readersCandidates(game) {
  const noted = fullyNotedCells(game);
  return plainCandidates(game).map((bits, cell) => (noted.has(cell) ? bits & game.position.notes[cell] : bits));
}
