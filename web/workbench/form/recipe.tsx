/** Which puzzles a section, a day or a sheet asks for. */
import type { KindOffer } from "../api";
import { useAnswer } from "../hooks";
import type { Draft, Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { SOURCE_KEYS, TECHNIQUE_KEYS, USUAL_LEVEL, hasOwnDifficulty, isDealt, keepToOffer, kindsAt, levelsOffered, namesAt } from "../job/recipes";
import { plain } from "../job/schema";
import { defaultKind, kindTitle, kinds, offerOf, rulesOf } from "../program";
import { gridName, levelName, say } from "../words";
import { Areas } from "./areas";
import { ChipList } from "./chips";
import { Chooser } from "./chooser";
import { Fields, Folded, MoreFields } from "./fields";
import { FileField } from "./files";
import { FaultAt, Frame } from "./frame";
import { HouseLevel } from "./house_level";
import { gridSpecimen } from "./specimens";
import { Techniques, techniqueName, techniquesAt } from "./techniques";
import { Turns } from "./turns";

const THEMED_KEYS = ["pattern", "shade_givens", "word", "word_in"];

/** A few words for a section's puzzles: what they are, and then how hard. */
export function recipeSummary(draft: Draft, at: Path): [string, string] {
  const source = SOURCE_KEYS.map((key) => draft.text([...at, key])).find(Boolean);
  const sizes = namesAt(draft, [...at, "size"]).map(gridName);
  const levels = namesAt(draft, [...at, "level"]).map((level) => levelName(plain(level)));
  const techniques = new Set(TECHNIQUE_KEYS.flatMap((key) => techniquesAt(draft, [...at, key])).map(techniqueName));
  const dealt = hasOwnDifficulty(draft, at) ? [...techniques].join(", ") || say("automatic") : levelName(USUAL_LEVEL);
  const usual = source ? say("own-puzzles") : dealt;
  return [source ?? kindsAt(draft, at).map(kindTitle).join(", "), [...sizes, levels.join(", ") || usual].join(" · ")];
}

interface MenuProps {
  path: Path;
  chosen: string[];
  choices: string[];
  nameOf(value: string): string;
  onChoose(value: string): void;
}

/** Values that take turns are shown as one further choice. */
function Menu({ path, chosen, choices, nameOf, onChoose }: MenuProps) {
  const current = chosen.map(plain).join();
  return (
    <Frame path={path}>
      {(control) => (
        <select {...control} value={current} onChange={(event) => onChoose(event.currentTarget.value)}>
          {!choices.includes(current) && <option value={current}>{chosen.map(nameOf).join(", ")}</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice}>{nameOf(choice)}</option>
          ))}
        </select>
      )}
    </Frame>
  );
}

function JoinedRules({ kind, offer, onKind }: { kind: string; offer?: KindOffer; onKind(kind: string): void }) {
  const [first, ...joined] = rulesOf(kind);
  const partners = offer?.partners ?? [];
  if (joined.length === 0 && partners.length === 0) {
    return null;
  }
  const join = (rules: string[]) => onKind([first, ...rules].join("+"));
  return <ChipList label={say("join-rule")} values={joined} choices={partners} nameOf={kindTitle} onValues={join} />;
}

