/** A daily's dates, and the panel of the one that is chosen, at its true size. */
import { useEffect, useState } from "preact/hooks";
import type { Day, Preview } from "../api";
import { Icon, IconButton } from "../controls";
import { daysAfter, monthStart, standardDate, weeksOf } from "../dates";
import { skippedSpanAt, specialKey } from "../job/days";
import { useJob } from "../job/open_job";
import { PIXELS_A_MILLIMETRE, Page } from "../pages/page";
import { EditionMenu } from "../pages/viewer";
import { kindTitle } from "../program";
import { dateName, levelName, longDate, say, shortDate } from "../words";
import { DayActions } from "./day_actions";

function stateOf(day: Day): string {
  return day.mustResend ? "resend" : day.isLocked ? "sent" : day.isBuilt ? "built" : "planned";
}

/** A cell is narrow, and nearly every title has this word. */
const shortTitle = (kind: string): string => kindTitle(kind).replace(/\s*-?sudoku\s*/gi, " ").trim() || kindTitle(kind);

function DayCell({ date, day, isChosen, onChoose }: { date: string; day?: Day; isChosen: boolean; onChoose(): void }) {
  const { draft } = useJob();
  const [first, ...others] = day?.puzzles ?? [];
  const isSkipped = skippedSpanAt(draft, date) !== undefined;
  const state = day && stateOf(day);
  const spoken = [
    longDate(date),
    day ? say("number", { n: String(day.number) }) : say(isSkipped ? "skipped" : "no-paper"),
    ...(day?.puzzles ?? []).map((puzzle) => `${kindTitle(puzzle.kind)} ${levelName(puzzle.level)}`),
    state && say(`day.${state}`),
  ];
  const classes = `day is-${state ?? "empty"} ${specialKey(draft, date) ? "is-special" : ""}`;
  return (
    <button class={classes} data-date={date} aria-pressed={isChosen} aria-label={spoken.filter(Boolean).join(", ")} tabIndex={isChosen ? 0 : -1} onClick={onChoose}>
      <span class="day-head">
        <strong>{Number(date.slice(8))}</strong>
        {state && state !== "planned" && <Icon name={state === "resend" ? "alert" : state === "sent" ? "lock" : "tick"} />}
      </span>
      {day && <span class="help">{say("number", { n: String(day.number) })}</span>}
      {first && <span class="day-kind">{shortTitle(first.kind)}{others.length > 0 && ` +${others.length}`}</span>}
      <span class="help">{first ? levelName(first.level) : isSkipped && say("skipped")}</span>
    </button>
  );
}

function Month({ preview, chosen, onChoose }: { preview: Preview; chosen: string; onChoose(date: string): void }) {
  const month = monthStart(chosen);
  const weeks = weeksOf(month);
  const move = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    if (step) {
      const date = daysAfter(chosen, step);
      event.preventDefault();
      onChoose(date);
      requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-date="${date}"]`)?.focus());
    }
  };
  return (
    <table class="month" onKeyDown={move}>
      <thead>
        <tr>{weeks[0]?.map((date) => <th key={date} scope="col">{dateName(date, { weekday: "short" })}</th>)}</tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>
            {week.map((date) => (
              <td key={date}>
                {monthStart(date) === month && <DayCell date={date} day={preview.days[date]} isChosen={date === chosen} onChoose={() => onChoose(date)} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Calendar({ preview, onPuzzle }: { preview: Preview; onPuzzle(id: string): void }) {
  const job = useJob();
  const from = standardDate(job.draft.text(["from"]));
  const dates = Object.keys(preview.days);
  const [picked, setPicked] = useState<string>();
  useEffect(() => setPicked(undefined), [from]);
  const chosen = picked ?? dates.find((date) => date >= from) ?? (from || dates[0]) ?? "2000-01-01";
  const day = preview.days[chosen];
  const resend = dates.filter((date) => preview.days[date]?.mustResend);
  const panels = preview.parts.filter((part) => part.date === chosen);
  return (
    <>
      <div class="toolbar">
        <div class="pager">
          <IconButton icon="left" label={say("previous-month")} onClick={() => setPicked(monthStart(chosen, -1))} />
          <h2 class="month-name" aria-live="polite">{dateName(chosen, { month: "long", year: "numeric" })}</h2>
          <IconButton icon="right" label={say("next-month")} onClick={() => setPicked(monthStart(chosen, 1))} />
        </div>
        <EditionMenu preview={preview} />
        <span class="legend">
          <span><Icon name="tick" />{say("day.built")}</span>
          <span><Icon name="lock" />{say("day.sent")}</span>
          <span><Icon name="alert" />{say("day.resend")}</span>
        </span>
      </div>
      <div class="desk calendar">
        <div class="fields">
          <Month preview={preview} chosen={chosen} onChoose={setPicked} />
          {resend.length > 0 && (
            <p class="notice" role="status">{say("resend", { dates: resend.map(shortDate).join(", ") })}</p>
          )}
          <div class="fields tight day-actions">
            <h3>{longDate(chosen)} <span class="help">{day ? say(`day.${stateOf(day)}`) : say("no-paper")}</span></h3>
            <DayActions key={chosen} date={chosen} day={day} onPuzzle={onPuzzle} />
          </div>
        </div>
        <div class="fields tight true-size">
          {panels.map((part, index) => (
            <figure key={index}>
              <div class="newsprint">
                <Page part={part} number={1} width={Math.round(part.width * PIXELS_A_MILLIMETRE)} label={longDate(chosen)} onPuzzle={onPuzzle} />
              </div>
              <figcaption class="help">{say("true-size", { width: part.width, height: part.height })}</figcaption>
            </figure>
          ))}
        </div>
      </div>
    </>
  );
}
