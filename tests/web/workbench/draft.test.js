// The page's editing of job files, and its words, without a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (name) => readFileSync(join(root, name), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => ending.test(name) && !name.includes("node_modules"))
    .map((name) => join(folder, name));

const env = { ...process.env, NODE_PATH: join(dirname(process.env.GRIDPRESS), "workbench-packages/node_modules") };
function imported(name) {
  const bundle = execFileSync("esbuild", [join(root, "web/workbench/job", name), "--bundle", "--format=esm"], { env });
  return import(`data:text/javascript;base64,${bundle.toString("base64")}`);
}
const { Draft } = await imported("draft.ts");
const { putBack, skip, skippedSpanAt } = await imported("days.ts");
const { markdownFromTyped, typedFromMarkdown } = await imported("line_breaks.ts");

function edited(text, change) {
  const draft = new Draft(text);
  change(draft);
  return draft.toString();
}

test("a span of skipped dates is split round a day that gets its paper back", () => {
  const strike = edited("product: daily\n", (draft) => skip(draft, { from: "2031-05-12", to: "2031-05-18" }));
  const skipped = (text) => ["11", "12", "13", "18", "19"].filter((day) => skippedSpanAt(new Draft(text), `2031-05-${day}`));
  assert.deepEqual(skipped(strike), ["12", "13", "18"]);
  const without = (text, day) => edited(text, (draft) => putBack(draft, { from: `2031-05-${day}`, to: `2031-05-${day}` }));
  assert.deepEqual(new Draft(without(strike, "13")).get(["skip"]), ["2031-05-12", { from: "2031-05-14", to: "2031-05-18" }]);
  assert.deepEqual(skipped(without("skip: {from: 2031-5-12, to: 2031-5-18}\n", "12")), ["13", "18"]);
  assert.deepEqual(skipped(without(strike, "18")), ["12", "13"]);
  assert.equal(without("product: daily\nskip: 2031-05-12\n", "12"), "product: daily\n");
});

const JOB = `# The autumn book.
Product: book
title:   Tides       # as on the cover
seed: 007
wording: {kind.classic: "no"}

sections:
  # The gentle start.
  - {level: easy, count: 4}   # for beginners
  - level: hard
    Pencil-Marks: yes
    count: 2
`;

test("a change touches only its own line", () => {
  assert.equal(edited(JOB, (draft) => draft.set(["title"], "Waves")), JOB.replace("title:   Tides  ", "title: Waves    "));
  assert.equal(edited(JOB, (draft) => draft.set(["sections", 0, "count"], "6")), JOB.replace("count: 4", "count: 6"));
  assert.equal(edited(JOB, (draft) => draft.set(["sections", 1, "pencil_marks"], "false")), JOB.replace("yes", "false"));
  assert.equal(edited(JOB, (draft) => draft.set(["cover", "paper"], "cream")), `${JOB}cover: {paper: cream}\n`);
});

