/** A job that is open in this tab: its text, its history and its preview. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Cancelled, type Message, type Preview, Refusal, type StoredJob, post, uniqueName } from "../api";
import { about } from "../program";
import { recall, remember } from "../storage";
import { Draft, type Path, type Value } from "./draft";
import { Saver } from "./saver";
import { plain } from "./schema";

const PAUSE_MS = 180;
const TYPING_MS = 1500;
const WATCH_MS = 2000;
const MOST_UNDONE = 200;
const SPINE = ["cover", "spine"];

const asksForSpine = (answer: unknown): boolean => answer instanceof Refusal && answer.detail.cause.endsWith("no formula for the spine");

/** A new preview of this tab cancels its older ones. */
export const PREVIEW_TASK = `preview ${uniqueName()}`;

/** One value and a list of that one value are the same to the program, so a 0 is left out. */
function routeOf(path: Path): string {
  return path.map((step) => (String(step) === "0" ? "" : `${plain(String(step))}.`)).join("");
}

export class OpenJob {
  draft: Draft;
  readonly saver: Saver;
  /** The last good one. It stays while the job has a fault. */
  preview?: Preview;
  fault?: Message;
  isPreviewing = true;
  wasChangedElsewhere = false;
  past: string[];
  future: string[];
  private subfolder = "";
  /** The field whose change brought the fault. */
  private blamed?: Path;
  private lastEdit?: { path: Path; time: number };
  private request = 0;
  private previewing: Promise<void> = Promise.resolve();
  private pause?: number;
  private readonly watch: number;
  private readonly historyKey: string;

  constructor(
    readonly name: string,
    stored: StoredJob,
    private readonly changed: () => void,
  ) {
    this.saver = new Saver(name, stored, { changed, replaced: (text) => this.takeFromElsewhere(text) });
    this.draft = new Draft(this.saver.text);
    this.historyKey = `history ${about.folder}/${name}`;
    [this.past, this.future] = recall<[string[], string[]]>(this.historyKey, "sessionStorage") ?? [[], []];
    this.watch = setInterval(() => this.saver.sync(), WATCH_MS);
    void this.flush();
  }

  close(): void {
    clearInterval(this.watch);
    clearTimeout(this.pause);
    this.request += 1;
    void this.saver.sync();
  }

  get product(): string {
    return plain(this.draft.text(["product"]));
  }

  /** Changes to one path that follow closely, as in typing, are undone together. */
  edit(path: Path, change: (draft: Draft) => void, isTyping = false): void {
    const draft = new Draft(this.draft.source);
    change(draft);
    this.write(draft.toString(), path, isTyping);
  }

  set(path: Path, value: Value | undefined, isTyping = false): void {
    this.edit(path, (draft) => draft.set(path, value), isTyping);
  }

