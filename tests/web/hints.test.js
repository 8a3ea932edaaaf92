// The hints, from positions that readers reach in many orders. None of this needs a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { digitsIn, holds } from "../../templates/web/bits.js";
import { Game, Mark } from "../../templates/web/game.js";
import { readersCandidates } from "../../templates/web/hints/candidates.js";
import { carryOut, nextHint, targetsOf } from "../../templates/web/hints/hints.js";
import { allKinds, gridpress, puzzleIn, render, write } from "./support.js";

const ATTENTION = { cell: 0, grid: 0, wantsShips: false };
const NOTE_STYLES = ["none", "full", "sparse"];

const dealt = new Map();

/** Dealing takes longer than the hints do, so each puzzle is dealt once. */
function puzzleOf(kind, level, ...words) {
  const request = ["--kind", kind, "--level", level, ...words];
  if (!dealt.has(String(request))) {
    render("one", request);
    dealt.set(String(request), puzzleIn("one.html"));
  }
  return dealt.get(String(request));
}

/** Numbers from 0 to 1 that depend only on the seed. */
function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** A reader who has got a share of the cells right, in no order that a solver would take. */
function gameAt(puzzle, share, noteStyle, random) {
  const game = new Game(puzzle);
  const { digits, marks, notes } = game.position;
  for (const cell of game.cells) {
    if (game.takesDigit(cell) && random() < share) {
      digits[cell] = puzzle.solution[cell];
    }
    if (puzzle.revealed[cell] === "." && random() < share) {
      const water = noteStyle === "none" ? Mark.none : Mark.water;
      marks[cell] = game.shipCells.has(cell) ? Mark.ship : water;
    }
  }
  for (const cell of noteStyle === "none" ? [] : game.cells) {
    const isKept = (digit) => (noteStyle === "full" ? digit === puzzle.solution[cell] || random() < 0.9 : random() < 0.3);
    notes[cell] = digitsIn(game.digitsLeftFor(cell)).reduce((bits, digit) => bits | (isKept(digit) << digit), 0);
  }
  return game;
}

/** Whether the written digits alone leave a single. It shares no code with the hints. */
function hasOpenSingle({ puzzle, position: { digits }, cells }) {
  const all = puzzle.symbols.map((_, index) => index + 1);
  const taken = digits.map((_, cell) => new Set((puzzle.extraPeers[cell] ?? []).map((peer) => digits[peer])));
  puzzle.houses.forEach((house) => house.cells.forEach((cell) => house.cells.forEach((peer) => taken[cell].add(digits[peer]))));
  const fits = (cell, digit) => digits[cell] === 0 && !taken[cell].has(digit);
  return (
    cells.some((cell) => all.filter((digit) => fits(cell, digit)).length === 1) ||
    puzzle.houses.some((house) => all.some((digit) => house.cells.filter((cell) => fits(cell, digit)).length === 1))
  );
}

/** Takes one hint, and holds it to all that a hint promises. */
function takeHint(game, label) {
  const { puzzle } = game;
  const before = structuredClone(game.position);
  const candidates = readersCandidates(game);
  const hint = nextHint(game, ATTENTION);
  const about = `${label}: ${hint.text}`;
  assert.doesNotMatch(hint.text, /[{}]|undefined|NaN/, about);
  assert.ok(!hint.text.includes(puzzle.words["no-step"]), about);
  if (game.hasDigits && hasOpenSingle(game)) {
    assert.equal(hint.placed?.length, 1, about);
  }
  for (const cell of [...[...(hint.placed ?? []), ...(hint.struck ?? [])].map(([one]) => one), ...(hint.pattern ?? [])]) {
    assert.equal(before.digits[cell], 0, about);
  }
  for (const [cell, bits] of hint.struck ?? []) {
    assert.ok((bits & ~candidates[cell]) === 0 && !holds(bits, puzzle.solution[cell]), about);
  }
  carryOut(game, hint);
  const after = game.position;
  const hasChanged = (cell) => Object.keys(before).some((layer) => before[layer][cell] !== after[layer][cell]);
  assert.ok(targetsOf(hint).length > 0 && targetsOf(hint).every(hasChanged), about);
  assert.ok(game.cells.every((cell) => (after.notes[cell] & ~before.notes[cell]) === 0), about);
  assert.ok(!game.cells.some((cell) => game.hasWrongDigit(cell) || game.hasWrongMark(cell)), about);
  return hint;
}

