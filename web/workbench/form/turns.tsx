/** The kinds, levels, grids and patterns that take turns in a book's section. */
import type { KindOffer } from "../api";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { USUAL_LEVEL, levelsOffered, namesAt } from "../job/recipes";
import { plain } from "../job/schema";
import { about, defaultKind, kindTitle, kinds } from "../program";
import { gridName, levelName, say } from "../words";
import { ChipList } from "./chips";
import { Folded } from "./fields";
import { valueName } from "./labels";

interface TurnsOfKey {
  key: string;
  /** What the section has if it leaves the key out. */
  usual: string[];
  choices: string[];
  nameOf(value: string): string;
}

export function Turns({ at, offer }: { at: Path; offer?: KindOffer }) {
  const job = useJob();
  const { draft } = job;
  const lists: TurnsOfKey[] = [
    { key: "kind", usual: [defaultKind()], choices: kinds.map(({ name }) => name), nameOf: kindTitle },
    { key: "level", usual: [USUAL_LEVEL], choices: levelsOffered(offer, draft, at), nameOf: (level) => levelName(plain(level)) },
    { key: "size", usual: [String(offer?.usualSize ?? 9)], choices: Object.keys(offer?.levels ?? {}), nameOf: gridName },
    { key: "pattern", usual: [], choices: about.patterns, nameOf: (name) => valueName(["pattern"], name) },
  ];
  // The rows of one picture are a list too, so patterns take turns here only by their names.
  const hasNamedPattern = namesAt(draft, [...at, "pattern"]).some((name) => about.patterns.includes(plain(name)));
  const shown = lists.filter(({ key }) => key !== "pattern" || hasNamedPattern);
  return (
    <Folded title={say("turns.heading")} opensFor={[]}>
      <p class="help">{say("turns.help")}</p>
      {shown.map(({ key, usual, choices, nameOf }) => {
        const path = [...at, key];
        const values = draft.has(path) ? namesAt(draft, path) : usual;
        const take = (next: string[]) => job.set(path, next.length > 1 ? next : next[0]);
        return <ChipList key={key} label={say(`turns.${key}`)} values={values} choices={choices} nameOf={nameOf} onValues={take} />;
      })}
    </Folded>
  );
}
