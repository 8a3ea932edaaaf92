/** The dates on which a daily has no paper, or a special puzzle. */
import { daysAfter, standardDate } from "../dates";
import type { Draft, Value } from "./draft";

export interface Span {
  from: string;
  to: string;
}

const SKIP = ["skip"];

/** An entry of `skip` is one date, or a first and a last. */
function skippedSpans(draft: Draft): Span[] {
  return draft.list(SKIP).map((_, index) => {
    const end = (key: string) => standardDate(draft.text([...SKIP, index]) || draft.text([...SKIP, index, key]));
    return { from: end("from"), to: end("to") };
  });
}

const holds = ({ from, to }: Span, date: string): boolean => from <= date && date <= to;
const entryFor = ({ from, to }: Span): Value => (from === to ? from : { from, to });

export const skippedSpanAt = (draft: Draft, date: string): Span | undefined => skippedSpans(draft).find((span) => holds(span, date));

export const specialKey = (draft: Draft, date: string): string | undefined => draft.keys(["special"]).find((key) => standardDate(key) === date);

export function dropSpecials(draft: Draft, span: Span): void {
  for (const key of draft.keys(["special"]).filter((date) => holds(span, standardDate(date)))) {
    draft.removeFrom(["special"], key);
  }
}

/** What is left of a skipped span on either side of these dates stays skipped. */
export function putBack(draft: Draft, { from, to }: Span): void {
  for (const [index, span] of [...skippedSpans(draft).entries()].reverse()) {
    if (span.from > to || span.to < from) {
      continue;
    }
    const sides = [{ from: span.from, to: daysAfter(from, -1) }, { from: daysAfter(to, 1), to: span.to }];
    sides.filter((side) => side.from <= side.to).forEach((side, place) => draft.insert(SKIP, index + 1 + place, entryFor(side)));
    draft.removeFrom(SKIP, index);
  }
}

export function skip(draft: Draft, span: Span): void {
  dropSpecials(draft, span);
  putBack(draft, span);
  draft.insert(SKIP, draft.list(SKIP).length, entryFor(span));
}
