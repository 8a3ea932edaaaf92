/** @import { Hint, Puzzle } from "./types.js" */
import { digitsIn } from "./bits.js";
import { placeInGrid } from "./grids.js";

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} fillings
 */
export function filledIn(phrase, fillings) {
  return phrase.replace(/\{(\w+)\}/g, (whole, name) => String(fillings[name] ?? whole));
}

/**
 * Joins items as in "a, b and c".
 * @param {Puzzle} puzzle
 * @param {string[]} items
 */
function listed({ words }, items) {
  if (items.length <= 2) {
    return items.length === 2 ? filledIn(words["list.two"], { a: items[0], b: items[1] }) : items.join("");
  }
  const [a, ...rest] = items;
  const c = rest.pop() ?? "";
  return filledIn(words["list.three"], { a, b: rest.join(", "), c });
}

/**
 * Says a phrase about some cells and digits.
 * @param {Puzzle} puzzle
 * @param {string} key
 * @param {{cells: number[], digits?: number[], house?: string, clue?: number, grid?: number}} facts
 */
export function say(puzzle, key, { cells, digits = [], house = "", clue = 0, grid = 0 }) {
  const phrase = puzzle.words[key];
  const places = cells.map((cell) => placeInGrid(puzzle, cell, grid));
  const names = listed(puzzle, places.map(({ row, column }) => filledIn(puzzle.words["cell.name"], { row, column })));
  const symbols = listed(puzzle, digits.map((digit) => puzzle.symbols[digit - 1]));
  const text = filledIn(phrase, { house, clue, cells: names, cell: names, digits: symbols, digit: symbols });
  // A house's name is in lower case, for use inside a sentence.
  return phrase.startsWith("{house}") ? text.replace(/^./u, (letter) => letter.toUpperCase()) : text;
}

/**
 * Digits that go from the same cells are named together.
 * @param {Puzzle} puzzle
 * @param {NonNullable<Hint["struck"]>} struck
 * @param {number} grid
 */
function struckList(puzzle, struck, grid) {
  /** @type {Map<number, number[]>} */
  const cellsByBits = new Map();
  for (const [cell, bits] of struck) {
    cellsByBits.set(bits, [...(cellsByBits.get(bits) ?? []), cell]);
  }
  return [...cellsByBits]
    .map(([bits, cells]) => say(puzzle, "then.from", { cells, digits: digitsIn(bits), grid }))
    .join("; ");
}

/**
 * The reason, followed by its conclusions in words.
 * @param {Puzzle} puzzle
 * @param {string} reason
 * @param {Omit<Hint, "text">} hint
 * @returns {Hint}
 */
export function concluded(puzzle, reason, hint) {
  const { placed = [], struck = [], ships = [], water = [], grid = 0 } = hint;
  const parts = [
    puzzle.grids[grid].opening,
    reason,
    ...placed.map(([cell, digit]) => say(puzzle, "then.placed", { cells: [cell], digits: [digit], grid })),
    struck.length > 0 && filledIn(puzzle.words["then.struck"], { list: struckList(puzzle, struck, grid) }),
    ships.length > 0 && say(puzzle, "then.ships", { cells: ships }),
    water.length > 0 && say(puzzle, "then.water", { cells: water }),
  ];
  return { ...hint, text: parts.filter(Boolean).join(" ") };
}
