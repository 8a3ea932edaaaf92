/** @import { Position, State } from "./types.js" */

const PREFIX = "gridpress 1 ";

/**
 * @param {unknown} value
 * @param {number} most
 */
function isCount(value, most = Number.MAX_SAFE_INTEGER) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
}

/**
 * @param {Position} position
 * @param {Position} fresh The position that the puzzle starts from.
 */
function isSound(position, fresh) {
  const cells = fresh.digits.length;
  const size = Math.sqrt(cells);
  /** @type {(list: number[], start: number[], most: number) => boolean} */
  const follows = (list, start, most) =>
    list.length === cells &&
    list.every((value, cell) => isCount(value, most) && (!start[cell] || value === start[cell]));
  return (
    follows(position.digits, fresh.digits, size) &&
    follows(position.notes, fresh.notes, 2 ** (size + 1)) &&
    follows(position.marks, fresh.marks, 2) &&
    position.taught.every((index) => isCount(index))
  );
}

/**
 * Returns null if there is no saved game, if it is damaged, or if the browser refuses storage.
 * @param {string} id
 * @param {Position} fresh
 * @returns {State | null}
 */
export function loadGame(id, fresh) {
  try {
    /** @type {State} */
    const state = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    const sound =
      [state.position, ...state.history].every((position) => isSound(position, fresh)) &&
      isCount(state.mistakes) &&
      isCount(state.seconds) &&
      ["", "won", "solved"].includes(state.ending);
    return sound ? state : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @param {State} state
 */
export function saveGame(id, state) {
  try {
    // A finished game is saved without its undo history, as an edition may have thousands of games.
    const kept = state.ending ? { ...state, history: [] } : state;
    localStorage.setItem(PREFIX + id, JSON.stringify(kept));
  } catch {
    // If the browser refuses storage, the game goes on without being saved.
  }
}

/**
 * @param {string} id
 * @returns {"unplayed" | "begun" | "finished"}
 */
export function progressOf(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "").ending ? "finished" : "begun";
  } catch {
    return "unplayed";
  }
}
