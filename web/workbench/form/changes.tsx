/** The settings of a daily that change from a date, such as a new sponsor or another week. */
import { useId, useState } from "preact/hooks";
import { Icon, IconButton } from "../controls";
import { daysAfter, standardDate } from "../dates";
import { type Path, isNo } from "../job/draft";
import { changeDates, pathBefore } from "../job/inheritance";
import { type OpenJob, useJob } from "../job/open_job";
import { dateName, say } from "../words";
import { Card } from "./card";
import { Fields, MoreFields } from "./fields";
import { FaultAt, Frame } from "./frame";
import { labelOf } from "./labels";
import { Week } from "./week";

const CHANGES = ["changes"];
const MAIN_KEYS = ["title", "credit", "width"];
const SPONSOR_KEYS = ["sponsor", "logo"];

/** A date is taken only once it is whole, and if no other change has it. */
function DateField({ date, onDate }: { date: string; onDate(date: string): void }) {
  const { draft } = useJob();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const isTaken = (one: string) => one !== standardDate(date) && changeDates(draft).map(standardDate).includes(one);
  const take = (next: string) => {
    const isUsable = /^[1-9]/.test(next) && !isTaken(next);
    setTyped(isUsable ? undefined : next);
    if (isUsable) {
      onDate(next);
    }
  };
  const hasClash = typed !== undefined && isTaken(typed);
  return (
    <div class="field">
      <label for={id}>{say("changes.date")}</label>
      <input
        id={id}
        type="date"
        aria-invalid={hasClash}
        value={typed ?? standardDate(date)}
        onChange={(event) => take(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {hasClash && <p class="is-bad" role="alert">{say("changes.date-taken")}</p>}
    </div>
  );
}

function Tick({ path, label, isOn, onToggle }: { path: Path; label: string; isOn: boolean; onToggle(): void }) {
  return (
    <Frame path={path} label={label} isInline>
      {(control) => <input {...control} type="checkbox" checked={isOn} onChange={onToggle} />}
    </Frame>
  );
}

function ChangeFields({ date }: { date: string }) {
  const job = useJob();
  const { draft } = job;
  const at = [...CHANGES, date];
  const week = [...at, "week"];
  const endsSponsorship = draft.get([...at, "sponsor"]) === "" && isNo(draft.text([...at, "logo"]));
  const hasSponsor = SPONSOR_KEYS.map((key) => draft.text(pathBefore(draft, date, [key]))).some((text) => text && !isNo(text));
  const toggleSponsorship = () =>
    job.edit([...at, "sponsor"], (changed) => {
      changed.set([...at, "sponsor"], endsSponsorship ? undefined : "");
      changed.set([...at, "logo"], endsSponsorship ? undefined : "none");
    });
  const toggleWeek = () => job.set(week, draft.has(week) ? undefined : draft.get(pathBefore(draft, date, ["week"])));
  return (
    <div class="fields">
      <FaultAt path={at} />
      <DateField date={date} onDate={(next) => job.edit([...CHANGES, next], (changed) => changed.rename(at, next))} />
      <Tick path={week} label={say("changes.week")} isOn={draft.has(week)} onToggle={toggleWeek} />
      {draft.has(week) && <Week week={week} />}
      <Fields of="change" at={at} keys={[...MAIN_KEYS, ...(endsSponsorship ? [] : SPONSOR_KEYS)]} />
      {(hasSponsor || endsSponsorship) && (
        <Tick path={[...at, "sponsor"]} label={say("changes.no-sponsor")} isOn={endsSponsorship} onToggle={toggleSponsorship} />
      )}
      <MoreFields of="change" at={at} except={["week", ...MAIN_KEYS, ...SPONSOR_KEYS]} />
    </div>
  );
}

/** A new change starts with the first panel that is not sent, or else after the last date. */
function freeDate({ draft, preview }: OpenJob): string {
  const unsent = Object.entries(preview?.days ?? {}).find(([, day]) => !day.isLocked)?.[0];
  let date = unsent ?? daysAfter(standardDate(draft.text(["to"])) || "2000-01-01", 1);
  while (changeDates(draft).map(standardDate).includes(date)) {
    date = daysAfter(date, 1);
  }
  return date;
}

export function Changes() {
  const job = useJob();
  const [opened, setOpened] = useState<number>();
  // They keep the job's order, so that a card does not move while its date is typed.
  const dates = job.draft.keys(CHANGES);
  const add = () => {
    job.set([...CHANGES, freeDate(job)], {});
    setOpened(dates.length);
  };
  const remove = (date: string) => {
    job.edit(CHANGES, (draft) => draft.removeFrom(CHANGES, date));
    setOpened(undefined);
  };
  const card = (date: string, index: number) => {
    const at = [...CHANGES, date];
    const title = standardDate(date) ? say("changes.from", { date: dateName(standardDate(date), { dateStyle: "long" }) }) : date;
    const changed = job.draft.keys(at).map((key) => (key === "week" ? say("panel.week") : labelOf([...at, key])));
    return (
      <Card
        key={index}
        path={at}
        title={title}
        detail={changed.join(", ") || say("changes.nothing")}
        tools={<IconButton icon="close" label={say("remove", { name: title })} onClick={() => remove(date)} />}
        isOpen={opened === index}
        onToggle={(isOpen) => setOpened(isOpen ? index : undefined)}
      >
        <ChangeFields date={date} />
      </Card>
    );
  };
  return (
    <div class="fields tight">
      <h2>{say("key.changes")}</h2>
      <p class="help">{say("changes.help")}</p>
      {dates.length > 0 && <ol class="cards">{dates.map(card)}</ol>}
      <FaultAt path={CHANGES} />
      <div class="row"><button onClick={add}><Icon name="add" />{say("changes.add")}</button></div>
    </div>
  );
}
