import { type PlacedPuzzle, ask, post, uniqueName } from "../api";
import { Dialog, ProgressBar } from "../controls";
import { Failure } from "../form/fault";
import { useAction, useAnswer } from "../hooks";
import { type OpenJob, useJob } from "../job/open_job";
import { about } from "../program";
import { longDate, say } from "../words";
import { Explained } from "./explained";

/** Why a puzzle cannot be replaced, if it cannot. */
export function obstacleToReplacing(job: OpenJob, puzzle: PlacedPuzzle): string | undefined {
  const obstacles: [boolean, string][] = [
    [!job.preview?.keepsRecord, "no-record"],
    [puzzle.isLocked, "fault.locked"],
    [puzzle.isOwn, "is-own"],
    [puzzle.date !== "" && puzzle.date <= about.today, "fault.past"],
  ];
  const found = obstacles.find(([applies]) => applies);
  return found && say(found[1]);
}

/** A daily's record says which panels exist, so a date must be built before it is amended. */
export const needsBuilding = (job: OpenJob, date: string): boolean => job.preview?.days[date]?.isBuilt === false;

export async function buildIfNeeded(job: OpenJob, date: string): Promise<void> {
  if (needsBuilding(job, date)) {
    await post("build", { ...(await job.asShown()), task: uniqueName() });
    await job.refresh();
  }
}

export function PuzzleDialog({ id, onClose }: { id: string; onClose(): void }) {
  const job = useJob();
  const [run, isBusy, failure] = useAction();
  const find = () => ask<PlacedPuzzle & { record: string }>("puzzle", { preview: job.preview?.id ?? 0, id });
  const { value: puzzle, error } = useAnswer(find, [id]);
  const names = [say("puzzle-named", { name: puzzle?.label ?? "" }), puzzle?.pupil, puzzle?.date && longDate(puzzle.date)];
  const obstacle = puzzle && obstacleToReplacing(job, puzzle);
  const replace = async ({ date, label }: PlacedPuzzle) => {
    await buildIfNeeded(job, date);
    await job.amend("replace", label);
    onClose();
  };
  return (
    <Dialog title={names.filter(Boolean).join(" · ")} isWide onClose={onClose}>
      <Failure error={error ?? failure} />
      {puzzle && (
        <Explained record={puzzle.record} level={puzzle.level}>
          {!obstacle && <button class="primary" aria-disabled={isBusy} onClick={() => run(() => replace(puzzle))}>{say("replace")}</button>}
          {isBusy && <ProgressBar progress={null} />}
          <p class="help">{obstacle ?? say(needsBuilding(job, puzzle.date) ? "builds-first" : "replace-help")}</p>
        </Explained>
      )}
    </Dialog>
  );
}
