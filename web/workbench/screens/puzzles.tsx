/** Checks puzzles from a file, pasted text or a typed grid. */
import { useEffect, useState } from "preact/hooks";
import { type CheckedPuzzle, Refusal, post, uniqueName } from "../api";
import { DropArea, FileButton, Icon, ProgressBar, Tabs, moveAmongButtons } from "../controls";
import { Failure } from "../form/fault";
import { requireWithinLimit } from "../form/files";
import { useAnswer, useKept, useProgress } from "../hooks";
import { Explained, verdictName } from "../pages/explained";
import { language, levelName, say } from "../words";
import { START } from "./places";

const TASK = `check ${uniqueName()}`;

/** The rows and columns of a box, by the size of the grid. */
const BOXES: Record<number, [number, number]> = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

function TypedGrid({ cells, onCells }: { cells: string; onCells(cells: string): void }) {
  const size = Math.sqrt(cells.length);
  const [rows, columns] = BOXES[size] ?? [3, 3];
  const focus = (index: number) => document.getElementById(`cell-${index}`)?.focus();
  const write = (index: number, input: HTMLInputElement) => {
    const typed = input.value.slice(-1);
    const digit = Number(typed) >= 1 && Number(typed) <= size ? typed : "";
    input.value = digit;
    onCells(cells.slice(0, index) + (digit || ".") + cells.slice(index + 1));
    if (typed) {
      focus(index + 1);
    }
  };
  const move = (index: number, event: KeyboardEvent) => {
    const back = cells[index] === "." ? -1 : undefined;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Backspace: back }[event.key];
    if (step) {
      event.preventDefault();
      focus(index + step);
    }
  };
  return (
    <>
      <div class="row">
        <select aria-label={say("key.size")} value={size} onChange={(event) => onCells(".".repeat(Number(event.currentTarget.value) ** 2))}>
          {Object.keys(BOXES).map((side) => <option key={side} value={side}>{side}×{side}</option>)}
        </select>
        <button onClick={() => onCells(".".repeat(cells.length))}>{say("check.clear")}</button>
      </div>
      <div class="typed-grid" style={{ gridTemplateColumns: `repeat(${size}, 1fr)` }}>
        {[...cells].map((cell, index) => {
          const [row, column] = [Math.floor(index / size), index % size];
          return (
            <input
              key={index}
              id={`cell-${index}`}
              class={`${row % rows === 0 ? "box-top" : ""} ${column % columns === 0 ? "box-left" : ""}`}
              inputMode="numeric"
              autocomplete="off"
              tabIndex={index === 0 ? 0 : -1}
              aria-label={say("check.cell", { row: row + 1, column: column + 1 })}
              value={cell === "." ? "" : cell}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => write(index, event.currentTarget)}
              onKeyDown={(event) => move(index, event)}
            />
          );
        })}
      </div>
      <p class="help">{say("check.type-help")}</p>
    </>
  );
}

