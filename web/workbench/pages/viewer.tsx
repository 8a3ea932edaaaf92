/** The pages of a book or a class set: a spread at a time, or all of them. */
import { useRef, useState } from "preact/hooks";
import type { Part, Preview } from "../api";
import { IconButton, Tabs, moveAmongButtons } from "../controls";
import { subfolderName } from "../form/labels";
import { useSize } from "../hooks";
import { useJob } from "../job/open_job";
import { say } from "../words";
import { GoToDialog } from "./go_to";
import { Page } from "./page";

const ALL_PAGES = "all";

export interface View {
  /** The name of a part, or `ALL_PAGES`. */
  part: string;
  page: number;
}

interface ViewerProps {
  preview: Preview;
  view: View;
  onView(view: View): void;
  onPuzzle(id: string): void;
}

const isBound = (part: Part): boolean => part.name === "interior";

/** A book opens on a right-hand page, so an even page faces the next. 0 stands for no page. */
function spreadAt(part: Part, page: number): number[] {
  const left = page - (page % 2);
  return isBound(part) ? [left, left < part.pages ? left + 1 : 0] : [page];
}

function Spread({ part, pages, zoom, onPuzzle }: { part: Part; pages: number[]; zoom: number; onPuzzle(id: string): void }) {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const width = Math.floor(zoom * Math.min(size.width / pages.length, (size.height * part.width) / part.height));
  return (
    <div class="room" ref={room}>
      <div class={`spread ${isBound(part) ? "is-bound" : ""}`}>
        {pages.map((number, side) =>
          number === 0 ? (
            <div key={`none ${side}`} style={{ width }} />
          ) : (
            <Page key={`${part.name} ${side}`} part={part} number={number} width={width} label={say("page", { n: number })} onPuzzle={onPuzzle} />
          ),
        )}
      </div>
    </div>
  );
}

function AllPages({ part, onPage }: { part: Part; onPage(page: number): void }) {
  const starts = Array.from({ length: part.pages }, (_, index) => index + 1);
  return (
    <ol class="all-pages" onKeyDown={moveAmongButtons}>
      {starts.filter((page) => !isBound(part) || page === 1 || page % 2 === 0).map((start) => {
        const pages = spreadAt(part, start).filter(Boolean);
        return (
          <li key={start}>
            <button class={start === 1 ? "is-first" : ""} tabIndex={start === 1 ? 0 : -1} aria-label={say("page", { n: pages.join("–") })} onClick={() => onPage(start)}>
              <span class="spread">
                {pages.map((number) => (
                  <Page key={number} part={part} number={number} width={86} label="" />
                ))}
              </span>
              {pages.join("–")}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Pager({ preview, part, pages, onPage }: { preview: Preview; part: Part; pages: number[]; onPage(page: number): void }) {
  const [isAsking, setIsAsking] = useState(false);
  const outline = isBound(part) ? preview.outline : [];
  const first = pages[0] ?? 1;
  const last = pages.at(-1) ?? 1;
  const chapter = outline.findLast(([page]) => page <= last)?.[0] ?? "";
  return (
    <div class="pager">
      {outline.length > 0 && (
        <select aria-label={say("go-to")} value={chapter} onChange={(event) => onPage(Number(event.currentTarget.value))}>
          {chapter === "" && <option value="">{say("go-to")}</option>}
          {outline.map(([page, title]) => (
            <option key={page} value={page}>{title}</option>
          ))}
        </select>
      )}
      <IconButton icon="left" label={say("previous-page")} disabled={first === 1} onClick={() => onPage(first - 1)} />
      <button class="folio" aria-live="polite" aria-haspopup="dialog" title={say("by-number.open")} onClick={() => setIsAsking(true)}>
        {pages.join("–")} / {part.pages}
      </button>
      <IconButton icon="right" label={say("next-page")} disabled={last === part.pages} onClick={() => onPage(last + 1)} />
      {isAsking && <GoToDialog preview={preview} part={part} onPage={onPage} onClose={() => setIsAsking(false)} />}
    </div>
  );
}

export function EditionMenu({ preview }: { preview: Preview }) {
  const job = useJob();
  return preview.subfolders.length < 2 ? null : (
    <select aria-label={say("edition")} value={preview.subfolder} onChange={(event) => job.showSubfolder(event.currentTarget.value)}>
      {preview.subfolders.map((name) => (
        <option key={name} value={name}>{subfolderName(name)}</option>
      ))}
    </select>
  );
}

export function Viewer({ preview, view, onView, onPuzzle }: ViewerProps) {
  const [isZoomed, setIsZoomed] = useState(false);
  const parts = preview.parts.filter((part) => ["interior", "cover", "sheets", "key"].includes(part.name));
  const part = parts.find(({ name }) => name === view.part) ?? parts[0];
  if (!part) {
    return null;
  }
  const showsAll = view.part === ALL_PAGES;
  const tabs = [...parts.map(({ name }) => name), ALL_PAGES].map((name) => ({ name, title: say(`part.${name}`) }));
  const spread = spreadAt(part, Math.min(view.page, part.pages));
  const onPage = (page: number) => onView({ part: part.name, page: Math.max(1, page) });
  return (
    <>
      <div class="toolbar">
        <Tabs label={say("preview")} tabs={tabs} chosen={showsAll ? ALL_PAGES : part.name} panel="pages" onChoose={(name) => onView({ ...view, part: name })} />
        <span class="spacer" />
        <EditionMenu preview={preview} />
        {!showsAll && part.pages > 1 && (
          <Pager preview={preview} part={part} pages={spread.filter(Boolean)} onPage={onPage} />
        )}
        {!showsAll && <IconButton icon={isZoomed ? "smaller" : "larger"} label={say(isZoomed ? "smaller" : "larger")} onClick={() => setIsZoomed(!isZoomed)} />}
      </div>
      <div class="desk" id="pages" role="tabpanel" aria-label={say("preview")} tabIndex={0}>
        {showsAll ? <AllPages part={part} onPage={onPage} /> : <Spread part={part} pages={spread} zoom={isZoomed ? 2 : 1} onPuzzle={onPuzzle} />}
      </div>
      {!showsAll && part === parts[0] && <p class="help desk-hint">{say("press-hint")}</p>}
    </>
  );
}
