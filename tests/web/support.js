import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "gridpress-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function run(program, words, env = {}) {
  return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });
}

export const gridpress = (...words) => run(process.env.GRIDPRESS, words);
export const read = (file) => readFileSync(join(folder, file), "utf8");
export const write = (file, text) => writeFileSync(join(folder, file), text);
export const allKinds = () => gridpress("list", "kinds").trim().split("\n").map((line) => line.split(" ")[0]);

/** Builds a job, and returns the records of what it printed. */
export function build(name, job, { output = name, env } = {}) {
  write(`${name}.yaml`, JSON.stringify({ seed: 1, formats: ["html"], catalogue: `${name}.db`, ...job }));
  run(process.env.GRIDPRESS, ["build", `${name}.yaml`, "-o", output], env);
  const lines = read(`${output}/puzzles.jsonl`).trim().split("\n");
  return lines.map((line) => JSON.parse(line)).filter((record) => !record.example);
}

/** Deals one puzzle, and writes it as the self-contained page `NAME.html`. Returns its record. */
export function render(name, words, language = "en", seed = 1) {
  const record = gridpress("generate", "--seed", String(seed), "--jobs", "1", ...words);
  write(`${name}.jsonl`, record);
  gridpress("render", `${name}.jsonl`, "-o", `${name}.html`, "--language", language);
  return JSON.parse(record);
}

/** What a page gives the player. */
export const puzzleIn = (file) => JSON.parse(/<script id="puzzle"[^>]*>(.*?)<\/script>/s.exec(read(file))[1]);

export const where = (text, symbol) => [...text].flatMap((one, index) => (one === symbol ? [index] : []));
