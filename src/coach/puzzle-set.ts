// The second maker of puzzles, which chooses among many for rows that differ and a solution that is short.
// Its links say `maker=2`, and must keep their puzzles, so it and the steps that it counts may never change.

import type { Code } from "../game/code.ts";
import { countCodes } from "../game/code.ts";
import { checkRange, InputError } from "../game/errors.ts";
import type { White, WhiteOn } from "../game/feedback/rule.ts";
import { groupBy, isEqual, range } from "../game/lists.ts";
import { formatFeedback } from "../game/notation/feedback.ts";
import type { Level } from "../game/presets.ts";
import { LEVELS } from "../game/presets.ts";
import type { Random } from "../game/random.ts";
import { drawSecret, hashText, seededRandom } from "../game/random.ts";
import type { Clue } from "../game/rows.ts";
import { rowOf, sameFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackRuleOf } from "../game/variant.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { ExclusionIndex } from "../solver/fitting/exclusions.ts";
import type { Puzzle } from "./puzzle.ts";
import { ambiguityOf, checkPuzzle, drawClues, levelOf } from "./puzzle.ts";
import { costOfChain } from "./reasoning/derivation.ts";
import { explain, firstChain } from "./reasoning/explain.ts";
import type { RuleName } from "./reasoning/rule-names.ts";

export const MOST_PUZZLES = 100;
const MOST_SUPPOSITIONS = 2;
/** No feedback should take more of a puzzle's rows. */
const LARGEST_SHARE = 0.45;
/** Once a puzzle has no fault, so many more attempts look for a shorter solution. */
const POLISH = 6;
/** A climb that has not succeeded starts afresh after this many attempts. */
const RESTART = 60;
/** What a level that is one off counts for, where a row or a supposition too many counts 1. */
const LEVEL_FAULTS = 3;
/** Codes looked at, over all attempts. */
const BUDGET = 3e6;
const FEWEST_ATTEMPTS = 3;
const MOST_ATTEMPTS = 1500;
/** Each row is the best of this many draws. */
const DRAWS: Record<Level, number> = { easy: 8, medium: 5, hard: 12 };

export interface SeededPuzzle<W extends White = number> extends Puzzle<W> {
  /** With the second maker, this gives the same puzzle alone. */
  readonly seed: string;
}

/** Puzzles with different answers, where the board has enough. Those of one level never share an answer with another's. */
export function makePuzzles<R extends Rules>(
  rules: R,
  seed: string,
  level: Level,
  count: number,
): SeededPuzzle<WhiteOn<R>>[];
export function makePuzzles(rules: Rules, seed: string, level: Level, count: number): SeededPuzzle<White>[] {
  checkRange("puzzles", count, 1, MOST_PUZZLES);
  const puzzles: SeededPuzzle<White>[] = [];
  for (let number = 1; puzzles.length < count; number++) {
    const own = `${seed}-${number}`;
    const puzzle = makeVariedPuzzle(rules, own, level);
    if (number > 2 * count || !puzzles.some(({ solution }) => isEqual(solution, puzzle.solution)))
      puzzles.push({ ...puzzle, seed: own });
  }
  return puzzles;
}

