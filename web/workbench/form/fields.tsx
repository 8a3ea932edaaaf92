/** Fields made from the schema, so that a new key has one as soon as it is described there. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Path } from "../job/draft";
import { type OpenJob, useJob } from "../job/open_job";
import { type KeyDescription, definition, describe, plain } from "../job/schema";
import { about as program } from "../program";
import { say } from "../words";
import { Chooser } from "./chooser";
import { FileField, PICTURES, ProseField } from "./files";
import { FaultAt, Frame } from "./frame";
import { ColourInput, DateInput, type InputProps, ListInput, Select, Switch, TextInput, Ticks } from "./inputs";
import { labelOf, unsetName, valueName } from "./labels";
import { OwnSymbols } from "./own_symbols";
import * as specimens from "./specimens";

/** Whether the text view is open, and how to open or close it. */
export const TextMode = createContext<[boolean, (showsText: boolean) => void]>([false, () => undefined]);

/** The keys whose values are files, with the sorts that each takes. */
const FILE_KEYS: Record<string, string> = { logo: PICTURES, picture: PICTURES, art: PICTURES, pdf: ".pdf", file: "", starters: "", colour_profile: ".icc" };
const PROSE_KEYS = ["introduction", "text", "back", "instructions", "entry"];
/** A list of these is short enough for one line. */
const LIST_KEYS = ["word", "walkthroughs", "pages", "highlight"];
const DELAYS = ["1 day", "3 days", "5 days", "1 week", "2 weeks", "3 weeks", "4 weeks"];
/** What the menus of these keys offer, where the schema has no choices or only examples of their form. */
const MENUS: Record<string, string[] | undefined> = {
  rung: ["1", "2", "3", "4", "5", "any"],
  hyphenate: [],
  solution: DELAYS,
  closes: DELAYS,
};
/** The schema's examples of these are not choices. */
const TYPED_KEYS = ["effort"];
/** These are written in the text view, and would only puzzle someone who has not met them there. */
const ONLY_WHEN_SET = ["wording", "grids", "input_format"];
const COMMON_PAGES = ["a4", "a5", "letter", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "8.5x11in"];
/** The schema lists layouts by name. These come first, from the fewest grids on a page to the most. */
const LAYOUT_ORDER = ["large-print", "one-up", "two-up", "four-up", "six-up", "key-two", "key-four", "key-six", "key-nine", "key-twelve"];

/** How to picture each value of a key, if it is chosen from pictures. */
function specimenMaker(path: Path, job: OpenJob): ((value: string) => specimens.Specimen) | undefined {
  const words = { title: job.draft.text(["title"]), author: job.draft.text(["author"]) };
  const layouts = path[0] === "answers" ? specimens.answersSpecimen : specimens.layoutSpecimen;
  const makers: Record<string, ((value: string) => specimens.Specimen) | undefined> = {
    theme: specimens.themeSpecimen,
    design: (design) => specimens.coverSpecimen(design, words),
    layout: job.product === "daily" ? undefined : layouts,
    symbols: (symbols) => specimens.gridSpecimen({ symbols, size: "4", level: "starter" }),
    pattern: (pattern) => specimens.gridSpecimen({ pattern, shade_givens: "true" }),
  };
  return makers[String(path.at(-1))];
}

function PictureInput({ path, about, specimenOf }: InputProps & { specimenOf(value: string): specimens.Specimen }) {
  const job = useJob();
  const suits = (value: string) => path.at(-1) !== "layout" || value.startsWith("key-") === (path[0] === "answers");
  const isPattern = path.at(-1) === "pattern";
  const ordered = [...new Set([...LAYOUT_ORDER.filter((name) => about.choices.includes(name)), ...about.choices])];
  const names = isPattern ? program.patterns : ordered;
  const choices = names.filter(suits).map((value) => ({ value, title: valueName(path, value), specimen: specimenOf(value) }));
  const typed = job.draft.get(path) ?? "";
  const inTurn = job.draft.list(path).map((one) => valueName(path, String(one))).join(", ");
  const chosen = typeof typed === "string" ? typed : isPattern ? inTurn : say("your-own");
  const unset = isPattern ? { title: say("value.none"), specimen: specimens.gridSpecimen({}) } : { title: unsetName(path) };
  const values = job.draft.list(path).map(String).map((one) => (names.includes(plain(one)) ? plain(one) : one));
  const onValues = (next: string[]) => job.set(path, next.length > 1 ? next : next[0]);
  // The rows of one picture are a list too, but they do not take turns.
  const takesTurns = isPattern && (values.length === 0 || values.some((one) => names.includes(one) || one.endsWith(".txt")));
  return (
    <Chooser
      inTurn={takesTurns ? { values, onValues } : undefined}
      path={path}
      choices={[{ value: "", ...unset }, ...choices]}
      chosen={names.includes(plain(chosen)) ? plain(chosen) : chosen}
      onChoose={(value) => job.set(path, value || undefined)}
    />
  );
}

