import { useEffect, useRef } from "preact/hooks";
import { type Box, Cancelled, type PageImage, type Part, ask, limitedTo } from "../api";
import { Failure } from "../form/fault";
import { useAnswer, useIsInView } from "../hooks";
import { useJob } from "../job/open_job";
import { say } from "../words";

export const PIXELS_A_MILLIMETRE = 96 / 25.4;

const percent = (share: number): string => `${share * 100}%`;

export function placedAt([left, top, width, height]: Box) {
  return { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
}

const inTurn = limitedTo(3);

interface PageProps {
  part: Part;
  number: number;
  /** In the screen's pixels. */
  width: number;
  label: string;
  /** With it, each puzzle on the page can be pressed. */
  onPuzzle?: (id: string) => void;
}

/** One page of the preview. Its picture stays until the next has come. */
export function Page({ part, number, width, label, onPuzzle }: PageProps) {
  const job = useJob();
  const element = useRef<HTMLDivElement>(null);
  const isInView = useIsInView(element);
  const preview = job.preview?.id ?? 0;
  // A line is never under one pixel, so a small page is drawn larger, to keep its lines light.
  const sharpness = Math.max(2, devicePixelRatio);
  const dpi = Math.min(600, 8 * Math.ceil((width * sharpness * 25.4) / part.width / 8));
  const draw = () => ask<PageImage>("page", { preview, part: part.name, number, dpi });
  const { value, error, isPending } = useAnswer(
    (isWanted) => (isInView && width > 0 ? inTurn(isWanted, draw) : undefined),
    [preview, part.name, number, dpi, isInView],
  );
  useEffect(() => {
    // The program keeps only its latest previews, and other tabs make theirs too.
    if (error instanceof Cancelled && !job.isPreviewing && !job.fault) {
      void job.refresh();
    }
  }, [error]);
  const puzzles = onPuzzle && !isPending ? value?.grids.filter((grid) => grid.role === "puzzle") : [];
  return (
    <div ref={element} class="page" aria-busy={isPending} style={{ width, minHeight: value ? 0 : (width * part.height) / part.width }}>
      {value && <img src={value.image} alt={label} />}
      {puzzles?.map((grid, index) => (
        <button
          key={index}
          class="puzzle-spot"
          style={placedAt(grid.box)}
          aria-label={say("puzzle-named", { name: grid.label })}
          title={say("press-puzzle")}
          onClick={() => onPuzzle?.(grid.id)}
        />
      ))}
      {onPuzzle && job.saver.state !== "unreachable" && <Failure error={error} />}
    </div>
  );
}
