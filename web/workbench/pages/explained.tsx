/** One puzzle, with what `check` finds drawn on it, and its steps. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Explanation, type Game, type Verdict, post } from "../api";
import { Icon, ProgressBar, moveAmongButtons } from "../controls";
import { Failure, asSentence } from "../form/fault";
import { useAnswer } from "../hooks";
import { language, levelName, say } from "../words";
import { placedAt } from "./page";

interface CellMark {
  cell: number;
  look: "wrong" | "mistake" | "reason" | "result" | "written" | "ship" | "water";
  text?: string;
}

const symbolOf = (digit: number): string => digit.toString(17).toUpperCase();

export function verdictName(verdict: Verdict): string {
  if (verdict.status === "unique") {
    return say(verdict.fault ? "verdict.wrong-solution" : verdict.isFilledIn ? "verdict.filled" : "verdict.unique");
  }
  return say(verdict.status === "multiple" && verdict.hasMore ? "verdict.many" : `verdict.${verdict.status}`, { n: verdict.solutions });
}

function faultMarks(puzzle: Explanation): CellMark[] {
  if (puzzle.differences.length > 0) {
    return puzzle.differences.map(({ cell, digits }) => ({ cell, look: "wrong", text: digits.map(symbolOf).join(" ") }));
  }
  const named = [...puzzle.fault.matchAll(/\br(\d+)c(\d+)/g)];
  return named.map(([, row, column]) => ({ cell: (Number(row) - 1) * puzzle.columns + Number(column) - 1, look: "wrong" }));
}

/** The grid as a reader has it at a step: all that is written so far, and that step's cells. */
function stepMarks(puzzle: Explanation, index: number): CellMark[] {
  const step = puzzle.steps[index];
  const marked = (cells: number[] | undefined, look: CellMark["look"]) => (cells ?? []).map((cell) => ({ cell, look }));
  const changed = [...(step?.placed ?? []), ...(step?.struck ?? [])].map(({ cell }) => cell);
  const written = puzzle.steps.slice(0, index + 1).flatMap((one): CellMark[] => [
    ...marked(one.ships, "ship"),
    ...marked(one.water, "water"),
    ...one.placed.map(({ cell, digit }): CellMark => ({ cell, look: "written", text: symbolOf(digit) })),
  ]);
  return [...marked(step?.cells, "reason"), ...marked([...new Set(changed)], "result"), ...written];
}

function gameMarks({ entries }: Game): CellMark[] {
  return entries.map(({ cell, digit, isWrong }) => ({ cell, look: isWrong ? "mistake" : "written", text: symbolOf(digit) }));
}

function GameFinding({ game }: { game: Game }) {
  const wrong = game.entries.filter(({ isWrong }) => isWrong).length;
  return (
    <p class={`notice ${wrong > 0 ? "is-bad" : "is-good"}`}>
      {say("game.found", { line: String(game.line), written: game.entries.length })} {say(wrong > 0 ? "game.wrong" : "game.right", { wrong })}
    </p>
  );
}

function MarkedGrid({ puzzle, marks, showsAnswer }: { puzzle: Explanation; marks: CellMark[]; showsAnswer: boolean }) {
  const { image, box } = (showsAnswer && puzzle.answer) || puzzle.grid;
  return (
    <div class="marked-grid">
      <img src={image} alt={puzzle.title} />
      <svg style={placedAt(box)} viewBox={`0 0 ${puzzle.columns} ${puzzle.rows}`} aria-hidden="true">
        {!showsAnswer &&
          marks.map(({ cell, look, text }, index) => (
            <g key={index} class={look} transform={`translate(${cell % puzzle.columns} ${Math.floor(cell / puzzle.columns)})`}>
              <rect x="0.04" y="0.04" width="0.92" height="0.92" />
              <text x="0.5" y="0.53">{text}</text>
            </g>
          ))}
      </svg>
    </div>
  );
}

function Finding({ puzzle, level }: { puzzle: Explanation; level?: string }) {
  const cells = faultMarks(puzzle).length;
  const advice = puzzle.status === "multiple" ? "advice.multiple" : cells > 0 ? "advice.cells" : `advice.${puzzle.status}`;
  return (
    <>
      <p class={`finding ${puzzle.fault ? "is-bad" : "is-good"}`} role="status">
        <Icon name={puzzle.fault ? "alert" : "tick"} />
        {verdictName(puzzle)}
      </p>
      {puzzle.fault ? (
        <>
          <p>{say(advice)}</p>
          {puzzle.differences.length === 0 && <p class="help" lang="en">{asSentence(puzzle.fault)}</p>}
        </>
      ) : (
        <dl class="facts">
          <div><dt>{say("key.kind")}</dt><dd>{puzzle.title}</dd></div>
          <div><dt>{say("key.level")}</dt><dd>{levelName(level ?? puzzle.level)}</dd></div>
          <div><dt>{say("rating")}</dt><dd>{puzzle.rating.toFixed(1)}</dd></div>
        </dl>
      )}
    </>
  );
}

interface ExplainedProps {
  record: string;
  /** What the job calls its level, which may be a house level. */
  level?: string;
  game?: Game;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Explained({ record, level, game, children }: ExplainedProps) {
  const { value: puzzle, error } = useAnswer(() => post<Explanation>("explain", { language }, record), [record]);
  const [step, setStep] = useState(-1);
  const [showsAnswer, setShowsAnswer] = useState(false);
  useEffect(() => setStep(-1), [record]);
  if (error || !puzzle) {
    return error ? <Failure error={error} /> : <ProgressBar progress={null} />;
  }
  const showStep = (index: number) => {
    setStep(index);
    setShowsAnswer(false);
  };
  const soundMarks = game && step < 0 ? gameMarks(game) : stepMarks(puzzle, step);
  return (
    <div class="explained">
      <MarkedGrid puzzle={puzzle} marks={puzzle.fault ? faultMarks(puzzle) : soundMarks} showsAnswer={showsAnswer && !puzzle.fault} />
      <div class="explanation">
        <Finding puzzle={puzzle} level={level} />
        {game && !puzzle.fault && <GameFinding game={game} />}
        <div class="row wraps">
          {puzzle.answer && (
            <button aria-pressed={showsAnswer} onClick={() => setShowsAnswer(!showsAnswer)}>{say("show-answer")}</button>
          )}
          {game && step >= 0 && <button onClick={() => showStep(-1)}>{say("game.show")}</button>}
          {children}
        </div>
        {puzzle.steps.length > 0 && <h3>{say("steps", { n: puzzle.steps.length })}</h3>}
        {puzzle.steps.length > 0 && (
          <ol class="steps" onKeyDown={moveAmongButtons}>
            {puzzle.steps.map(({ text }, index) => (
              <li key={index}>
                <button aria-current={index === step} tabIndex={index === Math.max(step, 0) ? 0 : -1} onClick={() => showStep(index)} onFocus={() => showStep(index)}>
                  {text}
                </button>
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
