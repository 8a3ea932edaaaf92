/** An edition, or a daily's change from a date, has the job's own settings until it is given others. */
import { standardDate } from "../dates";
import type { Draft, Path } from "./draft";

/** A change replaces the whole week, and its number is that of its own first issue. */
const NOT_INHERITED = ["week", "number"];

/** For a key of an edition or a change, the job's own key. */
export function inheritedPath(path: Path): Path | undefined {
  const inherits = path[0] === "editions" || (path[0] === "changes" && !NOT_INHERITED.includes(String(path[2])));
  return inherits && path.length > 2 ? path.slice(2) : undefined;
}

/** The keys of a daily's changes, from the earliest. */
export function changeDates(draft: Draft): string[] {
  return draft.keys(["changes"]).sort((one, other) => standardDate(one).localeCompare(standardDate(other)));
}

/** Where a daily's key is set for the days just before a date. */
export function pathBefore(draft: Draft, date: string, key: Path): Path {
  const earlier = changeDates(draft).filter((one) => standardDate(one) < standardDate(date));
  const last = earlier.findLast((one) => draft.has(["changes", one, ...key.slice(0, 1)]));
  return last ? ["changes", last, ...key] : key;
}

/** Where the value that holds for a key is written: at the key itself, or where it is inherited from. */
export function pathInForce(draft: Draft, path: Path): Path {
  const inherited = inheritedPath(path);
  if (!inherited || draft.has(path)) {
    return path;
  }
  return path[0] === "changes" ? pathBefore(draft, String(path[1]), inherited) : inherited;
}