function Results({ puzzles, chosen, onChoose }: { puzzles: CheckedPuzzle[]; chosen: number; onChoose(index: number): void }) {
  const unsound = puzzles.filter((puzzle) => puzzle.fault).length;
  const repeats = puzzles.filter((puzzle) => puzzle.repeats).length;
  return (
    <div class="fields tight">
      <h2 role="status">{say("check.summary", { sound: puzzles.length - unsound, unsound, repeats })}</h2>
      <ol class="cards" onKeyDown={moveAmongButtons}>
        {puzzles.map((puzzle, index) => (
          <li key={index} class={`card ${index === chosen ? "is-open" : ""}`}>
            <button class="card-title" aria-current={index === chosen} tabIndex={index === chosen ? 0 : -1} onClick={() => onChoose(index)} onFocus={() => onChoose(index)}>
              <strong>{index + 1}. {puzzle.title}</strong>
              <span class={puzzle.fault || puzzle.repeats ? "is-bad" : ""}>
                {[puzzle.fault ? verdictName(puzzle) : levelName(puzzle.level), puzzle.repeats > 0 && say("check.repeats", { n: puzzle.repeats })].filter(Boolean).join(" · ")}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Puzzles() {
  const [way, setWay] = useKept("check way", "file");
  const [cells, setCells] = useKept("check cells", ".".repeat(81));
  const [pasted, setPasted] = useKept("check text", "");
  const [file, setFile] = useState<File>();
  const [asClassic, setAsClassic] = useState(false);
  const [picked, setPicked] = useState<number>();
  useEffect(() => void (document.title = `${say("check.heading")} – Gridpress`), []);

  const typed = /\d/.test(cells) ? cells : "";
  const source = way === "grid" ? typed : (file ?? pasted.trim());
  // An answer holds only for the text that it was given for.
  const [settled, setSettled] = useState<{ source: unknown; continued: string }>();
  const continued = settled?.source === source ? settled.continued : "";
  const check = async (isWanted: () => boolean) => {
    setPicked(undefined);
    await new Promise((resume) => setTimeout(resume, 200));
    if (!source || !isWanted()) {
      return [];
    }
    requireWithinLimit(new Blob([source]));
    const name = typeof source === "string" ? "puzzles.txt" : source.name;
    return post<CheckedPuzzle[]>("check", { task: TASK, name, language, asClassic, continued }, source);
  };
  const { value, error, isPending } = useAnswer(check, [source, asClassic, continued]);
  const progress = useProgress(TASK, isPending);
  const puzzles = error ? [] : (value ?? []);
  const chosen = picked ?? Math.max(0, puzzles.findIndex((puzzle) => puzzle.fault));
  const record = puzzles[chosen]?.record;
  const takeFile = ([dropped]: File[]) => {
    setFile(dropped);
    setWay("file");
  };
  const hasOtherRules = asClassic || (error instanceof Refusal && error.detail.hint.includes("as-classic"));
  const mayBeGame = continued !== "" || (error instanceof Refusal && error.detail.cause.includes("may be a game in progress"));
  const tabs = ["file", "grid"].map((name) => ({ name, title: say(`check.${name}`) }));
  return (
    <DropArea class="editor" onFiles={takeFile}>
      <header class="bar">
        <a class="back" href={START}><Icon name="left" />{say("all-work")}</a>
        <h1>{say("check.heading")}</h1>
      </header>
      <main class="workspace">
        <section class="settings" aria-label={say("settings")}>
          <Tabs label={say("check.heading")} tabs={tabs} chosen={way} onChoose={setWay} panel="panel" />
          <div class="panel fields" id="panel" role="tabpanel" aria-label={say(`check.${way}`)}>
            {way === "grid" ? <TypedGrid cells={cells} onCells={setCells} /> : (
              <>
                <div class="file-field">
                  <output class={file ? "" : "help"}>{file?.name ?? say("drop-here")}</output>
                  <FileButton label={say("choose-file")} onFiles={takeFile} />
                </div>
                <label class="field">
                  {say("check.paste")}
                  <textarea
                    class="code"
                    rows={8}
                    spellcheck={false}
                    value={file ? "" : pasted}
                    onInput={(event) => {
                      setFile(undefined);
                      setPasted(event.currentTarget.value);
                    }}
                  />
                </label>
                <p class="help">{say("game.help")}</p>
              </>
            )}
            {error instanceof Refusal && error.detail.line > 0 && <strong>{say("line-of", { n: error.detail.line, name: error.detail.file })}</strong>}
            <Failure error={error} />
            {mayBeGame && (
              <div class="row wraps">
                {["game", "puzzle"].map((answer) => (
                  <button key={answer} aria-pressed={continued === answer} onClick={() => setSettled({ source, continued: answer })}>
                    {say(`game.is-${answer}`)}
                  </button>
                ))}
              </div>
            )}
            {hasOtherRules && (
              <label class="row"><input type="checkbox" checked={asClassic} onChange={() => setAsClassic(!asClassic)} />{say("key.as-classic")}</label>
            )}
            {progress && <ProgressBar progress={progress} />}
            {puzzles.length > 1 && <Results puzzles={puzzles} chosen={chosen} onChoose={setPicked} />}
          </div>
        </section>
        <section class="stage" aria-label={say("preview")}>
          {record ? <div class="desk is-paper"><Explained record={record} game={puzzles[chosen]?.game} /></div> : <div class="desk is-empty"><p>{say("check.empty")}</p></div>}
        </section>
      </main>
    </DropArea>
  );
}
