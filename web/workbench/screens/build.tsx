/** Building, and the files that a build has written. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Built, type BuiltFile, type BuiltFiles, Cancelled, addressOf, ask, post, uniqueName } from "../api";
import { Dialog, Icon, ProgressBar } from "../controls";
import { Failure, asSentence } from "../form/fault";
import { valueName } from "../form/labels";
import { useAnswer, useProgress } from "../hooks";
import { useJob } from "../job/open_job";
import { fileSize, hasPhrase, longDate, say } from "../words";

export type BuildRequest = "build" | "files";

const MAIN_FILES = ["interior", "cover", "booklet", "sheets", "key", "proof"];
const MOST_FILES_LISTED = 400;

const stemOf = (file: BuiltFile): string => /([^/]*)\.pdf$/.exec(file.name)?.[1] ?? "";

function titleOf(file: BuiltFile): string {
  const phrase = `part.${stemOf(file)}`;
  return file.date ? longDate(file.date) : hasPhrase(phrase) ? say(phrase) : file.name;
}

/** The browser prints a PDF from a frame that is out of sight. */
function print(address: string): void {
  const frame = Object.assign(document.createElement("iframe"), { src: address, className: "unseen", title: say("print"), tabIndex: -1 });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
    } catch {
      open(address);
    }
  });
  document.querySelector("body > iframe")?.remove();
  document.body.append(frame);
}

function FileRows({ files }: { files: BuiltFile[] }) {
  const job = useJob().name;
  return (
    <ul class="files">
      {files.slice(0, MOST_FILES_LISTED).map((file) => {
        const address = addressOf("file", { job, name: file.name });
        const named = (action: string) => `${say(action)}: ${file.name}`;
        return (
          <li key={file.name}>
            <span class="file-name">
              <strong>{titleOf(file)}</strong>
              <span class="help">{file.name} · {fileSize(file.bytes)}</span>
            </span>
            {stemOf(file) && <a class="button" href={address} target="_blank" rel="noreferrer" aria-label={named("open")}>{say("open")}</a>}
            {stemOf(file) && <button aria-label={named("print")} onClick={() => print(address)}>{say("print")}</button>}
            <a class="button" href={`${address}&download=true`} download aria-label={named("download")}>{say("download")}</a>
          </li>
        );
      })}
    </ul>
  );
}

function FileList() {
  const job = useJob();
  const { value, error } = useAnswer(() => ask<BuiltFiles>("files", { job: job.name }), []);
  if (!value || value.files.length === 0) {
    return value ? <p>{say("build.none")}</p> : <Failure error={error} />;
  }
  const rank = (file: BuiltFile) => MAIN_FILES.indexOf(stemOf(file));
  const resend = value.files.filter((file) => file.mustResend);
  const main = value.files.filter((file) => rank(file) >= 0 && !file.date).sort((one, other) => rank(one) - rank(other));
  const others = value.files.filter((file) => !resend.includes(file) && !main.includes(file));
  return (
    <>
      {resend.length > 0 && (
        <section class="notice fields tight">
          <h3>{say("day.resend")}</h3>
          <p>{say("build.resend")}</p>
          <FileRows files={resend} />
        </section>
      )}
      <FileRows files={main} />
      {others.length > 0 && (
        <details class="folded">
          <summary>{say("build.others", { n: others.length })}</summary>
          <FileRows files={others} />
        </details>
      )}
      <div class="row">
        <a class="button primary" href={addressOf("zip", { job: job.name })} download>{say("build.zip")}</a>
      </div>
      <p class="help">{say("build.folder", { folder: value.folder })}</p>
    </>
  );
}

function Outcome({ built }: { built: Built }) {
  const printer = valueName(["printer"], useJob().preview?.printer ?? "");
  const pagesRemoved = built.removed.filter((name) => name.endsWith(".html"));
  return (
    <>
      <p class="finding is-good" role="status"><Icon name="tick" />{say("build.passed", { printer })}</p>
      <p class="help">{say("build.proved", { puzzles: built.puzzles, pages: built.pages })}</p>
      {built.setAside > 0 && <p class="notice">{say("build.set-aside")}</p>}
      {pagesRemoved.length > 0 && <p class="notice">{say("build.take-down", { files: pagesRemoved.join(", ") })}</p>}
      {built.notes.filter((note) => note.isWarning).map((note, index) => (
        <p key={index} class="notice" lang="en">{asSentence(note.cause)}</p>
      ))}
    </>
  );
}

export function BuildDialog({ request, onClose }: { request: BuildRequest; onClose(): void }) {
  const job = useJob();
  const [task] = useState(uniqueName);
  const [isStopping, setIsStopping] = useState(false);
  const mayStart = useRef(true);
  const build = async () => {
    const shown = await job.asShown();
    if (!mayStart.current) {
      throw new Cancelled();
    }
    return post<Built>("build", { ...shown, task }).finally(() => void job.refresh());
  };
  const { value: built, error, isPending } = useAnswer(() => (request === "build" ? build() : Promise.resolve(undefined)), []);
  const isBuilding = isPending && request === "build";
  const progress = useProgress(task, isBuilding);
  useEffect(() => {
    // The call to cancel may arrive before the build does, so it is repeated.
    const timer = isStopping && isBuilding ? setInterval(() => post("cancel", { task }).catch(() => undefined), 100) : undefined;
    return () => clearInterval(timer);
  }, [isStopping, isBuilding]);
  const stop = () => {
    mayStart.current = false;
    setIsStopping(true);
    if (job.isPreviewing && !progress) {
      onClose();
    }
  };
  if (isBuilding) {
    return (
      <Dialog title={say("build.building")}>
        <ProgressBar progress={progress} />
        <div class="row"><button aria-disabled={isStopping} onClick={stop}>{say("cancel")}</button></div>
      </Dialog>
    );
  }
  return (
    <Dialog key="ended" title={say(error ? "build.not-built" : "files")} onClose={onClose}>
      <Failure error={error} />
      {Boolean(error) && <p role="status">{say("build.unchanged")}</p>}
      {built && <Outcome built={built} />}
      {request === "files" && <p class="help">{say("build.earlier")}</p>}
      {!error && <FileList />}
    </Dialog>
  );
}
