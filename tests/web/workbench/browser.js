import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Workbench } from "./server.js";

/** A loaded machine is slow, and nothing waits this long unless something has gone wrong. */
export const PATIENCE_MS = 120_000;

export const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((place) => join(place, "chromium"))
    .find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});

/**
 * Opens a workbench in a browser with empty storage. The test fails if a page throws, breaks its
 * content policy, or asks for anything from elsewhere.
 */
export async function visit(test, workbench, { job, ...options } = {}) {
  const usual = { viewport: { width: 1280, height: 800 }, locale: "en-GB", reducedMotion: "reduce" };
  const context = await browser.newContext({ ...usual, ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (event) => faults.push(event.error().message));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on("request", (request) => {
    const address = new URL(request.url());
    // The browser's PDF viewer loads its own parts from the last two.
    if (!["data:", "chrome:", "chrome-extension:"].includes(address.protocol) && address.origin !== workbench.link.origin) {
      faults.push(address.href);
    }
  });
  test?.after(async () => {
    await context.close();
    if (faults.length > 0) {
      throw new Error(faults.join("\n"));
    }
  });
  const page = await context.newPage();
  await page.goto(placeOf(workbench, job));
  return page;
}

export const placeOf = (workbench, job) => `${workbench.link}${job ? `#${new URLSearchParams({ job })}` : ""}`;

export const button = (scope, name) => scope.getByRole("button", { name }).first();
export const tab = (page, name) => page.locator(".settings").getByRole("tab", { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });

/** Waits until the job is saved, and its preview and the pages in view are drawn. */
export async function settled(page) {
  const busy = ":is(.status-bar, .room .page, .true-size .page)[aria-busy=true]";
  const calm = page.locator(`.editor:has(.save-state.is-saved):not(:has(${busy}))`);
  // A page asks for its picture a frame after the preview has come.
  for (const pause of [60, 120]) {
    await page.waitForTimeout(pause);
    await calm.waitFor();
  }
}

export async function paste(page, locator, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((words) => navigator.clipboard.writeText(words), text);
  await locator.press("Control+v");
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const dialog = (page) => page.getByRole("dialog");
export const textOf = (pdf) => execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });

export async function assertAccessible(page) {
  await page.evaluate(`globalThis.axe ? 0 : eval(${JSON.stringify(`${AXE};0`)})`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it needs no sideways scrolling");
}

export async function makeFiles(page) {
  await button(page, /^Make the/).click();
  await dialog(page).getByText("Checked and passed").waitFor();
}

export async function openJob(t, text, options) {
  const workbench = await Workbench.open(t);
  workbench.put("job.yaml", text);
  const page = await visit(t, workbench, { job: "job.yaml", ...options });
  await settled(page);
  return { workbench, page };
}
