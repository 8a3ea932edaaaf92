/** @import { Game } from "./game.js" */
/** @import { Move, Position, State } from "./types.js" */
import { LAYERS, Mark, moveBetween } from "./game.js";

const GAME_PREFIX = "gridpress 1 ";
// The clock has a key of its own, so that a tab which is only ticking never writes the game.
const CLOCK_PREFIX = "gridpress clock ";

/**
 * Returns null also if the browser refuses storage.
 * @param {string} key
 */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null removes the key.
 */
function write(key, text) {
  try {
    if (text === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, text);
    }
  } catch {
    // If the browser refuses storage, the game goes on without being saved.
  }
}

/**
 * @param {unknown} value
 * @param {number} most
 */
function isCount(value, most = Number.MAX_SAFE_INTEGER) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
}

/**
 * @param {State} state
 * @param {Game} game
 */
function isSound({ position, moves, mistakes, seconds, ending }, game) {
  const { size } = game.puzzle;
  const fresh = game.freshState().position;
  const most = { digits: size, notes: 2 ** (size + 1), crossed: 2 ** (size + 1), marks: Mark.water };
  /** @type {(change: Move[number]) => boolean} */
  const isPossible = ([layer, cell, value]) => {
    const start = fresh[layer][cell];
    const isPrinted = layer !== "notes" && start !== 0;
    return isCount(value, most[layer]) && (!isPrinted || value === start);
  };
  const isWhole = (/** @type {keyof Position} */ layer) =>
    position[layer].length === fresh[layer].length &&
    position[layer].every((value, cell) => isPossible([layer, cell, value]));
  return (
    LAYERS.every(isWhole) &&
    moves.flat().every(isPossible) &&
    isCount(mistakes) &&
    isCount(seconds) &&
    ["", "won", "solved"].includes(ending)
  );
}

/**
 * The first players saved every earlier position whole, and had no crossed digits.
 * @param {Omit<State, "moves"> & {history: Position[]}} old
 * @returns {State}
 */
function upgraded({ history, position, mistakes, seconds, ending }) {
  const positions = [...history, position].map(({ digits, notes, marks }) => {
    return { digits, notes, crossed: digits.map(() => 0), marks };
  });
  // A hint that changed nothing in the grid was saved as a move too.
  const moves = history
    .map((_, index) => moveBetween(positions[index], positions[index + 1]))
    .filter((move) => move.length > 0);
  return { position: positions[history.length], moves, mistakes, seconds, ending };
}

/**
 * Returns null if there is no saved game, or if it is damaged.
 * @param {string | null} text
 * @param {Game} game
 * @returns {State | null}
 */
export function parsedGame(text, game) {
  try {
    const saved = JSON.parse(text ?? "");
    const state = "history" in saved ? upgraded(saved) : saved;
    return isSound(state, game) ? state : null;
  } catch {
    return null;
  }
}

/** Keeps a game the same in the browser's storage and in every tab that has it open. */
export class SavedGame {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.gameKey = GAME_PREFIX + game.puzzle.id;
    this.clockKey = CLOCK_PREFIX + game.puzzle.id;
    /** What was in storage when this tab last read or wrote it. @type {string | null} */
    this.known = null;
    /** A puzzle that was only looked at is not saved, and so is still unplayed. */
    this.isBegun = false;
    this.catchUp();
  }

  /** Takes over whatever another tab has saved since, and says whether there was anything. */
  catchUp() {
    const text = read(this.gameKey);
    if (text === this.known) {
      return false;
    }
    this.known = text;
    const saved = parsedGame(text, this.game);
    this.isBegun = saved !== null;
    this.game.state = saved ?? this.game.freshState();
    if (saved && !saved.ending) {
      saved.seconds = Math.max(saved.seconds, this.storedSeconds());
    }
    return true;
  }

  storedSeconds() {
    const seconds = Number(read(this.clockKey));
    return isCount(seconds) ? seconds : 0;
  }

  save() {
    const { state } = this.game;
    this.isBegun = true;
    // A finished game is saved without its moves, as an edition may have thousands of games.
    write(this.gameKey, JSON.stringify(state.ending ? { ...state, moves: [] } : state));
    write(this.clockKey, state.ending ? null : String(state.seconds));
    this.known = read(this.gameKey);
  }

  /** Two tabs that are both in view count each second once. */
  addSecond() {
    const { state } = this.game;
    state.seconds = Math.max(state.seconds + 1, this.isBegun ? this.storedSeconds() : 0);
    if (this.isBegun) {
      write(this.clockKey, String(state.seconds));
    }
  }

  restart() {
    write(this.gameKey, null);
    write(this.clockKey, null);
    this.known = read(this.gameKey);
    this.isBegun = false;
    this.game.state = this.game.freshState();
  }
}

/**
 * @param {string} id
 * @returns {"unplayed" | "begun" | "finished" | "given-up"}
 */
export function progressOf(id) {
  try {
    const { ending } = JSON.parse(read(GAME_PREFIX + id) ?? "");
    if (!ending) {
      return "begun";
    }
    return ending === "won" ? "finished" : "given-up";
  } catch {
    return "unplayed";
  }
}
