// Run by scripts/workbench-pictures.
import { writeFileSync } from "node:fs";
import { browser, button, field, paste, settled, tab, visit } from "./browser.js";
import { Workbench } from "./server.js";

const HEIGHT = 380;

/** A starting point is pictured by its cover, or else by its first sheet or a panel. */
async function drawStarters(workbench) {
  for (const { name } of await workbench.call("starters")) {
    const { job } = await workbench.call("create", { starter: name, folder: name }, "");
    const { text } = await workbench.call("job", { job });
    const preview = await workbench.call("preview", { job }, text.replace(/^seed: .*$/m, "seed: 2027"));
    const part = preview.parts.find((one) => one.name === "cover") ?? preview.parts[preview.product === "daily" ? 1 : 0];
    const dpi = Math.ceil((3 * HEIGHT * 25.4) / part.height);
    const values = { preview: preview.id, part: part.name, number: 1, dpi, front: part.name === "cover" };
    const { image } = await workbench.call("page", values);
    const page = await browser.newPage();
    const margin = preview.product === "daily" ? 12 : 0;
    // A width of whole pixels leaves no pale edge.
    const aspect = (values.front ? preview.parts[0] : part).width / part.height;
    await page.setContent(`<img src="${image}" style="display: block; width: ${Math.round(HEIGHT * aspect)}px; height: ${HEIGHT}px; padding: ${margin}px">`);
    const picture = await page.locator("img").screenshot({ type: "jpeg", quality: 82 });
    writeFileSync(`templates/workbench/starters/${name}.jpg`, picture);
    await page.close();
  }
}

async function photograph(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForSelector(".is-waiting", { state: "detached" });
  await page.evaluate("document.fonts.ready");
  // The README shows the one that is a PNG. The others are kept small.
  await page.screenshot(name === "workbench" ? { path: `docs/gallery/${name}.png` } : { path: `docs/gallery/${name}.jpg`, quality: 72 });
}

async function drawScreens(workbench) {
  const page = await visit(undefined, workbench);
  await button(page, /^Paperback/).waitFor();
  await photograph(page, "workbench-start");
  await button(page, /^Paperback/).click();
  await settled(page);
  await button(page, /^Sandwich Sudoku Easy/).click();
  await page.locator(".card.is-open").evaluate((card) => {
    card.previousElementSibling.scrollIntoView();
    card.closest(".panel").scrollBy(0, -3);
  });
  await settled(page);
  await photograph(page, "workbench");

  await page.getByRole("link", { name: "All work" }).click();
  await button(page, /^Daily puzzle/).click();
  await settled(page);
  await page.locator(".day.is-planned").nth(8).click();
  await button(page, "Mark as sent up to here").click();
  await page.waitForSelector(".day.is-sent");
  await page.locator(".day.is-built").nth(4).click();
  await button(page, "Replace this puzzle").click();
  await page.waitForSelector(".day.is-resend");
  await tab(page, "Week").click();
  await settled(page);
  await photograph(page, "workbench-daily");

  await page.getByRole("link", { name: "All work" }).click();
  await button(page, /^Class set/).click();
  await paste(page, field(page, "Who is in the class?"), "Alder\nBirch\nCedar\nHazel\nRowan\nWillow\n");
  await button(page, "Animals 4×4").click();
  await settled(page);
  await photograph(page, "workbench-class");
}

for (const [name, draw] of Object.entries({ starters: drawStarters, screens: drawScreens })) {
  if ([name, "all"].includes(process.argv[2])) {
    const workbench = await Workbench.open();
    await draw(workbench).finally(() => workbench.remove());
  }
}
await browser.close();
