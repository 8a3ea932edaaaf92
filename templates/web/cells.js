/** @import { Game } from "./game.js" */
/** @import { Hint } from "./types.js" */
import { digitsIn, holds } from "./bits.js";
import { append, appendSymbol } from "./dom.js";
import { Mark } from "./game.js";
import { cellBeside, DIRECTIONS, gridsOver, placeInGrid } from "./grids.js";
import { targetsOf } from "./hints/hints.js";
import { filledIn } from "./sentences.js";

/** A cell that is too small to give each digit its own place lists at most this many. */
const MOST_PACKED_NOTES = 6;

/**
 * What the reader is looking at, which is not part of the game.
 *
 * @typedef {object} Focus
 * @property {number} cell
 * @property {number} digit The digit that is highlighted, or 0.
 * @property {Hint | null} hint
 */

/** Shows a game's cells, which lie over the printed artwork. */
export class Cells {
  /**
   * @param {HTMLElement} parent
   * @param {Game} game
   */
  constructor(parent, game) {
    this.game = game;
    const { rows, columns } = game.puzzle;
    const lines = Array.from({ length: rows }, () => append(parent, "div", "row"));
    lines.forEach((line) => line.setAttribute("role", "row"));
    this.elements = game.isCell.map((isCell, cell) => {
      const element = append(lines[Math.floor(cell / columns)], "div", isCell ? "cell" : "gap");
      element.setAttribute("role", isCell ? "gridcell" : "presentation");
      return element;
    });
    /** What each cell was last filled with, so that a move redraws only those that it changes. */
    this.contents = game.places.map(() => "");
  }

  /** @param {Focus} focus */
  show({ cell: selected, digit: wanted, hint }) {
    const { game } = this;
    const { ending } = game.state;
    const isQuiet = hint !== null || ending !== "";
    const sets = Object.entries({
      peer: isQuiet || selected < 0 ? [] : [selected, ...game.peers[selected]],
      area: hint?.area ?? [],
      pattern: hint?.pattern ?? [],
      hinted: hint ? targetsOf(hint) : [],
      word: ending ? game.puzzle.word : [],
    }).map(([name, cells]) => ({ name, cells: new Set(cells) }));
    const striking = new Map(hint?.struck ?? []);
    for (const cell of game.cells) {
      const element = this.elements[cell];
      const digit = game.position.digits[cell];
      sets.forEach(({ name, cells }) => element.classList.toggle(name, cells.has(cell)));
      element.classList.toggle("same", !isQuiet && digit !== 0 && digit === wanted);
      element.tabIndex = cell === selected ? 0 : -1;
      element.setAttribute("aria-selected", String(cell === selected));
      this.joinShip(cell);
      this.fill(cell, striking.get(cell) ?? 0);
    }
  }

  /**
   * Marked cells that lie side by side are drawn as one ship.
   * @param {number} cell
   */
  joinShip(cell) {
    const { position, puzzle } = this.game;
    for (const [side, direction] of Object.entries(DIRECTIONS)) {
      const isShip = (/** @type {number} */ one) => position.marks[one] === Mark.ship;
      const beside = isShip(cell) ? cellBeside(puzzle, cell, direction) : cell;
      this.elements[cell].classList.toggle(`joins-${side}`, beside !== cell && isShip(beside));
    }
  }

  /**
   * @param {number} cell
   * @param {number} striking The digits that the hint on offer would rule out.
   */
  fill(cell, striking) {
    const { game } = this;
    const { position, puzzle } = game;
    const digit = position.digits[cell];
    const notes = digit === 0 ? position.notes[cell] : 0;
    const crossed = position.crossed[cell] & game.digitsLeftFor(cell);
    const contents = [digit, notes, crossed, striking, position.marks[cell]].join();
    if (contents === this.contents[cell]) {
      return;
    }
    this.contents[cell] = contents;

    const element = this.elements[cell];
    const ownMark = game.revealedMark(cell) === Mark.none ? position.marks[cell] : Mark.none;
    element.classList.toggle("given", digit !== 0 && !game.takesDigit(cell));
    element.classList.toggle("wrong", puzzle.showsMistakes && game.hasWrongDigit(cell));
    element.classList.toggle("ship", ownMark === Mark.ship);
    element.classList.toggle("water", ownMark === Mark.water);
    element.setAttribute("aria-label", this.spoken(cell, notes, crossed));
    element.replaceChildren();
    if (digit !== 0) {
      appendSymbol(element, "span", "digit", puzzle.symbols, digit);
    } else if ((notes | crossed | striking) !== 0) {
      this.appendNotes(element, { striking, noted: notes & ~striking, crossed });
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Record<string, number>} sorts Digits as bits by their class, the most urgent first.
   */
  appendNotes(element, sorts) {
    const { symbols } = this.game.puzzle;
    const shown = Object.values(sorts).flatMap(digitsIn);
    const packed = shown.length > MOST_PACKED_NOTES ? shown.slice(0, MOST_PACKED_NOTES - 1) : shown;
    const box = append(element, "span", packed.length < shown.length ? "notes crowded" : "notes");
    symbols.forEach((_, index) => {
      const sort = Object.keys(sorts).find((name) => holds(sorts[name], index + 1));
      const note = appendSymbol(box, "span", sort ?? "", symbols, sort ? index + 1 : 0);
      note.classList.toggle("packed", packed.includes(index + 1));
    });
  }

  /**
   * @param {number} cell
   * @param {number} notes
   * @param {number} crossed
   */
  spoken(cell, notes, crossed) {
    const { game } = this;
    const { grids, symbols, words, about, showsMistakes } = game.puzzle;
    const [grid] = gridsOver(game.puzzle, cell);
    const digit = game.position.digits[cell];
    const mark = game.position.marks[cell];
    const symbolsOf = (/** @type {number} */ bits) => digitsIn(bits).map((one) => symbols[one - 1]).join(" ");
    const said = [
      `${grids[grid].opening} ${filledIn(words.cell, placeInGrid(game.puzzle, cell, grid))}`.trim(),
      symbols[digit - 1] ?? (mark === Mark.none && words.empty),
      digit !== 0 && !game.takesDigit(cell) && words.given,
      showsMistakes && game.hasWrongDigit(cell) && words.wrong,
      notes !== 0 && `${words.notes} ${symbolsOf(notes)}`,
      crossed !== 0 && `${words["ruled-out"]} ${symbolsOf(crossed)}`,
      mark !== Mark.none && words[mark === Mark.ship ? "ship" : "water"],
      about[cell],
    ];
    return said.filter(Boolean).join(", ");
  }
}
