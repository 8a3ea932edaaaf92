/** What the program offers. It is asked once, so that the page lists no keys or kinds of its own. */
import { type About, type Kind, type KindOffer, ask } from "./api";
import { loadSchema, plain } from "./job/schema";
import { recall, remember } from "./storage";
import { loadWords } from "./words";

export let about: About;
export let kinds: Kind[] = [];

export async function chooseLanguage(language: string): Promise<void> {
  [kinds] = await Promise.all([ask<Kind[]>("kinds", { language }), loadWords(language)]);
  remember("language", language);
}

export async function connect(): Promise<void> {
  about = await ask<About>("about");
  loadSchema(about.schema);
  const wanted = [recall<string>("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  await chooseLanguage(wanted.find((one) => one && about.languages.includes(one)) ?? "en");
}

export const defaultKind = (): string => kinds[0]?.name ?? "";

export const rulesOf = (kind: string): string[] => kind.split("+").map(plain);

export function kindTitle(kind: string): string {
  const titleOf = (rule: string) => kinds.find((one) => one.name === rule)?.title ?? rule;
  return rulesOf(kind).map(titleOf).join(" + ");
}

const offers = new Map<string, KindOffer>();

export async function offerOf(name: string): Promise<KindOffer> {
  const offer = offers.get(name) ?? (await ask<KindOffer>("kind", { name }));
  offers.set(name, offer);
  return offer;
}
