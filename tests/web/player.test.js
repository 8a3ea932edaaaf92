// The player in a real browser. GRIDPRESS_BROWSER names it: `chromium` or `firefox-esr`.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Game } from "../../templates/web/game.js";
import { closeBrowser, PHONE, SIDEWAYS, visit, visitBeside } from "./browser.js";
import { build, folder, puzzleIn, read, render, run, where, write } from "./support.js";

after(closeBrowser);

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

test("a sandwich is played to the win by keyboard, in a page that is opened from the disk", async (t) => {
  const tab = await visit(t, "empty.html");
  await tab.openFromDisk("book/web/puzzle-1.html");
  const open = where(sandwich.givens, ".");
  await fillDigits(tab, sandwich, open.filter((cell) => cell >= 9));
  await tab.tap(9);
  await tab.press("ArrowLeft", "ArrowUp");
  for (let cell = 0; cell < 9; cell += 1) {
    await tab.press(...(open.includes(cell) ? sandwich.solution[cell] : ""), "ArrowRight");
  }
  assert.match(await tab.text("#message"), /^Well done/);
  const row = sandwich.sums.rows.findIndex((sum) => sum !== null);
  assert.match(await tab.spoken(row * 9), new RegExp(`left: ${sandwich.sums.rows[row]}`));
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

test("with ships alone a press always marks, and marking every cell finds no ship", async (t) => {
  const tab = await visit(t, FLEET);
  const [first, ...others] = where(puzzleIn(FLEET).revealed, ".");
  await tab.press("n");
  await tab.tap(first);
  assert.deepEqual(await tab.cellsWith("ship"), [first]);
  await tab.click("#ship");
  await tab.tapAll(others);
  assert.deepEqual(await tab.cellsWith("ship"), [first, ...others]);
  assert.equal(await tab.count("#fleet .found"), 0);
  assert.match(await tab.text("#message"), /^The fleet is not right/);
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
  const newer = await visitBeside(t, CLASSIC);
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

const BAD_STORAGE = {
  refused: () => void Object.defineProperty(window, "localStorage", { get: () => JSON.parse("!") }),
  damaged: () => void (Storage.prototype.getItem = () => '{"position":{"digits":[1]},"history":[]}'),
};
for (const [fault, before] of Object.entries(BAD_STORAGE)) {
  test(`play goes on where storage is ${fault}`, async (t) => {
    const tab = await visit(t, CLASSIC, { before });
    await fillDigits(tab, classic, blanks.slice(0, 2));
    assert.equal(await filledCount(tab), 2);
  });
}

test("a game that an earlier release saved opens with its digits, notes, clock and undo", async (t) => {
  const { givens, solution } = puzzleIn(CLASSIC);
  const zeros = givens.map(() => 0);
  const start = { digits: givens, notes: zeros, marks: zeros, taught: [] };
  const notes = zeros.map((_, cell) => (cell === blanks[1] ? 0b110 : 0));
  const digits = givens.map((given, cell) => (cell === blanks[0] ? solution[cell] : given));
  const history = [start, { ...start, notes }, { ...start, notes, digits }];
  const position = { ...start, notes, digits, taught: [4] };
  const tab = await visit(t, "empty.html");
  await tab.resume(CLASSIC, { position, history, mistakes: 1, seconds: 75, ending: "" });
  assert.deepEqual([await filledCount(tab), await tab.cellText(blanks[1])], [1, "12"]);
  assert.deepEqual([await tab.text("#timer"), await tab.text("#mistakes")], ["1:15", "Mistakes: 1"]);
  await tab.click("#undo");
  assert.equal(await filledCount(tab), 0);
});

test("a French keyboard's digit row writes digits without Shift", async (t) => {
  const tab = await visit(t, CLASSIC);
  await tab.page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "è", code: "Digit7" })));
  assert.equal(await tab.cellText(blanks[0]), "7");
});

