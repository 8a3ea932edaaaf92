// The player in a real browser. GRIDPRESS_BROWSER names it: `chromium` or `firefox-esr`.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, PHONE, SIDEWAYS, visit } from "./browser.js";
import { build, folder, read, render, run, where } from "./support.js";

after(() => browser.close());

const TITLE = `</script><img src=x onerror="throw 1"> & {hint}`;
const [sandwich, battleship, classic] = build("book", {
  product: "book",
  title: TITLE,
  web: { url: "https://example.org/tides" },
  layout: "one-up",
  sections: [
    { kind: "sandwich", level: "easy", count: 1 },
    { kind: "battleship", level: "easy", count: 1 },
    { level: "medium", count: 3 },
    { kind: "fleet", level: "hard", count: 1 },
  ],
});
const CLASSIC = "book/web/puzzle-3.html";
const FLEET = "book/web/puzzle-6.html";
const blanks = where(classic.givens, ".");
const wrongDigit = (record, index) => String((Number(record.solution[index]) % 9) + 1);
const fillDigits = (tab, record, cells = where(record.givens, ".")) => tab.tapAll(cells, record.solution);
const filledCount = async (tab) => blanks.length - where(await tab.gridText(), ".").length;

test("a sandwich is played to the win by keyboard alone", async (t) => {
  const tab = await visit(t, "book/web/puzzle-1.html");
  await tab.press(...Array(8).fill("ArrowLeft"), "ArrowUp");
  for (let i = 0; i < 81; i += 1) {
    const row = Math.floor(i / 9);
    const index = row * 9 + (row % 2 === 0 ? i % 9 : 8 - (i % 9));
    const along = row % 2 === 0 ? "ArrowRight" : "ArrowLeft";
    await tab.press(...(sandwich.givens[index] === "." ? sandwich.solution[index] : ""), i % 9 === 8 ? "ArrowDown" : along);
  }
  assert.match(await tab.text("#message"), /^Well done/);
  assert.match(await tab.spoken(0), new RegExp(`left: ${sandwich.sums.rows[0]}`));
});

test("a battleship is won only with every digit and every ship cell right", async (t) => {
  const tab = await visit(t, "book/web/puzzle-2.html");
  const { revealed, solution } = battleship.fleet;
  await tab.click("#notes");
  await tab.click("#ship");
  assert.equal(await tab.attribute("#notes", "aria-pressed"), "false");
  const spare = solution.indexOf("~");
  await tab.tapAll([spare, ...where(solution, "#")]);
  assert.equal((await tab.cellsWith("ship")).length, 21 - where(revealed, "#").length);
  assert.equal(await tab.text("#mistakes"), "Mistakes: 0");
  assert.ok((await tab.count("#fleet .found")) < 10);
  await tab.click("#ship");
  await fillDigits(tab, battleship);
  assert.match(await tab.text("#message"), /^The fleet is not right/);
  await tab.tap(spare);
  await tab.press("m");
  assert.equal(await tab.count("#fleet .found"), 10);
  assert.match(await tab.text("#fleet"), /^\d{20}$/);
  assert.match(await tab.text("#message"), /^Well done/);
});

test("with ships alone, a press always marks", async (t) => {
  const tab = await visit(t, FLEET);
  const open = (await tab.page.evaluate(() => JSON.parse(document.getElementById("puzzle").textContent).revealed)).indexOf(".");
  await tab.press("n");
  await tab.click("#ship");
  await tab.tap(open);
  assert.deepEqual(await tab.cellsWith("ship"), [open]);
});

test("notes, erasing and undo", async (t) => {
  const tab = await visit(t, CLASSIC);
  const [first, peer] = blanks;
  const [right, wrong] = [classic.solution[first], wrongDigit(classic, first)];
  await tab.tap(peer);
  assert.equal((await tab.cellsWith("peer")).length, 21);
  await tab.press("n", right, wrong, "n");
  await tab.tap(first);
  await tab.click(`#pad > :nth-child(${wrong}) .key`);
  assert.deepEqual(await tab.cellsWith("wrong"), [first]);
  assert.equal((await tab.cellText(peer)).length, 2);
  await tab.press(right);
  assert.equal(await tab.cellText(peer), wrong);
  await tab.press(right);
  assert.equal(await tab.gridText(), classic.givens);
  await tab.page.keyboard.down("Control");
  await tab.press("z");
  await tab.page.keyboard.up("Control");
  await tab.click("#undo");
  assert.equal(await tab.cellText(first), wrong);
  await tab.press("Delete");
  assert.equal(await tab.gridText(), classic.givens);
  assert.equal(await tab.text("#mistakes"), "Mistakes: 1");
  await tab.click("#pad > :nth-child(5) .counter");
  assert.deepEqual(await tab.cellsWith("same"), where(classic.givens, "5"));
});

