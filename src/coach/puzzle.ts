import { type Code, compareCodes, countCodes } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import type { White, WhiteOn } from "../game/feedback/rule.ts";
import { LEVELS, type Level } from "../game/presets.ts";
import { drawSecret, type Random } from "../game/random.ts";
import type { Clue, Row } from "../game/rows.ts";
import { rowOf } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackRuleOf } from "../game/variant.ts";
import { checkListable } from "../solver/code-list.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { ExclusionIndex, MOST_INDEXED_ROWS } from "../solver/fitting/exclusions.ts";
import { rowsAtOnce } from "./puzzle-level.ts";
import { explain } from "./reasoning/explain.ts";
import type { ReasoningStep } from "./reasoning/step.ts";

export interface Puzzle<W extends White = number> {
  /** Exactly one code fits these, none is that code, and none can be left out. */
  readonly clues: readonly Row<W>[];
  readonly solution: Code;
  /** The level that it has, which is the one asked for unless the board has no such puzzle within reach. */
  readonly level: Level;
  readonly steps: readonly ReasoningStep[];
}

/** A level is the most rows that must be weighed together; hard has no limit. */
const ROWS_AT_ONCE: Record<Level, number> = { easy: 1, medium: 2, hard: MOST_INDEXED_ROWS };
/** Each row is the least ambiguous of this many draws or, for a hard puzzle, the most. */
const DRAWS: Record<Level, number> = { easy: 6, medium: 1, hard: 6 };
/** Codes looked at, over all attempts. */
const BUDGET = 2e6;
const MOST_ATTEMPTS = 400;

/** Makes a puzzle. The same rules, level and random numbers give the same puzzle in every release. */
export function makePuzzle<R extends Rules>(rules: R, random: Random, level?: Level): Puzzle<WhiteOn<R>>;
export function makePuzzle(rules: Rules, random: Random, level: Level = "medium"): Puzzle<White> {
  checkPuzzle(rules, level);
  const exclusions = new ExclusionIndex(rules);
  const withSteps = (puzzle: Omit<Puzzle<White>, "steps">): Puzzle<White> => ({
    ...puzzle,
    steps: explain(rules, puzzle.clues),
  });
  const distance = (puzzle: Pick<Puzzle, "level">): number =>
    Math.abs(LEVELS.indexOf(puzzle.level) - LEVELS.indexOf(level));
  let nearest: Omit<Puzzle<White>, "steps"> | undefined;
  for (let left = Math.min(MOST_ATTEMPTS, BUDGET / countCodes(rules)); left > 0; left--) {
    const solution = drawSecret(rules, random);
    const clues = drawClues(rules, solution, exclusions, () => drawRow(rules, solution, random, level));
    if (!clues) continue;
    const puzzle = { clues, solution, level: levelOf(rules, clues, exclusions) };
    // Marks can be read a row at a time, so a harder puzzle is not worth looking for.
    if (puzzle.level === level || feedbackRuleOf(rules).hasMarks) return withSteps(puzzle);
    if (!nearest || distance(puzzle) < distance(nearest)) nearest = puzzle;
  }
  if (!nearest) throw new InputError({ kind: "no-puzzle" });
  return withSteps(nearest);
}

export function checkPuzzle(rules: Rules, level: Level): void {
  checkListable(rules, "puzzle");
  if (!LEVELS.includes(level))
    throw new InputError({ kind: "no-such-choice", what: "level", name: String(level), choices: LEVELS });
}

export function levelOf(rules: Rules, clues: readonly Clue[], exclusions: ExclusionIndex): Level {
  const rows = rowsAtOnce(rules, clues, exclusions);
  return LEVELS.find((some) => rows <= ROWS_AT_ONCE[some]) ?? "hard";
}

/** How many of a played puzzle's rows were given: the fewest first ones that leave one code. */
export function puzzleRowsIn(rules: Rules, clues: readonly Clue[]): number {
  const isSolved = (_: Clue, index: number): boolean =>
    summarizeCandidates(rules, clues.slice(0, index + 1)).remaining === 1;
  return clues.slice(0, MOST_INDEXED_ROWS).findIndex(isSolved) + 1;
}

/** Adds rows until one code fits, then takes out each that is not needed. */
export function drawClues(
  rules: Rules,
  solution: Code,
  exclusions: ExclusionIndex,
  nextRow: (earlier: readonly Clue[]) => Clue,
): Clue[] | undefined {
  const clues: Clue[] = [];
  let counts = new Map([[0, countCodes(rules)]]);
  for (let draws = 0; counts.get(0) !== 1; draws++) {
    if (clues.length === MOST_INDEXED_ROWS || draws > MOST_ATTEMPTS) return undefined;
    const row = nextRow(clues);
    if (compareCodes(row.guess, solution) === 0) continue;
    const withRow = exclusions.countByRows([...clues, row]);
    if (withRow.get(0) === counts.get(0)) continue;
    clues.push(row);
    counts = withRow;
  }
  const wrongCodes = [...counts.keys()].filter(Boolean);
  let kept = 2 ** clues.length - 1;
  for (const row of clues.keys()) {
    if (wrongCodes.every((rows) => rows & kept & ~(1 << row))) kept &= ~(1 << row);
  }
  return clues.filter((_, row) => kept & (1 << row));
}

function drawRow(rules: Rules, solution: Code, random: Random, level: Level): Clue {
  const rows = Array.from({ length: DRAWS[level] }, () => rowOf(rules, solution, drawSecret(rules, random)));

  const unsuitability = (row: Clue): number => (level === "hard" ? -ambiguityOf(row) : ambiguityOf(row));
  return rows.reduce((best, row) => (unsuitability(row) < unsuitability(best) ? row : best));
}

/** A row says the least when about half its pegs score, and black and white are mixed. */
export function ambiguityOf({ guess, black, white }: Clue): number {
  const keys = black + (white ?? 0);
  return Math.min(keys, guess.length - keys) + Math.min(black, keys - black);
}
