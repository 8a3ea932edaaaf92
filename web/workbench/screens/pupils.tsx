/** A class list: reading it, mending its names, and giving some pupils another level. */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal, post } from "../api";
import { DropArea, FileButton, Icon, IconButton } from "../controls";
import { Failure } from "../form/fault";
import { Fields } from "../form/fields";
import { requireWithinLimit } from "../form/files";
import { FaultAt } from "../form/frame";
import { kindsAt, levelsOffered } from "../form/recipe";
import type { Keys } from "../form/specimens";
import { useAnswer } from "../hooks";
import type { Draft } from "../job/draft";
import { type OpenJob, useJob } from "../job/open_job";
import { plain } from "../job/schema";
import { defaultKind, offerOf } from "../program";
import { language, levelName, say } from "../words";

interface Pupil {
  name: string;
  /** From 1 among the job's `groups`, or 0 for none. */
  group: number;
}

const KEYS_OF_LIST_FILES = ["name_column", "group_column", "pupil_rows", "tab", "encoding"];

/** Names in the job are read from it at once. Those in a file are as the program last read them. */
function pupilsOf(job: OpenJob): Pupil[] {
  const { draft } = job;
  const read = job.preview?.pupils ?? [];
  if (!Array.isArray(draft.get(["pupils"]))) {
    return /^\d*$/.test(draft.text(["pupils"])) ? [] : read;
  }
  const members = draft.list(["groups"]).map((_, group) => draft.list(["groups", group, "pupils"]).map(String));
  return draft.list(["pupils"]).map((name, index) => {
    const group = members.findIndex((names) => names.includes(String(name)) || names.includes(String(index + 1))) + 1;
    return { name: String(name), group };
  });
}

/** Writes the names into the job itself, and drops the groups that are left with nobody. */
function writePupils(draft: Draft, pupils: Pupil[]): void {
  draft.set(["pupils"], pupils.length > 0 ? pupils.map(({ name }) => name) : "1");
  KEYS_OF_LIST_FILES.forEach((key) => draft.set([key], undefined));
  const words = (name: string) => name.toLowerCase().split(/[\s,]+/).sort().join();
  const isClear = (name: string) => /\p{L}/u.test(name) && pupils.filter((one) => words(one.name) === words(name)).length === 1;
  for (let group = draft.list(["groups"]).length; group > 0; group -= 1) {
    const at = ["groups", group - 1];
    const members = pupils.flatMap((pupil, index) => (pupil.group !== group ? [] : isClear(pupil.name) ? pupil.name : String(index + 1)));
    draft.set([...at, "name"], undefined);
    draft.set([...at, "pupils"], members);
    if (members.length === 0 && !draft.has([...at, "sections"])) {
      draft.set(at, undefined);
    }
  }
  if (draft.list(["groups"]).length === 0) {
    draft.set(["groups"], undefined);
  }
}

/** Returns a change that gives each group the nearest level that a new section has. */
export async function keepGroupsToLevels({ kind, size }: Keys): Promise<(draft: Draft) => void> {
  const levels = (await offerOf(String(kind)).catch(() => undefined))?.levels[String(size)] ?? [];
  return (draft) =>
    draft.list(["groups"]).forEach((_, index) => {
      const level = plain(draft.text(["groups", index, "level"]));
      if (level && levels.length > 0 && !levels.includes(level) && !draft.has(["groups", index, "sections"])) {
        draft.set(["groups", index, "level"], ["starter", "gentle"].includes(level) ? levels[0] : levels.at(-1));
      }
    });
}

/** The keys that settle a doubt about a list, each shown when the program's hint names it. */
const SETTLING_KEYS = ["name_column", "pupil_rows", "tab", "encoding"];