test("a full but wrong grid says so, and three mistakes bring a red timer and no congratulation", async (t) => {
  const tab = await visit(t, CLASSIC);
  const slips = blanks.slice(0, 3);
  await tab.tapAll(blanks, [...classic.solution].map((digit, index) => (slips.includes(index) ? wrongDigit(classic, index) : digit)));
  assert.match(await tab.text("#message"), /^The grid is full, but/);
  assert.equal(await tab.attribute("#timer", "class"), "spoilt");
  await fillDigits(tab, classic, slips);
  assert.equal(await tab.text("#message"), "Finished.");
});

test("a reload keeps the moves, the timer and undo, and Restart clears them", async (t) => {
  const tab = await visit(t, CLASSIC);
  await fillDigits(tab, classic, blanks.slice(0, 5));
  await tab.advance(65);
  await tab.page.reload();
  assert.deepEqual([await filledCount(tab), await tab.text("#timer")], [5, "1:05"]);
  await tab.click("#undo");
  assert.equal((await tab.gridText())[blanks[4]], ".");
  await tab.click("#restart");
  await tab.click("#no");
  assert.equal(await filledCount(tab), 4);
  await tab.click("#restart");
  await tab.click("#yes");
  await tab.page.reload();
  assert.deepEqual([await filledCount(tab), await tab.text("#timer")], [0, "0:00"]);
});

test("two tabs play one game, and neither overwrites the other's moves", async (t) => {
  const older = await visit(t, CLASSIC);
  await fillDigits(older, classic, blanks.slice(0, 1));
  const newer = await visit(t, CLASSIC, { beside: older });
  await fillDigits(newer, classic, blanks.slice(1, 4));
  await older.advance(5);
  await newer.page.reload();
  assert.equal(await filledCount(newer), 4);
  const shows = (tab, count) =>
    tab.page.waitForFunction((n) => document.querySelectorAll(".cell:not(.given) .digit").length === n, { polling: "mutation" }, count);
  await shows(older, 4);
  await fillDigits(older, classic, blanks.slice(4, 5));
  await shows(newer, 5);
  assert.equal(await newer.text("#timer"), "0:05");
});

test("play goes on where storage is refused or damaged", async (t) => {
  const refuse = () => void Object.defineProperty(window, "localStorage", { get: () => JSON.parse("!") });
  const damage = () => void (Storage.prototype.getItem = () => '{"position":{"digits":[1]},"history":[]}');
  for (const before of [refuse, damage]) {
    const tab = await visit(t, CLASSIC, { before });
    await fillDigits(tab, classic, blanks.slice(0, 2));
    assert.equal(await filledCount(tab), 2);
  }
});

test("a hint first points out a wrong entry, then gives a step and fills it", async (t) => {
  const tab = await visit(t, CLASSIC);
  await tab.press(wrongDigit(classic, blanks[0]));
  await tab.click("#hint");
  assert.deepEqual(await tab.cellsWith("hinted"), [blanks[0]]);
  await tab.click("#hint");
  await tab.click("#hint");
  assert.equal(await tab.gridText(), classic.givens);
  assert.match(await tab.text("#message"), /only one place left/);
  assert.equal((await tab.cellsWith("area")).length, 9);
  const [lit] = await tab.cellsWith("hinted");
  await tab.click("#hint");
  assert.equal((await tab.gridText())[lit], classic.solution[lit]);
});

test("Solve asks first and stops the timer, and the archive tells how each game stands", async (t) => {
  const tab = await visit(t, CLASSIC);
  await tab.click("#solve");
  await tab.press("Escape");
  assert.equal(await tab.gridText(), classic.givens);
  await tab.click("#solve");
  await tab.click("#yes");
  await tab.advance(5);
  assert.deepEqual([await tab.gridText(), await tab.text("#timer")], [classic.solution, "0:00"]);
  await tab.open("book/web/puzzle-1.html");
  await fillDigits(tab, sandwich);
  await tab.open("book/web/puzzle-2.html");
  await tab.press("1");
  await tab.follow("header a");
  const states = await tab.page.$$eval(".progress", (all) => all.map((one) => one.textContent));
  assert.deepEqual(states, ["Solved", "Begun", "Given up", "", "", ""]);
});

