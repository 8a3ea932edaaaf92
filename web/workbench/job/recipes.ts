/** What a section, a day or a sheet asks for, as the job has it. */
import type { KindOffer } from "../api";
import { defaultKind } from "../program";
import type { Draft, Path } from "./draft";
import { plain } from "./schema";

export const USUAL_LEVEL = "medium";
export const TECHNIQUE_KEYS = ["techniques", "technique"];
/** With one of these, the puzzles are not made afresh. */
export const SOURCE_KEYS = ["file", "starters", "reprint"];
/** With any of these and no level, each puzzle is labelled by what it turns out to need. */
const DIFFICULTY_KEYS = [...TECHNIQUE_KEYS, "rung", "fleet", "givens", "blanks", "sums", "reveals", "clues"];
/** The house levels of this size stand right under their kind, and those of any other under their size. */
const PLAIN_SIZE = "9";

export const namesAt = (draft: Draft, path: Path): string[] => draft.list(path).map(String);

export function kindsAt(draft: Draft, at: Path): string[] {
  return draft.has([...at, "kind"]) ? namesAt(draft, [...at, "kind"]) : [defaultKind()];
}

export const isDealt = (draft: Draft, at: Path): boolean => !SOURCE_KEYS.some((key) => draft.has([...at, key]));

export const hasOwnDifficulty = (draft: Draft, at: Path): boolean => DIFFICULTY_KEYS.some((key) => draft.has([...at, key]));

/** Where sizes take turns, this is the first. */
const sizeAt = (offer: KindOffer, draft: Draft, at: Path): string => namesAt(draft, [...at, "size"])[0] ?? String(offer.usualSize);

/** Where the job keeps its own levels for a section's kind and size. */
export function houseLevelsPath(offer: KindOffer, draft: Draft, at: Path): Path {
  const ofKind = ["levels", plain(kindsAt(draft, at)[0] ?? defaultKind())];
  const size = sizeAt(offer, draft, at);
  return size === PLAIN_SIZE && !draft.has([...ofKind, size]) ? ofKind : [...ofKind, size];
}

export const shippedLevels = (offer: KindOffer, draft: Draft, at: Path): string[] => offer.levels[sizeAt(offer, draft, at)] ?? [];

/** The shipped levels from the easiest, and then the job's own. */
export function levelsOffered(offer: KindOffer | undefined, draft: Draft, at: Path): string[] {
  if (!offer) {
    return [];
  }
  const own = draft.keys(houseLevelsPath(offer, draft, at)).filter((name) => !/^\d+$/.test(name));
  return [...new Set([...shippedLevels(offer, draft, at), ...own])];
}

/** Takes the levels from the easiest. A kind lacks only those at either end. */
export function nearestLevel(level: string, levels: string[]): string {
  return levels.includes(level) ? level : ((["starter", "gentle"].includes(level) ? levels[0] : levels.at(-1)) ?? level);
}

/** After a change of kind or size, takes the nearest size and level that are on offer. */
export function keepToOffer(offer: KindOffer, draft: Draft, at: Path): void {
  if (shippedLevels(offer, draft, at).length === 0) {
    draft.set([...at, "size"], undefined);
  }
  const [typed = USUAL_LEVEL, ...inTurn] = namesAt(draft, [...at, "level"]);
  const level = plain(typed);
  // Levels that lie in a file are not known here.
  const isKnown = inTurn.length === 0 && !draft.text(["levels"]) && !hasOwnDifficulty(draft, at);
  if (isKnown && !levelsOffered(offer, draft, at).includes(level)) {
    draft.set([...at, "level"], nearestLevel(shippedBase(draft, level), shippedLevels(offer, draft, at)));
  }
}

/** The level from which a house level of this name starts, whatever its kind and size. Any other level is its own. */
export function shippedBase(draft: Draft, name: string): string {
  const places = draft.keys(["levels"]).flatMap((kind) => [[kind], ...draft.keys(["levels", kind]).map((size) => [kind, size])]);
  return places.map((place) => plain(draft.text(["levels", ...place, name, "like"]))).find(Boolean) ?? name;
}
