// The workbench's guards and promises, without a browser. Everything stays on the loopback.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { SIX_BY_SIX, SIX_BY_SIX_GAME } from "./samples.js";
import { Workbench } from "./server.js";

const BOOK = "product: book\nseed: 1\nsections: [{level: easy, size: 6, count: 2}]\n";
const LONG_BOOK = "product: book\nseed: 1\nsections: [{kind: killer, level: expert, count: 3000}]\n";
const CANCELLED = 409;
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>';

/** Unlike `fetch`, this can send any header. */
function statusOf(address, { method = "GET", headers = {} } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(address, { method, headers }, (response) => {
      resolve(response.statusCode);
      sent.destroy();
    });
    sent.on("error", reject).end();
  });
}

const preview = (workbench, text, job = "job.yaml") => workbench.call("preview", { job, task: "preview" }, text);

/** Saves and previews a job, and returns what a build of it must be told. */
async function shown(workbench, text, job = "job.yaml") {
  workbench.put(job, text);
  const seen = await preview(workbench, text, job);
  assert.equal(seen.error, undefined);
  return { job, shown: seen.shown, revision: (await workbench.call("job", { job })).revision, task: "build" };
}

async function untilStage(workbench, task, stage) {
  while ((await workbench.call("progress", { task }))?.stage !== stage) {
    await pause(20);
  }
}

/** Starts a build that would take minutes, and returns once it is dealing. `outcome` is its status. */
async function startLongBuild(workbench, job) {
  workbench.put(job, LONG_BOOK);
  const { revision } = await workbench.call("job", { job });
  const outcome = statusOf(workbench.address("build", { job, revision, task: "long" }), { method: "POST" });
  await untilStage(workbench, "long", "dealing");
  return { outcome };
}

