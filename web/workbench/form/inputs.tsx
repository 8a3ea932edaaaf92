/** The plain controls for one key each. */
import { useState } from "preact/hooks";
import { standardDate } from "../dates";
import { useTyped } from "../hooks";
import { type Path, isYes } from "../job/draft";
import { inheritedPath, pathInForce } from "../job/inheritance";
import { useJob } from "../job/open_job";
import { type KeyDescription, plain } from "../job/schema";
import { say } from "../words";
import { Frame } from "./frame";
import { unsetName, valueName } from "./labels";

export interface InputProps {
  path: Path;
  about: KeyDescription;
}

export function TextInput({ path, about, type = "text" }: InputProps & { type?: "text" | "number" }) {
  const job = useJob();
  // The program wants a unit with every length, though nought is the same in all of them.
  const [shown, take] = useTyped(job.draft.text(path), (typed) => (path.at(-1) === "spine" && typed.trim() === "0" ? "0mm" : typed));
  return (
    <Frame path={path}>
      {(control) => (
        <input
          {...control}
          type={type}
          min={about.minimum}
          max={about.maximum}
          autocomplete="off"
          placeholder={job.draft.text(pathInForce(job.draft, path))}
          value={shown}
          onInput={(event) => job.set(path, take(event.currentTarget.value) || undefined, true)}
        />
      )}
    </Frame>
  );
}

/** A list, with commas between its items. It is taken when the field is left. */
export function ListInput({ path }: { path: Path }) {
  const job = useJob();
  const text = job.draft.list(path).join(", ");
  const take = (typed: string) => {
    const items = typed.split(",").map((item) => item.trim()).filter(Boolean);
    job.set(path, items.length > 0 ? items : undefined);
  };
  return (
    <Frame path={path}>
      {(control) => <input {...control} key={text} data-own-undo defaultValue={text} onChange={(event) => take(event.currentTarget.value)} />}
    </Frame>
  );
}

export function DateInput({ path, onDate }: { path: Path; onDate?: (date: string) => void }) {
  const job = useJob();
  const take = onDate ?? ((date: string) => job.set(path, date || undefined, true));
  // A year that is half typed is a real date, but not one that is meant.
  const takeWhole = (date: string) => date.startsWith("0") || take(date);
  return (
    <Frame path={path}>
      {(control) => (
        <input
          {...control}
          type="date"
          value={standardDate(job.draft.text(path))}
          onChange={(event) => takeWhole(event.currentTarget.value)}
        />
      )}
    </Frame>
  );
}

export function Switch({ path, about }: InputProps) {
  const job = useJob();
  const source = pathInForce(job.draft, path);
  const isOn = job.draft.has(source) ? isYes(job.draft.text(source)) : about.usual === true;
  return (
    <Frame path={path} isInline>
      {(control) => <input {...control} type="checkbox" checked={isOn} onChange={() => job.set(path, String(!isOn))} />}
    </Frame>
  );
}

const OTHER = " other";

export function Select(props: InputProps & { choices?: string[]; isNeeded?: boolean }) {
  const { path, about } = props;
  const job = useJob();
  const [isTyping, setIsTyping] = useState(false);
  const typed = job.draft.text(path);
  // The program takes both spellings, and a menu needs only one.
  const words = (props.choices ?? about.choices).filter((choice) => choice !== "center");
  const spelling = { yes: "true", on: "true", no: "false", off: "false" }[plain(typed)] ?? plain(typed);
  // Beside "none" and the other words, yes and no are only further spellings of two of them.
  const answers = ["true", "false"].filter((answer) => !words.includes("none") || words.length === 1 || answer === spelling);
  const choices = [...words, ...(about.types.has("boolean") ? answers : [])];
  const usual = inheritedPath(path) ? undefined : about.usual;
  const chosen = typed === "" ? String(usual ?? "") : choices.find((choice) => plain(choice) === spelling);
  const isOwn = isTyping || chosen === undefined;
  const choose = (value: string) => {
    setIsTyping(value === OTHER);
    if (value !== OTHER) {
      job.set(path, value || undefined);
    }
  };
  return (
    <Frame path={path}>
      {(control) => (
        <div class="row">
          <select {...control} value={isOwn ? OTHER : chosen} onChange={(event) => choose(event.currentTarget.value)}>
            {usual === undefined && !props.isNeeded && <option value="">{unsetName(path)}</option>}
            {choices.map((choice) => (
              <option key={choice} value={choice}>{valueName(path, choice)}</option>
            ))}
            {((about.isOpen && !props.isNeeded) || isOwn) && <option value={OTHER}>{say("other")}</option>}
          </select>
          {isOwn && (
            <input
              aria-label={say("other")}
              value={typed}
              onInput={(event) => {
                setIsTyping(true);
                job.set(path, event.currentTarget.value || undefined, true);
              }}
            />
          )}
        </div>
      )}
    </Frame>
  );
}

const A_SECOND_INK = "#c8372d";

/** A colour, or one of the words that the key takes in its place. */
export function ColourInput({ path, about }: InputProps) {
  const job = useJob();
  const typed = job.draft.text(path);
  const colour = /^#?([0-9a-f]{6})$/i.exec(typed.trim())?.[1];
  const words = about.choices.filter((choice) => !choice.startsWith("#"));
  return (
    <Frame path={path}>
      {(control) => (
        <div class="row">
          <select
            {...control}
            value={colour ? OTHER : plain(typed) || (words[0] ?? "")}
            onChange={({ currentTarget: { value } }) => job.set(path, value === OTHER ? A_SECOND_INK : value || undefined)}
          >
            {words.length === 0 && <option value="">{say("automatic")}</option>}
            {words.map((word) => (
              <option key={word} value={word}>{valueName(path, word)}</option>
            ))}
            <option value={OTHER}>{say(words.length > 0 ? "second-ink" : "own-colour")}</option>
          </select>
          {colour && (
            <input
              type="color"
              aria-label={say("own-colour")}
              value={`#${colour}`}
              onInput={(event) => job.set(path, event.currentTarget.value, true)}
            />
          )}
        </div>
      )}
    </Frame>
  );
}

/** Any number of a key's choices. */
export function Ticks({ path, about, label }: InputProps & { label: string }) {
  const job = useJob();
  const choices = [...new Set(about.choices)];
  const listed = job.draft.list(pathInForce(job.draft, path)).map((value) => plain(String(value)));
  const ticked = listed.length > 0 ? listed : [about.usual ?? []].flat().map(String);
  const toggle = (choice: string) => {
    const next = ticked.includes(choice) ? ticked.filter((one) => one !== choice) : [...ticked, choice];
    job.set(path, next.length > 0 ? next : undefined);
  };
  return (
    <fieldset class="field ticks">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="checkbox" checked={ticked.includes(choice)} onChange={() => toggle(choice)} />
          {valueName(path, choice)}
        </label>
      ))}
    </fieldset>
  );
}
