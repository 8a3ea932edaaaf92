import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFile } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { folder, puzzleIn, run, write } from "./support.js";

export const PHONE = { width: 375, height: 667 };
export const SIDEWAYS = { width: 667, height: 375 };

const program = process.env.GRIDPRESS_BROWSER ?? "chromium";
const isFirefox = program.startsWith("firefox");

/** A loaded machine is slow, and nothing here waits unless something has gone wrong. */
const PATIENCE = 180_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

// Firefox gives each local file a storage of its own, so the pages are served as a site's are.
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, site);
  readFile(join(folder, pathname), (error, content) => {
    response.writeHead(error ? 404 : 200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" });
    response.end(content);
  });
});
await once(server.listen(0, "127.0.0.1"), "listening");
const site = `http://127.0.0.1:${server.address().port}/`;
write("empty.html", `<!doctype html><link rel="icon" href="data:,">`);

const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: process.env.PATH.split(delimiter)
    .map((place) => join(place, program))
    .find(existsSync),
  args: isFirefox ? [] : ["--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-lcd-text"],
  defaultViewport: PHONE,
  timeout: PATIENCE,
});

export async function closeBrowser() {
  await browser.close();
  server.close();
  server.closeAllConnections();
}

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

  openFromDisk = (file) => this.page.goto(pathToFileURL(join(folder, file)).href);
  click = (selector) => this.page.click(selector);
  text = (selector) => this.page.$eval(selector, (one) => one.textContent);
  attribute = (selector, name) => this.page.$eval(selector, (one, key) => one.getAttribute(key), name);
  count = (selector) => this.page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).length);
  advance = (seconds) => this.page.evaluate((many) => void window.advance(many), seconds);
  cell = (index) => this.page.evaluateHandle((at) => document.querySelectorAll("#grid .row > *")[at], index);
  tap = async (index) => (await this.cell(index)).click();
  cellText = async (index) => (await this.cell(index)).evaluate((one) => one.textContent);
  spoken = async (index) => (await this.cell(index)).evaluate((one) => one.getAttribute("aria-label"));

  /** An index leads on to a puzzle before it has loaded, which Firefox 140 reports as a failure. */
  async open(file) {
    try {
      await this.page.goto(site + file);
    } catch (error) {
      assert.match(`${file} ${error.message}`, /index\.html .*NS_BINDING_ABORTED/);
      await this.page.waitForSelector(".cell");
    }
  }

  /** Firefox 140 takes the size, but does not know the command for the screen's orientation. */
  async resize(size) {
    await this.page.setViewport(size).catch((error) => assert.match(error.message, /setScreenOrientationOverride/));
    await this.page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, {}, size);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Opens a page as a reader would find it who had saved this game there. */
  async resume(file, state) {
    const save = (id, text) => localStorage.setItem(`gridpress 1 ${id}`, text);
    await this.page.evaluate(save, puzzleIn(file).id, JSON.stringify(state));
    await this.open(file);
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

const faults = [];

async function newPage() {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (![site, "file:", "data:"].some((start) => request.url().startsWith(start))) {
      faults.push(request.url());
    }
  });
  await page.evaluateOnNewDocument(stopTheClock, "2027-02-03T10:00:00");
  return page;
}

// Starting a tab costs more than most tests do, so they share one.
const sharedPage = await newPage();
await sharedPage.goto(`${site}empty.html`);

/**
 * Opens a file with empty storage. `before` runs in each page that the test opens, ahead of the
 * player. The test fails if a page throws, or asks for anything from elsewhere.
 */
export async function visit(test, file, { before } = {}) {
  const tab = new Tab(sharedPage);
  const script = before && (await sharedPage.evaluateOnNewDocument(before));
  test?.after(async () => {
    if (script) {
      await sharedPage.removeScriptToEvaluateOnNewDocument(script.identifier);
    }
    await tab.open("empty.html");
    await sharedPage.evaluate(() => localStorage.clear());
    assert.deepEqual(faults.splice(0), []);
  });
  await tab.open(file);
  return tab;
}

/** Opens a file in a second tab, which shares the storage of the first. */
export async function visitBeside(test, file) {
  const tab = new Tab(await newPage());
  test.after(async () => {
    await tab.page.close();
    await sharedPage.bringToFront();
  });
  await tab.open(file);
  return tab;
}
