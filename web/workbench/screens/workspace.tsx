/** The settings beside the preview, and the way to any fault among them. */
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Message, Preview } from "../api";
import { ProgressBar, Tabs } from "../controls";
import { Fault } from "../form/fault";
import { MoreFields, TextMode } from "../form/fields";
import { labelOf, valueName } from "../form/labels";
import { useJob } from "../job/open_job";
import { PuzzleDialog } from "../pages/puzzle_dialog";
import { say } from "../words";
import { StatusBar } from "./status_bar";
import { TextView } from "./text_view";

export interface Panel {
  name: string;
  /** The job's keys that it has fields for. The last panel also gets all that no panel has. */
  keys: string[];
  content: ComponentChildren;
}

/** These decide which publication a job is, so they are left to the text view. */
const KEYS_OF_IDENTITY = ["product", "name", "catalogue"];

/** Where the grids are too big for a layout, the program names those that would fit. */
function FittingLayout({ fault }: { fault: Message }) {
  const job = useJob();
  const layout = /^these would fit: `([^`]+)`/.exec(fault.hint)?.[1];
  const at = fault.key.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  // The fault stands at the key `layout`, or else at the section or the answers that may have one.
  const path = at.at(-1) === "layout" ? at : [...at, "layout"];
  const canHaveLayout = at.at(-1) === "layout" || fault.key === "answers" || /^sections\.\d+$/.test(fault.key);
  if (!layout || fault.file !== job.name || !canHaveLayout) {
    return null;
  }
  return (
    <button class="primary" onClick={() => job.set(path, layout)}>
      {labelOf(path)}: {valueName(path, layout)}
    </button>
  );
}

interface WorkspaceProps {
  panels: Panel[];
  facts(preview: Preview): string[];
  onPanel?: (name: string) => void;
  children(preview: Preview, onPuzzle: (id: string) => void): ComponentChildren;
}

export function Workspace({ panels, facts, onPanel, children }: WorkspaceProps) {
  const job = useJob();
  const [showsText, setShowsText] = useContext(TextMode);
  const [chosen, setChosen] = useState(panels[0]?.name ?? "");
  const [puzzle, setPuzzle] = useState<string>();
  // House levels are made and changed in the sections that use them, unless they lie in a file.
  const placed = [...panels.flatMap((panel) => panel.keys), ...(job.draft.text(["levels"]) ? [] : ["levels"])];
  const hasFault = (panel: Panel) => panel.keys.some((key) => job.hasFaultWithin([key]));
  const choose = (name: string) => {
    setChosen(name);
    onPanel?.(name);
  };
  const showFault = () => {
    const find = () => document.querySelector<HTMLElement>(".settings :is([aria-invalid=true], .group-fault)");
    if (!find() && !showsText) {
      setChosen((panels.find(hasFault) ?? panels.at(-1))?.name ?? "");
    }
    // The panel and the card with the fault need a moment to open.
    setTimeout(() => (find() ? find()?.focus() : setShowsText(true)), 150);
  };
  const tabs = panels.map((panel) => ({ name: panel.name, title: say(`panel.${panel.name}`), hasFault: hasFault(panel) }));
  return (
    <main class={`workspace ${showsText ? "has-text" : ""}`}>
      <section class="settings" aria-label={say("settings")}>
        {showsText ? <TextView /> : (
          <>
            <Tabs label={say("settings")} tabs={tabs} chosen={chosen} onChoose={choose} panel="panel" />
            <div class="panel fields" id="panel" role="tabpanel" aria-label={say(`panel.${chosen}`)} key={chosen}>
              {panels.find((panel) => panel.name === chosen)?.content}
              {chosen === panels.at(-1)?.name && <MoreFields of={job.product} except={[...placed, ...KEYS_OF_IDENTITY]} />}
            </div>
          </>
        )}
      </section>
      <section class={`stage ${job.fault ? "is-stale" : ""}`} aria-label={say("preview")}>
        {job.preview ? children(job.preview, setPuzzle) : (
          <div class="desk is-empty">{job.fault ? <p>{say("no-preview")}</p> : job.isPreviewing && <ProgressBar progress={null} />}</div>
        )}
        <div role="alert">
          {job.fault && (
            <div class="fault-bar">
              <Fault message={job.fault} />
              <FittingLayout fault={job.fault} />
              <button onClick={showFault}>{say("show-me")}</button>
              {job.past.length > 0 && <button onClick={() => job.undo()}>{say("undo-change")}</button>}
            </div>
          )}
        </div>
        <StatusBar facts={facts} />
      </section>
      {puzzle && <PuzzleDialog id={puzzle} onClose={() => setPuzzle(undefined)} />}
    </main>
  );
}
