/** A class set's pupils, and the groups of those who get other puzzles. */
import type { Draft } from "./draft";
import type { OpenJob } from "./open_job";
import { nearestLevel, shippedBase } from "./recipes";
import { plain } from "./schema";

export interface Pupil {
  name: string;
  /** From 1 among the job's `groups`, or 0 for none. */
  group: number;
}

const KEYS_OF_LIST_FILES = ["name_column", "group_column", "pupil_rows", "tab", "encoding"];

/** As for the program, `Elm, Ada` and `ada elm` are the same name. */
const wordsOf = (name: string): string => name.toLowerCase().split(/[\s,]+/).filter(Boolean).sort().join();

/** Names in the job are read from it at once. Those in a file are as the program last read them. */
export function pupilsOf({ draft, preview }: OpenJob): Pupil[] {
  if (!Array.isArray(draft.get(["pupils"]))) {
    return /^\d*$/.test(draft.text(["pupils"])) ? [] : (preview?.pupils ?? []);
  }
  const names = draft.list(["pupils"]).map(String);
  const indexOf = (member: string) => {
    const exact = /^\d+$/.test(member) ? Number(member) - 1 : names.findIndex((name) => name.toLowerCase() === member.toLowerCase());
    return exact >= 0 ? exact : names.map(wordsOf).indexOf(wordsOf(member));
  };
  const members = draft.list(["groups"]).map((_, group) => draft.list(["groups", group, "pupils"]).map(String).map(indexOf));
  return names.map((name, index) => ({ name, group: members.findIndex((indexes) => indexes.includes(index)) + 1 }));
}

/** The pupils whom a new list lacks. Each name in it stands for only one of two namesakes. */
export function missingFrom(names: string[], pupils: Pupil[]): Pupil[] {
  const unclaimed = names.map(wordsOf);
  return pupils.filter(({ name }) => {
    const row = unclaimed.indexOf(wordsOf(name));
    if (row >= 0) {
      unclaimed.splice(row, 1);
    }
    return row < 0 && name.trim() !== "";
  });
}

/** What the program is told to mean one pupil: the name if no other is like it, or else the place in the list. */
export function referenceTo(pupils: Pupil[], index: number): string {
  const name = pupils[index]?.name ?? "";
  const isClear = /\p{L}/u.test(name) && pupils.filter((one) => wordsOf(one.name) === wordsOf(name)).length === 1;
  return isClear ? name : String(index + 1);
}

/** Writes the names into the job itself, and drops the groups that are left with nobody. */
export function writePupils(draft: Draft, pupils: Pupil[]): void {
  draft.set(["pupils"], pupils.length > 0 ? pupils.map(({ name }) => name) : "1");
  KEYS_OF_LIST_FILES.forEach((key) => draft.set([key], undefined));
  for (let group = draft.list(["groups"]).length; group > 0; group -= 1) {
    const at = ["groups", group - 1];
    const members = pupils.flatMap((pupil, index) => (pupil.group === group ? referenceTo(pupils, index) : []));
    draft.set([...at, "name"], undefined);
    draft.set([...at, "pupils"], members);
    if (members.length === 0 && !draft.has([...at, "sections"])) {
      draft.removeFrom(["groups"], group - 1);
    }
  }
}

/** What a menu holds for a group: its level, or its number if it has puzzles of its own. Empty for no group. */
export function choiceOf(draft: Draft, group: number): string {
  const at = ["groups", group - 1];
  return group === 0 ? "" : draft.has([...at, "sections"]) ? String(group) : plain(draft.text([...at, "level"]));
}

export const groupChoices = (draft: Draft): string[] => draft.list(["groups"]).map((_, index) => choiceOf(draft, index + 1));

/** Returns the group for one of a menu's choices, and adds it to the job if it is new. */
export function groupFor(draft: Draft, choice: string): number {
  const known = groupChoices(draft);
  if (choice === "" || known.includes(choice)) {
    return choice === "" ? 0 : known.indexOf(choice) + 1;
  }
  draft.insert(["groups"], known.length, { level: choice });
  return known.length + 1;
}

/** Gives each group the nearest of the levels that a new section has. */
export function keepGroupsToLevels(draft: Draft, levels: string[]): void {
  groupChoices(draft).forEach((level, index) => {
    if (/\D/.test(level) && levels.length > 0 && !levels.includes(level)) {
      draft.set(["groups", index, "level"], nearestLevel(shippedBase(draft, level), levels));
    }
  });
}
