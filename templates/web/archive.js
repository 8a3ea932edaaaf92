/** @import { Entry } from "./types.js" */
import { published } from "./dealer.js";
import { progressOf } from "./storage.js";

/**
 * Hides the dates that have not come, and marks how far the reader has got with each puzzle.
 * @param {Entry[]} edition
 */
export function showArchive(edition) {
  const due = new Map(published(edition).map((entry) => [entry.page, entry]));
  const list = document.querySelector(".archive ul");
  for (const link of list?.querySelectorAll("a") ?? []) {
    const entry = due.get(link.getAttribute("href") ?? "");
    const progress = entry ? progressOf(entry.id) : "unplayed";
    link.parentElement?.toggleAttribute("hidden", !entry);
    link.className = progress;
    link.querySelector(".progress")?.replaceChildren(list?.getAttribute(`data-${progress}`) ?? "");
  }
}
