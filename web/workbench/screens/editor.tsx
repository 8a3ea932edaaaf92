/** What the screens of a book, a daily and a class set share: the bar, saving and building. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { type StoredJob, ask } from "../api";
import { Dialog, Icon, IconButton, ProgressBar } from "../controls";
import { Failure } from "../form/fault";
import { TextMode } from "../form/fields";
import { useAction, useAnswer } from "../hooks";
import { JobContext, OpenJob, useJob } from "../job/open_job";
import { say } from "../words";
import { Book } from "./book";
import { BuildDialog, type BuildRequest } from "./build";
import { Class } from "./class";
import { Daily } from "./daily";
import { START, placeOfJob } from "./places";

function ConflictDialog() {
  const job = useJob();
  const [run, , error] = useAction();
  const isGone = job.saver.stored.revision === "";
  const keepBoth = async () => {
    const copy = await job.saver.saveCopy();
    job.saver.takeStored();
    location.hash = placeOfJob(copy);
  };
  return (
    <Dialog title={say("conflict.heading")}>
      <p>{say(isGone ? "conflict.gone" : "conflict.lead")}</p>
      <Failure error={error} />
      <div class="row wraps">
        {!isGone && <button onClick={() => job.saver.takeStored()}>{say("conflict.theirs")}</button>}
        <button class="primary" onClick={() => run(keepBoth)}>{say("conflict.copy")}</button>
      </div>
    </Dialog>
  );
}

function useUndoKeys(job: OpenJob): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const hasOwnUndo = event.target instanceof Element && event.target.closest("[data-own-undo]");
      if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !hasOwnUndo) {
        event.preventDefault();
        job[key === "y" || event.shiftKey ? "redo" : "undo"]();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [job]);
}

/** A picture or a list that the job names may have been changed in another program. */
function useRefreshOnReturn(job: OpenJob): void {
  useEffect(() => {
    const onReturn = () => document.hidden || job.isPreviewing || job.flush();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [job]);
}

function Opened() {
  const job = useJob();
  const [wantsText, setWantsText] = useState(false);
  const [build, setBuild] = useState<BuildRequest>();
  const Screen = { book: Book, daily: Daily, worksheet: Class }[job.preview?.product ?? job.product];
  const needsText = !job.draft.isReadable || !Screen;
  const title = job.draft.text(["title"]) || job.name;
  const { state } = job.saver;
  useUndoKeys(job);
  useRefreshOnReturn(job);
  useEffect(() => void (document.title = `${title} – Gridpress`), [title]);
  useEffect(() => setWantsText((was) => was || needsText), [needsText]);
  // The program has come back, so the preview that could not be made is asked for again.
  useEffect(() => void (state === "saved" && !job.preview && !job.isPreviewing && !job.fault && job.refresh()), [state]);
  const showsText = wantsText || needsText;
  const Shown = Screen ?? Book;
  return (
    <div class="editor">
      <header class="bar">
        <a class="back" href={START}><Icon name="left" />{say("all-work")}</a>
        <h1>{title}</h1>
        <span class={`save-state is-${state}`}>{say(state === "saved" || state === "saving" ? state : "unsaved")}</span>
        <span class="spacer" />
        <IconButton icon="undo" label={say("undo")} disabled={job.past.length === 0} onClick={() => job.undo()} />
        <IconButton icon="redo" label={say("redo")} disabled={job.future.length === 0} onClick={() => job.redo()} />
        <button class="quiet" aria-pressed={showsText} onClick={() => setWantsText(!showsText)}>{say("text-view")}</button>
        <button onClick={() => setBuild("files")}>{say("files")}</button>
        <button class="primary" onClick={() => setBuild("build")}>{say(job.product === "worksheet" ? "build.sheets" : "build.files")}</button>
      </header>
      <div role="status">
        {state === "unreachable" && <p class="notice is-bad">{say("stopped")} {say("kept")}</p>}
        {job.wasChangedElsewhere && <p class="notice">{say("changed-elsewhere")}</p>}
      </div>
      {state === "refused" && <Failure error={job.saver.refusal} />}
      <TextMode.Provider value={[showsText, setWantsText]}>
        <Shown />
      </TextMode.Provider>
      {build && <BuildDialog request={build} onClose={() => setBuild(undefined)} />}
      {state === "conflict" && <ConflictDialog />}
    </div>
  );
}

function Loaded({ name, stored }: { name: string; stored: StoredJob }) {
  const [, setChanges] = useState(0);
  const job = useMemo(() => new OpenJob(name, stored, () => setChanges((count) => count + 1)), []);
  useEffect(() => () => job.close(), []);
  return (
    <JobContext.Provider value={{ job }}>
      <Opened />
    </JobContext.Provider>
  );
}

export function Editor({ name }: { name: string }) {
  const { value: stored, error } = useAnswer(() => ask<StoredJob>("job", { job: name }), [name]);
  if (stored?.revision) {
    return <Loaded name={name} stored={stored} />;
  }
  return (
    <main class="start">
      {stored || error ? <h1>{say("no-job", { name })}</h1> : <ProgressBar progress={null} />}
      <Failure error={error} />
      <a class="back" href={START}><Icon name="left" />{say("all-work")}</a>
    </main>
  );
}
