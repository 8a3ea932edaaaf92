/** A level of the job's own, which is made and changed in a section that uses it. */
import { useId, useState } from "preact/hooks";
import type { KindOffer } from "../api";
import { Icon } from "../controls";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { USUAL_LEVEL, houseLevelsPath, levelsOffered, namesAt, nearestLevel, shippedLevels } from "../job/recipes";
import { plain } from "../job/schema";
import { levelName, say } from "../words";
import { Fields, Folded, MoreFields, keyAbout } from "./fields";
import { FaultAt } from "./frame";
import { Select } from "./inputs";
import { Techniques } from "./techniques";

const MAIN_KEYS = ["givens", "effort"];

function NewLevel({ taken, onName }: { taken: string[]; onName(name: string): void }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const name = plain(typed);
  const isTaken = taken.includes(name);
  // A number in this place would be read as a size.
  const isUsable = /\D/.test(name) && !isTaken;
  const submit = (event: Event) => {
    event.preventDefault();
    if (isUsable) {
      onName(name);
    }
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{say("house.name")}</label>
      <div class="row">
        <input
          id={id}
          data-own-undo
          autocomplete="off"
          aria-invalid={isTaken}
          aria-describedby={`${id}-notes`}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button aria-disabled={!isUsable}><Icon name="add" />{say("house.make")}</button>
      </div>
      <p id={`${id}-notes`} class={isTaken ? "is-bad" : "help"}>{say(isTaken ? "editions.name-taken" : "house.name-help")}</p>
    </form>
  );
}

export function HouseLevel({ at, offer }: { at: Path; offer: KindOffer }) {
  const job = useJob();
  const { draft } = job;
  const [typed = USUAL_LEVEL, ...inTurn] = namesAt(draft, [...at, "level"]);
  const level = plain(typed);
  const levels = houseLevelsPath(offer, draft, at);
  const shipped = shippedLevels(offer, draft, at);
  const own = [...levels, level];
  const liesInFile = draft.text(["levels"]) !== "";
  if (liesInFile || inTurn.length > 0 || draft.list([...at, "size"]).length > 1) {
    return null;
  }
  const make = (name: string) =>
    job.edit([...at, "level"], (changed) => {
      changed.set([...levels, name], { like: nearestLevel(level, shipped) });
      changed.set([...at, "level"], name);
    });
  const remove = () =>
    job.edit([...at, "level"], (changed) => {
      changed.set([...at, "level"], changed.text([...own, "like"]) || nearestLevel(USUAL_LEVEL, shipped));
      // A size or a kind goes with its last level.
      for (let path = own; path.length > 0 && (path === own || changed.keys(path).length === 0); path = path.slice(0, -1)) {
        changed.set(path, undefined);
      }
    });
  const unused = offer.unusedKeys.filter((key) => !draft.has([...own, key]));
  return (
    <Folded title={say("house.heading")} opensFor={[own]}>
      {draft.has(own) ? (
        <>
          <p class="help">{say("house.help", { name: levelName(level) })}</p>
          <FaultAt path={own} />
          <Select path={[...own, "like"]} about={keyAbout("level", "like")} choices={shipped} isNeeded={draft.has([...own, "like"])} />
          <Fields of="level" at={own} keys={MAIN_KEYS.filter((key) => !unused.includes(key))} />
          <Techniques at={own} offer={offer} />
          <MoreFields of="level" at={own} except={["like", "technique", "techniques", ...MAIN_KEYS, ...unused]} />
          <div class="row"><button onClick={remove}>{say("remove", { name: levelName(level) })}</button></div>
        </>
      ) : (
        <NewLevel taken={levelsOffered(offer, draft, at)} onName={make} />
      )}
    </Folded>
  );
}
