import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, cell, cellsWith, finish, folder, gridpress, gridText, visit, where } from "./support.js";

after(finish);

const TITLE = `</script><img src=x onerror="throw 1"> & {hint}`;
const records = build("book", {
  product: "book",
  title: TITLE,
  web: { url: "https://example.org/tides" },
  layout: "one-up",
  sections: [
    { kind: "sandwich", level: "easy", count: 1 },
    { kind: "battleship", level: "easy", count: 1 },
    { level: "medium", count: 3 },
  ],
});
const [sandwich, battleship, classic] = records;
const CLASSIC = "book/web/puzzle-3.html";
const blanks = where(classic.givens, ".");
const wrongDigit = (record, index) => String((Number(record.solution[index]) % 9) + 1);

async function fillDigits(page, record, cells = where(record.givens, ".")) {
  for (const index of cells) {
    await cell(page, index).dispatchEvent("click");
    await page.keyboard.press(record.solution[index]);
  }
}

test("a sandwich is played to the win by keyboard alone", async (t) => {
  const page = await visit(t, "book/web/puzzle-1.html");
  for (let i = 0; i < 9; i += 1) {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowUp");
  }
  for (let i = 0; i < 81; i += 1) {
    const row = Math.floor(i / 9);
    const index = row * 9 + (row % 2 === 0 ? i % 9 : 8 - (i % 9));
    await page.keyboard.press(sandwich.solution[index]);
    const along = row % 2 === 0 ? "ArrowRight" : "ArrowLeft";
    await page.keyboard.press(i % 9 === 8 ? "ArrowDown" : along);
  }
  assert.match(await page.textContent("#message"), /^Well done/);
  assert.match(await cell(page, 0).getAttribute("aria-label"), new RegExp(`left: ${sandwich.sums.rows[0]}`));
});

test("a battleship is won only with every digit and every ship cell right", async (t) => {
  const page = await visit(t, "book/web/puzzle-2.html");
  const { revealed, solution } = battleship.fleet;
  await page.click("#notes");
  await page.click("#ship");
  assert.equal(await page.getAttribute("#notes", "aria-pressed"), "false");
  const spare = solution.indexOf("~");
  for (const index of [spare, ...where(solution, "#")]) {
    await cell(page, index).click();
  }
  assert.equal((await cellsWith(page, "ship")).length, 21 - where(revealed, "#").length);
  assert.equal(await page.textContent("#mistakes"), "Mistakes: 0");
  assert.ok((await page.locator("#fleet .found").count()) < 10);
  await page.click("#ship");
  await fillDigits(page, battleship);
  assert.equal(await page.locator("#fleet .found").count(), 10);
  assert.match(await page.textContent("#fleet"), /^\d{20}$/);
  assert.equal(await page.textContent("#message"), "");
  await cell(page, spare).click();
  await page.keyboard.press("m");
  assert.match(await page.textContent("#message"), /^Well done/);
});

test("notes, erasing and undo", async (t) => {
  const page = await visit(t, CLASSIC);
  const [first, peer] = blanks;
  const [right, wrong] = [classic.solution[first], wrongDigit(classic, first)];
  await cell(page, peer).click();
  assert.equal((await cellsWith(page, "peer")).length, 21);
  for (const key of ["n", right, wrong, "n"]) {
    await page.keyboard.press(key);
  }
  await cell(page, first).click();
  await page.locator(".key", { hasText: wrong }).click();
  assert.deepEqual(await cellsWith(page, "wrong"), [first]);
  assert.equal((await cell(page, peer).textContent()).length, 2);
  await page.keyboard.press(right);
  assert.equal(await cell(page, peer).textContent(), wrong);
  await page.keyboard.press(right);
  assert.equal(await gridText(page), classic.givens);
  await page.keyboard.press("Control+z");
  await page.click("#undo");
  assert.equal(await cell(page, first).textContent(), wrong);
  await page.keyboard.press("Delete");
  assert.equal(await gridText(page), classic.givens);
  assert.equal(await page.textContent("#mistakes"), "Mistakes: 1");
  await page.locator(".counter").nth(4).click();
  assert.deepEqual(await cellsWith(page, "same"), where(classic.givens, "5"));
});

