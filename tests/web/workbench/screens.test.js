// Each user's job, from an empty folder to the downloaded PDFs, through the screens alone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, browser, button, dialog, field, makeFiles, openJob, paste, placeOf, settled, tab, textOf, visit } from "./browser.js";
import { SMALL_BOOK } from "./samples.js";
import { Workbench } from "./server.js";

after(() => browser.close());

async function download(page, name, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  await file.saveAs(path);
  return path;
}

/** Returns a folder with the build's records, in which the downloads take the PDFs' places. */
function folderForDownloads(workbench, job) {
  const folder = join(workbench.outside, "downloads");
  cpSync(workbench.path(`${job}/out`), folder, { recursive: true, filter: (name) => !name.endsWith(".pdf") });
  return folder;
}

const preflight = (folder) => execFileSync(process.env.GRIDPRESS, ["preflight", folder], { stdio: "pipe" });

async function retitle(page, title) {
  await tab(page, "Words").click();
  await field(page, "Title").fill(title);
}

test("a publisher makes a book", async (t) => {
  const workbench = await Workbench.open(t);
  const page = await visit(t, workbench);
  await button(page, /^Book/).waitFor();
  await assertAccessible(page);
  await button(page, /^Book/).click();
  await button(page, "Remove “Battleship Sudoku”").click();
  await button(page, "Move “Sandwich Sudoku” up").click();
  await button(page, /^Classic Sudoku Hard/).click();
  await button(page, /^Kind of puzzle/).click();
  await button(dialog(page), "Diagonal Sudoku").click();
  await field(page, "Level").selectOption("Easy");
  await field(page, "How many").fill("4");
  await button(page, "Text page").click();
  await field(page, "Text").fill("# Thank you\n\nCome again: soon.");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><circle cx="4" cy="4" r="3"/></svg>';
  await page.getByLabel("From a file").setInputFiles({ name: "dot.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await button(page, "Dot Picture · dot.svg").waitFor();
  page.on("dialog", () => assert.fail("a script of the user's ran"));
  await retitle(page, "<img src=x onerror=alert(1)> Tides");
  await tab(page, "Look").click();
  await button(page, /^Theme/).click();
  await assertAccessible(page);
  await button(dialog(page), "Modern").click();
  await settled(page);
  assert.equal(await page.locator("h1").textContent(), "<img src=x onerror=alert(1)> Tides");
  assert.match(await page.locator(".status-bar").innerText(), /Ready to print · Amazon KDP\s+\d+ pages\s+28 puzzles\s+Spine \d\.?\d? mm/);

  await tab(page, "Contents").click();
  await button(page, /^Sandwich Sudoku Medium/).click();
  await settled(page);
  await assertAccessible(page);
  const shownGrid = async () => {
    await button(page, "Puzzle 19").click();
    await dialog(page).getByText("Exactly one solution").waitFor();
    return page.locator(".marked-grid img").getAttribute("src");
  };
  const rejected = await shownGrid();
  await assertAccessible(page);
  await button(page, "Replace this puzzle").click();
  await dialog(page).waitFor({ state: "detached" });
  await settled(page);
  assert.notEqual(await shownGrid(), rejected);
  await page.keyboard.press("Escape");

  await makeFiles(page);
  const folder = folderForDownloads(workbench, "book");
  const interior = await download(page, "Download: interior.pdf", join(folder, "interior.pdf"));
  await download(page, "Download: cover.pdf", join(folder, "cover.pdf"));
  await assertAccessible(page);
  preflight(folder);
  assert.match(textOf(interior), /Sandwich Sudoku[^]*Diagonal Sudoku[^]*Come again: soon\./);

  await button(page, "Close").click();
  await settled(page);
  await button(page, "Lock the puzzles").click();
  await button(dialog(page), "Lock the puzzles").click();
  await button(page, "Locked").waitFor();
  await field(page, "Level").selectOption("Easy");
  await page.locator(".settings").getByText("These puzzles are locked").first().waitFor();
});

test("an editor makes a month of dailies, and corrects it", async (t) => {
  const workbench = await Workbench.open(t);
  const page = await visit(t, workbench);
  const choose = (date) => page.locator(`[data-date="2041-02-${date}"]`).click();
  const stateOf = (date) => page.locator(`[data-date="2041-02-${date}"]`).getAttribute("aria-label");
  await button(page, /^Daily puzzle/).click();
  for (const day of ["Wednesday", "Thursday", "Friday", "Saturday"]) {
    await field(page, `There is a paper on ${day}`).uncheck();
  }
  await field(page, "First date").fill("2041-02-01");
  await page.locator(".settings").getByText("The dates are in the wrong order.").first().waitFor();
  await field(page, "Last date").fill("2041-02-28");
  await settled(page);
  await choose("11");
  await button(page, "No paper this day").click();
  await choose("14");
  await button(page, "Special puzzle…").click();
  await field(dialog(page), "Title").fill("For Valentine’s Day");
  await button(page, "Done").click();
  await settled(page);
  assert.match(await stateOf("04"), /No\. 1, Classic Sudoku Easy, Not made yet/);
  assert.match(await stateOf("11"), /Skipped/);
  assert.match(await stateOf("14"), /No\. 4, Classic Sudoku Medium/);
  assert.equal(Math.round((await page.locator(".true-size .page").boundingBox()).width), 265, "7 cm at 96 pixels an inch");

  await choose("05");
  await button(page, "Mark as sent up to here").click();
  await button(page, "Mark as not sent from here").waitFor();
  await choose("18");
  await button(page, "Replace this puzzle").click();
  await page.getByText("send them again: 18 Feb, 19 Feb").waitFor();
  assert.match(await stateOf("04"), /Sent$/);
  await assertAccessible(page);

  await makeFiles(page);
  assert.match(await dialog(page).locator(".notice").innerText(), /Send again[^]*2041-02-18\.pdf[^]*2041-02-19\.pdf/);
  const zip = await download(page, "Download all as a zip", join(workbench.outside, "month.zip"));
  const folder = folderForDownloads(workbench, "daily-puzzle");
  execFileSync("python3", ["-m", "zipfile", "--extract", zip, folder]);
  preflight(folder);
  assert.match(textOf(join(folder, "2041-02-14.pdf")), /For Valentine’s Day/);

  await button(page, "Close").click();
  await button(page, "Go on to the next month").click();
  await page.getByRole("button", { name: /^Monday,? 4 March, No\. 9,/ }).waitFor();
});

test("a teacher has sheets and a key in six actions, on a tablet", async (t) => {
  const workbench = await Workbench.open(t);
  const page = await visit(t, workbench, { viewport: { width: 768, height: 1024 } });
  const list = "Class 4B\nNo.\tSurname\tFirst name\n1\tElm\tAlder\n2\tOak\tBirhc\n3\tFir\tŁucja\n";
  let actions = 0;
  await page.exposeFunction("countAction", () => (actions += 1));
  await page.evaluate("['click', 'paste'].forEach((name) => addEventListener(name, () => countAction(), true))");
  await button(page, /^Class set/).click();
  await paste(page, field(page, "Who is in the class?"), list);
  await button(page, "Animals 4×4").click();
  await makeFiles(page);
  const folder = folderForDownloads(workbench, "class-set");
  const sheets = await download(page, "Download: sheets.pdf", join(folder, "sheets.pdf"));
  const key = await download(page, "Download: key.pdf", join(folder, "key.pdf"));
  assert.equal(actions, 6);
  preflight(folder);
  for (const pdf of [sheets, key]) {
    assert.match(textOf(pdf), /Alder Elm[^]*Birhc Oak[^]*Łucja Fir/);
  }

  await button(page, "Close").click();
  await page.getByText("Left out, as these are not pupils: Class 4B").waitFor();
  await field(page, "Level of Birhc Oak").selectOption("Easy");
  await field(page, "Name of pupil 2").fill("Birch Oak");
  await settled(page);
  await assertAccessible(page);
  await makeFiles(page);
  const { grids } = JSON.parse(workbench.read("class-set/out/manifest.json"));
  const records = workbench.records("class-set/out");
  const levelOf = (pupil) => records.find(({ id }) => id === grids.find((grid) => grid.pupil === pupil && grid.role === "puzzle").puzzle).level;
  assert.deepEqual(["Alder Elm", "Birch Oak"].map(levelOf), ["starter", "easy"]);
});

test("joined rules, overlapping grids, pictures, words, techniques and lessons need no text view", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  const card = page.locator(".card.is-open");
  const choose = async (chooser, name) => {
    await button(card, chooser).click();
    await dialog(page).getByRole("button", { name, exact: true }).press("Enter");
  };
  const addSection = async () => {
    await button(page.locator(".settings"), /^Puzzles$/).click();
    await field(card, "How many").fill("1");
    await field(card, "Level").selectOption("Easy");
  };
  await button(page, /^Classic Sudoku/).click();
  await choose(/^Kind of puzzle/, "Diagonal Sudoku");
  await field(card, "Add a further rule").selectOption("Kropki Sudoku");
  await button(card, "Add: Add a further rule").click();
  await button(page, /^Diagonal Sudoku \+ Kropki Sudoku/).waitFor();
  await addSection();
  await choose(/^Kind of puzzle/, "Samurai Sudoku");
  await card.getByText("Patterns and hidden words").waitFor({ state: "detached" });
  await addSection();
  await card.getByText("Patterns and hidden words").click();
  await choose(/^Picture made by the digits/, "Heart");
  await field(card, "Hidden word").fill("hello");
  await card.getByText(/^“hello” has more than one L\. Choose/i).waitFor();
  await field(card, "Hidden word").fill("education");
  await addSection();
  await card.getByText("Techniques to practise").click();
  await card.getByRole("checkbox", { name: /x.wing$/i }).check();
  await button(page.locator(".settings"), /^Lesson$/).click();
  await field(card, "Lesson").selectOption("naked-single");
  await page.getByText("Parts of the book").click();
  await field(page, "How to play").uncheck();
  await field(page, "Walkthroughs").selectOption("Other…");
  await field(page, "Other…").fill("5");
  await settled(page);
  await assertAccessible(page);

  await makeFiles(page);
  const records = workbench.records("out");
  assert.deepEqual(records.slice(0, 5).map(({ kind }) => kind), ["diagonal+kropki", "diagonal+kropki", "samurai", "classic", "classic"]);
  assert.match(workbench.read("job.yaml"), /pattern: heart, word: education/);
  assert.deepEqual(records[4].only_techniques, ["x-wing"]);
  assert.match(workbench.read("job.yaml"), /lesson: naked-single[^]*walkthroughs: 5/);
  assert.match(textOf(workbench.path("out/interior.pdf")), /naked single[^]*walkthrough/i);
  assert.ok(workbench.read("job.yaml").startsWith(SMALL_BOOK.slice(0, SMALL_BOOK.indexOf("sections"))));
});

test("a publisher adds adverts, cover art and a tablet edition", async (t) => {
  const workbench = await Workbench.open(t);
  workbench.put("job.yaml", `${SMALL_BOOK}printer: office\npage: a4\nlayout: half-advert\ncover: {spine: 3mm}\n`);
  const page = await visit(t, workbench, { job: "job.yaml" });
  const card = page.locator(".card.is-open");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><circle cx="99" cy="99" r="50"/></svg>';
  const upload = async (label, names) => {
    for (const name of names) {
      await page.getByLabel(label).setInputFiles({ name, mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
      await page.getByText(name).first().waitFor();
    }
  };
  await button(page, /^Classic Sudoku/).click();
  await upload("Add an advert or a picture", ["tea.svg", "jam.svg"]);
  await button(card, "Remove “Picture 1”").click();
  await settled(page);
  assert.match(workbench.read("job.yaml"), /areas:[\s[-]+\{picture: jam\.svg\}\s*\]/);
  await assertAccessible(page);

  // Two pages of the user's own are sure to reach beyond the spread in view.
  const firstInView = async () => parseInt(await page.locator(".folio").innerText());
  const puzzlesPage = await firstInView();
  await upload("From a file", ["front.svg", "back.svg"]);
  await settled(page);
  assert.equal(await firstInView(), puzzlesPage + 2);

  await tab(page, "Cover").click();
  await upload("Your own cover artwork: Choose a file", ["art.svg"]);
  await field(page, "Titles over the artwork").selectOption("Top");
  assert.deepEqual(await field(page, "Titles over the artwork").locator("option").allTextContents(), ["Automatic", "Top", "Middle", "Bottom", "None"]);
  await button(page, "Remove “Your own cover artwork”").click();

  await tab(page, "Printing").click();
  await button(page, "Tablet edition").click();
  await page.getByText("Ready to print · Tablet").waitFor();
  await assertAccessible(page);
  await makeFiles(page);
  await dialog(page).getByText("Office printer, Tablet").waitFor();
  const puzzlesOf = (edition) => workbench.read(`out/${edition}/puzzles.jsonl`).match(/"id": ?"\w+"/g);
  assert.equal(puzzlesOf("Tablet").length, 3, "two puzzles, and the worked example");
  assert.deepEqual(puzzlesOf("Tablet"), puzzlesOf("Edition 1"));

  await button(page, "Close").click();
  await field(card, "Printer").selectOption("IngramSpark");
  await field(card, "Paper").selectOption("Cream");
  await card.getByText("does not print pages of that size on this paper").waitFor();
  await button(page, "Remove “Tablet”").click();
  await settled(page);
  assert.doesNotMatch(workbench.read("job.yaml"), /editions/);
  await button(page, "Lock the puzzles").click();
  assert.ok(await dialog(page).locator(".dialog-body").evaluate((body) => body.scrollWidth <= body.clientWidth), "its sentences wrap");
});

test("a syndicate supplies two papers through a strike", async (t) => {
  const workbench = await Workbench.open(t);
  const week = "week: {mon: {size: 6, level: easy}, tue: {kind: skyscraper, size: 6, level: easy}}";
  workbench.put("job.yaml", `product: daily\nseed: 1\nlanguage: de\nwidth: 7cm\nfirst: 2041-02-04\nfrom: 2041-02-04\nto: 2041-02-18\n${week}\n`);
  const page = await visit(t, workbench, { job: "job.yaml", viewport: { width: 768, height: 1024 } });
  const card = page.locator(".card.is-open");
  await tab(page, "Printing").click();
  await button(page, "Another paper").click();
  await field(card, "Name").fill("paper 1");
  await field(card, "Name").blur();
  await card.getByText("Give it a name that none of the others has.").waitFor();
  await field(card, "Name").fill("Le Sud");
  await field(card, "Name").blur();
  assert.equal(await field(card, "Printed language").inputValue(), "", "it does not claim to be English");
  await field(card, "Printed language").selectOption("fr");
  await field(card, "Number of the very first issue").fill("4001");
  await button(page, /No\. 4001/).waitFor();
  await page.locator(".day-kind", { hasText: "Skyscraper" }).first().waitFor();
  assert.ok(await page.locator(".day-kind").evaluateAll((names) => names.every((name) => name.scrollWidth <= name.clientWidth)));

  await page.locator('[data-date="2041-02-11"]').click();
  await button(page, "No paper for several days…").click();
  await field(page, "Last day without a paper").fill("2041-02-17");
  await button(page, "Skip these days (2)").click();
  await page.locator('[data-date="2041-02-13"]').click();
  await button(page, "Put the paper back").click();
  await settled(page);
  assert.match(workbench.read("job.yaml"), /skip:\s+- \{from: 2041-02-11, to: 2041-02-12\}\s+- \{from: 2041-02-14, to: 2041-02-17\}/);
  await makeFiles(page);
  await assertAccessible(page);
  await dialog(page).locator("section", { hasText: "Le Sud" }).getByText(/\d+ more files/).click();
  const row = dialog(page).getByRole("listitem").filter({ hasText: /18 February · Le Sud/ }).first();
  const [panel] = await Promise.all([page.waitForEvent("download"), row.getByRole("link", { name: /^Download/ }).click()]);
  assert.equal(panel.suggestedFilename(), "Le Sud-2041-02-18.pdf");
  const zip = await download(page, "Download as a zip: Le Sud", join(workbench.outside, "sud.zip"));
  const listing = execFileSync("python3", ["-m", "zipfile", "--list", zip], { encoding: "utf8" });
  assert.deepEqual(listing.match(/^.*\d\.pdf/gm), ["04", "05", "18"].map((day) => `Le Sud/2041-02-${day}.pdf`));
  assert.match(textOf(workbench.path("out/Le Sud/2041-02-18.pdf")), /février[^]*4003/);
  assert.match(textOf(workbench.path("out/Paper 1/2041-02-18.pdf")), /Februar/);
});

test("a pupil joins a term late", async (t) => {
  const workbench = await Workbench.open(t);
  workbench.put("job.yaml", "product: worksheet\nseed: 1\nweeks: 2\npupils: [Alder Elm]\nsections: [{size: 6, level: easy}]\n");
  const page = await visit(t, workbench, { job: "job.yaml" });
  await makeFiles(page);
  await button(page, "Close").click();
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Damson Ash");
  await makeFiles(page);
  await dialog(page).getByText("These pupils have a sheet for the first time: Damson Ash").waitFor();
  await dialog(page).getByText("Week 2").waitFor();
  assert.match(await dialog(page).innerText(), /Week 1\s[^]*week-01.sheets[^]*week-01.key[^]*Week 2\s[^]*week-02.sheets/);

  await button(page, "Close").click();
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Hazel Yew");
  await button(page, "Sheets for Hazel Yew alone").click();
  const sheets = textOf(await download(page, /^Download: whole-term.sheet/, join(workbench.outside, "hazel.pdf")));
  assert.deepEqual(sheets.match(/Alder Elm|Damson Ash|Hazel Yew/g), ["Hazel Yew", "Hazel Yew"]);
  await assertAccessible(page);
});

test("the tools above the pages keep to one line on a tablet, in Polish", async (t) => {
  const { page } = await openJob(t, SMALL_BOOK, { locale: "pl-PL", viewport: { width: 1024, height: 768 } });
  const { height } = await page.locator(".toolbar").boundingBox();
  const zoom = await page.locator(".toolbar > .icon-button").boundingBox();
  assert.ok(height < 50 && zoom.x + zoom.width <= 1024);
});

test("what the check finds is drawn on the grid", async (t) => {
  const page = await visit(t, await Workbench.open(t));
  const marked = page.locator(".marked-grid .wrong");
  await page.getByRole("link", { name: /Check your own puzzles/ }).click();
  await tab(page, "Type a grid").click();
  await field(page, "Grid").selectOption("4×4");
  await field(page, "Row 1, column 1").focus();
  await page.keyboard.type("1  1");
  await page.getByText("No solution").waitFor();
  assert.deepEqual(await marked.evaluateAll((cells) => cells.map((cell) => cell.getAttribute("transform"))), ["translate(0 0)", "translate(3 0)"]);
  await assertAccessible(page);

  await tab(page, "From a file").click();
  const buffer = Buffer.from(".2343.1221.3432.\n..343412..434321\n.2343.1221.3432.\n");
  await page.getByLabel("Choose a file").setInputFiles({ name: "three.sdm", mimeType: "text/plain", buffer });
  await page.getByText("Sound: 2 · Faulty: 1 · Repeats: 1").waitFor();
  await page.locator(".finding", { hasText: "2 solutions" }).waitFor();
  assert.deepEqual((await marked.allTextContents()).map((text) => text.split(" ").sort().join()), ["1,2", "1,2", "1,2", "1,2"]);
});

test("a fault shows at its field, the preview stays, and undo mends it", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  const picture = () => page.locator(".room img").first().getAttribute("src");
  await button(page, /^Classic Sudoku/).click();
  await settled(page);
  const before = await picture();
  await field(page, "How many").fill("0");
  await page.locator(".field", { hasText: "Choose a number from 1 to 50000." }).locator("[aria-invalid=true]").waitFor();
  assert.equal(await picture(), before);
  await assertAccessible(page);

  await button(page, "Text view").click();
  assert.match(await page.locator(".source .has-fault").textContent(), /count: 0/);
  await assertAccessible(page);
  await page.reload();
  await button(page, /^Undo$/).click();
  await settled(page);
  assert.equal(workbench.read("job.yaml"), SMALL_BOOK);
  await page.keyboard.press("Control+Shift+z");
  await settled(page);
  assert.equal(workbench.read("job.yaml"), SMALL_BOOK.replace("count: 2", "count: 0"));

  await button(page, /^Undo$/).click();
  await tab(page, "Printing").click();
  await field(page, "Printer").selectOption("Amazon KDP");
  await page.locator(".field", { hasText: "this printer needs at least 24" }).waitFor();

  await settled(page);
  workbench.put("job.yaml", `${SMALL_BOOK.replace("size: 6", "kind: samurai")}answers: {layout: key-twelve}\n`);
  await button(page, /^Layout of the answers: /).click();
  await page.getByText("Ready to print").waitFor();
});

test("nothing is lost to a second tab, an outside change or a stopped workbench", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  const other = await page.context().newPage();
  await other.goto(placeOf(workbench, "job.yaml"));
  await retitle(other, "Second tab");
  await page.getByRole("heading", { name: "Second tab" }).waitFor();
  await other.close();

  await workbench.stop();
  await retitle(page, "While stopped");
  await page.getByText("Your changes are kept in this browser").waitFor();
  await workbench.start(workbench.link.port);
  await page.goto(placeOf(workbench, "job.yaml"));
  await settled(page);
  assert.equal(workbench.read("job.yaml"), SMALL_BOOK.replace("Tides  ", "While stopped"));

  await workbench.stop();
  await retitle(page, "Mine");
  workbench.put("job.yaml", SMALL_BOOK.replace("Tides", "Theirs"));
  await workbench.start(workbench.link.port);
  await page.goto(placeOf(workbench, "job.yaml"));
  await button(page, "Keep mine as a copy").click();
  await page.waitForURL(/job-2\.yaml/);
  assert.match(workbench.read("job.yaml"), /title: Theirs/);
  assert.match(workbench.read("job-2.yaml"), /title: Mine/);
});

test("a build can be cancelled, in the browser's language", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK, { locale: "de-DE" });
  workbench.put("job.yaml", `${SMALL_BOOK.replace("count: 2", "count: 60")}layout: one-up\nformats: [png]\ndpi: 1200\n`);
  await page.locator(".status-bar").getByText("60 Rätsel").waitFor();
  await button(page, "Dateien erstellen").click();
  await dialog(page).getByText("Dateien werden geschrieben").waitFor();
  await button(page, "Abbrechen").click();
  await page.getByText("Es wurden keine Dateien erstellt").waitFor();
  assert.ok(!workbench.has("out") && !workbench.hasRecords);
});

test("a page or a puzzle is reached by its number", async (t) => {
  const sections = "[{size: 4, level: gentle, count: 9}, {text: Rest}, {size: 6, level: easy, count: 14}]";
  const { page } = await openJob(t, `product: book\nseed: 1\nlayout: two-up\nsections: ${sections}\n`);
  const goTo = async (what, number) => {
    await page.locator(".folio").click();
    await field(dialog(page), what).fill(String(number));
    await page.keyboard.press("Enter");
    await dialog(page).waitFor({ state: "detached" });
  };
  for (const number of [23, 1, 10]) {
    await goTo("Puzzle number", number);
    await page.getByRole("button", { name: `Puzzle ${number}`, exact: true }).waitFor();
  }
  await goTo("Page number", 3);
  assert.match(await page.locator(".folio").innerText(), /^2–3 /);
  await page.locator(".folio").click();
  await assertAccessible(page);
});
