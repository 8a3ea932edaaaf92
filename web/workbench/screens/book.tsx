import { useState } from "preact/hooks";
import type { Preview } from "../api";
import { Fields, Folded, MoreFields } from "../form/fields";
import { FaultAt, Frame } from "../form/frame";
import { isNo } from "../job/draft";
import { freshSeed } from "../job/new_job";
import { useJob } from "../job/open_job";
import { definition } from "../job/schema";
import { type View, Viewer } from "../pages/viewer";
import { say } from "../words";
import { Plan } from "./plan";
import { type Panel, Workspace } from "./workspace";

const COVER_KEYS = ["design", "colour", "accent", "back", "series", "volume", "art", "paper", "binding", "spine"];

function Cover() {
  const job = useJob();
  const hasCover = job.draft.has(["cover"]) && !isNo(job.draft.text(["cover"]));
  return (
    <>
      <Frame path={["cover"]} label={say("with-cover")} isInline>
        {(control) => (
          <input {...control} type="checkbox" checked={hasCover} onChange={() => job.set(["cover"], hasCover ? undefined : "true")} />
        )}
      </Frame>
      {hasCover && <Fields of="cover" at={["cover"]} keys={COVER_KEYS} />}
      {hasCover && <MoreFields of="cover" at={["cover"]} except={COVER_KEYS} />}
    </>
  );
}

export function AnswerLayout() {
  return (
    <>
      <FaultAt path={["answers"]} />
      <Fields of="key" at={["answers"]} keys={["layout"]} />
    </>
  );
}

export function DealAgain() {
  const job = useJob();
  return job.preview?.isLocked ? null : (
    <div class="field">
      <button onClick={() => job.set(["seed"], freshSeed())}>{say("deal-again")}</button>
    </div>
  );
}

/** A panel of nothing but the schema's own fields. */
export function plainPanel(name: string, of: string, keys: string[]): Panel {
  return { name, keys, content: <Fields of={of} keys={keys} /> };
}

function factsOf(preview: Preview): string[] {
  const facts = [say("pages", { n: preview.parts[0]?.pages ?? 0 }), say("puzzles", { n: preview.puzzles })];
  return preview.spine > 0 ? [...facts, say("spine", { width: preview.spine })] : facts;
}

export function Book() {
  const job = useJob();
  const [chosenView, setView] = useState<View>();
  const view = chosenView ?? { part: "interior", page: job.preview?.sectionPages[0] ?? 1 };
  const look = ["theme", "layout"];
  const inks = ["colour", "border", "corners", "fonts"];
  const panels: Panel[] = [
    {
      name: "contents",
      keys: ["front", "sections", "back", "parts"],
      content: (
        <>
          <Plan onPage={(page) => setView({ part: "interior", page })} />
          <Folded title={say("key.parts")} opensFor={[["parts"]]}>
            <Fields of="parts" at={["parts"]} keys={Object.keys(definition("parts").keys)} />
          </Folded>
          <DealAgain />
        </>
      ),
    },
    plainPanel("words", "book", ["title", "subtitle", "author", "publisher", "isbn", "language", "logo", "introduction"]),
    {
      name: "look",
      keys: [...look, "answers", ...inks],
      content: <><Fields of="book" keys={look} /><AnswerLayout /><Fields of="book" keys={inks} /></>,
    },
    { name: "cover", keys: ["cover"], content: <Cover /> },
    plainPanel("printing", "book", ["printer", "page", "pages", "fill", "booklet", "formats"]),
  ];
  const followPanel = (name: string) => {
    if (name === "cover" || view.part === "cover") {
      setView({ ...view, part: name === "cover" ? "cover" : "interior" });
    }
  };
  return (
    <Workspace panels={panels} facts={factsOf} onPanel={followPanel}>
      {(preview, onPuzzle) => <Viewer preview={preview} view={view} onView={setView} onPuzzle={onPuzzle} />}
    </Workspace>
  );
}