test("after three mistakes play goes on, with a red timer and no congratulation", async (t) => {
  const page = await visit(t, CLASSIC);
  for (const index of blanks.slice(0, 3)) {
    await cell(page, index).click();
    await page.keyboard.press(wrongDigit(classic, index));
  }
  assert.equal(await page.getAttribute("#timer", "class"), "spoilt");
  await fillDigits(page, classic);
  assert.equal(await page.textContent("#message"), "Finished.");
});

test("a reload in mid-game keeps the moves, the timer and undo", async (t) => {
  const page = await visit(t, CLASSIC);
  await fillDigits(page, classic, blanks.slice(0, 5));
  await page.clock.runFor(65_000);
  const before = await gridText(page);
  await page.reload();
  assert.equal(await gridText(page), before);
  assert.equal(await page.textContent("#timer"), "1:05");
  await page.click("#undo");
  assert.equal((await gridText(page))[blanks[4]], ".");
});

test("play goes on where storage is refused or damaged", async (t) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("!") });
  const damage = () => (Storage.prototype.getItem = () => '{"position":{"digits":[1]},"history":[]}');
  for (const before of [refuse, damage]) {
    const page = await visit(t, CLASSIC, { before });
    await fillDigits(page, classic, blanks.slice(0, 1));
    assert.equal(where(await gridText(page), ".").length, blanks.length - 1);
  }
});

test("a hint first points out a wrong entry, then gives a step and fills it", async (t) => {
  const page = await visit(t, CLASSIC);
  await page.keyboard.press(wrongDigit(classic, blanks[0]));
  await page.click("#hint");
  assert.deepEqual(await cellsWith(page, "hinted"), [blanks[0]]);
  await page.click("#hint");
  await page.click("#hint");
  assert.equal(await gridText(page), classic.givens);
  assert.match(await page.textContent("#message"), /only one place left/);
  const [lit] = await cellsWith(page, "hinted");
  await page.click("#hint");
  assert.equal((await gridText(page))[lit], classic.solution[lit]);
});

test("Solve asks first, fills the grid and stops the timer", async (t) => {
  const page = await visit(t, CLASSIC);
  await page.click("#solve");
  await page.keyboard.press("Escape");
  assert.equal(await gridText(page), classic.givens);
  await page.click("#solve");
  await page.click("#yes");
  await page.clock.runFor(5000);
  assert.equal(await gridText(page), classic.solution);
  assert.equal(await page.textContent("#timer"), "0:00");
});

test("the edition opens on medium, and deals the next unplayed puzzle", async (t) => {
  const page = await visit(t, "book/web/index.html");
  assert.match(page.url(), /puzzle-3/);
  await fillDigits(page, classic, blanks.slice(0, 1));
  for (const [button, number] of [["New game", 4], ["New game", 5], ["New game", 4], ["Easy", 1]]) {
    await page.getByRole("button", { name: button }).click();
    await page.waitForURL(new RegExp(`puzzle-${number}`));
  }
  assert.equal(await page.textContent("h1"), TITLE);
});

