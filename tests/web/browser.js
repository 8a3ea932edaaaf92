import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { folder, run, write } from "./support.js";

export const PHONE = { width: 375, height: 667 };
export const SIDEWAYS = { width: 667, height: 375 };

const program = process.env.GRIDPRESS_BROWSER ?? "chromium";
const isFirefox = program.startsWith("firefox");

export const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: process.env.PATH.split(delimiter)
    .map((place) => join(place, program))
    .find(existsSync),
  args: isFirefox ? [] : ["--no-sandbox", "--disable-gpu", "--disable-quic"],
  defaultViewport: PHONE,
  timeout: 120_000,
});

/** Runs in the page. The date stands still, and timers move only when `advance` is called. */
function stopTheClock(now) {
  const RealDate = Date;
  const timers = [];
  window.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [now]));
    }
  };
  window.setInterval = (callback) => timers.push(callback);
  window.advance = (seconds) => Array.from({ length: seconds }, () => timers.forEach((timer) => timer()));
  // Every tab is in view, as if each had a window of its own.
  Object.defineProperty(document, "hidden", { value: false });
}

/** A tab that tests press and read. Cells count as in a record. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  open = (file) => this.page.goto(`${pathToFileURL(folder).href}/${file}`);
  click = (selector) => this.page.click(selector);
  text = (selector) => this.page.$eval(selector, (one) => one.textContent);
  attribute = (selector, name) => this.page.$eval(selector, (one, key) => one.getAttribute(key), name);
  count = (selector) => this.page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).length);
  advance = (seconds) => this.page.evaluate((many) => void window.advance(many), seconds);
  cell = (index) => this.page.evaluateHandle((at) => document.querySelectorAll("#grid .row > *")[at], index);
  tap = async (index) => (await this.cell(index)).click();
  cellText = async (index) => (await this.cell(index)).evaluate((one) => one.textContent);
  spoken = async (index) => (await this.cell(index)).evaluate((one) => one.getAttribute("aria-label"));

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Presses a button or a link that leads to another page. */
  async follow(selector) {
    await Promise.all([this.page.waitForNavigation(), this.click(selector)]);
  }

  /** The text of the page on paper, with its layout. */
  async printed() {
    write("printed.pdf", await this.page.pdf());
    return run("pdftotext", ["-layout", "printed.pdf", "-"]);
  }

  /** Presses many cells in one go, each followed by its key on the pad if `digits` has one. */
  tapAll(cells, digits = "") {
    const tapInPage = (indices, text) => {
      for (const index of indices) {
        document.querySelectorAll("#grid .row > *")[index].click();
        document.querySelectorAll(".key")[parseInt(text[index], 17) - 1]?.click();
      }
    };
    return this.page.evaluate(tapInPage, cells, digits);
  }

  /** The digits that the page shows, as a record writes them. */
  gridText() {
    return this.page.$$eval("#grid .row > *", (cells) =>
      cells.map((one) => (one.matches(".gap") ? "#" : (one.querySelector(".digit")?.textContent ?? "."))).join(""),
    );
  }

  cellsWith(name) {
    const find = (cells, wanted) => cells.flatMap((one, index) => (one.classList.contains(wanted) ? [index] : []));
    return this.page.$$eval("#grid .row > *", find, name);
  }

  /** Those of the selectors whose element cannot be seen whole without scrolling. */
  offScreen(...selectors) {
    const find = (list) =>
      list.filter((selector) => {
        const { left, top, right, bottom, width } = document.querySelector(selector).getBoundingClientRect();
        return width === 0 || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      });
    return this.page.evaluate(find, selectors);
  }
}

/**
 * Opens a file with empty storage, or else `beside` another tab. The test fails if the page throws,
 * or asks for anything but a file.
 */
export async function visit(test, file, { now = "2027-02-03T10:00:00", before, beside } = {}) {
  const context = beside?.page.browserContext() ?? (await browser.createBrowserContext());
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    if (!beside) {
      await context.close();
    }
    if (faults.length > 0) {
      throw new Error(faults.join("\n"));
    }
  });
  await page.evaluateOnNewDocument(stopTheClock, now);
  if (before) {
    await page.evaluateOnNewDocument(before);
  }
  const tab = new Tab(page);
  await tab.open(file);
  return tab;
}