const isFinished = (game) => game.cells.every((cell) => game.hasRightDigit(cell) && (game.position.marks[cell] === Mark.ship) === game.shipCells.has(cell));

const JOINED = ["sandwich+thermo", "renban+whispers", "battleship+sandwich"];
for (const [kind, level] of [["classic", "master"], ["killer", "easy"], ...[...allKinds(), ...JOINED].map((one) => [one, "hard"])]) {
  test(`hints finish a ${level} ${kind} from any position, and each has an effect`, () => {
    const puzzle = puzzleOf(kind, level);
    const shares = puzzle.grids.length > 1 ? [0, 0.3, 0.8] : [0, 0, 0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.8, 0.95];
    shares.forEach((share, seed) => {
      const game = gameAt(puzzle, share, NOTE_STYLES[seed % NOTE_STYLES.length], randomFrom(seed));
      while (!isFinished(game)) {
        takeHint(game, `seed ${seed}`);
      }
    });
  });
}

test("with one cell left, one hint fills it", () => {
  const puzzle = puzzleOf("killer", "hard");
  for (const last of [...puzzle.givens.keys()].filter((cell) => puzzle.givens[cell] === 0)) {
    const game = gameAt(puzzle, 1, "none", randomFrom(1));
    game.position.digits[last] = 0;
    assert.deepEqual(takeHint(game, `cell ${last}`).placed, [[last, puzzle.solution[last]]]);
  }
});

test("with one ship cell left and no water marked, two hints find it", () => {
  const puzzle = puzzleOf("fleet", "hard");
  for (const last of puzzle.ships.flatMap((ship) => ship.cells).filter((cell) => puzzle.revealed[cell] === ".")) {
    const game = gameAt(puzzle, 1, "none", randomFrom(1));
    game.position.marks[last] = Mark.none;
    let taken = 0;
    for (; !isFinished(game); taken += 1) {
      takeHint(game, `cell ${last}`);
    }
    assert.ok(taken <= 2, `cell ${last} took ${taken}`);
  }
});

/** A blank 4×4 whose stored steps are the test's own. */
function gameWithSteps(steps, shortcuts = []) {
  const puzzle = puzzleOf("classic", "starter", "--size", "4");
  const solution = [..."1234341221434321"].map(Number);
  return new Game({ ...puzzle, givens: solution.map(() => 0), solution, steps, shortcuts });
}

const bitsOf = (...digits) => digits.reduce((bits, digit) => bits | (1 << digit), 0);

test("of the stored steps, only those that the next digit relies on are given", () => {
  const game = gameWithSteps([
    { reason: "Idle.", rating: 1, struck: [[15, bitsOf(2)]] },
    { reason: "First.", rating: 1, struck: [[5, bitsOf(1)]] },
    { reason: "Second.", rating: 1, reliesOn: [[5, bitsOf(1)]], struck: [[0, bitsOf(2, 3, 4)]] },
    { placed: [[0, 1]] },
    { reason: "It needs a digit that the reader lacks.", rating: 0.1, struck: [[1, bitsOf(1, 3, 4)]] },
  ]);
  assert.deepEqual(
    [1, 2, 3].map((number) => takeHint(game, number).text),
    ["First. Rule out 1 in r2c2.", "Second. Rule out 2, 3 and 4 in r1c1.", "Only 1 can still go in r1c1."],
  );
  assert.deepEqual(game.position.notes, Array(16).fill(0));
});

test("a step that the reader's own notes already show is passed over", () => {
  const game = gameWithSteps([
    { reason: "First.", struck: [[5, bitsOf(1)]] },
    { reason: "Second.", reliesOn: [[5, bitsOf(1)]], struck: [[0, bitsOf(2, 3, 4)]] },
  ]);
  game.position.notes[5] = bitsOf(2, 4);
  game.position.notes[0] = bitsOf(1, 3);
  assert.equal(takeHint(game, "").text, "Second. Rule out 3 in r1c1.");
  assert.equal(game.position.notes[0], bitsOf(1));
  assert.equal(game.position.crossed[0], 0);
});

test("notes of a digit's last two places are not taken for all that a cell can hold", () => {
  const game = gameWithSteps([{ reason: "First.", struck: [[0, bitsOf(2, 3, 4)]] }]);
  game.position.notes[0] = game.position.notes[1] = bitsOf(1);
  assert.match(takeHint(game, "").text, /^First/);
});

