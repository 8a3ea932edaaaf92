/** What can be done with one date of a daily. */
import { useId, useState } from "preact/hooks";
import type { Day } from "../api";
import { Dialog, Icon, ProgressBar } from "../controls";
import { standardDate } from "../dates";
import { Failure } from "../form/fault";
import { DayPuzzles, usualPuzzle } from "../form/week";
import { useAction } from "../hooks";
import { type Span, dropSpecials, putBack, skip, skippedSpanAt, specialKey } from "../job/days";
import { useJob } from "../job/open_job";
import { buildIfNeeded, needsBuilding, obstacleToReplacing } from "../pages/puzzle_dialog";
import { longDate, say, shortDate } from "../words";

/** For a strike or a holiday. */
function SkipDialog({ from, onClose }: { from: string; onClose(): void }) {
  const job = useJob();
  const id = useId();
  const [to, setTo] = useState(from);
  const dates = Object.keys(job.preview?.days ?? {}).filter((date) => date >= from && date <= to);
  const skipThem = () => {
    job.edit(["skip"], (draft) => skip(draft, { from, to }));
    onClose();
  };
  return (
    <Dialog title={say("day.skip-from", { date: longDate(from) })} onClose={onClose}>
      <div class="field">
        <label for={id}>{say("day.skip-to")}</label>
        <input id={id} type="date" min={from} max={standardDate(job.draft.text(["to"]))} value={to} onInput={(event) => setTo(event.currentTarget.value)} />
      </div>
      <div class="row">
        <button class="primary" disabled={dates.length === 0} onClick={skipThem}>{say("day.skip-panels", { count: dates.length })}</button>
      </div>
    </Dialog>
  );
}

export function DayActions({ date, day, onPuzzle }: { date: string; day?: Day; onPuzzle(id: string): void }) {
  const job = useJob();
  const [run, isBusy, error] = useAction();
  const [isEditing, setIsEditing] = useState(false);
  const [isSkipping, setIsSkipping] = useState(false);
  const skipped = skippedSpanAt(job.draft, date);
  const special = specialKey(job.draft, date);
  const thisDay = { from: date, to: date };
  const unskip = (span: Span) => job.edit(["skip"], (draft) => putBack(draft, span));
  const makeSpecial = () => {
    const usual = day?.puzzles.map(({ kind, level, isOwn }) => (isOwn ? usualPuzzle() : { kind, level })) ?? [usualPuzzle()];
    if (!special) {
      job.edit(["special", date], (draft) => {
        putBack(draft, thisDay);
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
        {canPlan && day && <button onClick={() => job.edit(["skip"], (draft) => skip(draft, thisDay))}>{say("day.skip")}</button>}
        {canPlan && day && <button onClick={() => setIsSkipping(true)}>{say("day.skip-several")}</button>}
        {canPlan && skipped && <button onClick={() => unskip(thisDay)}>{say("day.unskip")}</button>}
        {canPlan && skipped && skipped.from < skipped.to && (
          <button onClick={() => unskip(skipped)}>{say("day.unskip-all", { from: shortDate(skipped.from), to: shortDate(skipped.to) })}</button>
        )}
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
            <button onClick={() => job.edit(["special"], (draft) => dropSpecials(draft, thisDay))}>{say("day.usual")}</button>
            <button class="primary" onClick={() => setIsEditing(false)}>{say("done")}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