/** A value that no field can hold is kept as it is. */
function TextOnly({ path }: { path: Path }) {
  const [, setShowsText] = useContext(TextMode);
  const label = labelOf(path);
  return (
    <Frame path={path}>
      {(control) => (
        <button {...control} aria-label={`${label}: ${say("edit-as-text")}`} onClick={() => setShowsText(true)}>
          {say("edit-as-text")}
        </button>
      )}
    </Frame>
  );
}

function Field(props: InputProps) {
  const { path, about } = props;
  const job = useJob();
  const key = String(path.at(-1));
  const value = job.draft.get(path) ?? "";
  const { types, choices } = about;
  const specimenOf = specimenMaker(path, job);
  const accept = FILE_KEYS[key];
  if (specimenOf && choices.length > 0) {
    return (
      <>
        <PictureInput {...props} specimenOf={specimenOf} />
        {key === "symbols" && <OwnSymbols path={path} />}
      </>
    );
  }
  if (types.has("array") && choices.length > 0 && !about.isOpen) {
    return <Ticks {...props} label={labelOf(path)} />;
  }
  if (Object.keys(about.keys).length > 0 && (typeof value === "object" || !about.isOpen)) {
    return <Group path={path} about={about} />;
  }
  if (LIST_KEYS.includes(key) && (Array.isArray(value) || (key === "pages" && types.has("array")))) {
    return <ListInput path={path} />;
  }
  if (typeof value !== "string" || (types.has("object") && !about.isOpen)) {
    return <TextOnly path={path} />;
  }
  if (accept !== undefined) {
    return <FileField path={path} accept={accept} />;
  }
  if (PROSE_KEYS.includes(key)) {
    return <ProseField path={path} />;
  }
  if (about.pattern?.test("#c8372d")) {
    return <ColourInput {...props} />;
  }
  if (about.pattern?.test("2031-02-14")) {
    return <DateInput path={path} />;
  }
  if (types.has("boolean") && types.size === 1 && choices.length === 0 && about.usual !== undefined) {
    return <Switch {...props} />;
  }
  if (MENUS[key] || TYPED_KEYS.includes(key)) {
    return MENUS[key] ? <Select {...props} choices={MENUS[key]} /> : <TextInput {...props} />;
  }
  // An empty field already says "none".
  if (types.has("integer") && choices.join() === "none" && types.size === 1 && !choices.includes(plain(value))) {
    return <TextInput {...props} type="number" />;
  }
  if (choices.length > 0 || (types.has("boolean") && !about.isOpen)) {
    return <Select {...props} choices={key === "page" ? [...new Set([...COMMON_PAGES, ...choices])] : undefined} />;
  }
  return <TextInput {...props} type={types.has("integer") && types.size === 1 ? "number" : "text"} />;
}

interface FieldsProps {
  /** The definition in the schema. */
  of: string;
  at?: Path;
  keys: string[];
}

/** A key that the definition lacks is left out, so one list serves all three products. */
export function Fields({ of, at = [], keys }: FieldsProps) {
  const described = definition(of).keys;
  return <>{keys.map((key) => described[key] && <Field key={key} path={[...at, key]} about={describe(described[key])} />)}</>;
}

function Group({ path, about }: InputProps) {
  return (
    <Folded title={labelOf(path)} opensFor={[path]}>
      <FaultAt path={path} />
      {Object.entries(about.keys).map(([key, node]) => (
        <Field key={key} path={[...path, key]} about={describe(node)} />
      ))}
    </Folded>
  );
}

/** It opens by itself when one of the paths has a fault. */
export function Folded({ title, opensFor, children }: { title: string; opensFor: Path[]; children: ComponentChildren }) {
  const job = useJob();
  const [isOpen, setIsOpen] = useState(false);
  const hasFault = opensFor.some((path) => job.hasFaultWithin(path));
  useEffect(() => setIsOpen((was) => was || hasFault), [hasFault]);
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="fields">{children}</div>}
    </details>
  );
}

/** All of a definition's keys but those that have a place elsewhere. */
export function MoreFields({ of, at = [], except }: { of: string; at?: Path; except: string[] }) {
  const { draft } = useJob();
  const isShown = (key: string) => !except.includes(key) && (!ONLY_WHEN_SET.includes(key) || draft.has([...at, key]));
  const rest = Object.keys(definition(of).keys).filter(isShown);
  return (
    <Folded title={say("more")} opensFor={rest.map((key) => [...at, key])}>
      <Fields of={of} at={at} keys={rest} />
    </Folded>
  );
}

export const keyAbout = (of: string, key: string): KeyDescription => describe(definition(of).keys[key] ?? {});
