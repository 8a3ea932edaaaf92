import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

/** A workbench on a new, empty folder. The folder's parent is for files that it must not reach. */
export class Workbench {
  outside = mkdtempSync(join(tmpdir(), "gridpress-workbench-"));
  folder = join(this.outside, "Puzzles");
  messages = "";

  /** For a test, it is stopped and its folder is removed when the test ends. */
  static async open(test, ...options) {
    const workbench = new Workbench();
    test?.after(() => workbench.remove());
    await workbench.start("0", ...options);
    return workbench;
  }

  async start(port, ...options) {
    const words = ["workbench", this.folder, "--no-browser", "--port", port, ...options];
    if (!options.includes("--jobs")) {
      words.push("--jobs", "1");
    }
    this.process = spawn(process.env.GRIDPRESS, words, { stdio: ["ignore", "pipe", "pipe"] });
    this.closed = once(this.process, "close");
    this.process.stderr.on("data", (text) => (this.messages += text));
    const lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.link = new URL((await lines.next()).value);
    this.token = this.link.searchParams.get("token");
  }

  async stop() {
    this.process.kill();
    await this.closed;
  }

  /** It is asked to stop where it can be, as a sanitizer reports some faults only at a proper exit. */
  async remove() {
    const answer = await fetch(this.address("quit"), { method: "POST", body: "" }).catch(() => undefined);
    await (answer?.ok ? this.closed : this.stop());
    rmSync(this.outside, { recursive: true });
    assert.doesNotMatch(this.messages, /Sanitizer|runtime error/);
    assert.ok(!answer?.ok || this.process.exitCode === 0, this.messages);
  }

  /** The records of the puzzles in an output folder. */
  records(folder) {
    return this.read(`${folder}/puzzles.jsonl`).trim().split("\n").map((line) => JSON.parse(line));
  }

  path(name) {
    return join(this.folder, name);
  }

  has(name) {
    return existsSync(this.path(name));
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  /** A build that stops may leave an empty file where it would have begun a catalogue. */
  get hasRecords() {
    return this.has("catalogue.db") && this.read("catalogue.db") !== "";
  }

  put(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  address(name, values = {}) {
    return new URL(`/api/${name}?${new URLSearchParams({ token: this.token, ...values })}`, this.link);
  }

  /** Makes one of the page's calls. With a body, it is posted. */
  async call(name, values, body) {
    const response = await fetch(this.address(name, values), body === undefined ? {} : { method: "POST", body });
    return response.json();
  }
}