export function PasteArea() {
  const job = useJob();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [source, setSource] = useState<File>();
  const [settled, setSettled] = useState<Record<string, string>>({});
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [error, setError] = useState<unknown>();
  const pupils = pupilsOf(job);

  const read = async (file: File, options: Record<string, string> = {}) => {
    setSource(file);
    setSettled(options);
    try {
      requireWithinLimit(file);
      const list = await post<{ names: string[]; leftOut: string[] }>("class-list", { ...options, name: file.name, language }, file);
      // A pupil who was in the class before stays in their group.
      const groupOf = (name: string) => pupilsOf(job).find((pupil) => pupil.name === name)?.group ?? 0;
      job.edit(["pupils"], (draft) => writePupils(draft, list.names.map((name) => ({ name, group: groupOf(name) }))));
      setLeftOut(list.leftOut);
      setTyped("");
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  };
  const readText = (text: string) => read(new File([text], "list.txt"));
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (typed === "" && text.trim().includes("\n")) {
      event.preventDefault();
      setTyped(text);
      void readText(text);
    }
  };
  const hint = error instanceof Refusal ? error.detail.hint : "";
  const asked = SETTLING_KEYS.filter((key) => hint.includes(`\`${key}`) || settled[key]);
  return (
    <DropArea class="fields tight" onFiles={([file]) => file && read(file)}>
      <h2><label for={id}>{say("class.who")}</label></h2>
      <textarea
        id={id}
        data-own-undo
        rows={pupils.length > 0 && !typed ? 2 : 4}
        placeholder={say(pupils.length > 0 ? "class.paste-again" : "class.paste")}
        value={typed}
        onPaste={paste}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="row wraps">
        {typed.trim() && <button class="primary" onClick={() => readText(typed)}>{say("class.use-names")}</button>}
        <FileButton label={say("class.choose-list")} accept=".xlsx,.csv,.tsv,.txt" onFiles={([file]) => file && read(file)} />
        {pupils.length > 0 && <span class="is-good" role="status"><Icon name="tick" />{say("pupils", { n: pupils.length })}</span>}
      </div>
      <Failure error={error} />
      {Boolean(error) && asked.map((key) => (
        <label key={key} class="field">
          {say(`class.${key}`)}
          <input data-own-undo value={settled[key] ?? ""} onInput={(event) => setSettled({ ...settled, [key]: event.currentTarget.value })} />
        </label>
      ))}
      {Boolean(error) && source && asked.length > 0 && <div class="row"><button onClick={() => read(source, settled)}>{say("class.read-again")}</button></div>}
      {leftOut.length > 0 && <p class="help">{say("class.left-out", { rows: leftOut.join("; ") })}</p>}
    </DropArea>
  );
}

function SheetCount() {
  const job = useJob();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{say("class.no-names")}</label>
      <input id={id} type="number" min={1} value={job.draft.text(["pupils"])} onInput={(event) => job.set(["pupils"], event.currentTarget.value || undefined, true)} />
      <FaultAt path={["pupils"]} />
    </div>
  );
}

export function NameList() {
  const job = useJob();
  const { draft } = job;
  const pupils = pupilsOf(job);
  const kind = kindsAt(draft, ["sections", 0])[0] ?? defaultKind();
  const levels = levelsOffered(useAnswer(() => offerOf(kind), [kind]).value, draft, ["sections", 0]);
  const list = useRef<HTMLOListElement>(null);
  const [added, setAdded] = useState(0);
  // Otherwise the space in a name that is typed next would press the button again.
  useLayoutEffect(() => void (added > 0 && list.current?.querySelector<HTMLElement>("li:last-child input")?.focus()), [added]);
  if (pupils.length === 0) {
    return <SheetCount />;
  }
  // The list's own column decides the groups, so the names are mended in that file.
  if (draft.has(["group_column"])) {
    return <><FaultAt path={["pupils"]} /><Fields of="worksheet" keys={["group_column"]} /><p class="help">{pupils.map(({ name }) => name).join(", ")}</p></>;
  }
  const groups = draft.list(["groups"]).map((_, index) => (draft.has(["groups", index, "sections"]) ? "" : plain(draft.text(["groups", index, "level"]))));
  const change = (path: (string | number)[], next: Pupil[], isTyping = false) => job.edit(path, (changed) => writePupils(changed, next), isTyping);
  const add = () => {
    change(["pupils"], [...pupils, { name: "", group: 0 }]);
    setAdded(added + 1);
  };
  const regroup = (index: number, pupil: Pupil, choice: string) =>
    job.edit(["groups"], (changed) => {
      const isNew = !/^\d+$/.test(choice);
      if (isNew) {
        changed.insert(["groups"], groups.length, { level: choice });
      }
      writePupils(changed, pupils.with(index, { ...pupil, group: isNew ? groups.length + 1 : Number(choice) }));
    });
  return (
    <div class="fields tight">
      <h2>{say("class.names")}</h2>
      <p class="help">{say("class.names-help")}</p>
      <FaultAt path={["pupils"]} />
      <FaultAt path={["groups"]} />
      <ol class="names" ref={list}>
        {pupils.map((pupil, index) => (
          <li key={index}>
            <input
              aria-label={say("class.name", { n: index + 1 })}
              aria-invalid={index > 0 && job.faultAt(["pupils", index]) !== undefined}
              value={pupil.name}
              onInput={(event) => change(["pupils", index], pupils.with(index, { ...pupil, name: event.currentTarget.value }), true)}
            />
            <select aria-label={say("class.group-of", { name: pupil.name })} value={pupil.group} onChange={(event) => regroup(index, pupil, event.currentTarget.value)}>
              <option value={0}>{say("class.as-class")}</option>
              {groups.map((level, group) => (
                <option key={group} value={group + 1}>{level ? levelName(level) : say("class.group", { n: group + 1 })}</option>
              ))}
              {levels.filter((level) => !groups.includes(level)).map((level) => (
                <option key={level} value={level}>{levelName(level)}</option>
              ))}
            </select>
            <IconButton icon="close" label={say("remove", { name: pupil.name })} onClick={() => change(["pupils"], pupils.toSpliced(index, 1))} />
            <FaultAt path={["pupils", index]} />
          </li>
        ))}
      </ol>
      <div class="row">
        <button onClick={add}><Icon name="add" />{say("class.add")}</button>
      </div>
    </div>
  );
}