test("the edition opens on medium, and its buttons lead to the next unplayed puzzle", async (t) => {
  const tab = await visit(t, "book/web/index.html");
  await tab.page.waitForSelector(".cell");
  assert.equal(await tab.text("h2"), "Puzzle 3");
  await fillDigits(tab, classic, blanks.slice(0, 1));
  for (const [button, number] of [["#new", 4], ["#new", 5], ["#new", 4], ["#levels :last-child", 6]]) {
    await tab.follow(button);
    assert.equal(await tab.text("h2"), `Puzzle ${number}`);
  }
  await tab.click("#levels :last-child");
  assert.match(await tab.text("#message"), /^This is the only puzzle of that level/);
  assert.equal(await tab.count("dialog"), 0);
  assert.equal(await tab.text("h1"), TITLE);
});

test("the PDF's QR code leads to a page with the PDF's own puzzle", async (t) => {
  const grid = JSON.parse(read("book/manifest.json")).grids.find((one) => one.role === "puzzle" && one.label === "3");
  const pages = ["-f", String(grid.page), "-l", String(grid.page)];
  run("pdftoppm", [...pages, "-r", "300", "-singlefile", "-gray", "book/interior.pdf", "printed"]);
  const url = run("zbarimg", ["--nodbus", "-q", "--raw", "printed.pgm"]).trim();
  assert.equal(url, "https://example.org/tides/puzzle-3.html");
  assert.ok(read("book/web/sitemap.xml").includes(url));

  const [left, top, side] = grid.box_mm.map((length) => (length * 72) / 25.4);
  const printed = Array(81).fill(".");
  const words = run("pdftotext", [...pages, "-bbox", "book/interior.pdf", "-"]);
  for (const [, ...found] of words.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(\d)</g)) {
    const [x, y, right, bottom, digit] = found.map(Number);
    const column = Math.floor((((x + right) / 2 - left) / side) * 9);
    const row = Math.floor((((y + bottom) / 2 - top) / side) * 9);
    if (row >= 0 && row < 9 && column >= 0 && column < 9) {
      printed[row * 9 + column] = digit;
    }
  }
  const tab = await visit(t, `book/web/${url.split("/").at(-1)}`);
  assert.equal(await tab.gridText(), printed.join(""));
});

test("a daily opens on today's, keeps its archive, and lets no later date be played", async (t) => {
  const week = { mon: { level: "easy" }, tue: { level: "easy" }, thu: { level: "hard" } };
  const job = { product: "daily", width: "7cm", language: "fr", week, web: { mistakes: false } };
  build("daily", { ...job, from: "2027-01-25", to: "2027-01-31" });
  build("daily", { ...job, from: "2027-02-01", to: "2027-02-07" });
  const tab = await visit(t, "daily/web/index.html");
  await tab.page.waitForSelector(".cell");
  assert.match(await tab.text("h2"), /Mardi 2 février/);
  for (const key of "12") {
    await tab.press(key);
    assert.deepEqual(await tab.cellsWith("wrong"), []);
  }
  await tab.follow("header a");
  assert.equal(await tab.count(".archive a"), 5);
  await tab.open("daily/web/2027-02-04.html");
  assert.deepEqual([await tab.count(".cell, button, .artwork"), await tab.count("#not-yet")], [0, 1]);
  await tab.open("daily/web/2027-02-04.html?preview");
  assert.deepEqual([await tab.count(".cell"), await tab.count("#not-yet")], [81, 0]);
});

