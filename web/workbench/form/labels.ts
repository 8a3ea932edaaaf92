import type { Path } from "../job/draft";
import { inheritedPath } from "../job/inheritance";
import { plain } from "../job/schema";
import { kinds } from "../program";
import { durationName, hasPhrase, languageName, levelName, printedTechniqueName, say, spelledOut } from "../words";

/** A key has the phrase for its place, such as `cover/back`, or else that for its name alone. */
function phraseFor(group: string, path: Path, ending = ""): string | undefined {
  const [parent, key] = ["job", ...(inheritedPath(path) ?? path)].filter((step) => typeof step === "string").map(plain).slice(-2);
  const places = [...(path[0] === "changes" && path.length === 3 ? ["change/"] : []), `${parent}/`, ""];
  const found = places.map((place) => `${group}.${place}${key}${ending}`).find(hasPhrase);
  return found && say(found);
}

export const labelOf = (path: Path): string => phraseFor("key", path) ?? spelledOut(String(path.at(-1)));

export const helpOf = (path: Path): string | undefined => phraseFor("help", path);

/** What a menu calls having no value. */
export function unsetName(path: Path): string {
  return say(!inheritedPath(path) ? "automatic" : path[0] === "changes" ? "changes.same" : "editions.same");
}

/** The folder in which the program puts all the weeks of one pupil. */
export const WHOLE_TERM = "whole-term";

/** The program gives each week of a term a folder such as `week-01`. */
export function subfolderName(subfolder: string): string {
  const nameOf = (folder: string) => {
    const week = /^week-(\d+)$/.exec(folder)?.[1];
    return week ? say("week", { n: Number(week) }) : folder === WHOLE_TERM ? say("build.whole-term") : folder;
  };
  return subfolder.split("/").map(nameOf).join(" · ");
}

export function valueName(path: Path, value: string): string {
  const key = path.at(-1);
  const size = /^([\d.]+)x([\d.]+)(mm|cm|in)$/.exec(value);
  const [, count, unit] = /^(\d+) (day|week)s?$/.exec(value) ?? [];
  if (unit) {
    return durationName(Number(count), unit);
  }
  if (key === "language" && /^[a-z]{2}$/.test(value)) {
    return languageName(value);
  }
  if (key === "level" || key === "like") {
    return levelName(plain(value));
  }
  if (key === "lesson") {
    return printedTechniqueName(plain(value)) ?? kinds.find(({ name }) => name === plain(value))?.title ?? spelledOut(value);
  }
  if (size || value.includes(".")) {
    return size ? `${size[1]} × ${size[2]} ${size[3]}` : value;
  }
  const phrase = `value.${plain(value)}`;
  return phraseFor("value", path, `=${plain(value)}`) ?? (hasPhrase(phrase) ? say(phrase) : spelledOut(value));
}