test("every call needs the token, our Host and our Origin", async (t) => {
  const workbench = await Workbench.open(t);
  assert.match(workbench.link.href, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  const calls = [
    ...["about", "jobs", "job", "page", "files", "file", "zip", "text"].map((name) => [name, "GET"]),
    ...["save", "create", "upload", "preview", "build", "amend", "check", "quit"].map((name) => [name, "POST"]),
  ];
  for (const [name, method] of calls) {
    const address = workbench.address(name);
    assert.equal(await statusOf(new URL(address.pathname, address), { method }), 401, name);
    assert.equal(await statusOf(workbench.address(name, { token: "0".repeat(32) }), { method }), 401, name);
    for (const headers of [
      { Host: `example.org:${address.port}` },
      { Origin: "http://example.org" },
      { Origin: "null" },
      { Origin: "http://127.0.0.1:1" },
    ]) {
      assert.equal(await statusOf(address, { method, headers }), 403, `${name} ${JSON.stringify(headers)}`);
    }
  }
  assert.equal(await statusOf(new URL("/", workbench.link)), 401);
  assert.equal(await statusOf(workbench.link, { headers: { Host: `localhost:${workbench.link.port}` } }), 200);
  assert.equal(await statusOf(workbench.address("jobs"), { headers: { Origin: workbench.link.origin } }), 200);
  assert.equal(await statusOf(workbench.address("save", { job: "job.yaml" })), 404, "a link changes nothing");
  assert.deepEqual(readdirSync(workbench.folder), []);
});

test("it listens at one address, which --listen chooses", async (t) => {
  const usual = await Workbench.open(t);
  const other = await Workbench.open(t, "--listen", "127.0.0.2");
  assert.notEqual(usual.token, other.token);
  assert.equal(other.link.hostname, "127.0.0.2");
  assert.deepEqual(await other.call("jobs"), []);
  assert.equal(await statusOf(other.address("jobs", { token: usual.token })), 401);
  // Linux lists each listening socket by its address and port, in hexadecimal.
  const listening = (port) =>
    [...readFileSync("/proc/net/tcp", "utf8").matchAll(/: (\w{8}):(\w{4}) 0{8}:0000 0A/g)]
      .filter((socket) => parseInt(socket[2], 16) === Number(port))
      .map((socket) => socket[1]);
  assert.deepEqual(listening(usual.link.port), ["0100007F"]);

  const second = spawnSync(process.env.GRIDPRESS, ["workbench", usual.folder, "--no-browser", "--port", usual.link.port]);
  assert.equal(second.status, 2);
  assert.match(String(second.stderr), /cannot listen on 127\.0\.0\.1/);
});

test("no job reads or writes outside the folder, by path or by link", async (t) => {
  const workbench = await Workbench.open(t);
  const outside = {
    "words.md": "Private words",
    "picture.svg": SVG,
    "names.csv": "Alder Elm\nBirch Oak\n",
    "puzzles.sdm": "12..34..21..43..\n",
    "theme.yaml": "like: modern\n",
    "face.ttf": "",
    "profile.icc": "",
    "patterns.dic": "",
    "job.yaml": BOOK,
  };
  for (const [name, text] of Object.entries(outside)) {
    writeFileSync(join(workbench.outside, name), text);
    symlinkSync(join(workbench.outside, name), workbench.path(`link-${name}`));
  }
  symlinkSync(workbench.outside, workbench.path("door"));
  symlinkSync(join(workbench.outside, "new.db"), workbench.path("link-new.db"));
  for (const way of ["../", `${workbench.outside}/`, "link-", "door/", "missing/../door/"]) {
    for (const text of [
      `${BOOK}introduction: ${way}words.md`,
      `${BOOK}front: [{text: "![](${way}picture.svg)"}]`,
      `${BOOK}logo: ${way}picture.svg`,
      `${BOOK}cover: {art: ${way}picture.svg}`,
      `${BOOK}theme: ${way}theme.yaml`,
      `${BOOK}fonts: {text: ${way}face.ttf}`,
      `${BOOK}colour_profile: ${way}profile.icc`,
      `${BOOK}hyphenate: ${way}patterns.dic`,
      `${BOOK}catalogue: ${way}new.db`,
      `product: book\nsections: [{file: ${way}puzzles.sdm}]`,
      `product: worksheet\nsections: [{size: 4}]\npupils: ${way}names.csv`,
    ]) {
      assert.match((await preview(workbench, text)).error?.cause ?? "", /outside the workbench's folder/, text);
    }
    assert.ok((await workbench.call("job", { job: `${way}job.yaml` })).error, way);
    assert.ok((await workbench.call("save", { job: `${way}job.yaml`, base: "" }, "changed")).error, way);
    assert.ok((await workbench.call("text", { job: "job.yaml", name: `${way}words.md` })).error, way);
  }
  assert.deepEqual(await workbench.call("jobs"), []);

  // Links where a build would write: the usual catalogue, the output folder, and within that.
  for (const [folder, link, target] of [["a", "catalogue.db", "new.db"], ["b", "out", ""], ["c", "out/pages", ""]]) {
    const build = await shown(workbench, `${BOOK}formats: [png]\n`, `${folder}/job.yaml`);
    mkdirSync(join(workbench.path(folder), link, ".."), { recursive: true });
    symlinkSync(join(workbench.outside, target), join(workbench.path(folder), link));
    assert.match((await workbench.call("build", build, "")).error?.cause ?? "", /outside the workbench's folder/, link);
  }
  assert.deepEqual(readdirSync(workbench.outside).sort(), [...Object.keys(outside), "Puzzles"].sort());
  assert.equal(readFileSync(join(workbench.outside, "job.yaml"), "utf8"), BOOK);
});

test("an upload is limited, stays beside its job and overwrites nothing", async (t) => {
  const workbench = await Workbench.open(t);
  const upload = (name, bytes = SVG) => workbench.call("upload", { job: "job.yaml", name }, bytes);
  for (const name of ["../up.svg", `${workbench.outside}/up.svg`, ".hidden.svg", "run.sh", "page.html", "catalogue.db", "manifest.json"]) {
    assert.ok((await upload(name)).error, name);
  }
  assert.deepEqual(readdirSync(workbench.folder), []);
  symlinkSync(join(workbench.outside, "new.svg"), workbench.path("logo.svg"));
  assert.deepEqual(await upload("logo.svg"), { name: "logo-2.svg" });
  assert.deepEqual(await upload("logo.svg"), { name: "logo-2.svg" });
  assert.deepEqual(await upload("logo.svg", `${SVG}\n`), { name: "logo-3.svg" });
  assert.equal(workbench.read("logo-2.svg"), SVG);
  assert.ok(!existsSync(join(workbench.outside, "new.svg")));

  const address = workbench.address("upload", { job: "job.yaml", name: "large.png" });
  const { mostUploadBytes } = await workbench.call("about");
  assert.equal(await statusOf(address, { method: "POST", headers: { "Content-Length": mostUploadBytes + 1 } }), 413);
  assert.equal(await statusOf(address, { method: "POST", headers: { "Transfer-Encoding": "chunked" } }), 411);
  assert.match((await workbench.call("save", { job: "job.yaml" }, "#".repeat(2 ** 20 + 1))).error.cause, /limit of 1 MB/);
});

test("only a build's own files are sent, and none that could hold a script is shown", async (t) => {
  const workbench = await Workbench.open(t);
  const build = await shown(workbench, `${BOOK}formats: [svg, html]\n`);
  assert.equal((await workbench.call("build", build, "")).puzzles, 2);
  workbench.put("out/uploaded.svg", SVG);
  for (const name of ["../job.yaml", "../catalogue.db", "uploaded.svg", "manifest.json", workbench.path("job.yaml")]) {
    assert.ok((await workbench.call("file", { job: "job.yaml", name })).error, name);
  }
  for (const name of ["web/index.html", "pages/page-001.svg"]) {
    const { headers } = await fetch(workbench.address("file", { job: "job.yaml", name }));
    assert.equal(headers.get("content-type"), "application/octet-stream");
    assert.match(headers.get("content-disposition"), /^attachment/);
    assert.equal(headers.get("x-content-type-options"), "nosniff");
  }
});

test("a preview writes nothing, and a build prints what it showed or nothing", async (t) => {
  const workbench = await Workbench.open(t);
  await preview(workbench, BOOK.replace("count: 2", "count: 3"));
  const first = await shown(workbench, BOOK, "one.yaml");
  const second = await shown(workbench, BOOK, "two.yaml");
  assert.deepEqual(readdirSync(workbench.folder), ["one.yaml", "two.yaml"]);

  const { id, sectionPages } = await preview(workbench, BOOK, "one.yaml");
  const { grids } = await workbench.call("page", { preview: id, part: "interior", number: sectionPages[0], dpi: 20 });
  await workbench.call("build", first, "");
  const printed = JSON.parse(workbench.read("one-out/manifest.json")).grids.filter((grid) => grid.page === sectionPages[0]);
  assert.ok(grids.length > 0);
  assert.deepEqual(grids.map((grid) => grid.id), printed.map((grid) => grid.puzzle));

  // The first book has now taken the puzzles that the second one's preview showed.
  assert.match((await workbench.call("build", second, "")).error.cause, /no longer those of the preview/);
  assert.ok(!workbench.has("two-out"));
  const catalogue = readFileSync(workbench.path("catalogue.db"));
  const again = await shown(workbench, BOOK, "two.yaml");
  assert.deepEqual(readFileSync(workbench.path("catalogue.db")), catalogue);
  workbench.put("two.yaml", `${BOOK}title: Changed\n`);
  assert.match((await workbench.call("build", again, "")).error.cause, /changed elsewhere/);
});

test("a newer preview cancels an older, and a cancelled build leaves nothing", async (t) => {
  const workbench = await Workbench.open(t);
  const older = preview(workbench, LONG_BOOK);
  await untilStage(workbench, "preview", "dealing");
  assert.equal((await preview(workbench, BOOK)).puzzles, 2);
  assert.deepEqual(await older, { cancelled: true });

  const { outcome } = await startLongBuild(workbench, "job.yaml");
  await workbench.call("cancel", { task: "long" }, "");
  assert.equal(await outcome, CANCELLED);
  assert.deepEqual(readdirSync(workbench.folder).filter((name) => name !== "catalogue.db"), ["job.yaml"]);
  assert.ok(!workbench.hasRecords);
});

test("calls that overlap a build and one another answer as they would alone", async (t) => {
  const workbench = await Workbench.open(t, "--jobs", "2");
  const week = "week: {mon: {size: 6, level: easy}, tue: {kind: killer, size: 6, level: easy}}";
  const jobs = [
    `${BOOK}cover: {spine: 3mm}\nlanguage: pl\n`,
    `${BOOK}theme: modern\nlanguage: pl\n`,
    `product: daily\nseed: 1\nwidth: 7cm\nfrom: 2041-02-04\nto: 2041-02-12\n${week}\n`,
    "product: worksheet\nseed: 1\npupils: [Alder Elm, Birch Oak]\nsections: [{size: 4, symbols: animals, level: starter}]\n",
  ];
  // The first two are versions of one job, and so share its puzzles.
  const look = async (text, index) => {
    const { id, shown, parts } = await workbench.call("preview", { job: `job-${Math.max(index, 1)}.yaml` }, text);
    const draw = (dpi) => workbench.call("page", { preview: id, part: parts[0].name, number: parts[0].pages, dpi });
    return { shown, pages: await Promise.all([20, 30, 40].map(draw)) };
  };
  const calls = [
    ...jobs.map((text, index) => () => look(text, index)),
    () => workbench.call("specimen", { view: "grid", dpi: 20 }, BOOK),
    () => workbench.call("check", { name: "one.sdm", language: "en" }, ".2343.1221.3432.\n..343412..434321\n"),
    () => workbench.call("kind", { name: "killer" }),
    () => workbench.call("class-list", { name: "list.txt", language: "en" }, "Alder Elm\nBirch Oak\n"),
    () => workbench.call("jobs"),
  ];
  const { outcome } = await startLongBuild(workbench, "long.yaml");
  const together = await Promise.all(calls.map((call) => call()));
  await workbench.call("cancel", { task: "long" }, "");
  assert.equal(await outcome, CANCELLED);

  assert.doesNotMatch(JSON.stringify(together), /"error"|"cancelled"/);
  for (const [index, call] of calls.entries()) {
    assert.deepEqual(together[index], await call(), `call ${index}`);
  }
});

test("builds take turns, and one that is waiting can be cancelled", async (t) => {
  const workbench = await Workbench.open(t);
  const [kept, dropped] = [await shown(workbench, BOOK, "kept.yaml"), await shown(workbench, BOOK, "dropped.yaml")];
  const { outcome } = await startLongBuild(workbench, "long.yaml");
  const waiting = [["kept", kept], ["dropped", dropped]].map(([task, build]) => workbench.call("build", { ...build, task }, ""));
  await untilStage(workbench, "dropped", "");
  await workbench.call("cancel", { task: "dropped" }, "");
  assert.deepEqual(await waiting[1], { cancelled: true });
  assert.ok(!workbench.has("kept-out"));
  await workbench.call("cancel", { task: "long" }, "");
  assert.equal(await outcome, CANCELLED);
  assert.equal((await waiting[0]).puzzles, 2);
});

test("a zip that is asked for during a build has that build's files", async (t) => {
  const workbench = await Workbench.open(t);
  await workbench.call("build", await shown(workbench, BOOK), "");
  const build = workbench.call("build", await shown(workbench, `${BOOK}formats: [pdf, png]\ndpi: 900\n`), "");
  await untilStage(workbench, "build", "writing");
  const zip = join(workbench.outside, "all.zip");
  writeFileSync(zip, Buffer.from(await (await fetch(workbench.address("zip", { job: "job.yaml" }))).arrayBuffer()));
  assert.match(execFileSync("python3", ["-m", "zipfile", "--list", zip], { encoding: "utf8" }), /page-001\.png/);
  assert.equal((await build).puzzles, 2);
});

test("of saves that cross, one wins, and a job is always read with its own revision", async (t) => {
  const workbench = await Workbench.open(t);
  const job = "job.yaml";
  workbench.put(job, BOOK);
  for (let round = 0; round < 20; round += 1) {
    const { revision: base } = await workbench.call("job", { job });
    const texts = [1, 2, 3].map((tab) => `${BOOK}title: Round ${round} of tab ${tab}\n`);
    const saves = Promise.all(texts.map((text) => workbench.call("save", { job, base }, text)));
    for (const { text, revision } of await Promise.all(texts.map(() => workbench.call("job", { job })))) {
      assert.equal(revision, createHash("sha256").update(text).digest("hex"));
    }
    const saved = await saves;
    assert.deepEqual(texts.filter((_, tab) => saved[tab].isSaved), [workbench.read(job)]);
  }
});

test("stopping the workbench cancels its build", async (t) => {
  const workbench = await Workbench.open(t);
  const { outcome } = await startLongBuild(workbench, "job.yaml");
  await workbench.call("quit", {}, "");
  assert.equal(await outcome, CANCELLED);
  assert.deepEqual(await workbench.closed, [0, null]);
  assert.ok(!workbench.has("out") && !workbench.hasRecords);
});

test("patterns of hyphenation are read again once their file has changed", async (t) => {
  const workbench = await Workbench.open(t);
  const firstPage = async (pattern) => {
    workbench.put("own.dic", `UTF-8\n${pattern}\n`);
    const job = `${BOOK}hyphenate: own.dic\njustify: true\nfront: [{title: Words, text: ${"abababababababababababababab ".repeat(20)}}]\n`;
    const { id, outline } = await preview(workbench, job);
    const [number] = outline.find(([, title]) => title === "Words");
    return (await workbench.call("page", { preview: id, part: "interior", number, dpi: 30 })).image;
  };
  const broken = await firstPage("b1a");
  assert.notEqual(await firstPage("x1y"), broken);
  assert.equal(await firstPage("b1a"), broken);
});

test("a game in progress is checked against the puzzle above it", async (t) => {
  const workbench = await Workbench.open(t);
  const check = (text, continued = "") => workbench.call("check", { name: "mail.txt", language: "en", continued }, text);
  const games = (puzzles) => puzzles.map(({ game }) => game);
  const entries = [{ cell: 1, digit: 2, isWrong: false }, { cell: 2, digit: 4, isWrong: true }];
  const labelled = `Puzzle\n${SIX_BY_SIX}\nMy progress\n${SIX_BY_SIX_GAME}\nAnother\n${SIX_BY_SIX.replace("1", ".")}`;
  assert.deepEqual(games(await check(labelled)), [{ line: 10, entries }, undefined]);

  const bare = `${SIX_BY_SIX}\n${SIX_BY_SIX_GAME}`;
  assert.match((await check(bare)).error.cause, /may be a game in progress$/);
  assert.deepEqual(games(await check(bare, "game")), [{ line: 8, entries }]);
  assert.deepEqual(games(await check(bare, "puzzle")), [undefined, undefined]);
});

test("each kind has its rules, and a form without the keys that it has no use for", async (t) => {
  const workbench = await Workbench.open(t);
  const kinds = await workbench.call("kinds", { language: "fr" });
  assert.equal(new Set(kinds.map(({ rules }) => rules)).size, kinds.length);
  const unused = async (name) => (await workbench.call("kind", { name })).unusedKeys;
  assert.deepEqual(await unused("classic"), ["sums", "reveals", "fleet", "clues", "longest", "grids"]);
  assert.ok((await unused("killer")).includes("word"));
  assert.ok((await unused("samurai")).includes("pattern"));
});
