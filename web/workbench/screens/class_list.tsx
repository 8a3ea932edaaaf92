/** Reads a class list that is pasted or dropped. */
import { useId, useState } from "preact/hooks";
import { type ClassList, Refusal, post } from "../api";
import { Dialog, DropArea, FileButton, Icon } from "../controls";
import { Failure } from "../form/fault";
import { requireWithinLimit } from "../form/files";
import type { Draft } from "../job/draft";
import { useJob } from "../job/open_job";
import { type Pupil, groupFor, missingFrom, pupilsOf, writePupils } from "../job/pupils";
import { kindsAt, nearestLevel, shippedLevels } from "../job/recipes";
import { defaultKind, offerOf } from "../program";
import { language, say } from "../words";
import { FIRST_SECTION, holdsLevels, levelCalled } from "./groups";

/** A column of levels gives each pupil theirs. Otherwise, a pupil who was in the class before stays in their group. */
function pupilsIn(list: ClassList, before: Pupil[], draft: Draft, levels: string[]): Pupil[] {
  const column = list.groupings.find(holdsLevels);
  return list.names.map((name, index) => {
    const level = levelCalled(column?.cells[index] ?? "");
    const earlier = column ? 0 : (before.find((pupil) => pupil.name === name)?.group ?? 0);
    return { name, group: level ? groupFor(draft, nearestLevel(level, levels)) : earlier };
  });
}

/** A list that has been read, and waits for the teacher's word on the pupils whom it lacks. */
interface Question {
  missing: Pupil[];
  take(kept: Pupil[]): void;
}

function MissingPupils({ question: { missing, take }, onClose }: { question: Question; onClose(): void }) {
  const [kept, setKept] = useState(missing);
  const toggle = (pupil: Pupil) => setKept(missing.filter((one) => kept.includes(one) !== (one === pupil)));
  return (
    <Dialog title={say("class.missing")} onClose={onClose}>
      <fieldset class="field ticks is-long">
        <legend>{say("class.missing-help")}</legend>
        {missing.map((pupil, index) => (
          <label key={index}>
            <input type="checkbox" checked={kept.includes(pupil)} onChange={() => toggle(pupil)} />
            {pupil.name}
          </label>
        ))}
      </fieldset>
      <div class="row wraps">
        <button class="primary" onClick={() => take(kept)}>{say("class.keep-ticked")}</button>
        <button onClick={() => take([])}>{say("class.only-new")}</button>
      </div>
    </Dialog>
  );
}

/** The keys that settle a doubt about a list, each shown when the program's hint names it. */
const SETTLING_KEYS = ["name_column", "pupil_rows", "tab", "encoding"];

export function PasteArea({ onList }: { onList(list: ClassList): void }) {
  const job = useJob();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [source, setSource] = useState<File>();
  const [settled, setSettled] = useState<Record<string, string>>({});
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [error, setError] = useState<unknown>();
  const [question, setQuestion] = useState<Question>();
  const pupils = pupilsOf(job);

  const read = async (file: File, options: Record<string, string> = {}) => {
    setSource(file);
    setSettled(options);
    try {
      requireWithinLimit(file);
      const list = await post<ClassList>("class-list", { ...options, name: file.name, language }, file);
      const offer = await offerOf(kindsAt(job.draft, FIRST_SECTION)[0] ?? defaultKind());
      const take = (kept: Pupil[]) => {
        job.edit(["pupils"], (draft) => {
          const listed = pupilsIn(list, pupilsOf(job), draft, shippedLevels(offer, draft, FIRST_SECTION));
          writePupils(draft, [...listed, ...kept]);
        });
        onList(list);
        setLeftOut(list.leftOut);
        setTyped("");
        setQuestion(undefined);
      };
      const missing = missingFrom(list.names, pupilsOf(job));
      setError(undefined);
      if (missing.length > 0) {
        setQuestion({ missing, take });
      } else {
        take([]);
      }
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
      {question && <MissingPupils question={question} onClose={() => setQuestion(undefined)} />}
    </DropArea>
  );
}