test("a level's button leads on while any of its puzzles is unfinished", async (t) => {
  const tab = await visit(t, "empty.html");
  for (const file of [CLASSIC, "book/web/puzzle-4.html", "book/web/puzzle-5.html"]) {
    await tab.resume(file, new Game(puzzleIn(file)).state);
  }
  await tab.follow("#levels [aria-current=true]");
  assert.equal(await tab.text("h2"), "Puzzle 3");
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

test("a hint shows a cell that the reader has filled as a boxed digit, and the rest as plain text", async (t) => {
  const puzzle = puzzleIn(CLASSIC);
  const steps = [{ reason: "r1c1 and [r1c2] & so on.", placed: [[1, puzzle.solution[1]]] }];
  const data = JSON.stringify({ ...puzzle, givens: puzzle.givens.map(() => 0), steps });
  write("book/web/boxed.html", read(CLASSIC).replace(/(?<=<script id="puzzle"[^>]*>).*?(?=<\/script>)/s, () => data));
  const tab = await visit(t, "book/web/boxed.html");
  await tab.press(classic.solution[0], "h");
  assert.equal(await tab.text("#message"), `${classic.solution[0]} and [r1c2] & so on. So r1c2 is ${classic.solution[1]}.`);
  assert.deepEqual([await tab.count("#message *"), await tab.text("#message .filled")], [1, classic.solution[0]]);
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

test("a daily opens on today's with its pencil marks, keeps its archive, and lets no later date be played", async (t) => {
  const week = { mon: { level: "easy" }, tue: { level: "easy" }, thu: { level: "hard" } };
  const job = { product: "daily", width: "12cm", language: "fr", week, pencil_marks: true, web: { mistakes: false } };
  build("daily", { ...job, from: "2027-01-25", to: "2027-01-31" });
  build("daily", { ...job, from: "2027-02-01", to: "2027-02-07" });
  const tab = await visit(t, "daily/web/index.html");
  await tab.page.waitForSelector(".cell");
  assert.match(await tab.text("h2"), /Mardi 2 février/);
  assert.equal(await tab.count(".notes"), where(await tab.gridText(), ".").length);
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

/** The saved game of a reader who lacks only one digit or one ship cell. */
function nearlyWon(file) {
  const game = new Game(puzzleIn(file));
  game.solve();
  if (game.hasDigits) {
    game.position.digits[game.cells.findLast((cell) => game.takesDigit(cell))] = 0;
  } else {
    game.position.marks[[...game.shipCells].find((cell) => game.puzzle.revealed[cell] === ".")] = 0;
  }
  return { ...game.state, moves: [], ending: "" };
}

const ON_A_PHONE = ["killer+little-killer", "battleship+sandwich", "fleet --size 12", "classic --size 16", "samurai"];
for (const [index, kind] of ON_A_PHONE.entries()) {
  test(`on a phone, upright or sideways, a ${kind} shows its grid, its keys, a hint and the win`, async (t) => {
    // German has the longest words.
    render(`phone-${index}`, ["--level", "easy", "--kind", ...kind.split(" ")], "de");
    const file = `phone-${index}.html`;
    const tab = await visit(t, file);
    const assertOnScreen = async (...selectors) => {
      for (const size of [SIDEWAYS, PHONE]) {
        await tab.resize(size);
        assert.deepEqual(await tab.offScreen(...selectors), [], `at ${size.width}`);
        assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
    };
    await tab.press("h");
    await assertOnScreen("#window", "#message", "#hint", kind.startsWith("fleet") ? "#fleet" : "#pad");
    await tab.resume(file, nearlyWon(file));
    await tab.press(..."hhhh");
    assert.match(await tab.text("#message"), /^Gut gemacht/);
    await assertOnScreen("#message");
  });
}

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
    // No grid shares its middle three rows with another.
    const middleRows = Array.from({ length: 27 }, (_, i) => (top + 3 + Math.floor(i / 9)) * 21 + left + (i % 9));
    const cell = middleRows.find((one) => record.givens[one] === ".");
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

test("the cells lie exactly over the artwork, also where clues stand outside the grid", async (t) => {
  const { clues } = render("badges", ["--kind", "odd-even+little-killer", "--level", "easy"]);
  const tab = await visit(t, "badges.html");
  const cellsUnderBadges = await tab.page.evaluate(() => {
    const boxOf = (element) => element.getBoundingClientRect();
    const cells = [...document.querySelectorAll(".cell")].map(boxOf);
    const shareCentre = (one, other) =>
      Math.hypot(one.left + one.right - other.left - other.right, one.top + one.bottom - other.top - other.bottom) < 2;
    const shapes = [...document.querySelectorAll(".artwork path")].map(boxOf).filter((box) => box.width < cells[0].width);
    return [...cells.keys()].filter((index) => shapes.some((shape) => shareCentre(shape, cells[index])));
  });
  const badges = clues.filter((clue) => ["odd", "even"].includes(clue.rule)).map((clue) => clue.cells[0]);
  assert.deepEqual(cellsUnderBadges, badges.sort((one, other) => one - other));
});

test("a hidden word is typed in its own letters, and is shown only at the end", async (t) => {
  const record = render("word", ["--size", "6", "--level", "easy", "--word", "THINKS"]);
  const tab = await visit(t, "word.html");
  const open = where(record.givens, ".");
  const last = open.find((cell) => "HN".includes(record.symbols[record.solution[cell] - 1]));
  await fillDigits(tab, record, open.filter((cell) => cell !== last));
  assert.deepEqual([await tab.cellsWith("word"), await tab.attribute("#keys", "hidden")], [[], ""]);
  await tab.tap(last);
  await tab.press(record.symbols[record.solution[last] - 1].toLowerCase());
  assert.deepEqual(await tab.cellsWith("word"), record.word_cells);
  assert.match(await tab.text("#message"), /^Well done.*\nTHINKS$/);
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
