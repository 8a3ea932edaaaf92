import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "gridpress-web-"));

export function gridpress(...words) {
  return execFileSync(process.env.GRIDPRESS, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Builds a job, and returns the records of what it printed. */
export function build(name, job) {
  writeFileSync(join(folder, `${name}.yaml`), JSON.stringify({ seed: 1, formats: ["html"], ...job }));
  gridpress("build", `${name}.yaml`, "-o", name);
  const lines = readFileSync(join(folder, name, "puzzles.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).filter((record) => !record.example);
}

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((place) => join(place, "chromium"))
    .find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/**
 * Opens a file in a browser with empty storage and a clock that moves only when told. The test
 * fails if the page throws, or asks for anything but a file.
 */
export async function visit(test, file, { now = "2027-02-03T10:00:00", before } = {}) {
  const context = await browser.newContext({ offline: true, viewport: { width: 375, height: 800 } });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    if (faults.length > 0) {
      throw new Error(faults.join("\n"));
    }
  });
  await page.clock.install({ time: new Date(now) });
  await page.clock.pauseAt(new Date(new Date(now).getTime() + 60_000));
  if (before) {
    await page.addInitScript(before);
  }
  await page.goto(pathToFileURL(join(folder, file)).href, { waitUntil: "commit" });
  await page.waitForSelector(".cell");
  return page;
}

export const cell = (page, index) => page.locator(".cell").nth(index);

/** The digits that the page shows, as a record writes them. */
export async function gridText(page) {
  const digits = await page.$$eval(".cell", (cells) =>
    cells.map((one) => one.querySelector(".digit")?.textContent ?? "."),
  );
  return digits.join("");
}

export const cellsWith = (page, name) =>
  page.$$eval(
    ".cell",
    (cells, wanted) => cells.flatMap((one, index) => (one.classList.contains(wanted) ? [index] : [])),
    name,
  );

export const where = (text, symbol) => [...text].flatMap((one, index) => (one === symbol ? [index] : []));
