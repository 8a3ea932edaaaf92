/** The techniques that a section's puzzles are to practise. */
import type { KindOffer } from "../api";
import type { Draft, Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { TECHNIQUE_KEYS } from "../job/recipes";
import { plain } from "../job/schema";
import { printedTechniqueName, say, spelledOut } from "../words";
import { Folded } from "./fields";
import { FaultAt, Frame } from "./frame";

export const techniqueName = (name: string): string => printedTechniqueName(name) ?? spelledOut(name);

/** The program also takes several names in one text, with commas between them. */
export const techniquesAt = (draft: Draft, path: Path): string[] =>
  draft.list(path).flatMap((names) => String(names).split(",").map(plain));

export function Techniques({ at, offer }: { at: Path; offer?: KindOffer }) {
  const job = useJob();
  const allowed = techniquesAt(job.draft, [...at, "techniques"]);
  const needed = plain(job.draft.text([...at, "technique"]));
  const titled = offer?.techniques.filter(({ name, isStandard }) => isStandard || printedTechniqueName(name)) ?? [];
  const names = [...new Set([...titled.map(({ name }) => name), ...allowed, needed])].filter(Boolean);
  const set = (key: string, value: string | string[]) =>
    job.edit([...at, key], (draft) => {
      draft.set([...at, key], value.length > 0 ? value : undefined);
      // The techniques decide the level, and one that was chosen before would most often clash.
      if (value.length > 0) {
        draft.set([...at, "level"], undefined);
      }
    });
  const toggle = (name: string) => set("techniques", allowed.includes(name) ? allowed.filter((one) => one !== name) : [...allowed, name]);
  return (
    <Folded title={say("practice")} opensFor={TECHNIQUE_KEYS.map((key) => [...at, key])}>
      <Frame path={[...at, "technique"]}>
        {(control) => (
          <select {...control} value={needed} onChange={(event) => set("technique", event.currentTarget.value)}>
            <option value="">{say("value.none")}</option>
            {names.map((name) => <option key={name} value={name}>{techniqueName(name)}</option>)}
          </select>
        )}
      </Frame>
      <fieldset class="field ticks is-long">
        <legend>{say("key.techniques")}</legend>
        {names.map((name) => (
          <label key={name}>
            <input type="checkbox" checked={allowed.includes(name)} onChange={() => toggle(name)} />
            {techniqueName(name)}
          </label>
        ))}
      </fieldset>
      <p class="help">{say("help.techniques")}</p>
      <FaultAt path={[...at, "techniques"]} />
    </Folded>
  );
}