/** Hill climbing: it swaps a row for new ones, and keeps the change unless that makes the puzzle worse. */
export function makeVariedPuzzle(rules: Rules, seed: string, level: Level): Puzzle<White> {
  checkPuzzle(rules, level);
  const random = seededRandom(`${level} ${seed}`);
  const exclusions = new ExclusionIndex(rules);
  // Marks can be read a row at a time, so a harder puzzle is not worth looking for.
  const wanted = feedbackRuleOf(rules).hasMarks ? "easy" : level;
  let best: Rated | undefined;
  let current: Rated | undefined;
  let left = Math.min(MOST_ATTEMPTS, Math.max(FEWEST_ATTEMPTS, BUDGET / countCodes(rules)));
  for (let attempt = 1; left-- > 0; attempt++) {
    if (attempt % RESTART === 0 && best?.faults !== 0) current = undefined;
    const solution = current?.solution ?? drawSolution(rules, random, level);
    const kept = current?.clues.toSpliced(random(current.clues.length), 1) ?? [];
    // Rows that are all alike are the surest start for a hard puzzle.
    const avoids = current !== undefined || level !== "hard";
    const clues = drawClues(
      rules,
      solution,
      exclusions,
      (earlier) => kept.shift() ?? drawRow(rules, solution, avoids ? earlier : [], random, level),
    );
    const next = clues && rated(rules, { clues, solution, level: levelOf(rules, clues, exclusions) }, wanted, current);
    if (!next) continue;
    current = next;
    if (!best || isPreferred(next, best)) best = next;
    if (best.faults === 0) left = Math.min(left, POLISH);
  }
  if (!best) throw new InputError({ kind: "no-puzzle" });
  return { clues: best.clues, solution: best.solution, level: best.level, steps: explain(rules, best.clues) };
}

interface Rated extends Omit<Puzzle<White>, "steps"> {
  /** How hard its solution is to follow. */
  readonly cost: number;
  readonly faults: number;
  /** It has no fault, unless of its level. */
  readonly isSound: boolean;
}

/** Undefined if it is worse than its rival. Finding the steps takes the longest, so that comes last. */
function rated(
  rules: Rules,
  puzzle: Omit<Puzzle<White>, "steps">,
  wanted: Level,
  rival: Rated | undefined,
): Rated | undefined {
  const { clues, level } = puzzle;
  const alike = Math.max(...[...groupBy(clues, formatFeedback).values()].map(({ length }) => length));
  const ofLevel = LEVEL_FAULTS * Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(wanted));
  const plain = ofLevel + Math.max(0, alike - Math.floor(LARGEST_SHARE * clues.length));
  if (rival && plain > rival.faults) return undefined;
  const { chain } = firstChain(rules, clues, [], summarizeCandidates(rules, clues));
  const count = (name: RuleName): number => chain.filter(({ rule }) => rule === name).length;
  const faults = plain + Math.max(0, count("suppose") - MOST_SUPPOSITIONS) + count("cases");
  const next = { ...puzzle, cost: costOfChain(chain), faults, isSound: faults === ofLevel };
  return !rival ||
    next.faults < rival.faults ||
    (next.faults === rival.faults && (next.faults > 0 || compare(next, rival) <= 0))
    ? next
    : undefined;
}

function compare(one: Rated, other: Rated): number {
  return one.faults - other.faults || one.cost - other.cost;
}

/** Each level has its own third of the codes, unless the board has too few. */
function drawSolution(rules: Rules, random: Random, level: Level): Code {
  for (let tries = 1; ; tries++) {
    const code = drawSecret(rules, random);
    if (LEVELS[(hashText(`${code}`) >>> 0) % LEVELS.length] === level || tries === MOST_ATTEMPTS) return code;
  }
}

/** A feedback that the puzzle lacks comes first, and then how much the row gives away. */
function drawRow(rules: Rules, solution: Code, earlier: readonly Clue[], random: Random, level: Level): Clue {
  const rows = range(DRAWS[level]).map(() => rowOf(rules, solution, drawSecret(rules, random)));
  const lean = { easy: 1, medium: 0, hard: -1 }[level];
  const unsuitability = (row: Clue): number =>
    2 * rules.pegs * earlier.filter((other) => sameFeedback(row, other)).length + lean * ambiguityOf(row);
  return rows.reduce((best, row) => (unsuitability(row) < unsuitability(best) ? row : best));
}

/** In the end, a puzzle that is varied and short is worth more than one of the right level that is not. */
function isPreferred(one: Rated, other: Rated): boolean {
  return (Number(other.isSound) - Number(one.isSound) || compare(one, other)) < 0;
}
