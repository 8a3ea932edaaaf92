/** The same puzzles in several forms: a book's or a class set's editions, or the papers that take a daily. */
import { useId, useState } from "preact/hooks";
import { Icon, IconButton } from "../controls";
import { type Draft, type Value, isSwitchedOn } from "../job/draft";
import { useJob } from "../job/open_job";
import { plain } from "../job/schema";
import { say } from "../words";
import { Card } from "./card";
import { Fields } from "./fields";
import { FaultAt } from "./frame";
import { valueName } from "./labels";

const EDITIONS = ["editions"];
/** By product, the keys that an edition's card has fields for, and those that sum it up. */
const KEYS: Record<string, [fields: string[], summary: string[]] | undefined> = {
  book: [["printer", "page", "title", "subtitle", "isbn", "language", "theme", "layout"], ["printer", "page"]],
  daily: [["title", "credit", "language", "width", "number", "formats"], ["title", "language", "width"]],
  worksheet: [["page", "title", "instructions", "language", "theme"], ["page", "language"]],
};

const isTaken = (draft: Draft, name: string): boolean => draft.keys(EDITIONS).includes(plain(name));

function freeName(draft: Draft, nameFor: (number: number) => string): string {
  let number = draft.keys(EDITIONS).length + 1;
  while (isTaken(draft, nameFor(number))) {
    number += 1;
  }
  return nameFor(number);
}

/** A name is taken when its field is left, as half a name may be that of another edition. */
function NameField({ name, onRename }: { name: string; onRename(name: string): void }) {
  const { draft } = useJob();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const wanted = (typed ?? name).trim();
  const isFree = wanted !== "" && (plain(wanted) === plain(name) || !isTaken(draft, wanted));
  const take = () => {
    if (isFree) {
      setTyped(undefined);
      onRename(wanted);
    }
  };
  return (
    <div class="field">
      <label for={id}>{say("editions.name")}</label>
      <input
        id={id}
        data-own-undo
        autocomplete="off"
        aria-invalid={!isFree}
        aria-describedby={`${id}-notes`}
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={take}
      />
      <p id={`${id}-notes`} class={isFree ? "help" : "is-bad"}>{say(isFree ? "editions.name-help" : "editions.name-taken")}</p>
    </div>
  );
}

function summaryOf(draft: Draft, name: string, keys: string[]): string {
  const words = keys.flatMap((key) => {
    const value = draft.text([...EDITIONS, name, key]) || draft.text([key]);
    return value === "" ? [] : key === "title" || key === "width" ? value : valueName([key], value);
  });
  return words.join(" · ");
}

export function Editions() {
  const job = useJob();
  const { draft } = job;
  const [opened, setOpened] = useState<number>();
  const isDaily = job.product === "daily";
  const [fields, summary] = KEYS[job.product] ?? [[], []];
  const names = draft.keysAsTyped(EDITIONS);
  const printerOf = (name: string) => plain(draft.text([...EDITIONS, name, "printer"]) || draft.text(["printer"]));
  const hasCover = isSwitchedOn(draft, ["cover"]);
  const numbered = (n: number) => say(isDaily ? "editions.paper" : "editions.edition", { n });

  const open = (index: number, name: string) => {
    setOpened(index);
    job.showSubfolder(name);
  };
  const add = (keys: Value, wanted?: string) => {
    job.edit(EDITIONS, (changed) => {
      // Once there are editions, only they are built, so the work as it stands becomes the first.
      if (names.length === 0) {
        changed.set([...EDITIONS, numbered(1)], {});
      }
      changed.set([...EDITIONS, wanted && !isTaken(changed, wanted) ? wanted : freeName(changed, numbered)], keys);
    });
    const all = job.draft.keysAsTyped(EDITIONS);
    open(all.length - 1, all.at(-1) ?? "");
  };
  const remove = (name: string) => {
    job.edit(EDITIONS, (changed) => {
      const [other, ...rest] = names.filter((one) => one !== name);
      const isLeftPlain = rest.length === 0 && (other === undefined || changed.keys([...EDITIONS, other]).length === 0);
      changed.set(isLeftPlain ? EDITIONS : [...EDITIONS, name], undefined);
    });
    setOpened(undefined);
  };
  const card = (name: string, index: number) => {
    const at = [...EDITIONS, name];
    const rename = (next: string) => {
      job.edit([...EDITIONS, next], (changed) => changed.rename(at, next));
      job.showSubfolder(next);
    };
    return (
      <Card
        key={index}
        path={at}
        title={name}
        detail={summaryOf(draft, name, summary)}
        tools={<IconButton icon="close" label={say("remove", { name })} onClick={() => remove(name)} />}
        isOpen={opened === index}
        onToggle={(isOpen) => (isOpen ? open(index, name) : setOpened(undefined))}
      >
        <div class="fields">
          <FaultAt path={at} />
          <NameField name={name} onRename={rename} />
          <Fields of={job.product} at={at} keys={fields} />
          {hasCover && printerOf(name) !== "tablet" && <Fields of="cover" at={[...at, "cover"]} keys={["paper", "spine"]} />}
        </div>
      </Card>
    );
  };
  const lacksTablet = job.product === "book" && !(names.length > 0 ? names : [""]).map(printerOf).includes("tablet");
  return (
    <div class="fields tight">
      <h2>{say(isDaily ? "editions.papers" : "key.editions")}</h2>
      <p class="help">{say(isDaily ? "editions.papers-help" : "editions.help")}</p>
      {names.length > 0 && <ol class="cards">{names.map(card)}</ol>}
      <FaultAt path={EDITIONS} />
      <div class="row wraps">
        {lacksTablet && (
          <button onClick={() => add({ printer: "tablet" }, say("value.tablet"))}><Icon name="add" />{say("editions.add-tablet")}</button>
        )}
        <button onClick={() => add({})}><Icon name="add" />{say(isDaily ? "editions.add-paper" : "editions.add")}</button>
      </div>
    </div>
  );
}
