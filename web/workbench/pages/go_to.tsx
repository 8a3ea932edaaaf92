/** Goes to a page, or to a book's puzzle, by its number. */
import { useId, useState } from "preact/hooks";
import { type PageImage, type Part, type Preview, ask } from "../api";
import { Dialog } from "../controls";
import { Failure } from "../form/fault";
import { useAction } from "../hooks";
import { say } from "../words";

async function puzzlesOn(preview: Preview, part: Part, page: number): Promise<number[]> {
  const { grids } = await ask<PageImage>("page", { preview: preview.id, part: part.name, number: page, dpi: 8 });
  return grids.filter(({ role }) => role === "puzzle").map(({ label }) => Number(label)).filter((number) => number > 0);
}

/** A book's puzzles are in the order of their numbers, so each page that is drawn halves the search. */
async function pageOfPuzzle(preview: Preview, part: Part, number: number): Promise<number | undefined> {
  const withoutPuzzles = new Set(preview.pagesAfterSections.flat());
  let pages = Array.from({ length: part.pages }, (_, index) => index + 1).filter((page) => !withoutPuzzles.has(page));
  while (pages.length > 0) {
    const middle = pages[Math.floor(pages.length / 2)] ?? 1;
    const numbers = await puzzlesOn(preview, part, middle);
    if (numbers.includes(number)) {
      return middle;
    }
    const isEarlier = number < Math.min(...numbers);
    pages = pages.filter((page) => (numbers.length === 0 ? page !== middle : isEarlier ? page < middle : page > middle));
  }
  return undefined;
}

function NumberForm({ label, most, onNumber }: { label: string; most: number; onNumber(number: number): void }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onNumber(Number(typed));
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input id={id} type="number" required min={1} max={most} placeholder={`1–${most}`} data-own-undo value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        <button aria-label={`${say("by-number.go")}: ${label}`}>{say("by-number.go")}</button>
      </div>
    </form>
  );
}

interface GoToProps {
  preview: Preview;
  part: Part;
  onPage(page: number): void;
  onClose(): void;
}

export function GoToDialog({ preview, part, onPage, onClose }: GoToProps) {
  const [run, , error] = useAction();
  const [missing, setMissing] = useState<number>();
  const show = (page: number) => {
    onPage(page);
    onClose();
  };
  const showPuzzle = async (number: number) => {
    const page = await pageOfPuzzle(preview, part, number);
    if (page) {
      show(page);
    } else {
      setMissing(number);
    }
  };
  return (
    <Dialog title={say("go-to")} onClose={onClose}>
      <NumberForm label={say("by-number.page")} most={part.pages} onNumber={show} />
      {preview.product === "book" && preview.puzzles > 0 && (
        <NumberForm label={say("by-number.puzzle")} most={preview.puzzles} onNumber={(number) => run(() => showPuzzle(number))} />
      )}
      {missing && <p class="notice" role="alert">{say("by-number.missing", { number: String(missing) })}</p>}
      <Failure error={error} />
    </Dialog>
  );
}
