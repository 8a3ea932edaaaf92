import { type Path, inheritedPath } from "../job/draft";
import { plain } from "../job/schema";
import { kinds } from "../program";
import { hasPhrase, language, languageName, levelName, printedTechniqueName, say, spelledOut } from "../words";

/** A key has the phrase for its place, such as `cover/back`, or else that for its name alone. */
function phraseFor(group: string, path: Path, ending = ""): string | undefined {
  const [parent, key] = ["job", ...(inheritedPath(path) ?? path)].filter((step) => typeof step === "string").map(plain).slice(-2);
  const found = [`${group}.${parent}/${key}${ending}`, `${group}.${key}${ending}`].find(hasPhrase);
  return found && say(found);
}

export const labelOf = (path: Path): string => phraseFor("key", path) ?? spelledOut(String(path.at(-1)));

/** The schema's descriptions are in English, so they serve only there. */
export function helpOf(path: Path, description?: string): string | undefined {
  const addsToLabel = description !== `${labelOf(path)}.`;
  return phraseFor("help", path) ?? (language === "en" && addsToLabel ? description : undefined);
}

/** What a menu calls having no value. */
export const unsetName = (path: Path): string => say(inheritedPath(path) ? "editions.same" : "automatic");

/** The program gives each week of a term a folder such as `week-01`. */
export function subfolderName(subfolder: string): string {
  return subfolder.split("/").map((name) => name.replace(/^week-(\d+)$/, (_, n: string) => say("week", { n: Number(n) }))).join(" · ");
}

export function valueName(path: Path, value: string): string {
  const key = path.at(-1);
  const size = /^([\d.]+)x([\d.]+)(mm|cm|in)$/.exec(value);
  if (key === "language" && /^[a-z]{2}$/.test(value)) {
    return languageName(value);
  }
  if (key === "level") {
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
