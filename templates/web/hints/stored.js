/** @import { Game } from "../game.js" */
/** @import { Candidates, Hint, Step } from "../types.js" */
import { digitsIn, holds } from "../bits.js";
import { Mark } from "../game.js";
import { concluded, say } from "../sentences.js";
import { waysToDigits } from "./singles.js";

const SUBSET_NAMES = ["", "", "pair", "triple", "quad"];

/**
 * A pattern that has lost a cell to the reader is still a smaller subset, or else singles would
 * have followed from it. This words it as that, so that its reason names only empty cells.
 * @param {Game} game
 * @param {number[]} candidates
 * @param {number[]} cells The pattern's empty cells.
 * @param {number} grid
 */
function smallerSubset({ puzzle }, candidates, cells, grid) {
  const union = (/** @type {number[]} */ list) => list.reduce((bits, cell) => bits | candidates[cell], 0);
  const name = SUBSET_NAMES[cells.length];
  const houses = puzzle.houses.filter((house) => house.grid === grid && cells.every((cell) => house.cells.includes(cell)));
  for (const house of name ? houses : []) {
    const elsewhere = union(house.cells.filter((cell) => !cells.includes(cell)));
    const sorts = { naked: union(cells), hidden: union(cells) & ~elsewhere };
    for (const [sort, bits] of Object.entries(sorts)) {
      if (digitsIn(bits).length === cells.length) {
        return say(puzzle, `step.${sort}-${name}`, { house: house.name, cells, digits: digitsIn(bits), grid });
      }
    }
  }
  return undefined;
}

/** A cell's name, perhaps with its candidates in brackets. The ends of a span only mark a place. */
const CELL_NAME = /(?<!–)\br(\d+)c(\d+)(?![\d–])(?: \(\w(?:, \w)*\))?/g;

/**
 * A reason speaks of the cells that were empty when the grader came to it. One that the reader has
 * filled since is shown as its digit, as in "[5], r1c2 and r1c3 must make 15".
 * @param {Game} game
 * @param {Step} step
 */
function reasonWithDigits({ puzzle, position }, step) {
  const { top, left } = puzzle.grids[step.grid ?? 0];
  const earlier = puzzle.steps.slice(0, Math.max(0, puzzle.steps.indexOf(step)));
  const known = step.filled ?? earlier.flatMap((one) => (one.placed ?? []).map(([cell]) => cell));
  return (step.reason ?? "").replace(CELL_NAME, (name, row, column) => {
    const cell = (top + Number(row) - 1) * puzzle.columns + left + Number(column) - 1;
    const isNew = position.digits[cell] > 0 && puzzle.givens[cell] === 0 && !known.includes(cell);
    return isNew ? `[${puzzle.symbols[position.digits[cell] - 1]}]` : name;
  });
}

/**
 * Returns nothing if the reader has all that the step gives.
 * @param {Game} game
 * @param {number[]} candidates
 * @param {Step} step
 * @returns {Hint | undefined}
 */
function hintFromStep(game, candidates, step) {
  const { digits, marks } = game.position;
  const isUnmarked = (/** @type {number} */ cell) => marks[cell] === Mark.none;
  const placed = (step.placed ?? []).filter(([cell]) => digits[cell] === 0);
  /** @type {Candidates} */
  const open = (step.struck ?? []).map(([cell, bits]) => [cell, bits & candidates[cell]]);
  const struck = open.filter(([, bits]) => bits !== 0);
  const ships = (step.ships ?? []).filter(isUnmarked);
  const water = (step.water ?? []).filter(isUnmarked);
  if (!step.reason || [placed, struck, ships, water].every((list) => list.length === 0)) {
    return undefined;
  }
  const { cells = [], grid = 0 } = step;
  const pattern = step.aboutShips ? [] : cells.filter((cell) => digits[cell] === 0);
  const hasShrunk = step.isPattern && pattern.length < cells.length;
  const reason = (hasShrunk && smallerSubset(game, candidates, pattern, grid)) || reasonWithDigits(game, step);
  const area = [...cells, ...(step.houses ?? []).flatMap((house) => game.puzzle.houses[house].cells)];
  return concluded(game.puzzle, reason, { grid, area, pattern, placed, struck, ships, water });
}

/**
 * The steps whose reasons need no digit that the reader lacks. Each comes after those that it
 * relies on.
 * @param {Game} game
 */
