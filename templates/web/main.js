/** @import { Entry, Puzzle } from "./types.js" */
import { showArchive } from "./archive.js";
import { isEarly, openingEntry } from "./dealer.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";

const MINUTE = 60_000;

/** @type {Entry[]} */
const edition = Reflect.get(globalThis, "gridpressEdition") ?? [];

/** @param {Puzzle} puzzle */
function openWhenDue(puzzle) {
  const mustWait = isEarly(edition, puzzle.page) && !new URLSearchParams(location.search).has("preview");
  document.body.classList.toggle("early", mustWait);
  byId("not-yet").hidden = !mustWait;
  if (mustWait) {
    setTimeout(() => openWhenDue(puzzle), MINUTE);
  } else {
    new Player(puzzle, edition).start();
  }
}

const data = document.getElementById("puzzle");
const opening = document.body.classList.contains("index") && openingEntry(edition);
if (data) {
  openWhenDue(JSON.parse(data.textContent ?? ""));
} else if (opening) {
  location.replace(opening.page);
} else {
  showArchive(edition);
  // The Back button may bring the page back as it was left, without loading it again.
  for (const event of ["pageshow", "storage"]) {
    addEventListener(event, () => showArchive(edition));
  }
}
