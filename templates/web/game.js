/** @import { Position, Puzzle, Ship, State } from "./types.js" */

export const Mark = { none: 0, ship: 1, water: 2 };
export const MOST_MISTAKES = 3;
const MOST_UNDOS = 200;

/** The rules of play. It knows nothing of the page. */
export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {State | null} saved
   */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.cells = [...Array(puzzle.size ** 2).keys()];
    this.shipCells = new Set(puzzle.ships.flatMap((ship) => ship.cells));
    /** @type {State} */
    this.state = saved ?? this.freshState();
  }

  /** @returns {State} */
  freshState() {
    const position = {
      digits: this.cells.map((cell) => this.puzzle.givens[cell] ?? 0),
      notes: this.cells.map(() => 0),
      marks: this.cells.map((cell) => this.revealedMark(cell)),
      taught: [],
    };
    return { position, history: [], mistakes: 0, seconds: 0, ending: "" };
  }

  get position() {
    return this.state.position;
  }

  /** @param {number} cell */
  revealedMark(cell) {
    const shown = this.puzzle.revealed[cell] ?? ".";
    if (shown === ".") {
      return Mark.none;
    }
    return shown === "~" ? Mark.water : Mark.ship;
  }

  /** @param {number} cell */
  takesDigit(cell) {
    return this.puzzle.givens[cell] === 0;
  }

  /** @param {number} cell */
  peersOf(cell) {
    const { houses, extraPeers } = this.puzzle;
    return [...houses.filter((house) => house.includes(cell)).flat(), ...(extraPeers[cell] ?? [])];
  }

  /** @param {number} cell */
  hasWrongDigit(cell) {
    const digit = this.position.digits[cell];
    return digit !== 0 && digit !== this.puzzle.solution[cell];
  }

  /** @param {number} cell */
  hasWrongMark(cell) {
    return this.position.marks[cell] === (this.shipCells.has(cell) ? Mark.water : Mark.ship);
  }

  /** @param {number} cell */
  hasRightDigit(cell) {
    return this.position.digits[cell] === (this.puzzle.solution[cell] ?? 0);
  }

  /** @param {Ship} ship */
  isFound(ship) {
    return ship.cells.every(
      (cell) => this.position.marks[cell] === Mark.ship && this.hasRightDigit(cell),
    );
  }

  /**
   * How many of a digit are still to be written. A wrong one counts only where it is not flagged.
   * @param {number} digit
   */
  remaining(digit) {
    const written = this.cells.filter(
      (cell) =>
        this.position.digits[cell] === digit &&
        !(this.puzzle.showsMistakes && this.hasWrongDigit(cell)),
    );
    return Math.max(0, this.puzzle.size - written.length);
  }

  /**
   * Makes one move that undo can take back, unless it changes nothing.
   * @param {(position: Position) => void} change
   */
  move(change) {
    if (this.state.ending) {
      return;
    }
    const before = structuredClone(this.position);
    change(this.position);
    if (JSON.stringify(before) === JSON.stringify(this.position)) {
      return;
    }
    this.state.history = [...this.state.history, before].slice(-MOST_UNDOS);
    const isRight = (/** @type {number} */ cell) =>
      this.hasRightDigit(cell) &&
      (this.position.marks[cell] === Mark.ship) === this.shipCells.has(cell);
    if (this.cells.every(isRight)) {
      this.state.ending = "won";
    }
  }

  /**
   * For use within a move.
   * @param {number} cell
   * @param {number} digit
   */
  write(cell, digit) {
    this.position.digits[cell] = digit;
    if (this.puzzle.showsMistakes && this.hasWrongDigit(cell)) {
      this.state.mistakes += 1;
      return;
    }
    for (const peer of this.peersOf(cell)) {
      this.position.notes[peer] &= ~(1 << digit);
    }
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (!this.takesDigit(cell)) {
      return;
    }
    this.move((position) => {
      if (position.digits[cell] === digit) {
        position.digits[cell] = 0;
      } else {
        this.write(cell, digit);
      }
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.takesDigit(cell) && this.position.digits[cell] === 0) {
      this.move((position) => (position.notes[cell] ^= 1 << digit));
    }
  }

  /**
   * @param {number} cell
   * @param {number} mark
   */
  toggleMark(cell, mark) {
    if (this.puzzle.revealed[cell] === ".") {
      this.move((position) => {
        position.marks[cell] = position.marks[cell] === mark ? Mark.none : mark;
      });
    }
  }

  /**
   * The digit goes first, then the notes, then the mark.
   * @param {number} cell
   */
  erase(cell) {
    this.move((position) => {
      if (this.takesDigit(cell) && position.digits[cell] !== 0) {
        position.digits[cell] = 0;
      } else if (position.notes[cell] !== 0) {
        position.notes[cell] = 0;
      } else {
        position.marks[cell] = this.revealedMark(cell);
      }
    });
  }

  undo() {
    if (!this.state.ending) {
      this.state.position = this.state.history.pop() ?? this.position;
    }
  }

  solve() {
    this.move((position) => {
      for (const cell of this.cells) {
        position.digits[cell] = this.puzzle.solution[cell] ?? 0;
        position.marks[cell] = this.shipCells.has(cell) ? Mark.ship : this.revealedMark(cell);
      }
    });
    this.state.ending = "solved";
  }
}