test("on a phone, upright or sideways, the grid, the keys, a hint and the win are all on the screen", async (t) => {
  const tab = await visit(t, CLASSIC);
  const puzzles = [["killer"], ["battleship-linked"], ["skyscraper"], ["fleet", "--size", "12"], ["classic", "--size", "16"], ["samurai"]];
  for (const words of puzzles) {
    render("phone", ["--level", "easy", "--kind", ...words], "de");
    await tab.open("phone.html");
    const check = async (...selectors) => {
      for (const size of [SIDEWAYS, PHONE]) {
        await tab.page.setViewport(size);
        assert.deepEqual(await tab.offScreen(...selectors), [], `${words} at ${size.width}`);
        assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${words}`);
      }
    };
    await tab.press("h");
    await check("#window", "#message", "#hint", ...(words[0] === "fleet" ? ["#fleet"] : ["#pad"]));
    await tab.page.evaluate(() => {
      for (let presses = 0; presses < 2000 && !document.querySelector(".won"); presses += 1) {
        document.getElementById("hint").click();
      }
    });
    assert.match(await tab.text("#message"), /^Gut gemacht/, `${words}`);
    await check("#message");
  }
});

test("a 16×16's notes can be read on a phone, and all of them when it is enlarged", async (t) => {
  render("large", ["--size", "16", "--level", "easy"]);
  const tab = await visit(t, "large.html");
  const sizes = () =>
    tab.page.$$eval(".notes .noted", (all) => all.filter((one) => one.checkVisibility()).map((one) => parseFloat(getComputedStyle(one).fontSize)));
  await tab.press("n", ..."12abc");
  assert.deepEqual((await sizes()).map((size) => size >= 8), Array(5).fill(true));
  await tab.press(..."345");
  await tab.click("#zoom");
  assert.deepEqual((await sizes()).map((size) => size >= 8), Array(8).fill(true));
});

test("a samurai is played on a phone one grid at a time", async (t) => {
  const record = render("samurai", ["--kind", "samurai", "--level", "easy"]);
  const tab = await visit(t, "samurai.html");
  assert.equal(await tab.gridText(), record.givens);
  for (const [index, [top, left]] of record.grids.entries()) {
    await tab.click(`#map > :nth-child(${index + 1})`);
    const isInGrid = (cell) => [Math.floor(cell / 21) - top, (cell % 21) - left].every((line) => line >= 0 && line < 9);
    const cell = where(record.givens, ".").findLast((one) => isInGrid(one) && !record.grids.some(([row, column], other) => other > index && one >= row * 21 && (one % 21) - column >= 0 && (one % 21) - column < 9));
    assert.ok((await (await tab.cell(cell)).boundingBox()).width >= 34);
    await tab.tap(cell);
    await tab.click(`#pad > :nth-child(${record.solution[cell]}) .key`);
    assert.equal(await tab.cellText(cell), record.solution[cell]);
  }
  await tab.click("#map > :nth-child(1)");
  await tab.tap(8);
  await tab.press("ArrowRight");
  assert.equal(await tab.attribute("#map > :nth-child(2)", "aria-pressed"), "true");
  assert.match(await tab.spoken(12), /^In the top-right grid: Row 1, column 1,/);
  await tab.press("h");
  assert.match(await tab.text("#message"), /^In the [a-z-]+ grid: .* r[1-9]c[1-9]\.$/);
  await tab.click("#zoom");
  assert.deepEqual(await tab.offScreen("#grid"), []);
  // A shared cell sees a row and a column in each of its two grids, and one box.
  await tab.tap(6 * 21 + 6);
  assert.equal((await tab.cellsWith("peer")).length, 33);
});

test("cells that a rule keeps apart are peers, and dots are spoken", async (t) => {
  const { clues } = render("joined", ["--kind", "anti-knight+kropki"]);
  const tab = await visit(t, "joined.html");
  await tab.tap(2);
  const peers = await tab.cellsWith("peer");
  assert.deepEqual([13, 21, 14].map((index) => peers.includes(index)), [true, true, false]);
  assert.match(await tab.spoken(clues[0].cells[1]), new RegExp(`${clues[0].rule} dot: r`));
});

test("a begun puzzle prints blank or with its entries, and without the controls", async (t) => {
  const tab = await visit(t, CLASSIC, { before: () => void (window.print = () => (window.prints = (window.prints ?? 0) + 1)) });
  await fillDigits(tab, classic, blanks.slice(0, 7));
  const entries = (await tab.gridText()).replaceAll(".", "");
  for (const [button, digits] of [["#no", classic.givens.replaceAll(".", "")], ["#yes", entries]]) {
    await tab.click("#print");
    await tab.click(button);
    const text = await tab.printed();
    assert.equal(text.match(/^[\d ]+$/gm).join("").replaceAll(" ", ""), digits);
    assert.doesNotMatch(text, /Undo|Restart|Mistakes/);
  }
  assert.deepEqual([await tab.page.evaluate(() => window.prints), await filledCount(tab)], [2, 7]);
});

test("pictures stand in for digits in the cells, the notes and the keys", async (t) => {
  const [record] = build("zoo", { product: "worksheet", symbols: "animals", sections: [{ size: 4, level: "starter" }] });
  const names = ["cat", "fish", "owl", "frog"];
  const file = readdirSync(join(folder, "zoo/web")).find((name) => name.startsWith("puzzle-"));
  const tab = await visit(t, `zoo/web/${file}`);
  const shown = (selector) =>
    tab.page.$$eval(selector, (pictures) => Promise.all(pictures.map((one) => one.decode().then(() => one.alt))));
  assert.deepEqual(await shown(".key img"), names);
  await tab.press("n", "3");
  assert.deepEqual(await shown(".notes img"), ["owl"]);
  await tab.press("n");
  await fillDigits(tab, record);
  assert.deepEqual(await shown(".digit img"), [...record.solution].map((digit) => names[digit - 1]));
  assert.match(await tab.text("#message"), /^Well done/);
});
