/** @import { Focus } from "./cells.js" */
/** @import { Game } from "./game.js" */
import { holds } from "./bits.js";
import { Cells } from "./cells.js";
import { append, appendSymbol, byId } from "./dom.js";
import { MOST_MISTAKES } from "./game.js";
import { filledIn } from "./sentences.js";

/** @param {number} seconds */
function clockText(seconds) {
  const twoDigits = (/** @type {number} */ value) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** Shows a game: the cells, the keys with their counters, the fleet and the clock. */
export class Board {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const { symbols } = game.puzzle;
    this.cells = new Cells(byId("grid"), game);
    const places = (game.hasDigits ? symbols : []).map(() => append(byId("pad"), "div"));
    this.keys = places.map((place, index) => appendSymbol(place, "button", "key", symbols, index + 1));
    this.counters = places.map((place) => append(place, "button", "counter"));
    this.message = "";
  }

  /**
   * @param {Focus} focus
   * @param {number[]} counted The cells in which the counters count.
   */
  show(focus, counted) {
    const { position, puzzle } = this.game;
    const notes = position.digits[focus.cell] === 0 ? position.notes[focus.cell] : 0;
    this.cells.show(focus);
    this.counters.forEach((counter, index) => {
      const n = this.game.remaining(index + 1, counted);
      counter.textContent = n === 0 ? "✓" : `×${n}`;
      counter.setAttribute("aria-label", filledIn(puzzle.words.left, { digit: puzzle.symbols[index], n }));
      counter.setAttribute("aria-pressed", String(focus.digit === index + 1));
      this.keys[index].classList.toggle("spent", n === 0);
      this.keys[index].classList.toggle("noted", holds(notes, index + 1));
    });
    showFleet(byId("fleet"), this.game);
    this.showClock();
  }

  /** @param {string} message A symbol in square brackets stands for a filled cell, and is boxed. */
  showMessage(message) {
    // A screen reader would say the message again if it were set again.
    if (message === this.message) {
      return;
    }
    this.message = message;
    const paragraph = byId("message");
    paragraph.replaceChildren();
    for (const part of message.split(/(\[[^\]]+\])/)) {
      const symbol = this.game.puzzle.symbols.find((one) => part === `[${one}]`);
      if (symbol) {
        append(paragraph, "span", "filled", symbol);
      } else {
        paragraph.append(part);
      }
    }
  }

  showClock() {
    const { seconds, mistakes } = this.game.state;
    const { words, showsMistakes } = this.game.puzzle;
    byId("timer").textContent = clockText(seconds);
    byId("timer").classList.toggle("spoilt", mistakes >= MOST_MISTAKES);
    byId("mistakes").textContent = filledIn(words.mistakes, { n: mistakes });
    byId("mistakes").hidden = !showsMistakes || !this.game.hasDigits;
  }
}

/**
 * @param {HTMLElement} list
 * @param {Game} game
 */
export function showFleet(list, game) {
  const { ships, solution, symbols, words } = game.puzzle;
  const unknown = game.hasDigits ? "?" : "";
  list.replaceChildren();
  for (const ship of ships) {
    const found = game.isFound(ship);
    const item = append(list, "li", found ? "found" : "");
    const digits = ship.cells.map((cell) => ((found || ship.listed) && solution[cell]) || 0);
    const parts = digits.map((digit) => symbols[digit - 1] ?? unknown);
    for (const digit of digits) {
      appendSymbol(item, "span", "", symbols, digit).append(digit === 0 ? unknown : "");
    }
    const name = filledIn(words["ship-of"], { n: ship.cells.length });
    item.setAttribute("aria-label", [name, ...parts, found ? words.found : ""].join(" ").trim());
  }
}
