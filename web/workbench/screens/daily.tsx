import { useState } from "preact/hooks";
import type { Preview } from "../api";
import { Icon, IconButton } from "../controls";
import { A_MONDAY, WEEKDAYS, rangeAfter, daysAfter, standardDate } from "../dates";
import { Card } from "../form/card";
import { Fields } from "../form/fields";
import { FaultAt } from "../form/frame";
import { DateInput } from "../form/inputs";
import { Recipe, recipeSummary } from "../form/recipe";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { defaultKind } from "../program";
import { dateName, say } from "../words";
import { plainPanel, printingPanel } from "./book";
import { Calendar } from "./calendar";
import { type Panel, Workspace } from "./workspace";

const MOST_A_DAY = 6;

export const usualPuzzle = () => ({ kind: defaultKind(), level: "medium" });

/** The puzzles of a weekday, or of one special date. */
export function DayPuzzles({ at }: { at: Path }) {
  const job = useJob();
  const puzzles = job.draft.list(at);
  const add = () => job.edit(at, (draft) => draft.insert(at, puzzles.length, usualPuzzle()));
  return (
    <div class="fields">
      <FaultAt path={at} />
      {puzzles.map((_, index) => {
        const name = say("puzzle-named", { name: index + 1 });
        return (
          <div key={index} class="fields">
            {puzzles.length > 1 && (
              <div class="row ruled">
                <h3>{name}</h3>
                <IconButton icon="close" label={say("remove", { name })} onClick={() => job.set([...at, index], undefined)} />
              </div>
            )}
            <Recipe of="daily_puzzle" at={[...at, index]} keys={["title"]} />
          </div>
        );
      })}
      {puzzles.length < MOST_A_DAY && <div class="row"><button onClick={add}><Icon name="add" />{say("add-puzzle")}</button></div>}
    </div>
  );
}

function Week() {
  const job = useJob();
  const [opened, setOpened] = useState("");
  return (
    <div class="fields tight">
      <h2>{say("each-week")}</h2>
      <ol class="cards">
        {WEEKDAYS.map((day, index) => {
          const at = ["week", job.draft.keys(["week"]).find((key) => key.startsWith(day)) ?? day];
          const name = dateName(daysAfter(A_MONDAY, index), { weekday: "long" });
          const puzzles = job.draft.list(at).map((_, position) => recipeSummary(job.draft, [...at, position]).join(" · "));
          const hasPaper = puzzles.length > 0;
          const toggle = () => job.set(at, hasPaper ? undefined : usualPuzzle());
          const tools = <input type="checkbox" aria-label={say("paper-on", { day: name })} checked={hasPaper} onChange={toggle} />;
          return (
            <Card key={day} path={at} title={name} detail={puzzles.join("; ") || say("no-paper")} tools={tools} isOpen={opened === day} onToggle={(isOpen) => setOpened(isOpen ? day : "")}>
              <DayPuzzles at={at} />
            </Card>
          );
        })}
      </ol>
      <FaultAt path={["week"]} />
      {job.draft.has(["changes"]) && <p class="help">{say("has-changes")}</p>}
    </div>
  );
}

function Dates() {
  const job = useJob();
  const setRange = (key: string, from: string, to: string) =>
    job.edit([key], (draft) => {
      // Until something is built, the series starts with the first date that is asked for.
      const isNew = !Object.values(job.preview?.days ?? {}).some((day) => day.isBuilt || day.isLocked);
      if (isNew && draft.text(["first"]) === draft.text(["from"])) {
        draft.set(["first"], from);
      }
      draft.set(["from"], from);
      draft.set(["to"], to);
    });
  const [from, to] = [standardDate(job.draft.text(["from"])), standardDate(job.draft.text(["to"]))];
  return (
    <>
      <div class="columns">
        <DateInput path={["from"]} onDate={(date) => date && setRange("from", date, to)} />
        <DateInput path={["to"]} onDate={(date) => date && setRange("to", from, date)} />
      </div>
      {to && <div class="row"><button onClick={() => setRange("from", ...rangeAfter(to))}>{say("next-range")}<Icon name="right" /></button></div>}
    </>
  );
}

/** The short form of `answers` is written out before one of its other keys is set. */
function Solutions() {
  const job = useJob();
  const day = job.draft.text(["answers"]);
  return day ? (
    <div class="row"><button onClick={() => job.set(["answers"], { day })}>{say("key.answers/day")}: {say("change")}</button></div>
  ) : (
    <Fields of="solutions" at={["answers"]} keys={["day", "upside_down", "separate"]} />
  );
}

function factsOf(preview: Preview): string[] {
  return [say("panels", { n: new Set(preview.parts.map((part) => part.date)).size })];
}

export function Daily() {
  const size = ["width", "height"];
  const look = ["layout", "theme", "rules", "hints"];
  const panels: Panel[] = [
    { name: "week", keys: ["from", "to", "week", "skip", "special"], content: <><Dates /><Week /></> },
    plainPanel("words", "daily", ["title", "credit", "language", "sponsor", "logo", "first", "number"]),
    {
      name: "look",
      keys: [...size, ...look, "answers"],
      content: <><div class="columns"><Fields of="daily" keys={size} /></div><Fields of="daily" keys={look} /><Solutions /></>,
    },
    printingPanel("daily", ["printer", "colour", "formats"]),
  ];
  return (
    <Workspace panels={panels} facts={factsOf}>
      {(preview, onPuzzle) => <Calendar preview={preview} onPuzzle={onPuzzle} />}
    </Workspace>
  );
}