test("each sample keeps its comments and its values through a change", () => {
  const comments = (text) => text.match(/(^|\s)# .*/gm).map((comment) => comment.trim());
  for (const name of filesIn("samples", /\.yaml$/)) {
    const before = read(name);
    const after = edited(before, (draft) => draft.set(["seed"], "99"));
    assert.deepEqual(comments(after), comments(before), name);
    assert.deepEqual(new Draft(after).get([]), { ...new Draft(before).get([]), seed: "99" }, name);
  }
});

test("comments outlive a move and a removal", () => {
  const moved = edited(JOB, (draft) => draft.move(["sections"], 0, ["sections"], 1));
  assert.match(moved, /level: hard[^]*level: easy, count: 4\} +# for beginners/);
  const removed = edited(JOB, (draft) => [["title"], ["sections", 0]].forEach((path) => draft.set(path, undefined)));
  for (const text of [moved, removed]) {
    assert.deepEqual(text.match(/#.*/g).sort(), JOB.match(/#.*/g).sort());
  }
  assert.deepEqual(new Draft(removed).keys([]), ["product", "seed", "wording", "sections"]);
});

test("any words come back as they were typed", () => {
  const texts = ["a: b", "#1", "No. 1 # 2", "null", " x ", "a  b", "a b", "[x], {y}", "'", '"', "- x", "one\n\n# two\n", "*x", "!x", ""];
  let text = JOB;
  for (const typed of texts) {
    for (const path of [["title"], ["sections", 0, "title"], ["sections", 1, "title"]]) {
      text = edited(text, (draft) => draft.set(path, typed));
      assert.equal(new Draft(text).get(path), typed, text);
    }
  }
});

test("a single value is taken as a list of one, as the program takes it", () => {
  const text = "week:\n  mon: {level: easy}\n";
  assert.equal(new Draft(text).get(["week", "mon", 0, "level"]), "easy");
  const longer = edited(text, (draft) => draft.insert(["week", "mon"], 1, { level: "hard" }));
  assert.deepEqual(new Draft(longer).get(["week", "mon"]), [{ level: "easy" }, { level: "hard" }]);
});

const PLURAL_FORMS = /\.(one|few|many|other)$/;

function phrasesOf(language) {
  const flat = (tree, start) =>
    Object.entries(tree).flatMap(([key, value]) => (typeof value === "string" ? [[start + key, value]] : flat(value, `${start}${key}.`)));
  const draft = new Draft(read(`templates/workbench/words/${language}.yaml`));
  assert.ok(draft.isReadable, language);
  return new Map(flat(draft.get([]), ""));
}

test("each language has every phrase, with the same fillings", () => {
  const shapeOf = (language) => {
    const shapes = [...phrasesOf(language)].map(([key, phrase]) => {
      assert.notEqual(phrase, "", `${language} ${key}`);
      return `${phrase.includes("{n}") ? key.replace(PLURAL_FORMS, "") : key} ${phrase.match(/\{\w+\}/g)?.sort() ?? ""}`;
    });
    return [...new Set(shapes)].sort();
  };
  for (const name of readdirSync(join(root, "templates/wording"))) {
    assert.deepEqual(shapeOf(name.replace(".yaml", "")), shapeOf("en"), name);
  }
});

test("each phrase that the page names is there", () => {
  const phrases = phrasesOf("en");
  const sources = filesIn("web/workbench", /\.tsx?$/).map(read).join("");
  const named = [...sources.matchAll(/\bsay\("([^"]+)"/g)].map((match) => match[1]);
  assert.ok(named.length > 100);
  assert.deepEqual(named.filter((key) => !phrases.has(key) && !phrases.has(`${key}.other`)), []);
});

test("each key of the schema that gets a field has a label", () => {
  const phrases = phrasesOf("en");
  // These have a screen of their own, or are left to the text view.
  const withoutField = `product name catalogue front back sections cover areas week skip special groups pupils
    name_column pupil_rows tab encoding`.split(/\s+/);
  const { definitions } = JSON.parse(read("templates/schemas/job.json"));
  const forms = "book daily worksheet book_section sheet_section daily_puzzle own_page parts cover web prize margins".split(" ");
  const keys = forms.flatMap((form) => Object.keys(definitions[form].properties));
  assert.deepEqual(keys.filter((key) => !withoutField.includes(key) && !phrases.has(`key.${key.replaceAll("_", "-")}`)), []);
});

test("each starting point has its sample, its picture and its words", () => {
  const starters = Object.entries(new Draft(read("templates/workbench/starters.yaml")).get([]));
  for (const [name, { product, sample }] of starters) {
    assert.equal(new Draft(read(sample ? `samples/${sample}` : `templates/jobs/${product}.yaml`)).get(["product"]), product, name);
    assert.ok(read(`templates/workbench/starters/${name}.jpg`).length > 0, name);
    assert.ok(phrasesOf("en").has(`starter.${name}.about`), name);
  }
});

test("a box of text has a new line only where Markdown prints one", () => {
  const cases = [
    ["one\r\ntwo\nthree\n\nfour\n", "one two three\n\nfour\n", "one two three\n\nfour\n"],
    ["one\\\ntwo  \nthree<br>\nfour\nfive", "one\ntwo\nthree\nfour five", "one  \ntwo  \nthree  \nfour five"],
    ["- one\n  two\n- three", "- one two\n- three", "- one two  \n- three"],
    ["> one\n> two\n>\n> three", "> one two\n>\n> three", "> one two\n>\n> three"],
  ];
  for (const [markdown, typed, stored] of cases) {
    assert.equal(typedFromMarkdown(markdown), typed);
    assert.equal(markdownFromTyped(typed), stored);
    assert.equal(typedFromMarkdown(stored), typed);
  }
  for (const kept of ["# Title\nWords", "Title\n===\nWords", "a | b\n--|--\n1 | 2", "```\none\ntwo\n```\nWords", "![](a.svg)\nWords"]) {
    assert.deepEqual([typedFromMarkdown(kept), markdownFromTyped(kept)], [kept, kept]);
  }
});
