/** A daily's dates, and the panel of the one that is chosen, at its true size. */
import { useEffect, useId, useState } from "preact/hooks";
import type { Day, Preview } from "../api";
import { Dialog, Icon, IconButton, ProgressBar } from "../controls";
import { daysAfter, monthStart, standardDate, weeksOf } from "../dates";
import { Failure } from "../form/fault";
import type { Draft } from "../job/draft";
import { type OpenJob, useJob } from "../job/open_job";
import { addSkip, isSkipped, removeSkip } from "../job/skipped_dates";
import { PIXELS_A_MILLIMETRE, Page } from "../pages/page";
import { buildIfNeeded, needsBuilding, obstacleToReplacing, useAction } from "../pages/puzzle_dialog";
import { EditionMenu } from "../pages/viewer";
import { kindTitle } from "../program";
import { dateName, levelName, longDate, say } from "../words";
import { DayPuzzles, usualPuzzle } from "./daily";

const specialKey = (draft: Draft, date: string) => draft.keys(["special"]).find((key) => standardDate(key) === date);

function stateOf(day: Day): string {
  return day.mustResend ? "resend" : day.isLocked ? "sent" : day.isBuilt ? "built" : "planned";
}

/** A cell is narrow, and nearly every title has this word. */
const shortTitle = (kind: string): string => kindTitle(kind).replace(/\s*-?sudoku\s*/gi, " ").trim() || kindTitle(kind);

function DayCell({ date, day, isChosen, onChoose }: { date: string; day?: Day; isChosen: boolean; onChoose(): void }) {
  const { draft } = useJob();
  const [first, ...others] = day?.puzzles ?? [];
  const skipped = isSkipped(draft, date);
  const state = day && stateOf(day);
  const spoken = [
    longDate(date),
    day ? say("number", { n: String(day.number) }) : say(skipped ? "skipped" : "no-paper"),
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
      <span class="help">{first ? levelName(first.level) : skipped && say("skipped")}</span>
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

function dropSpecialOn(draft: Draft, date: string): void {
  const special = specialKey(draft, date);
  if (special) {
    draft.set(draft.keys(["special"]).length > 1 ? ["special", special] : ["special"], undefined);
  }
}

function skipDates(job: OpenJob, from: string, to: string): void {
  job.edit(["skip"], (draft) => {
    for (const date of draft.keys(["special"]).map(standardDate)) {
      if (date >= from && date <= to) {
        dropSpecialOn(draft, date);
      }
    }
    addSkip(draft, from, to);
  });
}

/** For a strike or a holiday. */
function SkipDialog({ from, onClose }: { from: string; onClose(): void }) {
  const job = useJob();
  const id = useId();
  const [to, setTo] = useState(from);
  const dates = Object.keys(job.preview?.days ?? {}).filter((date) => date >= from && date <= to);
  const skip = () => {
    skipDates(job, from, dates.at(-1) ?? from);
    onClose();
  };
  return (
    <Dialog title={say("day.skip-from", { date: longDate(from) })} onClose={onClose}>
      <div class="field">
        <label for={id}>{say("day.skip-to")}</label>
        <input id={id} type="date" min={from} max={standardDate(job.draft.text(["to"]))} value={to} onInput={(event) => setTo(event.currentTarget.value)} />
      </div>
      <div class="row">
        <button class="primary" disabled={dates.length === 0} onClick={skip}>{say("day.skip-panels", { count: dates.length })}</button>
      </div>
    </Dialog>
  );
}

function DayActions({ date, day, onPuzzle }: { date: string; day?: Day; onPuzzle(id: string): void }) {
  const job = useJob();
  const [run, isBusy, error] = useAction();
  const [isEditing, setIsEditing] = useState(false);
  const [isSkipping, setIsSkipping] = useState(false);
  const special = specialKey(job.draft, date);
  const makeSpecial = () => {
    const usual = day?.puzzles.map(({ kind, level, isOwn }) => (isOwn ? usualPuzzle() : { kind, level })) ?? [usualPuzzle()];
    if (!special) {
      job.edit(["special", date], (draft) => {
        removeSkip(draft, date);
        draft.set(["special", date], usual.length > 1 ? usual : usual[0]);
      });
    }
    setIsEditing(true);
  };
  const amend = (action: "replace" | "lock", where: string) => run(() => buildIfNeeded(job, date).then(() => job.amend(action, where)));
  const [only, ...others] = day?.puzzles ?? [];
  const isInRange = date >= standardDate(job.draft.text(["from"])) && date <= standardDate(job.draft.text(["to"]));
  const canPlan = isInRange && !day?.isLocked;
  return (
    <>
      <div class="row wraps">
        {canPlan && day && <button onClick={() => skipDates(job, date, date)}>{say("day.skip")}</button>}
        {canPlan && day && <button onClick={() => setIsSkipping(true)}>{say("day.skip-several")}</button>}
        {canPlan && isSkipped(job.draft, date) && <button onClick={() => job.edit(["skip"], (draft) => removeSkip(draft, date))}>{say("day.unskip")}</button>}
        {canPlan && <button onClick={makeSpecial}>{say("day.special")}</button>}
        {only && !obstacleToReplacing(job, only) && (
          <button onClick={() => (others.length > 0 ? onPuzzle(only.id) : amend("replace", only.label))}>{say("replace")}</button>
        )}
        {day && !day.isLocked && job.preview?.keepsRecord && <button onClick={() => amend("lock", date)}><Icon name="lock" />{say("day.lock")}</button>}
        {day?.isLocked && <button onClick={() => run(() => job.amend("unlock", date))}>{say("day.unlock")}</button>}
      </div>
      {day?.isLocked && <p class="help">{say("day.sent-help")}</p>}
      {!isInRange && <p class="help">{say("day.outside")}</p>}
      {needsBuilding(job, date) && <p class="help">{say("builds-first")}</p>}
      {isBusy && <ProgressBar progress={null} />}
      <Failure error={error} />
      {isSkipping && <SkipDialog from={date} onClose={() => setIsSkipping(false)} />}
      {isEditing && special && (
        <Dialog title={longDate(date)} onClose={() => setIsEditing(false)}>
          <DayPuzzles at={["special", special]} />
          <div class="row ruled">
            <button onClick={() => job.edit(["special"], (draft) => dropSpecialOn(draft, date))}>{say("day.usual")}</button>
            <button class="primary" onClick={() => setIsEditing(false)}>{say("done")}</button>
          </div>
        </Dialog>
      )}
    </>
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
            <p class="notice" role="status">{say("resend", { dates: resend.map((date) => dateName(date, { day: "numeric", month: "short" })).join(", ") })}</p>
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
