/** @import { Focus } from "./board.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Entry, Puzzle } from "./types.js" */
import { Board } from "./board.js";
import { nextEntry, published } from "./dealer.js";
import { append, byId } from "./dom.js";
import { Game, Mark, MOST_MISTAKES } from "./game.js";
import { nextHint } from "./hints.js";
import { loadGame, saveGame } from "./storage.js";

/** @typedef {"" | "notes" | "ship" | "water"} Mode */

/** @type {Mode[]} */
const MODES = ["notes", "ship", "water"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** Turns presses and keys into moves. */
export class Player {
  /**
   * @param {Puzzle} puzzle
   * @param {Entry[]} edition
   */
  constructor(puzzle, edition) {
    this.puzzle = puzzle;
    this.edition = edition;
    this.game = new Game(puzzle, null);
    const saved = loadGame(puzzle.id, this.game.position);
    this.game.state = saved ?? this.game.state;
    // A puzzle that was only looked at is not saved, and so is still unplayed.
    this.begun = saved !== null;
    this.board = new Board(this.game);
    /** @type {Focus} */
    this.focus = { cell: Math.max(0, puzzle.givens.indexOf(0)), digit: 0, hinted: [] };
    /** @type {Mode} */
    this.mode = puzzle.givens.length > 0 ? "" : "ship";
    /** @type {Hint | null} */
    this.hint = null;
  }

  start() {
    const { board, game, puzzle } = this;
    board.cells.forEach((element, cell) => this.onPress(element, () => this.press(cell)));
    board.keys.forEach((key, index) => this.onPress(key, () => this.type(index + 1)));
    board.counters.forEach((counter, index) =>
      this.onPress(counter, () => (this.focus.digit = this.focus.digit === index + 1 ? 0 : index + 1)),
    );
    MODES.forEach((mode) => this.onPress(byId(mode), () => this.toggleMode(mode)));
    byId("notes").hidden = puzzle.givens.length === 0;
    byId("ship").hidden = byId("water").hidden = puzzle.ships.length === 0;
    this.onPress(byId("undo"), () => game.undo());
    this.onPress(byId("erase"), () => game.erase(this.focus.cell));
    this.onPress(byId("hint"), (offered) => this.giveHint(offered));
    this.onPress(byId("solve"), () => game.state.ending || this.ask("ask-solve", () => game.solve()));
    this.onPress(byId("new"), () => this.deal(puzzle.level, ""));
    this.addLevelButtons();
    document.addEventListener("keydown", (event) => this.onKey(event));
    setInterval(() => this.tick(), 1000);
    this.act(() => {});
  }

  addLevelButtons() {
    const entries = [...published(this.edition)].sort((one, other) => one.marks - other.marks);
    const names = new Map(entries.map((entry) => [entry.level, entry.levelName]));
    for (const [level, name] of names.size > 1 ? names : []) {
      const button = append(byId("levels"), "button", "", name);
      button.setAttribute("aria-current", String(level === this.puzzle.level));
      this.onPress(button, () => this.deal(level));
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {(offered: Hint | null) => unknown} action
   */
  onPress(element, action) {
    element.addEventListener("click", () => this.act(action));
  }

  /**
   * Runs an action, then saves the game and redraws it. Any hint on offer is withdrawn.
   * @param {(offered: Hint | null) => unknown} action
   */
  act(action) {
    const offered = this.hint;
    this.hint = null;
    byId("message").textContent = "";
    action(offered);
    this.refresh();
  }

  refresh() {
    const { history, ending, mistakes } = this.game.state;
    this.begun ||= history.length > 0;
    this.save();
    this.focus.hinted = this.hint?.cells ?? [];
    const won = mistakes < MOST_MISTAKES ? "won" : "finished";
    const closing = ending && this.puzzle.words[ending === "won" ? won : "solved"];
    byId("message").textContent ||= this.hint?.text ?? closing;
    byId("message").classList.toggle("won", ending === "won" && won === "won");
    byId("hint").textContent = this.puzzle.words[this.hint?.cells.length ? "apply" : "hint"];
    MODES.forEach((mode) => byId(mode).setAttribute("aria-pressed", String(this.mode === mode)));
    this.board.show(this.focus);
  }

  save() {
    if (this.begun) {
      saveGame(this.puzzle.id, this.game.state);
    }
  }

  tick() {
    if (!document.hidden && !this.game.state.ending) {
      this.game.state.seconds += 1;
      this.board.showClock();
      this.save();
    }
  }

  /** @param {number} cell */
  select(cell) {
    this.focus.cell = cell;
    this.focus.digit = this.game.position.digits[cell];
    this.board.cells[cell].tabIndex = 0;
    this.board.cells[cell].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  press(cell) {
    this.select(cell);
    if (this.mode === "ship" || this.mode === "water") {
      this.game.toggleMark(cell, Mark[this.mode]);
    }
  }

  /** @param {number} digit */
  type(digit) {
    if (this.mode === "notes") {
      this.game.toggleNote(this.focus.cell, digit);
    } else {
      this.game.enter(this.focus.cell, digit);
      this.focus.digit = this.game.position.digits[this.focus.cell];
    }
  }

  /** @param {Mode} mode */
  toggleMode(mode) {
    this.mode = this.mode === mode ? "" : mode;
  }

  /** @param {Hint | null} offered */
  giveHint(offered) {
    if (offered) {
      offered.carryOut();
    } else if (!this.game.state.ending) {
      this.hint = nextHint(this.game, this.mode === "ship" || this.mode === "water");
    }
  }

  /**
   * @param {string} question The key of its phrase.
   * @param {() => void} action
   */
  ask(question, action) {
    const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
    byId("question").textContent = this.puzzle.words[question];
    byId("yes").onclick = () => this.act(action);
    dialog.showModal();
  }

  /** @param {string[]} levels To be tried in turn; an empty one stands for any. */
  deal(...levels) {
    const next = levels.map((level) => nextEntry(this.edition, this.puzzle.page, level)).find(Boolean);
    if (next) {
      location.assign(next.page);
    } else if (levels.includes(this.puzzle.level)) {
      this.ask("ask-restart", () => (this.game.state = this.game.freshState()));
    } else {
      byId("message").textContent = this.puzzle.words["all-played"];
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {((offered: Hint | null) => unknown) | undefined}
   */
  actionFor(event) {
    const key = event.key.toLowerCase();
    const { game, focus, puzzle } = this;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return key === "z" && !event.altKey && !event.shiftKey ? () => game.undo() : undefined;
    }
    // A puzzle's own letters come before the shortcuts.
    const digit =
      puzzle.symbols.findIndex((symbol) => symbol.toLowerCase() === key) + 1 ||
      "123456789".split("").indexOf(key) + 1;
    if (digit >= 1 && digit <= puzzle.size) {
      return () => this.type(digit);
    }
    if (key in ARROWS) {
      const step = (/** @type {number} */ line) => Math.min(Math.max(line, 0), puzzle.size - 1);
      const row = step(Math.floor(focus.cell / puzzle.size) + ARROWS[key][0]);
      return () => this.select(row * puzzle.size + step((focus.cell % puzzle.size) + ARROWS[key][1]));
    }
    if ((key === " " || key === "enter") && document.activeElement === this.board.cells[focus.cell]) {
      return () => this.press(focus.cell);
    }
    const erase = () => game.erase(focus.cell);
    const water = () => game.toggleMark(focus.cell, Mark.water);
    /** @type {Record<string, (offered: Hint | null) => unknown>} */
    const shortcuts = {
      backspace: erase,
      delete: erase,
      s: () => game.toggleMark(focus.cell, Mark.ship),
      w: water,
      m: water,
      n: () => this.toggleMode("notes"),
      h: (offered) => this.giveHint(offered),
    };
    return shortcuts[key];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = byId("dialog").hasAttribute("open") ? undefined : this.actionFor(event);
    if (action) {
      event.preventDefault();
      this.act(action);
    }
  }
}
