/** Tiny jobs, whose real pages are the pictures by which things are chosen. */
import { limitedTo, post, uniqueName } from "../api";
import type { Value } from "../job/draft";
import { language } from "../words";

export type Keys = Record<string, Value>;

export interface Specimen {
  view: "grid" | "page" | "answers" | "cover";
  dpi: number;
  job: Keys;
}

const BARE_PARTS = Object.fromEntries(
  ["title", "copyright", "contents", "how_to_play", "openers", "answers"].map((part) => [part, "false"]),
);

const bareBook = (keys: Keys): Keys => ({ product: "book", seed: "1", language, page: "a4", parts: BARE_PARTS, ...keys });

export function gridSpecimen(section: Keys): Specimen {
  const sections = [{ count: "1", level: "easy", layout: "one-up", ...section }];
  return { view: "grid", dpi: 44, job: bareBook({ theme: "classic", colour: "full", sections }) };
}

export function themeSpecimen(theme: string): Specimen {
  const sections = [{ count: "2", level: "easy", layout: "two-up" }];
  return { view: "page", dpi: 64, job: bareBook({ theme, page: "a5", sections }) };
}

export function layoutSpecimen(layout: string): Specimen {
  return { view: "page", dpi: 44, job: bareBook({ sections: [{ count: "6", level: "easy", layout }] }) };
}

export function answersSpecimen(layout: string): Specimen {
  const sections = [{ count: "20", level: "easy", layout: "key-twenty" }];
  const parts = { ...BARE_PARTS, answers: "true" };
  return { view: "answers", dpi: 44, job: bareBook({ sections, parts, answers: { layout } }) };
}

export function coverSpecimen(design: string, words: Keys): Specimen {
  const sections = [{ count: "2", level: "easy" }];
  const cover = { design, line: "none", spine: "5mm" };
  return { view: "cover", dpi: 56, job: bareBook({ ...words, page: "6x9in", sections, cover }) };
}

const inTurn = limitedTo(2);
const images = new Map<string, string>();

export async function imageOf(specimen: Specimen, isWanted: () => boolean): Promise<string> {
  const { view, dpi, job } = specimen;
  const key = JSON.stringify(specimen);
  const draw = () => post<{ image: string }>("specimen", { view, dpi, task: uniqueName() }, JSON.stringify(job));
  const image = images.get(key) ?? (await inTurn(isWanted, draw)).image;
  images.set(key, image);
  return image;
}
