/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./types.js" */
import { append, byId, setVariables } from "./dom.js";
import { gridsOver } from "./grids.js";
import { filledIn } from "./sentences.js";

/** In pixels: the least cell that a finger can press, and the least note that can be read. */
const LEAST_CELL = 27;
const LEAST_NOTE = 7.5;
/** A grid of more than nine cells a side is enlarged a corner at a time. */
const CORNER_SIDE = 8;
/** In cells: how much shows of what lies round the part in view. */
const MARGIN = 0.35;

/**
 * A square of cells that can fill the screen.
 *
 * @typedef {object} Part
 * @property {number} top
 * @property {number} left
 * @property {number} side
 * @property {number[]} cells
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Part[]}
 */
function partsOf({ size, grids, columns, givens }) {
  const far = size - CORNER_SIDE;
  const corners = size > 9 && givens.length > 0 ? [0, far].flatMap((top) => [0, far].map((left) => ({ top, left }))) : [];
  const side = grids.length > 1 ? size : CORNER_SIDE;
  return (grids.length > 1 ? grids : corners).map(({ top, left }) => {
    const cells = Array.from({ length: side ** 2 }, (_, i) => (top + Math.floor(i / side)) * columns + left + (i % side));
    return { top, left, side, cells };
  });
}

/** Shows a large puzzle whole or one part at a time, with a map of the parts. */
export class Viewport {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const { puzzle } = game;
    this.parts = partsOf(puzzle);
    this.hasGrids = puzzle.grids.length > 1;
    /** The part that fills the screen, or null for the whole. @type {Part | null} */
    this.part = null;
    this.buttons = this.parts.map(({ top, left, side }, index) => {
      const button = append(byId("map"), "button");
      button.setAttribute("aria-label", filledIn(puzzle.words[this.hasGrids ? "grid" : "part"], { n: index + 1 }));
      setVariables(button, { row: top, column: left, side });
      return button;
    });
    byId("map").hidden = byId("zoom").hidden = this.parts.length === 0;
    byId("map").classList.toggle("corners", !this.hasGrids);
    new ResizeObserver(() => this.fitNotes()).observe(byId("window"));
  }

  get cellsInView() {
    return this.part?.cells ?? this.game.cells;
  }

  /**
   * The grid that a reader who has selected this cell is working on.
   * @param {number} cell
   */
  gridAt(cell) {
    return this.hasGrids && this.part ? this.parts.indexOf(this.part) : gridsOver(this.game.puzzle, cell)[0];
  }

  /** Whether the whole puzzle is shown, and its grids are too small to play in. */
  isTooSmall() {
    return this.hasGrids && !this.part && byId("grid").offsetWidth / this.game.puzzle.columns < LEAST_CELL;
  }

  /**
   * Enlarges the part that holds the most of these cells, and stays in the present one at a tie.
   * @param {number[]} cells
   */
  enlarge(cells) {
    const held = (/** @type {Part} */ part) => cells.filter((cell) => part.cells.includes(cell)).length;
    this.part = this.parts.reduce((best, part) => (held(part) > held(best) ? part : best), this.part ?? this.parts[0]);
  }

  /**
   * Brings these cells into view. Where no part holds them all, the whole puzzle does.
   * @param {number[]} cells
   * @param {number} [grid] The one to show them in, if several hold them.
   */
  follow(cells, grid) {
    if (this.part || this.isTooSmall()) {
      this.part = this.hasGrids && grid !== undefined ? this.parts[grid] : this.part;
      this.enlarge(cells);
    }
    if (!cells.every((cell) => this.cellsInView.includes(cell))) {
      this.part = null;
    }
  }

  /** @param {number} grid The one whose lines a hint would count. */
  show(grid) {
    const { game, part } = this;
    const { size, grids } = game.puzzle;
    byId("play").classList.toggle("enlarged", part !== null);
    byId("zoom").setAttribute("aria-pressed", String(part !== null));
    if (part) {
      setVariables(byId("play"), { "part-top": part.top, "part-left": part.left, "part-side": part.side, "part-margin": MARGIN });
    }
    this.parts.forEach((one, index) => {
      const open = one.cells.filter((cell) => game.takesDigit(cell));
      const filled = open.filter((cell) => game.position.digits[cell] !== 0);
      this.buttons[index].setAttribute("aria-pressed", String(one === part));
      this.buttons[index].textContent = filled.length === open.length ? "✓" : "";
      setVariables(this.buttons[index], { filled: open.length > 0 ? filled.length / open.length : 1 });
    });
    const { top, left, side } = part && !this.hasGrids ? part : { ...grids[grid], side: size };
    setVariables(byId("play"), { "numbered-top": top, "numbered-left": left });
    byId("play").classList.toggle("numbers-lines", !part || !this.hasGrids || part === this.parts[grid]);
    this.numberLines("row-numbers", "r", top - grids[grid].top, side);
    this.numberLines("column-numbers", "c", left - grids[grid].left, side);
    this.fitNotes();
  }

  /**
   * Hints name cells by row and column, so the lines are numbered while one is shown.
   * @param {string} id
   * @param {string} letter It tells these numbers from edge clues, where there is room for it.
   * @param {number} first
   * @param {number} count
   */
  numberLines(id, letter, first, count) {
    byId(id).replaceChildren();
    for (let line = first; line < first + count; line += 1) {
      append(byId(id), "span", "", `${this.game.puzzle.size > 9 ? "" : letter}${line + 1}`);
    }
  }

  /** In a large grid, notes that would be too small in their own places are packed together. */
  fitNotes() {
    const size = parseFloat(getComputedStyle(byId("note-gauge")).fontSize);
    byId("grid").classList.toggle("packs-notes", this.game.puzzle.size > 9 && size < LEAST_NOTE);
  }
}
