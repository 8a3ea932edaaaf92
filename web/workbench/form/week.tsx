/** The puzzles of each day of a daily's week. */
import { useState } from "preact/hooks";
import { Icon, IconButton } from "../controls";
import { A_MONDAY, WEEKDAYS, daysAfter } from "../dates";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { USUAL_LEVEL } from "../job/recipes";
import { defaultKind } from "../program";
import { dateName, say } from "../words";
import { Card } from "./card";
import { FaultAt } from "./frame";
import { Recipe, recipeSummary } from "./recipe";

const MOST_A_DAY = 6;

export const usualPuzzle = () => ({ kind: defaultKind(), level: USUAL_LEVEL });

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

/** `week` is the path of the job's own week, or of one that holds from a date. */
export function Week({ week }: { week: Path }) {
  const job = useJob();
  const [opened, setOpened] = useState("");
  return (
    <div class="fields tight">
      <ol class="cards">
        {WEEKDAYS.map((day, index) => {
          const at = [...week, job.draft.keys(week).find((key) => key.startsWith(day)) ?? day];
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
      <FaultAt path={week} />
    </div>
  );
}