function stepsWithinReach({ puzzle, position }) {
  const isFilled = (/** @type {number} */ cell) => position.digits[cell] !== 0;
  const path = puzzle.steps.filter((step) => !step.aboutShips);
  const next = path.findIndex((step) => step.placed?.some(([cell]) => !isFilled(cell)));
  return [
    ...puzzle.shortcuts.filter(({ filled = [], empty = [] }) => filled.every(isFilled) && !empty.some(isFilled)),
    ...path.slice(0, next < 0 ? path.length : next + 1),
  ];
}

/** How much harder a reason is to follow once the reader has filled a cell that it takes as empty. */
const OUTDATED_EFFORT = 3;

/**
 * A reader would rather take a few easy steps than one hard one.
 * @param {Game} game
 * @param {Step} step
 */
function effortOfStep(game, step) {
  const isOutdated = reasonWithDigits(game, step) !== step.reason;
  return (step.rating ?? 1) ** 2 * (isOutdated ? OUTDATED_EFFORT : 1);
}

/** Knows, for each candidate that stored steps can rule out, the easiest set of them that does. */
class StrikePlans {
  /**
   * @param {number[]} candidates
   * @param {Map<Step, number>} efforts
   */
  constructor(candidates, efforts) {
    this.candidates = candidates;
    this.efforts = efforts;
    /** By cell, then by digit. @type {Set<Step>[][]} */
    this.plans = candidates.map(() => []);
  }

  /** @param {Set<Step>} plan */
  effortOf(plan) {
    return [...plan].reduce((sum, step) => sum + (this.efforts.get(step) ?? 0), 0);
  }

  /**
   * The steps that rule out all of these, or null if some cannot be ruled out yet.
   * @param {Candidates} unwanted
   */
  planFor(unwanted) {
    /** @type {Set<Step>} */
    const steps = new Set();
    for (const [cell, bits] of unwanted) {
      for (const digit of digitsIn(bits & this.candidates[cell])) {
        const plan = this.plans[cell][digit];
        if (!plan) {
          return null;
        }
        plan.forEach((step) => steps.add(step));
      }
    }
    return steps;
  }

  /**
   * Returns the step with all those that it relies on, or null if its reason cannot hold yet.
   * @param {Step} step
   */
  learn(step) {
    const plan = this.planFor(step.reliesOn ?? [])?.add(step) ?? null;
    for (const [cell, bits] of step.struck ?? []) {
      for (const digit of digitsIn(bits).filter((one) => holds(this.candidates[cell], one))) {
        const known = this.plans[cell][digit];
        if (plan && (!known || this.effortOf(plan) < this.effortOf(known))) {
          this.plans[cell][digit] = plan;
        }
      }
    }
    return plan;
  }
}

/**
 * The first step of the easiest way that stored steps offer to one more digit.
 * @param {Game} game
 * @param {number[]} candidates
 * @returns {Hint | undefined}
 */
export function hintTowardsDigit(game, candidates) {
  const helps = (/** @type {Step} */ { placed = [], struck = [] }) =>
    placed.some(([cell]) => candidates[cell] !== 0) || struck.some(([cell, bits]) => (candidates[cell] & bits) !== 0);
  const steps = stepsWithinReach(game).filter((step) => step.reason && helps(step));
  const strikes = new StrikePlans(candidates, new Map(steps.map((step) => [step, effortOfStep(game, step)])));
  const plans = [];
  for (const step of steps) {
    const plan = strikes.learn(step);
    if (step.placed?.some(([cell]) => candidates[cell] !== 0)) {
      plans.push(plan);
    }
  }
  plans.push(...waysToDigits(game, candidates).map((way) => strikes.planFor(way.rivals)));
  const [easiest] = plans
    .filter((plan) => plan !== null)
    .sort((one, other) => strikes.effortOf(one) - strikes.effortOf(other));
  const first = steps.find((step) => easiest?.has(step));
  return first && hintFromStep(game, candidates, first);
}

/**
 * The first of these steps that gives the reader something. All before it are known to the reader,
 * so its reason holds.
 * @param {Game} game
 * @param {number[]} candidates
 * @param {Step[]} steps
 */
export function firstHintAmong(game, candidates, steps) {
  for (const step of steps) {
    const hint = hintFromStep(game, candidates, step);
    if (hint) {
      return hint;
    }
  }
  return undefined;
}
