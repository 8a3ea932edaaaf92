/** Dates are texts of the form 2031-02-14, as in a job. */

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** Any Monday, from which the names of the weekdays are taken. */
export const A_MONDAY = "2024-01-01";

function dateFrom(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

function partsOf(date: string): [number, number, number] {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  return [year, month, day];
}

/** A job may leave out leading zeros. Returns nothing for a text that is not a date. */
export function standardDate(text: string): string {
  return /^\d{4}-\d\d?-\d\d?$/.test(text.trim()) ? dateFrom(...partsOf(text)) : "";
}

export function daysAfter(date: string, count: number): string {
  const [year, month, day] = partsOf(date);
  return dateFrom(year, month, day + count);
}

/** The first day of the date's month, or of one that is `later` months on. */
export function monthStart(date: string, later = 0): string {
  const [year, month] = partsOf(date);
  return dateFrom(year, month + later, 1);
}

export const monthEnd = (date: string): string => daysAfter(monthStart(date, 1), -1);

/** From 0 for Monday. */
const weekdayOf = (date: string): number => (new Date(`${date}T12:00:00Z`).getUTCDay() + 6) % 7;

/** The weeks that a month touches, each from Monday. */
export function weeksOf(month: string): string[][] {
  const weeks = [];
  for (let monday = daysAfter(month, -weekdayOf(month)); monday <= monthEnd(month); monday = daysAfter(monday, 7)) {
    weeks.push(WEEKDAYS.map((_, day) => daysAfter(monday, day)));
  }
  return weeks;
}

/** From the day after a date to the end of that day's month. */
export function rangeAfter(last: string): [from: string, to: string] {
  const from = daysAfter(last, 1);
  return [from, monthEnd(from)];
}
