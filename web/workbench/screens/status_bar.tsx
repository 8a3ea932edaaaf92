/** The bar under the pages: the printer's verdict, the warnings and the lock. */
import { useState } from "preact/hooks";
import { type Preview, addressOf } from "../api";
import { Dialog, Icon, ProgressBar } from "../controls";
import { Failure, asSentence } from "../form/fault";
import { valueName } from "../form/labels";
import { useAction, useProgress } from "../hooks";
import { PREVIEW_TASK, useJob } from "../job/open_job";
import { say } from "../words";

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

export function StatusBar({ facts }: { facts: (preview: Preview) => string[] }) {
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
