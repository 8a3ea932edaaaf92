/** Which puzzles a section, a day or a sheet asks for. */
import { useId } from "preact/hooks";
import type { KindOffer } from "../api";
import { IconButton } from "../controls";
import { useAnswer } from "../hooks";
import type { Draft, Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { plain } from "../job/schema";
import { defaultKind, kindTitle, kinds, offerOf, rulesOf } from "../program";
import { levelName, say } from "../words";
import { Chooser } from "./chooser";
import { Fields, Folded, MoreFields } from "./fields";
import { FileField } from "./files";
import { FaultAt, Frame } from "./frame";
import { gridSpecimen } from "./specimens";

const USUAL_LEVEL = "medium";
const THEMED_KEYS = ["pattern", "shade_givens", "word", "word_in"];

const namesAt = (draft: Draft, path: Path): string[] => draft.list(path).map(String);
export const kindsAt = (draft: Draft, at: Path): string[] =>
  draft.has([...at, "kind"]) ? namesAt(draft, [...at, "kind"]) : [defaultKind()];

export const isDealt = (draft: Draft, at: Path): boolean =>
  !["file", "starters", "reprint"].some((key) => draft.has([...at, key]));

/** A few words for a section's puzzles: what they are, and then how hard. */
export function recipeSummary(draft: Draft, at: Path): [string, string] {
  const source = ["file", "starters", "reprint"].map((key) => draft.text([...at, key])).find(Boolean);
  const sizes = namesAt(draft, [...at, "size"]).map((size) => `${size}×${size}`);
  const levels = namesAt(draft, [...at, "level"]).map((level) => levelName(plain(level)));
  const usual = source ? say("own-puzzles") : levelName(USUAL_LEVEL);
  return [source ?? kindsAt(draft, at).map(kindTitle).join(", "), [...sizes, levels.join(", ") || usual].join(" · ")];
}

export function levelsOffered(offer: KindOffer | undefined, draft: Draft, at: Path): string[] {
  return offer?.levels[draft.text([...at, "size"]) || offer.usualSize] ?? [];
}

/** After a change of kind or size, takes the nearest size and level that are on offer. */
function keepToOffer(offer: KindOffer, draft: Draft, at: Path): void {
  if (levelsOffered(offer, draft, at).length === 0) {
    draft.set([...at, "size"], undefined);
  }
  const levels = levelsOffered(offer, draft, at);
  const level = plain(draft.text([...at, "level"])) || USUAL_LEVEL;
  if (levels.length > 0 && !levels.includes(level) && !draft.has(["levels"]) && !draft.has([...at, "rung"])) {
    draft.set([...at, "level"], ["starter", "gentle"].includes(level) ? levels[0] : levels.at(-1));
  }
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
  const id = useId();
  const rules = rulesOf(kind);
  const partners = offer?.partners ?? [];
  if (rules.length === 1 && partners.length === 0) {
    return null;
  }
  return (
    <div class="field">
      <label for={id}>{say("join-rule")}</label>
      {rules.slice(1).map((rule) => (
        <div class="chip" key={rule}>
          {kindTitle(rule)}
          <IconButton
            icon="close"
            label={say("remove", { name: kindTitle(rule) })}
            onClick={() => onKind(rules.filter((one) => one !== rule).join("+"))}
          />
        </div>
      ))}
      <select id={id} value="" onChange={(event) => onKind([...rules, event.currentTarget.value].join("+"))}>
        <option value="">{say("choose-rule")}</option>
        {partners.map((rule) => (
          <option key={rule} value={rule}>{kindTitle(rule)}</option>
        ))}
      </select>
    </div>
  );
}

function Dealt({ of, at, hasCount }: { of: string; at: Path; hasCount: boolean }) {
  const job = useJob();
  const chosen = kindsAt(job.draft, at);
  const kind = chosen[0] ?? defaultKind();
  const offer = useAnswer(() => offerOf(kind), [kind]).value;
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
  const houseLevels = job.draft.keys(["levels", kind]).filter((name) => !/^\d+$/.test(name));
  return (
    <>
      <Chooser
        path={[...at, "kind"]}
        title={chosen.map(kindTitle).join(", ")}
        choices={kinds.map(({ name, title }) => ({ value: name, title, specimen: gridSpecimen({ kind: name }) }))}
        chosen={rulesOf(kind)[0] ?? ""}
        onChoose={(value) => change("kind", value)}
      />
      {chosen.length === 1 && <JoinedRules kind={kind} offer={offer} onKind={(value) => change("kind", value)} />}
      <div class="columns">
        <Menu
          path={[...at, "level"]}
          chosen={listed("level", USUAL_LEVEL)}
          choices={[...new Set([...levelsOffered(offer, job.draft, at), ...houseLevels])]}
          nameOf={levelName}
          onChoose={(value) => change("level", value)}
        />
        <Menu
          path={[...at, "size"]}
          chosen={listed("size", String(offer?.usualSize ?? 9))}
          choices={Object.keys(offer?.levels ?? {})}
          nameOf={(size) => `${size}×${size}`}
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
  return (
    <div class="fields">
      <FaultAt path={at} />
      {file && <FileField path={[...at, file]} accept="" isNeeded />}
      {isDealt(draft, at) ? <Dealt of={of} at={at} hasCount={hasCount} /> : hasCount && <Fields of={of} at={at} keys={own} />}
      <Fields of={of} at={at} keys={keys} />
      {isDealt(draft, at) && (
        <Folded title={say("themed")} opensFor={THEMED_KEYS.map((key) => [...at, key])}>
          <Fields of={of} at={at} keys={THEMED_KEYS} />
        </Folded>
      )}
      <MoreFields of={of} at={at} except={[...elsewhere, ...keys, ...THEMED_KEYS, ...(file ? [] : forFiles)]} />
    </div>
  );
}
