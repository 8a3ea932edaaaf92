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

  /** For a test, it is stopped and its folder is removed when the test ends. */
  static async open(test, ...options) {
    const workbench = new Workbench();
    test?.after(() => workbench.remove());
    await workbench.start("0", ...options);
    return workbench;
  }

  async start(port, ...options) {
    const words = ["workbench", this.folder, "--no-browser", "--jobs", "1", "--port", port, ...options];
    this.process = spawn(process.env.GRIDPRESS, words, { stdio: ["ignore", "pipe", "ignore"] });
    const lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.link = new URL((await lines.next()).value);
    this.token = this.link.searchParams.get("token");
  }

  async stop() {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      this.process.kill();
      await once(this.process, "exit");
    }
  }

  async remove() {
    await this.stop();
    rmSync(this.outside, { recursive: true });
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
