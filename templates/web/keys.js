/** @import { Puzzle } from "./types.js" */
import { DIRECTIONS } from "./grids.js";

/** @typedef {"undo" | "press" | "erase" | "ship" | "water" | "notes" | "hint" | "close"} Command */
/** @typedef {{digit: number} | {down: number, right: number} | {command: Command}} Meaning */

/** @type {Record<string, Meaning>} */
const SHORTCUTS = {
  arrowup: DIRECTIONS.up,
  arrowdown: DIRECTIONS.down,
  arrowleft: DIRECTIONS.left,
  arrowright: DIRECTIONS.right,
  " ": { command: "press" },
  enter: { command: "press" },
  backspace: { command: "erase" },
  delete: { command: "erase" },
  escape: { command: "close" },
  s: { command: "ship" },
  w: { command: "water" },
  m: { command: "water" },
  n: { command: "notes" },
  h: { command: "hint" },
};

/**
 * Whether the puzzle's own letters take a key that the help gives to notes or hints.
 * @param {Puzzle} puzzle
 */
export function takesShortcutKeys({ symbols }) {
  return symbols.some((symbol) => /^[nh]$/i.test(symbol));
}

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} event
 * @param {Puzzle} puzzle
 * @returns {Meaning | undefined}
 */
export function meaningOf(event, { symbols, size }) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return key === "z" && !event.altKey && !event.shiftKey ? { command: "undo" } : undefined;
  }
  // A puzzle's own letters come first. The digit row also counts by position, because French,
  // Belgian and Czech keyboards type other signs there unless Shift is held.
  const digit =
    symbols.findIndex((symbol) => symbol.toLowerCase() === key) + 1 ||
    Number(/^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(event.code)?.[1] ?? 0);
  return digit >= 1 && digit <= size ? { digit } : SHORTCUTS[key];
}
