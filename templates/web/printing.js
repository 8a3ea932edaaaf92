/** @import { Puzzle } from "./types.js" */
import { showFleet } from "./board.js";
import { Cells } from "./cells.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";

/**
 * Prints the puzzle as it was before the first move. A phone lays the page out some time after it
 * is asked to print, so the blank copy stays, unseen on the screen, until the reader plays on.
 * @param {Puzzle} puzzle
 */
export function printBlank(puzzle) {
  const game = new Game(puzzle);
  new Cells(byId("blank-grid"), game).show({ cell: -1, digit: 0, hint: null });
  showFleet(byId("blank-fleet"), game);
  document.body.classList.add("prints-blank");
  print();
}

export function removeBlankCopy() {
  document.body.classList.remove("prints-blank");
  byId("blank-grid").replaceChildren();
  byId("blank-fleet").replaceChildren();
}
