/** The settings beside the preview, and the printer's verdict under it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Message, type Preview, addressOf } from "../api";
import { Dialog, Icon, ProgressBar, Tabs } from "../controls";
import { Failure, Fault, asSentence } from "../form/fault";
import { MoreFields, ShowText } from "../form/fields";
import { labelOf, valueName } from "../form/labels";
import { useProgress } from "../hooks";
import { PREVIEW_TASK, useJob } from "../job/open_job";
import { PuzzleDialog, useAction } from "../pages/puzzle_dialog";
import { say } from "../words";
import { TextView } from "./text_view";

export const TextMode = createContext<[boolean, (showsText: boolean) => void]>([false, () => undefined]);

export interface Panel {
  name: string;
  /** The job's keys that it has fields for. The last panel also gets all that no panel has. */
  keys: string[];
  content: ComponentChildren;
}

/** These decide which publication a job is, so they are left to the text view. */
const KEYS_OF_IDENTITY = ["product", "name", "catalogue"];

function LockButton({ preview }: { preview: Preview }) {
  const job = useJob();
  const [isAsking, setIsAsking] = useState(false);
  const [run, , error] = useAction();
  const action = preview.isLocked ? "unlock" : "lock";
  const obstacle = !preview.keepsRecord ? "no-record" : !preview.isLocked && !preview.isBuilt && "lock.build-first";
  return (
    <>
      <button class="quiet lock" onClick={() => setIsAsking(true)}>
        <Icon name="lock" />
        <span>{say(preview.isLocked ? "lock.locked" : "lock.lock")}</span>
      </button>
      {isAsking && (
        <Dialog title={say(`lock.${action}`)} onClose={() => setIsAsking(false)}>
          <p>{say(`lock.${action}-help`)}</p>
          {preview.isLocked && <p>{say("lock.keep-files")}</p>}
          <Failure error={error} />
          {obstacle ? <p class="notice">{say(obstacle)}</p> : (
            <div class="row wraps">
              <button class="primary" onClick={() => run(() => job.amend(action).then(() => setIsAsking(false)))}>{say(`lock.${action}`)}</button>
              {preview.isLocked && <a class="button" href={addressOf("zip", { job: job.name })} download>{say("build.zip")}</a>}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

function Notes({ preview }: { preview: Preview }) {
  const [isOpen, setIsOpen] = useState(false);
  const warnings = preview.notes.filter((note) => note.isWarning);
  return warnings.length === 0 ? null : (
    <>
      <button class="quiet is-warning" onClick={() => setIsOpen(true)}><Icon name="alert" />{say("warnings", { n: warnings.length })}</button>
      {isOpen && (
        <Dialog title={say("warnings", { n: warnings.length })} onClose={() => setIsOpen(false)}>
          {warnings.map((note, index) => (
            <p key={index} lang="en">{asSentence(note.cause)} <span class="help">{asSentence(note.hint)}</span></p>
          ))}
        </Dialog>
      )}
    </>
  );
}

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

function StatusBar({ facts }: { facts: (preview: Preview) => string[] }) {
  const job = useJob();
  const { preview, fault } = job;
  const progress = useProgress(PREVIEW_TASK, job.isPreviewing);
  return (
    <div class="status-bar" aria-busy={job.isPreviewing}>
      <span class={`verdict ${fault ? "is-bad" : "is-good"}`} role="status">
        {(fault ?? preview) && <Icon name={fault ? "alert" : "tick"} />}
        {fault ? say("not-ready") : preview && say("suits", { printer: valueName(["printer"], preview.printer) })}
      </span>
      {preview && facts(preview).map((fact) => <span key={fact}>{fact}</span>)}
      <span class="spacer" />
      {progress && <ProgressBar progress={progress} />}
      {preview && <Notes preview={preview} />}
      {preview && preview.product !== "daily" && <LockButton preview={preview} />}
    </div>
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
  const placed = panels.flatMap((panel) => panel.keys);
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
          <ShowText.Provider value={() => setShowsText(true)}>
            <Tabs label={say("settings")} tabs={tabs} chosen={chosen} onChoose={choose} panel="panel" />
            <div class="panel fields" id="panel" role="tabpanel" aria-label={say(`panel.${chosen}`)} key={chosen}>
              {panels.find((panel) => panel.name === chosen)?.content}
              {chosen === panels.at(-1)?.name && <MoreFields of={job.product} except={[...placed, ...KEYS_OF_IDENTITY]} />}
            </div>
          </ShowText.Provider>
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
