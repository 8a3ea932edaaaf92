/** The workbench's own words, from templates/workbench/words, and dates and numbers to match. */
import { parse } from "yaml";
import { ask } from "./api";

interface Phrases {
  [key: string]: string | Phrases;
}

export let language = "en";
let locale = "en-GB";
let phrases = new Map<string, string>();
let printed: Record<string, string> = {};

function flattened(tree: Phrases, start = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[start + key, value]] : flattened(value, `${start}${key}.`),
  );
}

export async function loadWords(wanted: string): Promise<void> {
  const answer = await ask<{ own: string; printed: Record<string, string> }>("words", { language: wanted });
  phrases = new Map(flattened(parse(answer.own, { schema: "failsafe" })));
  printed = answer.printed;
  language = document.documentElement.lang = wanted;
  locale = navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(wanted)) ?? wanted;
}

export const hasPhrase = (key: string): boolean => phrases.has(key);

/** The filling `n` chooses among a phrase's plural forms. */
export function say(key: string, fillings: Record<string, string | number> = {}): string {
  const form = new Intl.PluralRules(locale).select(Number(fillings.n));
  const phrase = phrases.get(key) ?? phrases.get(`${key}.${form}`) ?? phrases.get(`${key}.other`) ?? key;
  return phrase.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const filling = fillings[name] ?? whole;
    return typeof filling === "number" ? filling.toLocaleString(locale, { maximumFractionDigits: 1 }) : filling;
  });
}

/** For a key or a value that is newer than these words. */
export function spelledOut(name: string): string {
  const words = name.replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const levelName = (level: string): string => printed[`level.${level}`] ?? spelledOut(level);

export const gridName = (size: string): string => `${size}×${size}`;

/** Nothing, for a small step of one rule that the printed wording has no title for. */
export const printedTechniqueName = (name: string): string | undefined => printed[`lesson.${name}.title`];

export function languageName(tag: string): string {
  return spelledOut(new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag);
}

export function dateName(date: string, form: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00:00Z`).toLocaleDateString(locale, { ...form, timeZone: "UTC" });
}

export const longDate = (date: string): string => dateName(date, { weekday: "long", day: "numeric", month: "long" });

export const shortDate = (date: string): string => dateName(date, { day: "numeric", month: "short" });

export const durationName = (count: number, unit: string): string => count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

export function momentName(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function fileSize(bytes: number): string {
  const isLarge = bytes >= 1e6;
  const size = isLarge ? bytes / 1e6 : Math.ceil(bytes / 1e3);
  const unit = isLarge ? "megabyte" : "kilobyte";
  return size.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}
