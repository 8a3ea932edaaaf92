// What a build puts in web/, and the rules of play that need no browser.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Game, Mark } from "../../templates/web/game.js";
import { meaningOf } from "../../templates/web/keys.js";
import { parsedGame } from "../../templates/web/storage.js";
import { build, folder, gridpress, puzzleIn, read, render, write } from "./support.js";

const DAILY = { product: "daily", width: "7cm", week: { mon: { level: "easy" }, thu: { level: "easy" } } };
const daysIn = (file) => [...new Set(read(file).match(/(?<=2031-01-)\d\d(?=\.html)/g))].sort().join(" ");
const numbersIn = (file) => read(file).match(/(?<=No\. )\d+/g).reverse().join(" ");

test("dates that `until` held back go online with the next range, in the same folder or a new one", () => {
  build("until", { ...DAILY, from: "2031-01-01", to: "2031-01-14", web: { until: "2031-01-03" } });
  assert.equal(daysIn("until/web/archive.html"), "02");
  for (const output of ["until", "until-next"]) {
    build("until", { ...DAILY, from: "2031-01-15", to: "2031-01-24", web: { until: "2031-01-17" } }, { output });
    assert.equal(daysIn(`${output}/web/archive.html`), "02 06 09 13 16");
    assert.equal(readdirSync(join(folder, output, "web")).filter((name) => name.startsWith("2031")).length, 5);
  }
});

test("the sitemap lists no date after the day of the build, unless `until` says so", () => {
  const job = { ...DAILY, from: "2031-01-01", to: "2031-01-14", web: { url: "https://example.org/" } };
  const env = { SOURCE_DATE_EPOCH: String(Date.parse("2031-01-06T12:00:00Z") / 1000) };
  build("map", job, { env });
  assert.equal(daysIn("map/web/sitemap.xml"), "02 06");
  assert.ok(existsSync(join(folder, "map/web/2031-01-13.html")));
  build("map", { ...job, web: { ...job.web, until: "2031-01-09" } }, { env });
  assert.equal(daysIn("map/web/sitemap.xml"), "02 06 09");
});

test("a second build without `first` numbers on, and lists no date as No. 0", () => {
  build("numbers", { ...DAILY, from: "2031-01-01", to: "2031-01-07" });
  build("numbers", { ...DAILY, from: "2031-01-08", to: "2031-01-14" });
  assert.equal(numbersIn("numbers/web/archive.html"), "1 2 3 4");
});

test("the pages of earlier builds are made again when the player has changed, and only then", () => {
  const writtenPages = () => JSON.parse(read("old/manifest.json")).files.map((file) => file.name).join(" ").match(/\d\d(?=\.html)/g).sort();
  build("old", { ...DAILY, from: "2031-01-01", to: "2031-01-03" });
  build("old", { ...DAILY, from: "2031-01-04", to: "2031-01-07" });
  assert.deepEqual(writtenPages(), ["06"]);
  const hash = (text) => createHash("sha256").update(text).digest("hex");
  write("old/manifest.json", read("old/manifest.json").replace(hash(read("old/web/player.js")), hash("older")));
  write("old/web/player.js", "older");
  build("old", { ...DAILY, from: "2031-01-08", to: "2031-01-10" });
  assert.deepEqual(writtenPages(), ["02", "06", "09"]);
});

test("a worksheet's site shows levels only if its sheets do", () => {
  for (const isShown of [true, false]) {
    const name = `levels-${isShown}`;
    build(name, { product: "worksheet", show_level: isShown, sections: [{ size: 4, level: "starter" }, { level: "gentle" }] });
    const files = readdirSync(join(folder, name, "web")).filter((file) => !file.startsWith("player."));
    assert.equal(files.length, 5);
    for (const file of files) {
      assert.equal(/starter|gentle|"marks":[1-9]/i.test(read(`${name}/web/${file}`)), isShown, file);
    }
  }
});

test("a wording file that is older than a button still names it, in the file's own language", () => {
  const language = fileURLToPath(new URL("../fixtures/wording-0.1/pl.yaml", import.meta.url));
  build("wording", { ...DAILY, language, from: "2031-01-01", to: "2031-01-03" });
  assert.match(read("wording/web/2031-01-02.html"), /id="restart">Od nowa</);
});