function Dealt({ of, at, hasCount, offer }: { of: string; at: Path; hasCount: boolean; offer?: KindOffer }) {
  const job = useJob();
  const chosen = kindsAt(job.draft, at);
  const kind = chosen[0] ?? defaultKind();
  const change = async (key: string, value: string) => {
    const next = await offerOf(key === "kind" ? value : kind).catch(() => undefined);
    job.edit([...at, key], (draft) => {
      draft.set([...at, key], value);
      if (next) {
        keepToOffer(next, draft, at);
      }
    });
  };
  const listed = (key: string, usual: string) => (job.draft.has([...at, key]) ? namesAt(job.draft, [...at, key]) : [usual]);
  // A kind's rules are worded for the digits of its usual grid.
  const isUsualGrid = !job.draft.has([...at, "symbols"]) && listed("size", String(offer?.usualSize)).join() === String(offer?.usualSize);
  return (
    <>
      <Chooser
        path={[...at, "kind"]}
        title={chosen.map(kindTitle).join(", ")}
        choices={kinds.map(({ name, title, rules }) => ({ value: name, title, detail: rules, specimen: gridSpecimen({ kind: name }) }))}
        chosen={rulesOf(kind)[0] ?? ""}
        hidesDetail={!isUsualGrid}
        onChoose={(value) => change("kind", value)}
      />
      {chosen.length === 1 && <JoinedRules kind={kind} offer={offer} onKind={(value) => change("kind", value)} />}
      <div class="columns">
        <Menu
          path={[...at, "level"]}
          chosen={listed("level", hasOwnDifficulty(job.draft, at) ? "" : USUAL_LEVEL)}
          choices={levelsOffered(offer, job.draft, at)}
          nameOf={(level) => (level ? levelName(level) : say("automatic"))}
          onChoose={(value) => change("level", value)}
        />
        <Menu
          path={[...at, "size"]}
          chosen={listed("size", String(offer?.usualSize ?? 9))}
          choices={Object.keys(offer?.levels ?? {})}
          nameOf={gridName}
          onChoose={(value) => change("size", value)}
        />
        {hasCount && <Fields of={of} at={at} keys={["count"]} />}
      </div>
    </>
  );
}

interface RecipeProps {
  /** The definition in the schema. */
  of: string;
  at: Path;
  /** The further keys that are in view from the start. */
  keys: string[];
}

export function Recipe({ of, at, keys }: RecipeProps) {
  const { draft } = useJob();
  const hasCount = of !== "daily_puzzle";
  const file = ["file", "starters"].find((key) => draft.has([...at, key]));
  const own = draft.has([...at, "reprint"]) ? ["reprint", "from", "to", "kind", "level", "count"] : ["count"];
  const forFiles = ["input_format", "as_classic", "ignore_remarks"];
  const elsewhere = ["kind", "level", "size", "count", "file", "starters", "reprint", "from", "to", "areas"];
  const [kind = defaultKind(), ...otherKinds] = kindsAt(draft, at);
  const offer = useAnswer(() => offerOf(kind), [kind]).value;
  // A key that is set stays in view, so that it can be taken out.
  const unused = (otherKinds.length === 0 && isDealt(draft, at) ? (offer?.unusedKeys ?? []) : []).filter((key) => !draft.has([...at, key]));
  const used = (all: string[]) => all.filter((key) => !unused.includes(key));
  return (
    <div class="fields">
      <FaultAt path={at} />
      {file && <FileField path={[...at, file]} accept="" isNeeded />}
      {isDealt(draft, at) ? <Dealt of={of} at={at} hasCount={hasCount} offer={offer} /> : hasCount && <Fields of={of} at={at} keys={own} />}
      <Fields of={of} at={at} keys={used(keys)} />
      {of === "book_section" && <Areas section={at} />}
      {isDealt(draft, at) && of === "book_section" && <Turns at={at} offer={offer} />}
      {isDealt(draft, at) && used(THEMED_KEYS).length > 0 && (
        <Folded title={say("themed")} opensFor={THEMED_KEYS.map((key) => [...at, key])}>
          <Fields of={of} at={at} keys={used(THEMED_KEYS)} />
        </Folded>
      )}
      {isDealt(draft, at) && <Techniques at={at} offer={offer} />}
      {isDealt(draft, at) && offer && otherKinds.length === 0 && <HouseLevel at={at} offer={offer} />}
      <MoreFields of={of} at={at} except={[...elsewhere, ...keys, ...THEMED_KEYS, ...TECHNIQUE_KEYS, ...unused, ...(file ? [] : forFiles)]} />
    </div>
  );
}
