/** Reads and changes a daily's `skip`, whose items are dates or spans of dates. */
import { daysAfter, standardDate } from "../dates";
import type { Draft, Value } from "./draft";

type Span = { from: string; to: string };

function spanAt(draft: Draft, index: number): Span {
  const end = (key: string) => standardDate(draft.text(["skip", index]) || draft.text(["skip", index, key]));
  return { from: end("from"), to: end("to") };
}

function indexOf(draft: Draft, date: string): number {
  const spans = draft.list(["skip"]).map((_, index) => spanAt(draft, index));
  return spans.findIndex(({ from, to }) => from !== "" && from <= date && date <= to);
}

const itemFor = (span: Span): Value => (span.from === span.to ? span.from : span);

export const isSkipped = (draft: Draft, date: string): boolean => indexOf(draft, date) >= 0;

export function addSkip(draft: Draft, from: string, to: string): void {
  draft.insert(["skip"], draft.list(["skip"]).length, itemFor({ from, to }));
}

/** A span that holds the date is split round it. */
export function removeSkip(draft: Draft, date: string): void {
  for (let index = indexOf(draft, date); index >= 0; index = indexOf(draft, date)) {
    const { from, to } = spanAt(draft, index);
    if (date < to) {
      draft.insert(["skip"], index + 1, itemFor({ from: daysAfter(date, 1), to }));
    }
    if (from < date) {
      draft.set(["skip", index], itemFor({ from, to: daysAfter(date, -1) }));
    } else {
      draft.set(draft.list(["skip"]).length > 1 ? ["skip", index] : ["skip"], undefined);
    }
  }
}
