/** @import { Entry } from "./types.js" */
import { openingEntry, published } from "./dealer.js";
import { Player } from "./player.js";
import { progressOf } from "./storage.js";

/** @type {Entry[]} */
const edition = Reflect.get(globalThis, "gridpressEdition") ?? [];
const data = document.getElementById("puzzle");

if (data) {
  new Player(JSON.parse(data.textContent ?? ""), edition).start();
} else {
  const due = new Map(published(edition).map((entry) => [entry.page, entry]));
  for (const link of document.querySelectorAll(".archive a")) {
    const entry = due.get(link.getAttribute("href") ?? "");
    link.parentElement?.toggleAttribute("hidden", !entry);
    link.classList.add(entry ? progressOf(entry.id) : "unplayed");
  }
  const opening = document.body.classList.contains("index") && openingEntry(edition);
  if (opening) {
    location.replace(opening.page);
  }
}
