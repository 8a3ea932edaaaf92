/** Building, and the files that a build has written. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Built, type BuiltFile, type BuiltFiles, Cancelled, type Message, addressOf, ask, post, uniqueName } from "../api";
import { Dialog, Icon, ProgressBar } from "../controls";
import { Failure, asSentence } from "../form/fault";
import { WHOLE_TERM, subfolderName, valueName } from "../form/labels";
import { useAnswer, useProgress } from "../hooks";
import { type OpenJob, useJob } from "../job/open_job";
import { fileSize, hasPhrase, longDate, say } from "../words";

export type BuildRequest = "build" | "files";

const MAIN_FILES = ["interior", "cover", "booklet", "sheets", "key", "proof"];
const MOST_FILES_LISTED = 400;
const NEWS: [string, RegExp][] = [
  ["build.new-pupils", /^these pupils have a sheet for the first time: (?<names>.+)/],
  ["build.changed-sheets", /^print again, as their sheets have changed: (?<names>.+)/],
  ["build.renumbered", /^this build gave another number to (?<count>\d+)/],
];

const stemOf = (file: BuiltFile): string => /([^/]*)\.pdf$/.exec(file.name)?.[1] ?? "";

function titleOf(file: BuiltFile): string {
  // The files of one pupil have the code of their sheet in their names.
  const phrase = `part.${stemOf(file).replace(/^sheet-.*/, "sheets").replace(/^key-.*/, "key")}`;
  if (file.date) {
    return [longDate(file.date), subfolderName(file.subfolder)].filter(Boolean).join(" · ");
  }
  return hasPhrase(phrase) ? say(phrase) : file.name;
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

/** The files of the whole job, or of one edition or week. */
function FileSet({ files }: { files: BuiltFile[] }) {
  const rank = (file: BuiltFile) => MAIN_FILES.indexOf(stemOf(file));
  const main = files.filter((file) => rank(file) >= 0 && !file.date).sort((one, other) => rank(one) - rank(other));
  const others = files.filter((file) => !file.mustResend && !main.includes(file));
  return (
    <>
      <FileRows files={main} />
      {others.length > 0 && (
        <details class="folded">
          <summary>{say("build.others", { n: others.length })}</summary>
          <FileRows files={others} />
        </details>
      )}
    </>
  );
}

function Subfolder({ subfolder, files }: { subfolder: string; files: BuiltFile[] }) {
  const job = useJob().name;
  const name = subfolderName(subfolder);
  return (
    <section class="fields tight">
      <div class="row ruled">
        <h3>{name}</h3>
        {files.length > 2 && (
          <a class="button" href={addressOf("zip", { job, subfolder })} download aria-label={`${say("build.own-zip")}: ${name}`}>
            {say("build.own-zip")}
          </a>
        )}
      </div>
      <FileSet files={files} />
    </section>
  );
}

function FileList() {
  const job = useJob();
  const { value, error } = useAnswer(() => ask<BuiltFiles>("files", { job: job.name }), []);
  if (!value || value.files.length === 0) {
    return value ? <p>{say("build.none")}</p> : <Failure error={error} />;
  }
  const resend = value.files.filter((file) => file.mustResend);
  const subfolders = [...new Set(value.files.map((file) => file.subfolder))];
  return (
    <>
      {resend.length > 0 && (
        <section class="notice fields tight">
          <h3>{say("day.resend")}</h3>
          <p>{say("build.resend")}</p>
          <FileRows files={resend} />
        </section>
      )}
      {subfolders.map((subfolder) => {
        const files = value.files.filter((file) => file.subfolder === subfolder);
        return subfolder ? <Subfolder key={subfolder} subfolder={subfolder} files={files} /> : <FileSet key="" files={files} />;
      })}
      <div class="row">
        <a class="button primary" href={addressOf("zip", { job: job.name })} download>{say("build.zip")}</a>
      </div>
      <p class="help">{say("build.folder", { folder: value.folder })}</p>
    </>
  );
}

/** The printers of all the editions, whichever of them is in view. */
function printersOf({ draft, preview }: OpenJob): string {
  const printers = draft.keys(["editions"]).map((name) => draft.text(["editions", name, "printer"]) || draft.text(["printer"]));
  const known = printers.length > 0 && !printers.includes("") ? printers : [preview?.printer ?? ""];
  return [...new Set(known.map((printer) => valueName(["printer"], printer)))].join(", ");
}

/** Those of a build's notes that change what the user must print, in the workbench's words. */
function newsIn(notes: Message[]): string[] {
  const news = notes.flatMap((note) =>
    NEWS.flatMap(([phrase, pattern]) => {
      const match = pattern.exec(note.cause);
      return match && !note.isWarning ? say(phrase, match.groups) : [];
    }),
  );
  return [...new Set(news)];
}

function Outcome({ built }: { built: Built }) {
  const printer = printersOf(useJob());
  const pagesRemoved = built.removed.filter((name) => name.endsWith(".html"));
  return (
    <>
      <p class="finding is-good" role="status"><Icon name="tick" />{say("build.passed", { printer })}</p>
      <p class="help">{say("build.proved", { puzzles: built.puzzles, pages: built.pages })}</p>
      {newsIn(built.notes).map((news) => <p key={news} class="notice">{news}</p>)}
      {built.setAside > 0 && <p class="notice">{say("build.set-aside")}</p>}
      {pagesRemoved.length > 0 && <p class="notice">{say("build.take-down", { files: pagesRemoved.join(", ") })}</p>}
      {built.notes.filter((note) => note.isWarning).map((note, index) => (
        <p key={index} class="notice" lang="en">{asSentence(note.cause)}</p>
      ))}
    </>
  );
}

/** What a build for one pupil has written. */
function PupilsFiles({ built }: { built: Built }) {
  const job = useJob();
  const { value, error } = useAnswer(() => ask<BuiltFiles>("files", { job: job.name }), []);
  const written = value?.files.filter((file) => stemOf(file) && built.written.includes(file.name)) ?? [];
  const sheetsFirst = written.toSorted((one, other) => Number(stemOf(one).startsWith("key")) - Number(stemOf(other).startsWith("key")));
  const term = sheetsFirst.filter((file) => file.subfolder.endsWith(WHOLE_TERM));
  const weeks = written.filter((file) => !term.includes(file));
  return (
    <>
      <Failure error={error} />
      <FileRows files={term.length > 0 ? term : sheetsFirst} />
      {term.length > 0 && weeks.length > 0 && (
        <details class="folded">
          <summary>{say("build.each-week")}</summary>
          <FileRows files={weeks} />
        </details>
      )}
    </>
  );
}

interface BuildDialogProps {
  request: BuildRequest;
  /** The one pupil whose sheets are wanted, as the program is told it, and the dialog's title. */
  only?: { pupil: string; title: string };
  onClose(): void;
}

export function BuildDialog({ request, only, onClose }: BuildDialogProps) {
  const job = useJob();
  const [task] = useState(uniqueName);
  const [isStopping, setIsStopping] = useState(false);
  const mayStart = useRef(true);
  const build = async () => {
    const shown = await job.asShown();
    if (!mayStart.current) {
      throw new Cancelled();
    }
    return post<Built>("build", { ...shown, task, only: only?.pupil ?? "" }).finally(() => void job.refresh());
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
    <Dialog key="ended" title={error ? say("build.not-built") : (only?.title ?? say("files"))} onClose={onClose}>
      <Failure error={error} />
      {Boolean(error) && <p role="status">{say("build.unchanged")}</p>}
      {built && <Outcome built={built} />}
      {request === "files" && <p class="help">{say("build.earlier")}</p>}
      {!error && (only && built ? <PupilsFiles built={built} /> : <FileList />)}
    </Dialog>
  );
}