test("a triple of which the reader has filled a cell is worded as a pair", () => {
  const game = gameWithSteps([{ reason: "A triple.", isPattern: true, cells: [0, 1, 2], struck: [[4, bitsOf(1, 2)], [5, bitsOf(1, 2)]] }]);
  game.position.digits[2] = 3;
  game.position.crossed[0] = game.position.crossed[1] = bitsOf(4);
  // Row 1 then has a single, which the reader takes first.
  game.position.digits[3] = 4;
  game.puzzle.steps[0].struck.push([8, bitsOf(1, 3, 4)]);
  assert.match(takeHint(game, "").text, /r1c1 and r1c2 can only hold 1 and 2/);
});

test("a cell that the reader has filled since a step was worded is shown as its digit", () => {
  const reason = "r1c1 (1, 2) and r1c2 lie in r1c1–r1c4 (5) or r1c2–r1c1 (3).";
  const game = gameWithSteps([{ reason, struck: [[15, bitsOf(2, 3, 4)]] }]);
  game.position.digits[0] = 1;
  assert.match(takeHint(game, "").text, /^\[1\] and r1c2 lie in r1c1–r1c4 \(5\) or r1c2–r1c1 \(3\)\./);
});

test("of two ways to a digit, the one that is worded for the reader's position is taken", () => {
  const struck = [[15, bitsOf(2, 3, 4)]];
  const game = gameWithSteps(
    [{ reason: "r1c1 is open.", rating: 1, struck }],
    [
      { reason: "Both are open.", rating: 1, empty: [0, 1], struck },
      { reason: "Both are filled.", rating: 1, filled: [0, 1], struck },
      { reason: "One is filled.", rating: 1.5, filled: [0], empty: [1], struck },
    ],
  );
  game.position.digits[0] = 1;
  assert.match(takeHint(game, "").text, /^One is filled/);
});

test("with 49 of a hard killer's 81 cells right, the first hint gives a digit", () => {
  const puzzle = puzzleOf("killer", "hard");
  const random = randomFrom(49);
  for (let order = 0; order < 50; order += 1) {
    const game = new Game(puzzle);
    const empty = game.cells.filter((cell) => game.takesDigit(cell));
    while (empty.length > 81 - 49) {
      const [cell] = empty.splice(Math.floor(random() * empty.length), 1);
      game.position.digits[cell] = puzzle.solution[cell];
    }
    assert.equal(takeHint(game, `order ${order}`).placed.length, 1);
  }
});

test("the last cell of any cage is worked out at once", () => {
  const { cages } = render("one", ["--kind", "killer", "--level", "hard"]);
  const puzzle = puzzleIn("one.html");
  for (const { cells } of cages.filter((cage) => cage.cells.some((cell) => puzzle.givens[cell] === 0))) {
    const game = new Game(puzzle);
    const others = cells.filter((cell) => puzzle.givens[cell] === 0).slice(1);
    others.forEach((cell) => (game.position.digits[cell] = puzzle.solution[cell]));
    assert.ok([1, 2].some(() => takeHint(game, `cage ${cells}`).placed?.length > 0), `cage ${cells}`);
  }
});

test("a wrong entry is pointed out before any step", () => {
  const game = new Game(puzzleOf("classic", "easy"));
  const cell = game.puzzle.givens.lastIndexOf(0);
  game.enter(cell, (game.puzzle.solution[cell] % 9) + 1);
  const hint = nextHint(game, ATTENTION);
  carryOut(game, hint);
  assert.deepEqual([hint.text, hint.wrong, game.position.digits[cell]], ["This entry is wrong.", cell, 0]);
});

test("a puzzle that is beyond our techniques gets a digit outright", () => {
  write("beyond.txt", "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n");
  gridpress("render", "beyond.txt", "-o", "beyond.html");
  const game = new Game(puzzleIn("beyond.html"));
  const texts = [];
  while (!game.state.ending && texts.length < 500) {
    const hint = nextHint(game, ATTENTION);
    texts.push(hint.text);
    carryOut(game, hint);
  }
  assert.equal(game.state.ending, "won");
  assert.ok(texts.some((text) => text.startsWith(game.puzzle.words["no-step"])));
});
