import type { Preview } from "../api";
import { Icon } from "../controls";
import { rangeAfter, standardDate } from "../dates";
import { Changes } from "../form/changes";
import { Fields } from "../form/fields";
import { DateInput } from "../form/inputs";
import { Week } from "../form/week";
import { useJob } from "../job/open_job";
import { say } from "../words";
import { Calendar } from "./calendar";
import { plainPanel, printingPanel } from "./panels";
import { type Panel, Workspace } from "./workspace";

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
    {
      name: "week",
      keys: ["from", "to", "week", "skip", "special", "changes"],
      content: (
        <>
          <Dates />
          <div class="fields tight"><h2>{say("each-week")}</h2><Week week={["week"]} /></div>
          <Changes />
        </>
      ),
    },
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