test("`pencil_marks` start a game with every candidate noted", () => {
  build("marks", { ...DAILY, pencil_marks: true, width: "12cm", from: "2031-01-01", to: "2031-01-03" });
  const puzzle = puzzleIn("marks/web/2031-01-02.html");
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const sees = (one, other) => one % 9 === other % 9 || Math.floor(one / 9) === Math.floor(other / 9) || box(one) === box(other);
  const left = (cell) => puzzle.givens.reduce((bits, digit, other) => (sees(cell, other) ? bits & ~(1 << digit) : bits), 0b1111111110);
  const game = new Game(puzzle);
  assert.deepEqual(game.position.notes, puzzle.givens.map((given, cell) => (given ? 0 : left(cell))));
  const cell = puzzle.givens.indexOf(0);
  game.erase(cell);
  assert.equal(parsedGame(JSON.stringify(game.state), game).position.notes[cell], 0);
});

test("a game that the first player saved opens with its notes, its clock and its undo", () => {
  render("classic", []);
  const game = new Game(puzzleIn("classic.html"));
  const { givens, solution } = game.puzzle;
  const [first, last] = [givens.indexOf(0), givens.lastIndexOf(0)];
  const zeros = givens.map(() => 0);
  const changed = (list, cell, value) => list.map((old, index) => (index === cell ? value : old));
  const start = { digits: givens, notes: zeros, marks: zeros, taught: [] };
  const noted = { ...start, notes: changed(zeros, last, 0b110), taught: [3] };
  const position = { ...noted, digits: changed(givens, first, solution[first]) };
  game.state = parsedGame(JSON.stringify({ position, history: [start, noted], mistakes: 2, seconds: 75, ending: "" }), game);
  assert.deepEqual([game.state.mistakes, game.state.seconds], [2, 75]);
  for (const expected of [position, noted, start]) {
    assert.deepEqual([game.position.digits, game.position.notes], [expected.digits, expected.notes]);
    game.undo();
  }
  const given = givens.findIndex(Boolean);
  for (const moves of [[[["digits", given, 0]]], [[["digits", 81, 1]]], [[["colour", first, 1]]]]) {
    assert.equal(parsedGame(JSON.stringify({ ...game.state, moves }), game), null);
  }
});

test("a ship is found only when no other marked cell touches it", () => {
  render("fleet", ["--kind", "fleet"]);
  const game = new Game(puzzleIn("fleet.html"));
  game.cells.forEach((cell) => game.toggleMark(cell, Mark.ship));
  assert.equal(game.puzzle.ships.filter((ship) => game.isFound(ship)).length, 0);
  assert.equal(game.obstacle(), "fleet-wrong");
  game.cells.filter((cell) => !game.shipCells.has(cell)).forEach((cell) => game.toggleMark(cell, Mark.ship));
  assert.ok(game.puzzle.ships.every((ship) => game.isFound(ship)));
});

test("the digit row writes digits on a French keyboard, with Shift or without", () => {
  const puzzle = { size: 9, symbols: [..."123456789"] };
  [..."&é\"'(-è_ç"].forEach((key, index) => {
    assert.deepEqual(meaningOf({ key, code: `Digit${index + 1}` }, puzzle), { digit: index + 1 });
  });
  assert.deepEqual(meaningOf({ key: "7", code: "Digit7", shiftKey: true }, puzzle), { digit: 7 });
  assert.deepEqual(meaningOf({ key: "ArrowUp", code: "Numpad8" }, puzzle), { down: -1, right: 0 });
  assert.deepEqual(meaningOf({ key: "é", code: "Digit2" }, { size: 4, symbols: [..."CAFÉ"] }), { digit: 4 });
  assert.equal(meaningOf({ key: "è", code: "Digit7" }, { size: 4, symbols: [..."1234"] }), undefined);
});

test("a page draws every line and shape of the printed puzzle, in the same inks", () => {
  // Sizes differ, so a shape is known by its inks and the sorts of its segments. Rounding may
  // join straight segments, so a run of them counts as one. Glyphs are in `defs`.
  const shapesIn = (svg) =>
    [...svg.replace(/<defs>.*<\/defs>/s, "").matchAll(/<path style="(.*?)" d="(.*?)"/g)].map(
      ([, style, outline]) => `${style.match(/rgb\(.*?\)/g)} ${outline.replace(/[^A-Z]/g, "").replace(/L+/g, "L")}`,
    );
  for (const kind of ["odd-even", "consecutive", "kropki", "xv", "greater-than", "windoku", "renban+whispers", "little-killer", "twodoku"]) {
    render("marks", ["--kind", kind, "--level", "easy"]);
    gridpress("render", "marks.jsonl", "-o", "marks.svg", "--width", "18cm");
    const printed = shapesIn(read("marks.svg"));
    assert.ok(printed.length >= 3, kind);
    assert.deepEqual(shapesIn(/<svg xmlns.*?<\/svg>/s.exec(read("marks.html"))[0]), printed, kind);
  }
});
