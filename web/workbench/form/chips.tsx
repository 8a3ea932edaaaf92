/** A short list of values, each of which can be taken out. */
import { useId, useState } from "preact/hooks";
import { Icon, IconButton } from "../controls";
import { say } from "../words";

export function Chips({ names, onRemove }: { names: string[]; onRemove(index: number): void }) {
  return (
    <ol class="chips">
      {names.map((name, index) => (
        <li class="chip" key={index}>
          {name}
          <IconButton icon="close" label={say("remove", { name })} onClick={() => onRemove(index)} />
        </li>
      ))}
    </ol>
  );
}

interface ChipListProps {
  label: string;
  values: string[];
  choices: string[];
  nameOf(value: string): string;
  onValues(values: string[]): void;
}

/** A button adds what the menu shows, as the arrow keys change a closed menu at every press. */
export function ChipList({ label, values, choices, nameOf, onValues }: ChipListProps) {
  const id = useId();
  const [picked, setPicked] = useState("");
  const choice = choices.includes(picked) ? picked : "";
  const add = () => {
    if (choice) {
      onValues([...values, choice]);
      setPicked("");
    }
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {values.length > 0 && <Chips names={values.map(nameOf)} onRemove={(index) => onValues(values.toSpliced(index, 1))} />}
      <div class="row">
        <select id={id} value={choice} onChange={(event) => setPicked(event.currentTarget.value)}>
          <option value="">{say("choose")}</option>
          {choices.map((one) => <option key={one} value={one}>{nameOf(one)}</option>)}
        </select>
        <button class={choice ? "primary" : ""} aria-disabled={!choice} aria-label={`${say("add")}: ${label}`} onClick={add}>
          <Icon name="add" />{say("add")}
        </button>
      </div>
    </div>
  );
}