  write(text: string, path: Path, isTyping: boolean): void {
    if (text === this.draft.source) {
      return;
    }
    const last = this.lastEdit;
    if (!isTyping || !last || routeOf(last.path) !== routeOf(path) || Date.now() - last.time > TYPING_MS) {
      this.past = [...this.past.slice(-MOST_UNDONE), this.draft.source];
    }
    this.future = [];
    this.lastEdit = { path, time: isTyping ? Date.now() : 0 };
    this.wasChangedElsewhere = false;
    this.show(text, isTyping ? PAUSE_MS : 0);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  showSubfolder(subfolder: string): void {
    this.subfolder = subfolder;
    void this.refresh();
  }

  /** The fault, if it belongs at this field. */
  faultAt(path: Path): Message | undefined {
    const routes = [this.faultRoute(), this.blamed && routeOf(this.blamed)];
    return routes.includes(routeOf(path)) ? this.fault : undefined;
  }

  hasFaultWithin(path: Path): boolean {
    const start = routeOf(path);
    const isWithin = (route: string) =>
      route.startsWith(start) && !(path.at(-1) === 0 && /^\d+\./.test(route.slice(start.length)));
    return this.fault !== undefined && isWithin(this.faultRoute() || routeOf(this.blamed ?? []));
  }

  /** Saves and previews at once, and waits for both. */
  async flush(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    await Promise.all([this.saver.sync(), this.refresh()]);
  }

  /** What a build or an amendment is told, so that it acts on exactly what is shown. */
  async asShown(): Promise<{ job: string; revision: string; shown: string }> {
    while (this.isPreviewing && this.saver.state !== "unreachable") {
      await (this.pause === undefined ? this.previewing : this.flush());
    }
    await this.saver.sync();
    const refusal = this.fault ? new Refusal(this.fault) : this.saver.refusal;
    if (refusal && (this.fault || this.saver.state === "refused")) {
      throw refusal;
    }
    const revision = this.saver.state === "saved" ? this.saver.stored.revision : "";
    return { job: this.name, revision, shown: this.preview?.shown ?? "" };
  }

  async amend(action: "replace" | "lock" | "unlock", where = ""): Promise<void> {
    try {
      await post("amend", { ...(await this.asShown()), action, where });
    } finally {
      await this.refresh();
    }
  }

  refresh(): Promise<void> {
    this.request += 1;
    this.isPreviewing = true;
    this.changed();
    this.previewing = this.makePreview(this.request);
    return this.previewing;
  }

  private async makePreview(request: number): Promise<void> {
    const values = { job: this.name, task: PREVIEW_TASK, subfolder: this.subfolder };
    const previewOf = (text: string) => post<Preview>("preview", values, text).catch((error: Error) => error);
    const answer = await previewOf(this.draft.source);
    // A printer can tell the spine only from the finished pages, so those are shown without it.
    const withoutSpine = asksForSpine(answer) && request === this.request ? await previewOf(this.withFlatSpine()) : undefined;
    if (request !== this.request) {
      return;
    }
    if (answer instanceof Cancelled) {
      // An older request reached the program after this one, and stopped it.
      return this.refresh();
    }
    this.isPreviewing = false;
    if (withoutSpine && !(withoutSpine instanceof Error)) {
      this.preview = withoutSpine;
    }
    if (answer instanceof Refusal && asksForSpine(answer)) {
      this.blamed = undefined;
      this.fault = { ...answer.detail, key: answer.detail.key.replace(/^cover$/, SPINE.join(".")) };
    } else if (answer instanceof Refusal) {
      this.blamed = this.fault?.cause === answer.detail.cause ? this.blamed : this.lastEdit?.path;
      this.fault = answer.detail;
    } else if (!(answer instanceof Error)) {
      this.preview = answer;
      this.fault = this.blamed = undefined;
      this.pinSeed(answer);
    }
    this.changed();
  }

  private withFlatSpine(): string {
    const draft = new Draft(this.draft.source);
    draft.set(SPINE, "0mm");
    return draft.toString();
  }

  /** With no seed, the build would draw its own, and print other puzzles than those shown. */
  private pinSeed(preview: Preview): void {
    if (!preview.statesSeed && !preview.isBuilt && this.draft.isReadable) {
      const draft = new Draft(this.draft.source);
      draft.set(["seed"], preview.seed);
      this.show(draft.toString());
    }
  }

  private faultRoute(): string | undefined {
    return this.fault?.file === this.name && this.fault.key ? routeOf(this.fault.key.split(".")) : undefined;
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text !== undefined) {
      to.push(this.draft.source);
      this.lastEdit = undefined;
      this.wasChangedElsewhere = false;
      this.show(text);
    }
  }

  private takeFromElsewhere(text: string): void {
    this.write(text, [], false);
    this.wasChangedElsewhere = true;
  }

  private show(text: string, pause = PAUSE_MS): void {
    this.draft = new Draft(text);
    this.saver.keep(text);
    remember(this.historyKey, [this.past.slice(-30), this.future.slice(-30)], "sessionStorage");
    this.request += 1;
    this.isPreviewing = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.flush(), pause);
    this.changed();
  }
}

/** Its value is wrapped afresh at each change, so that all who use it are drawn again. */
export const JobContext = createContext<{ job: OpenJob } | undefined>(undefined);

export function useJob(): OpenJob {
  const context = useContext(JobContext);
  if (!context) {
    throw new Error("no job is open");
  }
  return context.job;
}
