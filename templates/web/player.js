/** @import { Command } from "./keys.js" */
/** @import { Entry, Hint, Puzzle } from "./types.js" */
/** @import { Part } from "./viewport.js" */
import { Board } from "./board.js";
import { nextEntry, published } from "./dealer.js";
import { append, byId } from "./dom.js";
import { Game, Mark, MOST_MISTAKES } from "./game.js";
import { cellBeside } from "./grids.js";
import { carryOut, nextHint, targetsOf } from "./hints/hints.js";
import { meaningOf, takesShortcutKeys } from "./keys.js";
import { printBlank, removeBlankCopy } from "./printing.js";
import { SavedGame } from "./storage.js";
import { Viewport } from "./viewport.js";

/** @typedef {"" | "notes" | "ship" | "water"} Mode */
/** @typedef {(offered: Hint | null) => unknown} Action */

/** @type {Mode[]} */
const MODES = ["notes", "ship", "water"];

/** Turns presses and keys into moves. */
export class Player {
  /**
   * @param {Puzzle} puzzle
   * @param {Entry[]} edition
   */
  constructor(puzzle, edition) {
    this.puzzle = puzzle;
    this.edition = edition;
    this.game = new Game(puzzle);
    this.saved = new SavedGame(this.game);
    this.board = new Board(this.game);
    this.viewport = new Viewport(this.game);
    const firstEmpty = this.game.cells.find((cell) => this.game.takesDigit(cell));
    /** The selected cell. A saved game goes on where its last move was made. */
    this.cell = this.game.lastChangedCell() ?? firstEmpty ?? 0;
    /** The digit that is highlighted, or 0. */
    this.digit = 0;
    /** @type {Mode} */
    this.mode = this.game.hasDigits ? "" : "ship";
    /** @type {Hint | null} */
    this.hint = null;
    /** The key of a phrase that answers the last press. */
    this.notice = "";
  }

