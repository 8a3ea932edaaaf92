// What the forms write into a job, and what is then printed, for the less usual settings.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, browser, button, dialog, field, makeFiles, openJob, paste, settled, tab, textOf, visit } from "./browser.js";
import { SIX_BY_SIX, SIX_BY_SIX_GAME, SMALL_BOOK } from "./samples.js";
import { Workbench } from "./server.js";

after(() => browser.close());

const CLASS_SET = "product: worksheet\nseed: 1\nsections: [{size: 6, level: easy}]\n";

async function levelsOfPupils(page, workbench) {
  await makeFiles(page);
  await button(page, "Close").click();
  const grids = JSON.parse(workbench.read("out/manifest.json")).grids.filter(({ role }) => role === "puzzle");
  const records = workbench.records("out");
  return Object.fromEntries(grids.map(({ pupil, puzzle }) => [pupil, records.find(({ id }) => id === puzzle).level]));
}

test("a class list's groups are given levels together", async (t) => {
  const { workbench, page } = await openJob(t, CLASS_SET);
  const names = field(page, "Who is in the class?");
  await paste(page, names, "Name\tSex\tSet\nAlder Elm\tF\tRed\nBirhc Oak\tM\tred\nCedar Fir\tF\tBlue\nHazel Yew\tM\tRed\nRowan Ash\tM\t\n");
  await field(page, "Name of pupil 2").fill("Birch Oak");
  await settled(page);
  await page.reload();
  await field(page, "Level of Red").selectOption("Gentle");
  await field(page, "Level of Hazel Yew").selectOption("Starter");
  assert.equal(await field(page, "Level of Red").locator("option:checked").textContent(), "Several levels");
  await assertAccessible(page);
  assert.deepEqual(Object.values(await levelsOfPupils(page, workbench)), ["gentle", "gentle", "easy", "starter", "easy"]);

  await paste(page, names, "Name\tLevel\nAlder Elm\tStarter\nBirch Oak\t\nCedar Fir\tgentle\n");
  await button(page, "Use only the new list").click();
  await page.getByText("3 pupils").first().waitFor();
  assert.deepEqual(await levelsOfPupils(page, workbench), { "Alder Elm": "starter", "Birch Oak": "easy", "Cedar Fir": "gentle" });
});

test("a pupil whom a group names in another spelling stays in it", async (t) => {
  const { workbench, page } = await openJob(t, `${CLASS_SET}pupils: [Alder Elm, Birch Oak]\ngroups: [{pupils: ["oak, birch"], level: gentle}]\n`);
  await field(page, "Name of pupil 1").fill("Alder Ash");
  assert.deepEqual(await levelsOfPupils(page, workbench), { "Alder Ash": "easy", "Birch Oak": "gentle" });
});

