// Whole jobs with nothing but the keyboard.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PATIENCE_MS, browser, button, dialog, field, openJob, settled, tab, textOf, visit } from "./browser.js";
import { SMALL_BOOK } from "./samples.js";
import { Workbench } from "./server.js";

after(() => browser.close());

const MOST_STOPS = 45;
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Presses Tab, or Shift+Tab for a control that comes earlier, until the control has the focus. */
async function reach(control) {
  const page = control.page();
  for (let stops = 0; !(await hasFocus(control)); stops += 1) {
    assert.ok(stops < MOST_STOPS, `${control} is out of reach`);
    const isEarlier = await control.evaluate((element) =>
      document.activeElement !== document.body && element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING);
    await page.keyboard.press(isEarlier ? "Shift+Tab" : "Tab");
  }
}

async function press(control, ...keys) {
  await reach(control);
  for (const key of keys.length > 0 ? keys : ["Enter"]) {
    await control.page().keyboard.press(key);
  }
}

async function type(control, text) {
  await press(control, "Control+a");
  await control.page().keyboard.type(text);
}

/** Goes down a closed menu with the arrow key, which chooses each entry on the way. */
async function arrowTo(menu, name) {
  await reach(menu);
  for (let presses = 0; (await menu.locator("option:checked").textContent()) !== name; presses += 1) {
    assert.ok(presses < (await menu.locator("option").count()), `${name} is out of reach`);
    await menu.page().keyboard.press("ArrowDown");
    await settled(menu.page());
  }
}

/** Fails if the focus has fallen off the page, where nobody can see it. */
async function assertFocusIsKept(page) {
  await page.locator("body :focus").waitFor();
}

async function makeFiles(page) {
  await press(button(page, /^Make the/));
  await dialog(page).getByText("Checked and passed").waitFor();
}

test("a teacher makes a class set, and prints it", async (t) => {
  const workbench = await Workbench.open(t);
  const page = await visit(t, workbench);
  await press(button(page, /^Class set/));
  await settled(page);
  await assertFocusIsKept(page);
  await type(field(page, "Who is in the class?"), "Alder Elm\nBirch Oak\nCedar Fir");
  await press(button(page, "Use these names"));
  await field(page, "Name of pupil 3").waitFor();
  await assertFocusIsKept(page);
  await press(button(page, /^6×6/), "Space");
  await settled(page);
  await arrowTo(field(page, "Level of Birch Oak"), "Medium");
  await press(button(page, "Remove “Cedar Fir”"));
  await assertFocusIsKept(page);
  await makeFiles(page);
  assert.match(workbench.read("class-set/job.yaml"), /\{level: medium, pupils: \[Birch Oak\]\}/);

  // The print dialog is the browser's own, so the test stands in for it as the frame loads.
  const printing = new EventEmitter();
  await page.exposeFunction("notePrint", (document) => printing.emit("print", document));
  await page.evaluate(() => {
    const standIn = ({ target }) => {
      const { contentWindow: frame } = target;
      frame.print = () => globalThis.notePrint({ address: frame.location.href, type: frame.document.contentType });
    };
    document.addEventListener("load", (event) => event.target.matches("iframe") && standIn(event), true);
  });
  const [[printed]] = await Promise.all([
    once(printing, "print", { signal: AbortSignal.timeout(PATIENCE_MS) }),
    press(button(page, "Print: sheets.pdf")),
  ]);
  assert.equal(printed.type, "application/pdf");
  assert.deepEqual(Buffer.from(await (await fetch(printed.address)).arrayBuffer()), readFileSync(workbench.path("class-set/out/sheets.pdf")));

  const [key] = await Promise.all([page.waitForEvent("download"), press(page.getByRole("link", { name: "Download: key.pdf" }))]);
  assert.match(textOf(await key.path()), /Alder Elm[^]*Birch Oak/);
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  assert.ok(await hasFocus(button(page, "Make the sheets")));
});

test("a publisher changes a book, replaces a puzzle and locks it", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  await press(button(page, /^Classic Sudoku/));
  await press(button(page, /^Kind of puzzle/));
  await press(button(dialog(page), /^Diagonal Sudoku/));
  await button(page, /^Diagonal Sudoku/).waitFor();
  assert.ok(await hasFocus(button(page, /^Kind of puzzle/)));
  await arrowTo(field(page, "Add a further rule"), "Killer Sudoku");
  await press(button(page, "Add: Add a further rule"));
  await press(button(page, "Remove “Killer Sudoku”"));
  await button(page, "Remove “Killer Sudoku”").waitFor({ state: "detached" });
  await assertFocusIsKept(page);
  await press(tab(page, "Contents"), "ArrowRight");
  await type(field(page, "Title"), "By keyboard");
  await settled(page);

  await press(button(page, "Puzzle 1"));
  const steps = page.locator(".steps button");
  await press(steps.first(), "ArrowDown", "End");
  assert.equal(await steps.last().getAttribute("aria-current"), "true");
  await press(button(page, "Replace this puzzle"));
  await dialog(page).waitFor({ state: "detached" });
  await settled(page);
  await assertFocusIsKept(page);
  await makeFiles(page);
  await page.keyboard.press("Escape");
  await settled(page);
  await press(button(page, "Lock the puzzles"));
  await press(button(dialog(page), "Lock the puzzles"));
  await button(page, "Locked").waitFor();
  assert.match(textOf(workbench.path("out/interior.pdf")), /By keyboard[^]*Diagonal Sudoku/);
});

test("an editor skips a day, and marks the days before it as sent", async (t) => {
  const week = "week: {mon: {size: 6, level: easy}}";
  const { workbench, page } = await openJob(t, `product: daily\nseed: 1\nwidth: 7cm\nfirst: 2041-02-18\nfrom: 2041-02-18\nto: 2041-03-11\n${week}\n`);
  const chosen = page.locator(".day[aria-pressed=true]");
  await press(chosen, "ArrowDown", "ArrowDown");
  await page.locator('[data-date="2041-03-04"]:focus').waitFor();
  await press(button(page, "No paper this day"));
  await button(page, "Put the paper back").waitFor();
  await settled(page);
  await assertFocusIsKept(page);
  await press(chosen, "ArrowUp");
  await page.locator('[data-date="2041-02-25"]:focus').waitFor();
  await press(button(page, "Mark as sent up to here"));
  await button(page, "Mark as not sent from here").waitFor();
  await assertFocusIsKept(page);
  assert.deepEqual(["02-25", "03-04", "03-11"].map((day) => workbench.has(`out/2041-${day}.pdf`)), [true, false, true]);
});

test("Escape does not put away a question that must be answered", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  await press(tab(page, "Contents"), "ArrowRight");
  await workbench.stop();
  await type(field(page, "Title"), "Mine");
  workbench.put("job.yaml", SMALL_BOOK.replace("Tides", "Theirs"));
  await workbench.start(workbench.link.port);
  await page.goto(`${workbench.link}#job=job.yaml`);
  await dialog(page).waitFor();
  for (let presses = 0; presses < 3; presses += 1) {
    await page.keyboard.press("Escape");
  }
  await press(button(dialog(page), "Use the other version"));
  await page.getByRole("heading", { name: "Theirs" }).waitFor();
});