  start() {
    const { board, game, puzzle, viewport } = this;
    game.cells.forEach((cell) => this.onPress(board.cells.elements[cell], () => this.press(cell)));
    board.keys.forEach((key, index) => this.onPress(key, () => this.type(index + 1)));
    board.counters.forEach((counter, index) =>
      this.onPress(counter, () => (this.digit = this.digit === index + 1 ? 0 : index + 1)),
    );
    viewport.buttons.forEach((button, index) => this.onLook(button, () => this.moveTo(viewport.parts[index])));
    this.onLook(byId("zoom"), () => (viewport.part ? (viewport.part = null) : viewport.enlarge([this.cell])));
    MODES.forEach((mode) => this.onPress(byId(mode), () => this.toggleMode(mode)));
    byId("notes").hidden = !game.hasDigits;
    byId("keys").hidden = takesShortcutKeys(puzzle);
    byId("ship").hidden = byId("water").hidden = puzzle.ships.length === 0;
    for (const command of /** @type {const} */ (["undo", "erase", "hint", "close"])) {
      this.onPress(byId(command), this.actionFor(command));
    }
    this.onPress(byId("solve"), () => this.confirm("ask-solve", () => game.solve()));
    this.onPress(byId("restart"), () => this.confirm("ask-again", () => this.saved.restart()));
    this.onPress(byId("print"), () => this.offerPrint());
    this.onPress(byId("new"), () => this.newGame());
    this.onPress(byId("next"), () => this.newGame());
    this.addLevelButtons();
    document.addEventListener("keydown", (event) => this.onKey(event));
    // The Back button may bring the page back as it was left, without loading it again.
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => this.catchUp());
    }
    setInterval(() => this.tick(), 1000);
    viewport.follow([this.cell]);
    this.refresh();
  }

  addLevelButtons() {
    const entries = [...published(this.edition)].sort((one, other) => one.marks - other.marks);
    const names = new Map(entries.map((entry) => [entry.level, entry.levelName]));
    for (const [level, name] of names.size > 1 ? names : []) {
      const button = append(byId("levels"), "button", "", name);
      button.setAttribute("aria-current", String(level === this.puzzle.level));
      this.onPress(button, () => this.openLevel(level));
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Action} action
   */
  onPress(element, action) {
    element.addEventListener("click", () => this.act(action));
  }

  /**
   * Looking at another part of the puzzle leaves a hint on offer.
   * @param {HTMLElement} element
   * @param {() => unknown} look
   */
  onLook(element, look) {
    element.addEventListener("click", () => {
      look();
      this.refresh();
    });
  }

  /**
   * Runs an action, then saves the game if it changed, and redraws it. Any hint is withdrawn.
   * @param {Action} action
   */
  act(action) {
    this.catchUp();
    const { game, hint: offered } = this;
    const { state } = game;
    const before = JSON.stringify(state);
    this.hint = null;
    this.notice = "";
    removeBlankCopy();
    action(offered);
    if (game.state === state && JSON.stringify(state) !== before) {
      this.saved.save();
      this.notice = game.obstacle();
    }
    this.refresh();
  }

  catchUp() {
    if (this.saved.catchUp()) {
      this.hint = null;
      this.notice = "";
      this.refresh();
    }
  }

  refresh() {
    const { game, hint, viewport, puzzle } = this;
    const { ending, mistakes, moves } = game.state;
    const won = mistakes < MOST_MISTAKES ? "won" : "finished";
    const phrase = this.notice || (ending === "won" ? won : ending);
    const hiddenWord = ending ? puzzle.word.map((cell) => puzzle.symbols[puzzle.solution[cell] - 1]).join("") : "";
    const message = hint?.text ?? [puzzle.words[phrase], hiddenWord].filter(Boolean).join("\n");
    this.board.showMessage(message);
    byId("message").classList.toggle("won", phrase === "won");
    byId("card").className = message ? (hint ? "hinting" : `says-${phrase}`) : "silent";
    byId("close").hidden = !hint && !this.notice;
    byId("next").hidden = !ending || !this.nextOfAnyLevel();
    byId("hint-label").textContent = puzzle.words[hint ? "apply" : "hint"];
    document.body.dataset.mode = this.mode;
    document.body.classList.toggle("shows-hint", hint !== null);
    document.body.classList.toggle("over", ending !== "");
    MODES.forEach((mode) => byId(mode).setAttribute("aria-pressed", String(this.mode === mode)));
    byId("undo").setAttribute("aria-disabled", String(ending !== "" || moves.length === 0));
    byId("solve").toggleAttribute("disabled", ending !== "");
    byId("restart").toggleAttribute("disabled", !this.saved.isBegun);
    viewport.show(hint?.grid ?? 0);
    const focus = { cell: this.cell, digit: this.digit, hint };
    this.board.show(focus, viewport.hasGrids ? viewport.cellsInView : game.cells);
  }

  tick() {
    if (!document.hidden && !this.game.state.ending) {
      this.saved.addSecond();
      this.board.showClock();
    }
  }

  /** @param {number} cell */
  select(cell) {
    const element = this.board.cells.elements[cell];
    this.cell = cell;
    this.digit = this.game.position.digits[cell];
    this.viewport.follow([cell]);
    element.tabIndex = 0;
    element.focus({ preventScroll: true });
  }

  /**
   * The selection comes along, so that no key writes in a cell that is out of sight.
   * @param {Part} part
   */
  moveTo(part) {
    this.viewport.part = part;
    if (!part.cells.includes(this.cell)) {
      this.select(part.cells.find((cell) => this.game.position.digits[cell] === 0) ?? part.cells[0]);
    }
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
      this.game.toggleNote(this.cell, digit);
    } else {
      this.game.enter(this.cell, digit);
      this.digit = this.game.position.digits[this.cell];
    }
  }

  /** @param {Mode} mode */
  toggleMode(mode) {
    if (this.game.hasDigits) {
      this.mode = this.mode === mode ? "" : mode;
    } else if (mode !== "notes") {
      // With ships alone, a press has nothing to do but mark.
      this.mode = mode;
    }
  }

  undo() {
    const cell = this.game.lastChangedCell();
    this.game.undo();
    if (cell !== undefined && !this.viewport.cellsInView.includes(cell)) {
      this.select(cell);
    }
  }

  /** @param {Hint | null} offered */
  giveHint(offered) {
    if (offered) {
      carryOut(this.game, offered);
    } else if (!this.game.state.ending) {
      const wantsShips = this.mode === "ship" || this.mode === "water";
      const hint = nextHint(this.game, { cell: this.cell, grid: this.viewport.gridAt(this.cell), wantsShips });
      const targets = targetsOf(hint);
      this.hint = hint;
      this.cell = targets[0];
      this.digit = 0;
      this.viewport.follow([...targets, ...(hint.area ?? [])], hint.grid);
    }
  }

  /**
   * @param {string} question The key of its phrase.
   * @param {[string, Action]} first The key of a button's phrase, and what the button does.
   * @param {[string, Action]} second
   */
  ask(question, first, second) {
    const { words } = this.puzzle;
    const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
    byId("question").textContent = words[question];
    for (const [id, [label, action]] of Object.entries({ no: first, yes: second })) {
      byId(id).textContent = words[label];
      byId(id).onclick = () => {
        dialog.close();
        this.act(action);
      };
    }
    dialog.showModal();
  }

  /**
   * @param {string} question
   * @param {Action} action
   */
  confirm(question, action) {
    const actInView = () => {
      action(null);
      scrollTo(0, 0);
    };
    this.ask(question, ["no", () => {}], ["yes", actInView]);
  }

  offerPrint() {
    const blank = () => printBlank(this.puzzle);
    if (this.saved.isBegun) {
      this.ask("ask-print", ["print-blank", blank], ["print-entries", () => print()]);
    } else {
      blank();
    }
  }

  nextOfAnyLevel() {
    const { page, level } = this.puzzle;
    return nextEntry(this.edition, page, level) ?? nextEntry(this.edition, page, "");
  }

  newGame() {
    const next = this.nextOfAnyLevel();
    if (next) {
      location.assign(next.page);
    } else {
      this.confirm("ask-restart", () => this.saved.restart());
    }
  }

  /** @param {string} level */
  openLevel(level) {
    const next = nextEntry(this.edition, this.puzzle.page, level);
    if (next) {
      location.assign(next.page);
      return;
    }
    const isLastOne = level === this.puzzle.level && !this.game.state.ending;
    this.notice = isLastOne ? "last-of-level" : "all-played";
    byId("card").scrollIntoView({ block: "center" });
  }

  /**
   * @param {Command} command
   * @returns {Action}
   */
  actionFor(command) {
    const { game } = this;
    /** @type {Record<Command, Action>} */
    const actions = {
      undo: () => this.undo(),
      press: () => this.press(this.cell),
      erase: () => game.erase(this.cell),
      ship: () => game.toggleMark(this.cell, Mark.ship),
      water: () => game.toggleMark(this.cell, Mark.water),
      notes: () => this.toggleMode("notes"),
      hint: (offered) => this.giveHint(offered),
      close: () => {},
    };
    return actions[command];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const meaning = byId("dialog").hasAttribute("open") ? undefined : meaningOf(event, this.puzzle);
    const isOnCell = document.activeElement?.classList.contains("cell");
    // Space and Enter belong to whichever button or link has the focus.
    if (!meaning || ("command" in meaning && meaning.command === "press" && !isOnCell)) {
      return;
    }
    event.preventDefault();
    if ("digit" in meaning) {
      this.act(() => this.type(meaning.digit));
    } else if ("command" in meaning) {
      this.act(this.actionFor(meaning.command));
    } else {
      this.act(() => this.select(cellBeside(this.puzzle, this.cell, meaning)));
    }
  }
}
