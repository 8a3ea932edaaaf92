/** @import { Game } from "./game.js" */
import { append, byId, filledIn } from "./dom.js";
import { Mark, MOST_MISTAKES } from "./game.js";

/**
 * What the player is looking at, which is not part of the game.
 *
 * @typedef {object} Focus
 * @property {number} cell
 * @property {number} digit The digit that is highlighted, or 0.
 * @property {number[]} hinted
 */

/** Shows a game: the cells over the printed artwork, the counters, the fleet and the clock. */
export class Board {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const { size, symbols, solution } = game.puzzle;
    const rows = Array.from({ length: size }, () => append(byId("grid"), "div", "row"));
    rows.forEach((row) => row.setAttribute("role", "row"));
    this.cells = game.cells.map((cell) => append(rows[Math.floor(cell / size)], "div", "cell"));
    this.cells.forEach((cell) => cell.setAttribute("role", "gridcell"));
    const digits = solution.length > 0 ? symbols : [];
    this.keys = digits.map((_, index) => this.appendSymbol(byId("pad"), "button", "key", index + 1));
    this.counters = digits.map(() => append(byId("counters"), "button", "counter"));
  }

  /**
   * Adds an element that shows a digit as its picture, or as its symbol where the page has none.
   * @param {HTMLElement} parent
   * @param {"span" | "button"} tag
   * @param {string} className
   * @param {number} digit 0 leaves the element empty.
   */
  appendSymbol(parent, tag, className, digit) {
    const symbol = this.game.puzzle.symbols[digit - 1] ?? "";
    const picture = document.querySelectorAll("#pictures img")[digit - 1];
    const element = append(parent, tag, className, picture ? "" : symbol);
    if (picture) {
      const copy = /** @type {HTMLImageElement} */ (element.appendChild(picture.cloneNode()));
      copy.className = "picture";
      copy.alt = symbol;
    }
    return element;
  }

  /** @param {Focus} focus */
  show(focus) {
    const peers = new Set(this.game.peersOf(focus.cell));
    this.game.cells.forEach((cell) => this.showCell(cell, focus, peers.has(cell)));
    const { words, symbols } = this.game.puzzle;
    this.counters.forEach((counter, index) => {
      const n = this.game.remaining(index + 1);
      counter.textContent = n === 0 ? "✓" : `×${n}`;
      counter.setAttribute("aria-label", filledIn(words.left, { digit: symbols[index], n }));
      counter.setAttribute("aria-pressed", String(focus.digit === index + 1));
    });
    this.showFleet();
    this.showClock();
  }

  /**
   * @param {number} cell
   * @param {Focus} focus
   * @param {boolean} isPeer
   */
  showCell(cell, focus, isPeer) {
    const { game } = this;
    const { size, symbols, words, about, showsMistakes } = game.puzzle;
    const element = this.cells[cell];
    const digit = game.position.digits[cell];
    const mark = game.position.marks[cell];
    const ownMark = game.revealedMark(cell) === Mark.none ? mark : Mark.none;
    const isNoted = (/** @type {number} */ index) =>
      digit === 0 && (game.position.notes[cell] & (2 << index)) !== 0;
    const classes = {
      given: digit !== 0 && !game.takesDigit(cell),
      wrong: showsMistakes && game.hasWrongDigit(cell),
      peer: isPeer,
      same: digit !== 0 && digit === focus.digit,
      hinted: focus.hinted.includes(cell),
      ship: ownMark === Mark.ship,
      water: ownMark === Mark.water,
    };
    Object.entries(classes).forEach(([name, on]) => element.classList.toggle(name, on));
    element.tabIndex = cell === focus.cell ? 0 : -1;
    element.setAttribute("aria-selected", String(cell === focus.cell));

    element.replaceChildren();
    const notes = symbols.filter((_, index) => isNoted(index));
    if (notes.length > 0) {
      const box = append(element, "span", "notes");
      symbols.forEach((_, index) => this.appendSymbol(box, "span", "", isNoted(index) ? index + 1 : 0));
    } else if (digit !== 0) {
      this.appendSymbol(element, "span", "digit", digit);
    }
    const said = [
      filledIn(words.cell, { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 }),
      symbols[digit - 1] ?? (mark === Mark.none && words.empty),
      classes.given && words.given,
      classes.wrong && words.wrong,
      notes.length > 0 && `${words.notes} ${notes.join(" ")}`,
      mark !== Mark.none && words[mark === Mark.ship ? "ship" : "water"],
      about[cell],
    ];
    element.setAttribute("aria-label", said.filter(Boolean).join(", "));
  }

  showFleet() {
    const { ships, solution, symbols, words } = this.game.puzzle;
    byId("fleet").replaceChildren();
    for (const ship of ships) {
      const found = this.game.isFound(ship);
      const item = append(byId("fleet"), "li", found ? "found" : "");
      const unknown = solution.length > 0 ? "?" : "";
      const digits = ship.cells.map((cell) => ((found || ship.listed) && solution[cell]) || 0);
      const parts = digits.map((digit) => symbols[digit - 1] ?? unknown);
      for (const digit of digits) {
        this.appendSymbol(item, "span", "", digit).append(digit === 0 ? unknown : "");
      }
      const name = filledIn(words["ship-of"], { n: ship.cells.length });
      item.setAttribute("aria-label", [name, ...parts, found ? words.found : ""].join(" ").trim());
    }
  }

  showClock() {
    const { seconds, mistakes } = this.game.state;
    const { words, showsMistakes } = this.game.puzzle;
    byId("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    byId("timer").classList.toggle("spoilt", mistakes >= MOST_MISTAKES);
    byId("mistakes").textContent = filledIn(words.mistakes, { n: mistakes });
    byId("mistakes").hidden = !showsMistakes || this.keys.length === 0;
  }
}