test("the PDF's QR code leads to a page with the PDF's own puzzle", async (t) => {
  const run = (...words) => execFileSync(words[0], words.slice(1), { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const { grids } = JSON.parse(readFileSync(join(folder, "book/manifest.json"), "utf8"));
  const grid = grids.find((one) => one.role === "puzzle" && one.label === "3");
  const pages = ["-f", String(grid.page), "-l", String(grid.page)];
  run("pdftoppm", ...pages, "-r", "300", "-singlefile", "-gray", "book/interior.pdf", "printed");
  const url = run("zbarimg", "--nodbus", "-q", "--raw", "printed.pgm").trim();
  assert.equal(url, "https://example.org/tides/puzzle-3.html");
  assert.ok(readFileSync(join(folder, "book/web/sitemap.xml"), "utf8").includes(url));

  const [left, top, side] = grid.box_mm.map((length) => (length * 72) / 25.4);
  const printed = Array(81).fill(".");
  const words = run("pdftotext", ...pages, "-bbox", "book/interior.pdf", "-");
  for (const [, ...found] of words.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(\d)</g)) {
    const [x, y, right, bottom, digit] = found.map(Number);
    const column = Math.floor((((x + right) / 2 - left) / side) * 9);
    const row = Math.floor((((y + bottom) / 2 - top) / side) * 9);
    if (row >= 0 && row < 9 && column >= 0 && column < 9) {
      printed[row * 9 + column] = digit;
    }
  }
  assert.equal(await gridText(await visit(t, `book/web/${url.split("/").at(-1)}`)), printed.join(""));
});

test("a daily opens on today's, keeps its archive, and leaves out later dates", async (t) => {
  const week = { mon: { level: "easy" }, tue: { level: "easy" }, thu: { level: "hard" } };
  const job = { product: "daily", width: "7cm", language: "fr", week };
  build("daily", { ...job, from: "2027-01-25", to: "2027-01-31" });
  build("daily", { ...job, from: "2027-02-01", to: "2027-02-28" });
  build("daily", { ...job, from: "2027-02-01", to: "2027-02-28", web: { until: "2027-02-04", mistakes: false } });
  assert.ok(existsSync(join(folder, "daily/web/2027-02-04.html")));
  assert.ok(!existsSync(join(folder, "daily/web/2027-02-08.html")));
  assert.ok(!readFileSync(join(folder, "daily/web/edition.js"), "utf8").includes("02-08"));
  const page = await visit(t, "daily/web/index.html");
  assert.match(await page.textContent("h2"), /Mardi 2 février/);
  for (const key of "1234") {
    await page.keyboard.press(key);
    assert.deepEqual(await cellsWith(page, "wrong"), []);
  }
  await page.click("header a");
  await page.waitForURL(/archive/);
  assert.equal(await page.locator(".archive a:visible").count(), 5);
});

test("every kind fits a phone in one small page, and its hints lead to the win", async (t) => {
  for (const kind of gridpress("list", "kinds").trim().split("\n").map((line) => line.split(" ")[0])) {
    writeFileSync(join(folder, "one.jsonl"), gridpress("generate", "--kind", kind, "--level", "expert", "--seed", "1"));
    gridpress("render", "one.jsonl", "-o", "one.html", "--language", "de");
    assert.ok(statSync(join(folder, "one.html")).size < 150_000, kind);
    const page = await visit(t, "one.html");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, kind);
    const closing = await page.evaluate(() => {
      for (let presses = 0; presses < 1000 && !document.querySelector(".won"); presses += 1) {
        document.getElementById("hint").click();
      }
      return document.getElementById("message").textContent;
    });
    assert.match(closing, /^Gut gemacht/, kind);
  }
});

test("cells that a rule keeps apart are peers, and dots are spoken", async (t) => {
  const open = (kind) => {
    const record = gridpress("generate", "--kind", kind, "--seed", "1");
    writeFileSync(join(folder, "one.jsonl"), record);
    gridpress("render", "one.jsonl", "-o", "one.html");
    return Promise.all([JSON.parse(record), visit(t, "one.html")]);
  };
  const [, knights] = await open("anti-knight");
  await cell(knights, 2).click();
  const peers = await cellsWith(knights, "peer");
  assert.deepEqual([13, 21, 14].map((index) => peers.includes(index)), [true, true, false]);

  const [{ clues }, dots] = await open("kropki");
  assert.match(await cell(dots, clues[0].cells[1]).getAttribute("aria-label"), new RegExp(`${clues[0].rule} dot: r`));
});

test("printing leaves out the controls and the highlights", async (t) => {
  const page = await visit(t, CLASSIC);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible").count(), 0);
  assert.equal(await page.$eval(".peer", (peer) => getComputedStyle(peer).backgroundColor), "rgba(0, 0, 0, 0)");
});

test("pictures stand in for digits in the cells, the notes and the keys", async (t) => {
  const [record] = build("zoo", {
    product: "worksheet",
    symbols: "animals",
    sections: [{ size: 4, level: "starter" }],
  });
  const names = ["cat", "fish", "owl", "frog"];
  const file = readdirSync(join(folder, "zoo/web")).find((name) => name.startsWith("puzzle-"));
  const page = await visit(t, `zoo/web/${file}`);
  const shown = (selector) =>
    page.$$eval(selector, (pictures) => Promise.all(pictures.map((one) => one.decode().then(() => one.alt))));
  assert.deepEqual(await shown(".key img"), names);
  await page.keyboard.press("n");
  await page.keyboard.press("3");
  assert.deepEqual(await shown(".notes img"), ["owl"]);
  await page.keyboard.press("n");
  for (const index of where(record.givens, ".")) {
    await cell(page, index).click();
    await page.getByRole("button", { name: names[record.solution[index] - 1], exact: true }).click();
  }
  assert.deepEqual(
    await shown(".digit img"),
    [...record.solution].map((digit) => names[digit - 1]),
  );
  assert.match(await page.textContent("#message"), /^Well done/);
});
