/** The calls of src/workbench, and the shapes of their answers. */

export interface Message {
  cause: string;
  hint: string;
  file: string;
  line: number;
  /** The way to the value in the job, such as `sections.0.level`. */
  key: string;
  isWarning?: boolean;
}

/** Left, top, width and height, as shares of an image. */
export type Box = [number, number, number, number];

export interface About {
  folder: string;
  schema: string;
  languages: string[];
  patterns: string[];
  mostUploadBytes: number;
  today: string;
}

export interface Starter {
  name: string;
  product: string;
  isSample: boolean;
  image: string;
}

export interface ListedJob {
  name: string;
  product: string;
  title: string;
  revision: string;
  modified: number;
}

export interface StoredJob {
  text: string;
  /** Empty if there is no such file. */
  revision: string;
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface PlacedPuzzle {
  id: string;
  label: string;
  date: string;
  pupil: string;
  kind: string;
  level: string;
  isLocked: boolean;
  /** It comes from a file or a reprint, so no other can be dealt for it. */
  isOwn: boolean;
}

export interface Day {
  number: number;
  isLocked: boolean;
  isBuilt: boolean;
  mustResend: boolean;
  puzzles: PlacedPuzzle[];
}

/** One of the files that a build would write. Lengths are in millimetres. */
export interface Part {
  name: string;
  pages: number;
  width: number;
  height: number;
  date: string;
}

export interface Preview {
  id: number;
  product: string;
  printer: string;
  /** Stands for these puzzles in these places. A build that would print others stops. */
  shown: string;
  seed: string;
  statesSeed: boolean;
  keepsRecord: boolean;
  puzzles: number;
  isBuilt: boolean;
  isLocked: boolean;
  subfolder: string;
  subfolders: string[];
  parts: Part[];
  spine: number;
  outline: [number, string][];
  sectionPages: number[];
  /** For each section, the printed pages between its last puzzle and the next section's first. */
  pagesAfterSections: number[][];
  days: Record<string, Day>;
  pupils: { name: string; group: number }[];
  notes: Message[];
}

export interface PageImage {
  image: string;
  grids: { id: string; role: string; label: string; box: Box }[];
}

export interface Kind {
  name: string;
  title: string;
  /** As a newspaper prints them. */
  rules: string;
}

export interface KindOffer {
  usualSize: number;
  /** By size. */
  levels: Record<string, string[]>;
  /** The rules that can be joined to it. */
  partners: string[];
  techniques: { name: string; isStandard: boolean }[];
  /** The keys of a section that mean nothing for it. */
  unusedKeys: string[];
}

export interface Verdict {
  title: string;
  status: "unique" | "multiple" | "none" | "unproven";
  solutions: number;
  hasMore: boolean;
  fault: string;
  isFilledIn: boolean;
  level: string;
  rating: number;
}

/** The digits that a player has written into a puzzle. */
export interface Game {
  line: number;
  entries: { cell: number; digit: number; isWrong: boolean }[];
}

export interface CheckedPuzzle extends Verdict {
  game?: Game;
  line: number;
  /** The number of the earlier puzzle that it repeats, or 0. */
  repeats: number;
  record: string;
}

export interface GridImage {
  image: string;
  box: Box;
}

export interface Step {
  text: string;
  cells: number[];
  placed: { cell: number; digit: number }[];
  struck: { cell: number; digit: number }[];
  ships?: number[];
  water?: number[];
}

export interface Explanation extends Verdict {
  rows: number;
  columns: number;
  grid: GridImage;
  answer?: GridImage;
  differences: { cell: number; digits: number[] }[];
  steps: Step[];
}

/** A column of a class list that could hold the pupils' groups. */
export interface Grouping {
  /** From 1. */
  number: number;
  heading: string;
  /** One for each name. */
  cells: string[];
}

export interface ClassList {
  names: string[];
  leftOut: string[];
  groupings: Grouping[];
}

export interface Built {
  puzzles: number;
  pages: number;
  setAside: number;
  written: string[];
  removed: string[];
  notes: Message[];
}

export interface BuiltFile {
  name: string;
  /** That of its edition or week. */
  subfolder: string;
  bytes: number;
  date: string;
  mustResend: boolean;
}

export interface BuiltFiles {
  folder: string;
  files: BuiltFile[];
}

/** The program refused a call, and said why. */
export class Refusal extends Error {
  constructor(readonly detail: Message) {
    super(detail.cause);
  }
}

/** Newer work took the place of this call, or the user stopped it. */
export class Cancelled extends Error {}

/** The workbench has stopped, or has been started again with another token. */
class Unreachable extends Error {}

type Values = Record<string, string | number | boolean>;

const token = new URLSearchParams(location.search).get("token") ?? "";

export function addressOf(name: string, values: Values = {}): string {
  const pairs = Object.entries({ ...values, token }).map(([key, value]) => [key, String(value)]);
  return `api/${name}?${new URLSearchParams(pairs)}`;
}

async function request<Answer>(address: string, options: RequestInit): Promise<Answer> {
  let response: Response;
  let answer;
  try {
    response = await fetch(address, options);
    answer = await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) {
    return answer;
  }
  if (answer.cancelled) {
    throw new Cancelled();
  }
  throw answer.error ? new Refusal(answer.error) : new Unreachable();
}

export function ask<Answer>(name: string, values: Values = {}): Promise<Answer> {
  return request(addressOf(name, values), {});
}

export function post<Answer>(name: string, values: Values = {}, body: string | Blob = ""): Promise<Answer> {
  const headers = { "Content-Type": "application/octet-stream" };
  return request(addressOf(name, values), { method: "POST", headers, body });
}

/** A name for a task that no other tab will use. */
export function uniqueName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Runs a few calls at a time, so that a gallery's pictures leave the browser's connections free
 * for the preview. A call that is no longer wanted when its turn comes is cancelled.
 */
export function limitedTo(most: number) {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async <Answer>(isWanted: () => boolean, call: () => Promise<Answer>): Promise<Answer> => {
    if (running < most) {
      running += 1;
    } else {
      await new Promise<void>((resume) => waiting.push(resume));
    }
    try {
      if (!isWanted()) {
        throw new Cancelled();
      }
      return await call();
    } finally {
      const next = waiting.shift();
      running -= next ? 0 : 1;
      next?.();
    }
  };
}