test("a class set gets pictures of the teacher's own, and an edition for the whiteboard", async (t) => {
  const { workbench, page } = await openJob(t, CLASS_SET.replace("size: 6", "size: 4"));
  const picture = (name, index) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="${index + 3}"/></svg>`;
    return { name: `${name}.svg`, mimeType: "image/svg+xml", buffer: Buffer.from(svg) };
  };
  const [first, ...others] = ["plank", "spare", "brick", "crate", "block"].map(picture);
  await tab(page, "Puzzles").click();
  await page.getByLabel("Use your own pictures").setInputFiles(first);
  await page.locator(".card.is-open").getByText("This grid needs 4 pictures").first().waitFor();
  await page.getByLabel("Add pictures").setInputFiles(others);
  await button(page, "Remove “block.svg”").waitFor();
  await button(page, "Remove “spare.svg”").click();
  await settled(page);
  await assertAccessible(page);

  await tab(page, "Printing").click();
  await button(page, "Another edition").click();
  await field(page.locator(".card.is-open"), "Page size").selectOption("Whiteboard");
  await makeFiles(page);
  const { grids } = JSON.parse(workbench.read("out/Edition 2/manifest.json"));
  assert.deepEqual(grids[0].symbols, ["plank.svg", "brick.svg", "crate.svg", "block.svg"]);
  assert.match(workbench.read("job.yaml"), /Edition 2: \{page: whiteboard\}/);
});

test("kinds and levels take turns in a section", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  const add = async (list, choice) => {
    await field(page, list).selectOption(choice);
    await button(page, `Add: ${list}`).click();
  };
  await button(page, /^Classic Sudoku/).click();
  await page.getByText("Puzzles that take turns").click();
  await add("Kinds in turn", "Sandwich Sudoku");
  await add("Kinds in turn", "Killer Sudoku");
  await page.locator(".card.is-open").getByText("The section needs at least 3 puzzles").first().waitFor();
  await button(page, "Remove “Sandwich Sudoku”").click();
  await add("Levels in turn", "Medium");
  await field(page, "How many").fill("4");
  await assertAccessible(page);
  await makeFiles(page);
  const dealt = workbench.records("out").slice(0, 4).map(({ kind, level }) => `${kind} ${level}`);
  assert.deepEqual(dealt, ["classic easy", "killer medium", "classic easy", "killer medium"]);
});

test("a house level is made, printed and removed in a section", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK);
  await button(page, /^Classic Sudoku/).click();
  await page.getByText("A level of your own").click();
  await field(page, "Name of the new level").fill("Coffee break");
  await page.keyboard.press("Enter");
  await field(page, "Number of printed digits").fill("20");
  await assertAccessible(page);
  await makeFiles(page);
  const [{ level, givens }] = workbench.records("out");
  assert.deepEqual([level, givens.match(/[1-6]/g).length], ["coffee-break", 20]);
  assert.match(textOf(workbench.path("out/interior.pdf")), /Coffee break/i);

  await button(page, "Close").click();
  await button(page, "Remove “Coffee break”").click();
  await settled(page);
  assert.equal(workbench.read("job.yaml"), SMALL_BOOK);
});

test("a daily's week, title and sponsor change from a date", async (t) => {
  const daily = "product: daily\nseed: 1\ntitle: Herald\nsponsor: With Example Tea\nwidth: 7cm\nfirst: 2041-02-04\nfrom: 2041-02-04\nto: 2041-02-19\n";
  const { workbench, page } = await openJob(t, `${daily}week: {mon: {size: 6, level: easy}}\n`);
  const card = page.locator(".card.is-open");
  await button(page, "Add a change").click();
  await field(card, "First day of the change").fill("2041-02-11");
  await field(card, "Title").fill("New Herald");
  await field(card, "Other puzzles each week").check();
  await field(card, "There is a paper on Tuesday").check();
  await settled(page);
  await assertAccessible(page);

  await button(page, "Add a change").click();
  await field(card, "First day of the change").fill("2041-02-11");
  await card.getByText("Another change starts on that day.").waitFor();
  await field(card, "First day of the change").fill("2041-02-18");
  assert.equal(await field(card, "Title").getAttribute("placeholder"), "New Herald");
  await field(card, "No sponsor from this day").check();
  await makeFiles(page);
  const printed = (day) => textOf(workbench.path(`out/2041-02-${day}.pdf`)).match(/(New )?Herald|Example Tea/g);
  assert.deepEqual(["04", "12", "19"].map(printed), [["Herald", "Example Tea"], ["New Herald", "Example Tea"], ["New Herald"]]);
  assert.ok(!workbench.has("out/2041-02-05.pdf"));
});

test("the check marks the wrong digits of a game in progress", async (t) => {
  const page = await visit(t, await Workbench.open(t));
  await page.getByRole("link", { name: /Check your own puzzles/ }).click();
  await field(page, "Or paste puzzles or a link").fill(`${SIX_BY_SIX}\n${SIX_BY_SIX_GAME}`);
  await page.getByText("This grid is the puzzle above it with more cells filled in.").waitFor();
  await button(page, "It is a game in progress").click();
  await page.getByText("Digits written: 2. Wrong, and marked in red: 1.").waitFor();
  assert.deepEqual(await page.locator(".marked-grid .mistake").allTextContents(), ["4"]);
  await assertAccessible(page);
  await button(page, "It is another puzzle").click();
  await page.getByText("Sound: 1 · Faulty: 1").waitFor();
});

test("no setting under More settings is worded for the text view", async (t) => {
  const { page } = await openJob(t, "product: book\nseed: 1\nsections: [{size: 6, count: 2}]\ncover: {spine: 3mm}\n");
  await button(page, /^Classic Sudoku/).click();
  for (const name of ["Contents", "Cover", "Printing"]) {
    await tab(page, name).click();
    const closed = page.locator(".panel details:not([open]) > summary");
    while ((await closed.count()) > 0) {
      await closed.first().click();
      await page.locator(".folded[open] > summary:only-child").waitFor({ state: "detached" });
    }
    assert.doesNotMatch(await page.locator(".panel").innerText(), /text view|\brung\b|\bgivens\b|candidates|Markdown|\.md\b|\.dic\b|\.ttf\b|CMYK/i, name);
  }
});

test("a new class list drops nobody unasked", async (t) => {
  const job = `${CLASS_SET}pupils: [Alder Elm, Birch Oak, Hazel Yew, Rowan Ash]\ngroups: [{pupils: [Rowan Ash], level: gentle}]\n`;
  const { workbench, page } = await openJob(t, job);
  await paste(page, field(page, "Who is in the class?"), "Alder Elm\nBirch Oak\nCedar Fir\n");
  await button(dialog(page), "Close").click();
  await settled(page);
  assert.equal(workbench.read("job.yaml"), job);

  await button(page, "Use these names").click();
  await field(dialog(page), "Hazel Yew").uncheck();
  assert.deepEqual(await dialog(page).locator("label").allTextContents(), ["Hazel Yew", "Rowan Ash"]);
  await assertAccessible(page);
  await button(page, "Keep the ticked pupils").click();
  assert.deepEqual(await levelsOfPupils(page, workbench), { "Alder Elm": "easy", "Birch Oak": "easy", "Cedar Fir": "easy", "Rowan Ash": "gentle" });
});

test("a new line that is typed is printed, and a file's wrapped lines stay joined", async (t) => {
  const workbench = await Workbench.open(t);
  workbench.put("for-rose.md", "Wrapped\nby an editor\n");
  workbench.put("job.yaml", `${SMALL_BOOK}front: [{text: for-rose.md}]\n`);
  const page = await visit(t, workbench, { job: "job.yaml" });
  await button(page, "Wrapped Text · for-rose.md").click();
  await button(page, "Edit these words").click();
  await page.locator(".card textarea").press("Control+End");
  await page.keyboard.type("\nFor Rose\non her birthday");
  assert.equal(await field(page, "Text").inputValue(), "Wrapped by an editor\n\nFor Rose\non her birthday");
  await makeFiles(page);
  assert.match(textOf(workbench.path("out/interior.pdf")), /Wrapped by an editor\n+For Rose\non her birthday/);
});

test("pictures that take turns are marked, and are changed one at a time", async (t) => {
  const { workbench, page } = await openJob(t, SMALL_BOOK.replace("size: 6", "pattern: [Bell, angel]"));
  const picture = (name) => dialog(page).getByRole("button", { name, exact: true });
  await button(page, /^Classic Sudoku/).click();
  await page.getByText("Patterns and hidden words").click();
  await button(page, /^Picture made by the digits/).click();
  assert.deepEqual(await dialog(page).getByRole("button", { pressed: true }).allTextContents(), ["Angel", "Bell"]);
  await picture("Angel").click();
  await picture("Apple").click();
  await assertAccessible(page);
  await button(page, "Done").click();
  await settled(page);
  assert.match(workbench.read("job.yaml"), /pattern: \[bell, apple\]/);
});

test("a spine that the printer must give is asked for under Cover, and the pages go on", async (t) => {
  const { workbench, page } = await openJob(t, `${SMALL_BOOK}printer: offset\ncover: true\n`);
  await button(page, /^Classic Sudoku/).click();
  await field(page, "How many").fill("5");
  await page.locator(".status-bar").getByText("5 puzzles").waitFor();
  assert.equal(await page.locator(".panel .fault").count(), 0);
  await button(page, "Show me where").click();
  await page.locator(".field", { hasText: "Width of the spine" }).locator(".fault", { hasText: "A stapled magazine takes 0 mm." }).waitFor();
  await field(page, "Width of the spine").pressSequentially("0.2in");
  assert.equal(await field(page, "Width of the spine").inputValue(), "0.2in");
  await field(page, "Width of the spine").fill("0");
  await makeFiles(page);
  assert.match(workbench.read("job.yaml"), /spine: 0mm/);
});

test("a user's pictures take the place of a whole set of stock ones", async (t) => {
  const stock = "size: 4, symbols: [animals/frog, animals/duck, animals/fish, animals/ladybird]";
  const { page } = await openJob(t, SMALL_BOOK.replace("size: 6", stock).replace("easy", "gentle"));
  const picture = (name) => ({ name, mimeType: "image/svg+xml", buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>') });
  await button(page, /^Classic Sudoku/).click();
  await page.getByLabel("Use your own pictures").setInputFiles(["cat.svg", "dog.svg"].map(picture));
  await button(page, "Remove “dog.svg”").waitFor();
  assert.deepEqual(await page.locator(".own-symbols .chip").allTextContents(), ["cat.svg", "dog.svg"]);
});
