/** Gives levels to pupils, and to the groups that their class list puts them in. */
import { useId, useState } from "preact/hooks";
import type { ClassList, Grouping } from "../api";
import { keyAbout } from "../form/fields";
import { useAnswer } from "../hooks";
import { useJob } from "../job/open_job";
import { type Pupil, choiceOf, groupChoices, groupFor, pupilsOf, writePupils } from "../job/pupils";
import { kindsAt, levelsOffered } from "../job/recipes";
import { plain } from "../job/schema";
import { defaultKind, offerOf } from "../program";
import { levelName, say } from "../words";

export const FIRST_SECTION = ["sections", 0];
const MIXED = " mixed";

/** The shipped level that a cell names, in English or in the workbench's language. */
export function levelCalled(cell: string): string | undefined {
  return keyAbout("sheet_section", "level").choices.find((level) => [level, plain(levelName(level))].includes(plain(cell)));
}

export const holdsLevels = ({ cells }: Grouping): boolean => cells.every((cell) => cell === "" || levelCalled(cell));

/** What a pupil can be given. The order stays as it is after a choice, so that the arrow keys reach them all. */
export function useGroupChoices(): string[] {
  const { draft } = useJob();
  const kind = kindsAt(draft, FIRST_SECTION)[0] ?? defaultKind();
  const levels = levelsOffered(useAnswer(() => offerOf(kind), [kind]).value, draft, FIRST_SECTION);
  return [...new Set([...levels, ...groupChoices(draft)])].filter(Boolean);
}

interface LevelMenuProps {
  label: string;
  pupils: Pupil[];
  /** The places among the pupils of those whom it is for. */
  members: number[];
  choices: string[];
}

export function LevelMenu({ label, pupils, members, choices }: LevelMenuProps) {
  const job = useJob();
  const [chosen = "", ...others] = new Set(members.map((index) => choiceOf(job.draft, pupils[index]?.group ?? 0)));
  const choose = (choice: string) =>
    job.edit(["groups"], (draft) => {
      const group = groupFor(draft, choice);
      writePupils(draft, pupils.map((pupil, index) => (members.includes(index) ? { ...pupil, group } : pupil)));
    });
  return (
    <select aria-label={label} value={others.length > 0 ? MIXED : chosen} onChange={(event) => choose(event.currentTarget.value)}>
      {others.length > 0 && <option value={MIXED}>{say("groups.mixed")}</option>}
      <option value="">{say("class.as-class")}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>{/^\d+$/.test(choice) ? say("class.group", { n: Number(choice) }) : levelName(choice)}</option>
      ))}
    </select>
  );
}

/** For each pupil, their row in the list as it was read, or -1. A name that was mended has kept its place. */
function rowsOf(pupils: Pupil[], names: string[]): number[] {
  const unclaimed: (string | undefined)[] = [...names];
  const claim = (row: number) => {
    unclaimed[row] = undefined;
    return row;
  };
  const rows = pupils.map(({ name }) => (unclaimed.includes(name) ? claim(unclaimed.indexOf(name)) : -1));
  return rows.map((row, index) => (row < 0 && unclaimed[index] !== undefined ? index : row));
}

/** The groups of a column by their names, each with its pupils' places. */
function groupsIn({ cells }: Grouping, rows: number[]): [name: string, members: number[]][] {
  const groups = new Map<string, [string, number[]]>();
  rows.forEach((row, index) => {
    const cell = cells[row] ?? "";
    const [name, members] = groups.get(plain(cell)) ?? [cell, []];
    groups.set(plain(cell), [name, [...members, index]]);
  });
  groups.delete("");
  return [...groups.values()].sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }));
}

/** Two values are often the pupils' sexes, and a column with no repeat is seldom one of groups. */
function likeliest(groupings: Grouping[]): Grouping | undefined {
  const repeating = groupings.filter(({ cells }) => new Set(cells).size < cells.length);
  return groupings.find(holdsLevels) ?? repeating.find(({ cells }) => new Set(cells).size > 2) ?? repeating[0] ?? groupings[0];
}

export function ListedGroups({ list }: { list: ClassList }) {
  const pupils = pupilsOf(useJob());
  const choices = useGroupChoices();
  const id = useId();
  const [picked, setPicked] = useState<number>();
  const column = list.groupings.find(({ number }) => number === picked) ?? likeliest(list.groupings);
  const groups = column ? groupsIn(column, rowsOf(pupils, list.names)) : [];
  if (!column || pupils.length === 0) {
    return null;
  }
  return (
    <div class="fields tight">
      <h2>{say("groups.heading")}</h2>
      <p class="help">{say("groups.help")}</p>
      {list.groupings.length > 1 && (
        <div class="field">
          <label for={id}>{say("key.group-column")}</label>
          <select id={id} value={column.number} onChange={(event) => setPicked(Number(event.currentTarget.value))}>
            {list.groupings.map(({ number, heading }) => (
              <option key={number} value={number}>{heading || say("groups.column", { n: number })}</option>
            ))}
          </select>
        </div>
      )}
      <ul class="groups">
        {groups.map(([name, members]) => (
          <li key={name}>
            <span><strong>{name}</strong> <span class="help">{say("pupils", { n: members.length })}</span></span>
            <LevelMenu label={say("class.group-of", { name })} pupils={pupils} members={members} choices={choices} />
          </li>
        ))}
      </ul>
    </div>
  );
}
