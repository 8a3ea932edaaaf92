/** The names of a class: mending them, and printing one pupil's sheets alone. */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../controls";
import { Fields } from "../form/fields";
import { FaultAt } from "../form/frame";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { type Pupil, pupilsOf, referenceTo, writePupils } from "../job/pupils";
import { say } from "../words";
import { BuildDialog } from "./build";
import { LevelMenu, useGroupChoices } from "./groups";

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

function PrintAlone({ pupils, index }: { pupils: Pupil[]; index: number }) {
  const [isBuilding, setIsBuilding] = useState(false);
  const name = pupils[index]?.name || String(index + 1);
  const label = say("class.alone", { name });
  return (
    <>
      <IconButton icon="print" label={label} onClick={() => setIsBuilding(true)} />
      {isBuilding && <BuildDialog request="build" only={{ pupil: referenceTo(pupils, index), title: label }} onClose={() => setIsBuilding(false)} />}
    </>
  );
}

/** The list's own column decides the groups, so the names are mended in that file. */
function NamesInFile({ pupils }: { pupils: Pupil[] }) {
  return (
    <>
      <FaultAt path={["pupils"]} />
      <Fields of="worksheet" keys={["group_column"]} />
      <ol class="groups">
        {pupils.map(({ name }, index) => <li key={index}>{name}<PrintAlone pupils={pupils} index={index} /></li>)}
      </ol>
    </>
  );
}

export function NameList() {
  const job = useJob();
  const pupils = pupilsOf(job);
  const choices = useGroupChoices();
  const list = useRef<HTMLOListElement>(null);
  const [added, setAdded] = useState(0);
  // Otherwise the space in a name that is typed next would press the button again.
  useLayoutEffect(() => void (added > 0 && list.current?.querySelector<HTMLElement>("li:last-child input")?.focus()), [added]);
  if (pupils.length === 0) {
    return <SheetCount />;
  }
  if (job.draft.has(["group_column"])) {
    return <NamesInFile pupils={pupils} />;
  }
  const change = (path: Path, next: Pupil[], isTyping = false) => job.edit(path, (changed) => writePupils(changed, next), isTyping);
  const add = () => {
    change(["pupils"], [...pupils, { name: "", group: 0 }]);
    setAdded(added + 1);
  };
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
            <LevelMenu label={say("class.group-of", { name: pupil.name })} pupils={pupils} members={[index]} choices={choices} />
            <PrintAlone pupils={pupils} index={index} />
            <IconButton icon="close" label={say("remove", { name: pupil.name })} onClick={() => change(["pupils"], pupils.toSpliced(index, 1))} />
            <FaultAt path={["pupils", index]} />
          </li>
        ))}
      </ol>
      <div class="row">
        <button onClick={add}><Icon name="add" />{say("class.add")}</button>
      </div>
      <p class="help">{say("class.alone-help")}</p>
    </div>
  );
}
