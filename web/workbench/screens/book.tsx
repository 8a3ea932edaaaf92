import { useState } from "preact/hooks";
import type { Preview } from "../api";
import { Fields, Folded, MoreFields } from "../form/fields";
import { FileField, PICTURES } from "../form/files";
import { Frame } from "../form/frame";
import { isSwitchedOn } from "../job/draft";
import { useJob } from "../job/open_job";
import { definition } from "../job/schema";
import { type View, Viewer } from "../pages/viewer";
import { say } from "../words";
import { AnswerLayout, DealAgain, plainPanel, printingPanel } from "./panels";
import { Plan } from "./plan";
import { type Panel, Workspace } from "./workspace";

const TITLES_OVER_ART = ["words", "words_colour"];
const COVER_KEYS = ["colour", "accent", "back", "series", "volume", "paper", "binding", "spine"];

function CoverFields() {
  const { draft } = useJob();
  const at = ["cover"];
  // A key that is set stays in view, so that it can be taken out.
  const overArt = TITLES_OVER_ART.filter((key) => draft.has([...at, key]) || draft.has([...at, key === "words" ? "art" : "words"]));
  return (
    <>
      <Fields of="cover" at={at} keys={["design"]} />
      <FileField path={[...at, "art"]} accept={PICTURES} dependants={TITLES_OVER_ART.map((key) => [...at, key])} />
      <Fields of="cover" at={at} keys={[...overArt, ...COVER_KEYS]} />
      <MoreFields of="cover" at={at} except={["design", "art", ...TITLES_OVER_ART, ...COVER_KEYS, ...(draft.has([...at, "fonts"]) ? [] : ["fonts"])]} />
    </>
  );
}

function Cover() {
  const job = useJob();
  const hasCover = isSwitchedOn(job.draft, ["cover"]);
  return (
    <>
      <Frame path={["cover"]} label={say("with-cover")} isInline>
        {(control) => (
          <input {...control} type="checkbox" checked={hasCover} onChange={() => job.set(["cover"], hasCover ? undefined : "true")} />
        )}
      </Frame>
      {hasCover && <CoverFields />}
    </>
  );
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
    plainPanel("words", "book", ["title", "subtitle", "author", "publisher", "isbn", "language", "copyright", "logo", "introduction"]),
    {
      name: "look",
      keys: [...look, "answers", ...inks],
      content: <><Fields of="book" keys={look} /><AnswerLayout /><Fields of="book" keys={inks} /></>,
    },
    { name: "cover", keys: ["cover"], content: <Cover /> },
    printingPanel("book", ["printer", "page", "pages", "fill", "booklet", "formats"]),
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
