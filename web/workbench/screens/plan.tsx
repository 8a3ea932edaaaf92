/** A book's running order: its sections of puzzles, and the pages of the user's own. */
import { useEffect, useState } from "preact/hooks";
import { ask } from "../api";
import { DropArea, FileButton, Icon, IconButton } from "../controls";
import { Card } from "../form/card";
import { Failure } from "../form/fault";
import { Fields, MoreFields, keyAbout } from "../form/fields";
import { FileField, PICTURES, isTextFile, useUpload } from "../form/files";
import { FaultAt } from "../form/frame";
import { Select } from "../form/inputs";
import { valueName } from "../form/labels";
import { Recipe, recipeSummary } from "../form/recipe";
import { useAnswer } from "../hooks";
import type { Draft, Path, Value } from "../job/draft";
import { type OpenJob, useJob } from "../job/open_job";
import { defaultKind, kinds } from "../program";
import { say, spelledOut } from "../words";

const LISTS = ["front", "sections", "back"];
const PAGE_CONTENTS = ["lesson", "text", "picture", "pdf"];

type Place = [list: string, index: number];

const contentOf = (draft: Draft, at: Path) => PAGE_CONTENTS.find((key) => draft.has([...at, key]));

function firstWordsOf(markdown: string): string {
  const line = markdown.split("\n").find((one) => /[\p{L}\d]/u.test(one) && !one.trimStart().startsWith("![")) ?? "";
  return line.replace(/^[#>\s]+|\*|\\\s*$/g, "").trim();
}

/** The first words of each file that a page of text names. */
function useOpenings(): Record<string, string> {
  const { draft, name: job } = useJob();
  const names = LISTS.flatMap((list) => draft.list([list]).map((_, index) => draft.text([list, index, "text"]))).filter(isTextFile);
  // A file that cannot be read has its fault shown by the preview.
  const openingOf = (name: string) => ask<{ text: string }>("text", { job, name }).then(({ text }) => firstWordsOf(text), () => "");
  const readAll = async () => Object.fromEntries(await Promise.all(names.map(async (name) => [name, await openingOf(name)] as const)));
  return useAnswer(readAll, [names.join("\n")]).value ?? {};
}

function summaryOf(draft: Draft, at: Path, openings: Record<string, string> = {}): [string, string] {
  const title = draft.text([...at, "title"]);
  const content = contentOf(draft, at);
  if (content) {
    const value = draft.text([...at, content]);
    const sort = say(`key.${content}`);
    if (content === "lesson") {
      return [title || valueName([content], value), sort];
    }
    if (content === "text" && !isTextFile(value)) {
      return [title || firstWordsOf(value) || sort, sort];
    }
    const stem = value.replace(/^.*\/|\.\w+$/g, "");
    return [title || openings[value] || spelledOut(stem), `${sort} · ${value}`];
  }
  const [what, level] = recipeSummary(draft, at);
  const count = Number(draft.text([...at, "count"]));
  return [title || what, [title && what, level, count > 0 && say("puzzles", { n: count })].filter(Boolean).join(" · ")];
}

/** Where an entry would go. A page of the user's own may pass into the list above or below. */
function neighbourOf(draft: Draft, [list, index]: Place, step: number): Place | undefined {
  if (index + step >= 0 && index + step < draft.list([list]).length) {
    return [list, index + step];
  }
  const next = contentOf(draft, [list, index]) && LISTS[LISTS.indexOf(list) + step];
  return next ? [next, step < 0 ? draft.list([next]).length : 0] : undefined;
}

function OwnPage({ at, content }: { at: Path; content: string }) {
  const keys = { lesson: ["side"], text: ["text", "align", "position", "side"] }[content] ?? ["fit", "side"];
  const lessons = keyAbout("own_page", "lesson");
  const topics = [...new Set([...lessons.choices, ...kinds.map(({ name }) => name).filter((name) => !name.includes("+"))])];
  const forLessons = content === "lesson" ? [] : ["kind", "size"];
  return (
    <div class="fields">
      <FaultAt path={at} />
      {content === "lesson" && <Select path={[...at, content]} about={lessons} choices={topics} isNeeded />}
      {["picture", "pdf"].includes(content) && <FileField path={[...at, content]} accept={PICTURES} isNeeded />}
      <Fields of="own_page" at={at} keys={keys} />
      <MoreFields of="own_page" at={at} except={[...keys, ...PAGE_CONTENTS, ...forLessons]} />
    </div>
  );
}

function entryForFile(name: string): Value {
  const sorts: [RegExp, string][] = [[/\.pdf$/i, "pdf"], [/\.(png|jpe?g|svg)$/i, "picture"], [/\.md$/i, "text"]];
  return { [sorts.find(([ending]) => ending.test(name))?.[1] ?? "file"]: name };
}

/**
 * Where an entry starts in the preview. A page of the user's own is found by its title, or else by
 * counting on from the section before it, at one page for each entry.
 */
function firstPageOf({ draft, preview }: OpenJob, place: Place): number | undefined {
  const before = draft.list(["sections"]).map((_, index) => !contentOf(draft, ["sections", index])).slice(0, place[1]);
  const sectionsBefore = before.filter(Boolean).length;
  if (!contentOf(draft, place)) {
    return preview?.sectionPages[sectionsBefore];
  }
  const following = place[0] === "sections" ? preview?.pagesAfterSections[sectionsBefore - 1] : undefined;
  const counted = following?.[before.length - 1 - before.lastIndexOf(true)];
  const titled = preview?.outline.find(([page, title]) => title === summaryOf(draft, place)[0] && page >= (counted ?? 0));
  return titled?.[0] ?? counted;
}

export function Plan({ onPage }: { onPage(page: number): void }) {
  const job = useJob();
  const { draft } = job;
  const [opened, setOpened] = useState("");
  const openings = useOpenings();
  const tidy = (changed: Draft, list: string) => list !== "sections" && changed.list([list]).length === 0 && changed.set([list], undefined);

  const add = (entry: Value) => {
    const index = job.draft.list(["sections"]).length;
    job.edit(["sections", index], (changed) => changed.insert(["sections"], index, entry));
    setOpened(`sections,${index}`);
    // In a long book, the new entry may open out of sight.
    requestAnimationFrame(() => document.querySelector(".card.is-open")?.scrollIntoView({ block: "nearest" }));
  };
  const [upload, error] = useUpload((name) => add(entryForFile(name)));
  const remove = (place: Place) => {
    job.edit([place[0]], (changed) => {
      changed.set(place, undefined);
      tidy(changed, place[0]);
    });
    setOpened("");
  };
  const move = (from: Place, to: Place, step: number) => {
    job.edit(to, (changed) => {
      changed.move([from[0]], from[1], [to[0]], to[1]);
      tidy(changed, from[0]);
    });
    setOpened(opened === from.join() ? to.join() : "");
    // The keyboard's focus follows the entry, so that it can be moved again.
    const selector = `[data-place="${to.join()}"] button:nth-child(${step < 0 ? 1 : 2})`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
  };
  // The preview follows the open entry, also when that is new or has moved.
  const [openList, openIndex] = opened.split(",");
  const openPage = openList ? firstPageOf(job, [openList, Number(openIndex)]) : undefined;
  useEffect(() => {
    if (openPage) {
      onPage(openPage);
    }
  }, [opened, openPage]);

  const card = (place: Place) => {
    const [title, detail] = summaryOf(draft, place, openings);
    const content = contentOf(draft, place);
    const mover = (icon: "up" | "down", step: number) => {
      const to = neighbourOf(draft, place, step);
      return <IconButton icon={icon} label={say(`move-${icon}`, { name: title })} disabled={!to} onClick={() => to && move(place, to, step)} />;
    };
    const tools = (
      <span class="card-tools" data-place={place.join()}>
        {mover("up", -1)}
        {mover("down", 1)}
        <IconButton icon="close" label={say("remove", { name: title })} onClick={() => remove(place)} />
      </span>
    );
    return (
      <Card key={place[1]} path={place} title={title} detail={detail} tools={tools} isOpen={opened === place.join()} onToggle={(isOpen) => setOpened(isOpen ? place.join() : "")}>
        {content ? <OwnPage at={place} content={content} /> : <Recipe of="book_section" at={place} keys={["title", "symbols", "layout"]} />}
      </Card>
    );
  };
  const [lesson] = keyAbout("own_page", "lesson").choices;
  return (
    <DropArea class="fields" onFiles={upload}>
      {job.preview?.isLocked && <p class="help">{say("lock.adding")}</p>}
      {LISTS.filter((list) => list === "sections" || draft.has([list])).map((list) => (
        <div key={list} class="fields tight">
          <h2>{say(`plan.${list}`)}</h2>
          <ol class="cards">{draft.list([list]).map((_, index) => card([list, index]))}</ol>
          <FaultAt path={[list]} />
        </div>
      ))}
      <div class="row wraps">
        <button onClick={() => add({ kind: defaultKind(), level: "medium", count: "12" })}><Icon name="add" />{say("plan.add-puzzles")}</button>
        <button onClick={() => add({ text: say("plan.new-text") })}><Icon name="add" />{say("plan.add-text")}</button>
        {lesson && <button onClick={() => add({ lesson })}><Icon name="add" />{say("key.lesson")}</button>}
        <FileButton label={say("plan.add-file")} onFiles={upload} />
      </div>
      <p class="help">{say("plan.drop")}</p>
      <Failure error={error} />
    </DropArea>
  );
}
