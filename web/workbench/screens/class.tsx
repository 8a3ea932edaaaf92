import { useState } from "preact/hooks";
import type { ClassList, Preview } from "../api";
import { Icon, IconButton } from "../controls";
import { Card } from "../form/card";
import { Gallery } from "../form/chooser";
import { Fields } from "../form/fields";
import { FaultAt } from "../form/frame";
import { valueName } from "../form/labels";
import { Recipe, recipeSummary } from "../form/recipe";
import { type Keys, gridSpecimen } from "../form/specimens";
import { useKept } from "../hooks";
import type { Draft } from "../job/draft";
import { useJob } from "../job/open_job";
import { keepGroupsToLevels } from "../job/pupils";
import { type View, Viewer } from "../pages/viewer";
import { about, defaultKind, kindTitle, offerOf } from "../program";
import { gridName, say } from "../words";
import { PasteArea } from "./class_list";
import { ListedGroups } from "./groups";
import { AnswerLayout, DealAgain, plainPanel, printingPanel } from "./panels";
import { NameList } from "./pupils";
import { type Panel, Workspace } from "./workspace";

/** The sheets that teachers ask for most, from the youngest class up. Any other is a tab away. */
const SUGGESTIONS: Keys[] = [
  { size: "4", level: "starter", symbols: "animals", count: "2" },
  { size: "4", level: "gentle", count: "4" },
  { size: "6", level: "easy", count: "4" },
  { size: "9", level: "gentle", count: "2" },
  { kind: "killer", size: "6", level: "easy", count: "2" },
  { kind: "sandwich", size: "6", level: "easy", count: "2" },
];

function suggestionTitle({ kind, size, symbols }: Keys): string {
  const what = symbols ? valueName(["symbols"], String(symbols)) : kind && kindTitle(String(kind));
  return [what, gridName(String(size))].filter(Boolean).join(" ");
}

function isSuggestion(draft: Draft, suggestion: Keys): boolean {
  const usual = (key: string) => (key === "kind" ? defaultKind() : "");
  const agrees = (key: string) => (draft.text(["sections", 0, key]) || usual(key)) === (suggestion[key] ?? usual(key));
  return draft.list(["sections"]).length === 1 && ["kind", "size", "symbols"].every(agrees);
}

function Suggestions() {
  const job = useJob();
  const choices = SUGGESTIONS.map((keys, index) => ({
    value: String(index),
    title: suggestionTitle(keys),
    specimen: gridSpecimen({ ...keys, count: "1" }),
  }));
  const choose = async (index: string) => {
    const section: Keys = { kind: defaultKind(), ...SUGGESTIONS[Number(index)] };
    const offer = await offerOf(String(section.kind)).catch(() => undefined);
    job.edit(["sections"], (draft) => {
      while (draft.list(["sections"]).length > 1) {
        draft.set(["sections", 1], undefined);
      }
      draft.set(["sections", 0], section);
      draft.set(["symbols"], undefined);
      keepGroupsToLevels(draft, offer?.levels[String(section.size)] ?? []);
    });
  };
  const chosen = SUGGESTIONS.findIndex((keys) => isSuggestion(job.draft, keys));
  return <Gallery choices={choices} chosen={String(chosen)} onChoose={choose} />;
}

function SheetPuzzles() {
  const job = useJob();
  const [opened, setOpened] = useState(0);
  const sections = job.draft.list(["sections"]);
  const add = () => {
    const section = { kind: defaultKind(), size: "6", level: "easy", count: "1" };
    job.edit(["sections", sections.length], (draft) => draft.insert(["sections"], sections.length, section));
    setOpened(sections.length);
  };
  return (
    <>
      <ol class="cards">
        {sections.map((_, index) => {
          const at = ["sections", index];
          const [title, detail] = recipeSummary(job.draft, at);
          const tools = sections.length > 1 && <IconButton icon="close" label={say("remove", { name: title })} onClick={() => job.set(at, undefined)} />;
          return (
            <Card key={index} path={at} title={title} detail={detail} tools={tools} isOpen={opened === index} onToggle={(isOpen) => setOpened(isOpen ? index : -1)}>
              <Recipe of="sheet_section" at={at} keys={["symbols"]} />
            </Card>
          );
        })}
      </ol>
      <FaultAt path={["sections"]} />
      <div class="row"><button onClick={add}><Icon name="add" />{say("add-puzzle")}</button></div>
      <Fields of="worksheet" keys={["same_sheet", "weeks"]} />
      <DealAgain />
    </>
  );
}

function factsOf(preview: Preview): string[] {
  return [say("pupils", { n: preview.pupils.length }), say("pages", { n: preview.parts[0]?.pages ?? 0 })];
}

export function Class() {
  const [view, setView] = useState<View>({ part: "sheets", page: 1 });
  // The job holds only the names and their levels, so the list's other columns are kept here.
  const [list, setList] = useKept<ClassList | null>(`class list ${about.folder}/${useJob().name}`, null);
  const listKeys = ["pupils", "groups", "name_column", "group_column", "pupil_rows", "tab", "encoding"];
  const look = ["theme", "rules", "show_level", "tiles", "hints", "colour", "border"];
  const panels: Panel[] = [
    {
      name: "class",
      keys: listKeys,
      content: (
        <>
          <PasteArea onList={setList} />
          <div class="fields tight"><h2>{say("class.which-puzzle")}</h2><Suggestions /></div>
          {list && <ListedGroups list={list} />}
          <NameList />
        </>
      ),
    },
    { name: "puzzles", keys: ["sections", "same_sheet", "weeks"], content: <SheetPuzzles /> },
    plainPanel("words", "worksheet", ["title", "class", "date", "instructions", "language"]),
    { name: "look", keys: [...look, "answers"], content: <><Fields of="worksheet" keys={look} /><AnswerLayout /></> },
    printingPanel("worksheet", ["page", "pupils_per_page", "booklet", "formats"]),
  ];
  return (
    <Workspace panels={panels} facts={factsOf}>
      {(preview, onPuzzle) => <Viewer preview={preview} view={view} onView={setView} onPuzzle={onPuzzle} />}
    </Workspace>
  );
}
