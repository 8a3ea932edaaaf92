/** @import { Entry } from "./types.js" */
import { progressOf } from "./storage.js";

/** Returns the reader's local date as YYYY-MM-DD, the form that the pages' names use. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Returns the puzzles whose date has come. Before the first date, it returns that day's.
 * @param {Entry[]} edition
 */
export function published(edition) {
  const due = edition.filter((entry) => entry.date <= today());
  return due.length > 0 ? due : edition.filter((entry) => entry.date === edition[0].date);
}

/**
 * Whether a page is a daily's whose date has not come for this reader.
 * @param {Entry[]} edition
 * @param {string} page
 */
export function isEarly(edition, page) {
  const isThis = (/** @type {Entry} */ entry) => entry.page === page;
  return edition.some(isThis) && !published(edition).some(isThis);
}

/**
 * A daily opens on its latest day. Any other edition opens on an unfinished medium puzzle.
 * @param {Entry[]} edition
 * @returns {Entry | undefined}
 */
export function openingEntry(edition) {
  const due = published(edition);
  const latest = due.at(-1)?.date;
  if (latest) {
    return due.find((entry) => entry.date === latest);
  }
  const open = due.filter((entry) => ["unplayed", "begun"].includes(progressOf(entry.id)));
  return open.find((entry) => entry.level === "medium") ?? open[0] ?? due[0];
}

/**
 * Returns the next unplayed puzzle after this page, wrapping round, or else an unfinished one.
 * @param {Entry[]} edition
 * @param {string} page
 * @param {string} level Empty for any.
 * @returns {Entry | undefined}
 */
export function nextEntry(edition, page, level) {
  const due = published(edition);
  const here = due.findIndex((entry) => entry.page === page);
  const others = [...due.slice(here + 1), ...due.slice(0, Math.max(here, 0))].filter(
    (entry) => level === "" || entry.level === level,
  );
  return (
    others.find((entry) => progressOf(entry.id) === "unplayed") ??
    others.find((entry) => progressOf(entry.id) === "begun")
  );
}
