/** @import { Move, Position, Puzzle, Ship, State } from "./types.js" */
import { allDigits } from "./bits.js";
import { gridsOver } from "./grids.js";

export const Mark = { none: 0, ship: 1, water: 2 };
export const MOST_MISTAKES = 3;
/** @type {(keyof Position)[]} */
export const LAYERS = ["digits", "notes", "crossed", "marks"];
const MOST_UNDOS = 1000;

/**
 * What undo needs to get from one position back to the one before.
 * @param {Position} before
 * @param {Position} after
 * @returns {Move}
 */
export function moveBetween(before, after) {
  /** @type {Move} */
  const move = [];
  for (const layer of LAYERS) {
    before[layer].forEach((value, cell) => value !== after[layer][cell] && move.push([layer, cell, value]));
  }
  return move;
}

/** The rules of play. It knows nothing of the page. */
export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** All of the rectangle round the grids, with any gaps between them. */
    this.places = [...Array(puzzle.rows * puzzle.columns).keys()];
    this.isCell = this.places.map((place) => gridsOver(puzzle, place).length > 0);
    this.cells = this.places.filter((place) => this.isCell[place]);
    this.hasDigits = puzzle.givens.length > 0;
    this.shipCells = new Set(puzzle.ships.flatMap((ship) => ship.cells));
    /** By cell, the others that must differ from it. */
    this.peers = this.places.map((cell) => {
      const inHouses = puzzle.houses.flatMap((house) => (house.cells.includes(cell) ? house.cells : []));
      return [...new Set([...inHouses, ...(puzzle.extraPeers[cell] ?? [])])].filter((peer) => peer !== cell);
    });
    this.state = this.freshState();
  }

  /** @returns {State} */
  freshState() {
    const { givens, pencilMarks } = this.puzzle;
    const digits = this.places.map((cell) => givens[cell] ?? 0);
    const position = {
      digits,
      notes: this.places.map((cell) => (pencilMarks ? this.digitsLeftFor(cell, digits) : 0)),
      crossed: this.places.map(() => 0),
      marks: this.places.map((cell) => this.revealedMark(cell)),
    };
    return { position, moves: [], mistakes: 0, seconds: 0, ending: "" };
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
    return this.puzzle.givens[cell] === 0 && this.isCell[cell];
  }

  /**
   * The digits that none of a cell's peers holds, as bits. A filled cell has none left.
   * @param {number} cell
   */
  digitsLeftFor(cell, digits = this.position.digits) {
    if (!this.takesDigit(cell) || digits[cell] !== 0) {
      return 0;
    }
    return this.peers[cell].reduce((bits, peer) => bits & ~(1 << digits[peer]), allDigits(this.puzzle.size));
  }

  /**
   * The cells that touch this one at a side or a corner.
   * @param {number} cell
   */
  neighboursOf(cell) {
    const { columns } = this.puzzle;
    const isNear = (/** @type {number} */ other) =>
      Math.abs((other % columns) - (cell % columns)) <= 1 &&
      Math.abs(Math.floor(other / columns) - Math.floor(cell / columns)) <= 1;
    return this.cells.filter((other) => other !== cell && isNear(other));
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

  /**
   * A ship is found when it is marked, its digits are in, and no other marked cell touches it.
   * @param {Ship} ship
   */
  isFound(ship) {
    const isMarked = (/** @type {number} */ cell) => this.position.marks[cell] === Mark.ship;
    const standsAlone = (/** @type {number} */ cell) =>
      this.neighboursOf(cell).every((near) => !isMarked(near) || ship.cells.includes(near));
    return ship.cells.every((cell) => isMarked(cell) && this.hasRightDigit(cell) && standsAlone(cell));
  }

  /**
   * How many of a digit are still to be written. A wrong one counts only where it is not flagged.
   * @param {number} digit
   * @param {number[]} cells
   */
  remaining(digit, cells) {
    const wanted = cells.filter((cell) => this.puzzle.solution[cell] === digit);
    const written = cells.filter(
      (cell) =>
        this.position.digits[cell] === digit &&
        !(this.puzzle.showsMistakes && this.hasWrongDigit(cell)),
    );
    return Math.max(0, wanted.length - written.length);
  }

  /**
   * Why a game that may look finished is not, as the key of a phrase. It is empty in mid-game.
   * @returns {"" | "full-but-wrong" | "fleet-wrong" | "fleet-left"}
   */
  obstacle() {
    const { digits, marks } = this.position;
    const isFull = this.hasDigits && this.cells.every((cell) => digits[cell] !== 0);
    if (this.state.ending || (this.hasDigits && !isFull)) {
      return "";
    }
    if (this.cells.some((cell) => this.hasWrongDigit(cell))) {
      return "full-but-wrong";
    }
    const marked = this.cells.filter((cell) => marks[cell] === Mark.ship);
    if (marked.length >= this.shipCells.size || this.cells.every((cell) => marks[cell] !== Mark.none)) {
      return "fleet-wrong";
    }
    return isFull ? "fleet-left" : "";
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
    const move = moveBetween(before, this.position);
    if (move.length === 0) {
      return;
    }
    this.state.moves = [...this.state.moves, move].slice(-MOST_UNDOS);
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
    for (const peer of this.peers[cell]) {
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
      this.move((position) => {
        position.notes[cell] ^= 1 << digit;
        position.crossed[cell] &= ~(1 << digit);
      });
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
      } else if ((position.notes[cell] | (position.crossed[cell] & this.digitsLeftFor(cell))) !== 0) {
        position.notes[cell] = 0;
        position.crossed[cell] = 0;
      } else {
        position.marks[cell] = this.revealedMark(cell);
      }
    });
  }

  lastChangedCell() {
    return this.state.moves.at(-1)?.[0]?.[1];
  }

  undo() {
    const move = this.state.ending ? undefined : this.state.moves.pop();
    for (const [layer, cell, before] of move ?? []) {
      this.position[layer][cell] = before;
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
