import type { Code, Color } from "../game/code.ts";
import { checkRange, InputError } from "../game/errors.ts";
import { at, range } from "../game/lists.ts";
import { formatMessage } from "../game/message.ts";
import type { Clue } from "../game/rows.ts";
import { checkClues, contradictedRow, isWin } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { valueOfPlayed } from "../solver/hint/hint.ts";
import type { Stage } from "./review-stages.ts";
import { stagesOf } from "./review-stages.ts";
import { rowMessage, summarize } from "./review-words.ts";

export interface ReviewOptions {
  /** Measures against the best play that guesses only codes that fit. */
  readonly hard?: boolean | undefined;
  /** This many first rows were given, not played, and are not graded. */
  readonly given?: number | undefined;
}

/** Up to this many remaining codes are listed. */
const FEW_CODES = 12;

/**
 * Grades a game, row by row. The guesses that a won game took are the best play's at the start, plus the skill lost,
 * less the luck. Throws an InputError if no code fits the rows; `diagnose` says why.
 */
export function review(rules: Rules, clues: readonly Clue[], options: ReviewOptions = {}): Review {
  return reviewWithProgress(rules, clues, options, () => {});
}

export function reviewWithProgress(
  rules: Rules,
  clues: readonly Clue[],
  options: ReviewOptions,
  report: (done: number) => void,
): Review {
  const { hard = false, given = 0 } = options;
  checkClues(rules, clues);
  checkRange("The number of given rows", given, 0, clues.length);
  const contradictions = clues.map(({ guess }, index) =>
    index < given ? null : contradictedRow(guess, clues.slice(0, index)),
  );
  const unfit = hard ? contradictions.findIndex(Boolean) : -1;
  if (unfit >= 0)
    throw new InputError(
      `Row ${unfit + 1} does not fit row ${contradictions[unfit]}, so this game was not played in hard mode.`,
    );
  const stages = stagesOf(rules, clues, given, hard, report);
  const rows = clues.slice(given).map((clue, index): ReviewedRow => {
    const figures = grade(rules, clue, at(stages, index), at(stages, index + 1));
    const graded = { row: given + index + 1, ...clue, contradicts: contradictions[given + index] ?? null, ...figures };
    return { ...graded, text: formatMessage(rowMessage(rules, graded)) };
  });
  const { turningPoint, summary } = summarize(rules, rows);
  return { rows, turningPoint, summary: formatMessage(summary) };
}

function grade(
  rules: Rules,
  clue: Clue,
  { found, best }: Stage,
  next: Stage,
): Omit<ReviewedRow, keyof Clue | "row" | "contradicts" | "text"> {
  const { expected, exact } = valueOfPlayed(clue.guess, best, found);
  // A guess that does as well as the best one found is a best one.
  const better =
    expected <= best.expected ? { guess: clue.guess, expected } : { guess: best.guess, expected: best.expected };
  const stillNeeded = isWin(clue) ? 0 : next.best.expected;
  return {
    before: found.remaining,
    after: next.found.remaining,
    estimates: { before: found.estimate, after: next.found.estimate },
    expected,
    exact,
    best: better,
    skillLost: expected - better.expected,
    luck: clue.white === null ? null : expected - 1 - stillNeeded,
    slots: next.found.slots.map((mask) => colorsIn(rules, mask)),
    codes: next.found.remaining !== null && next.found.remaining <= FEW_CODES ? next.found.sample : null,
  };
}

function colorsIn({ colors }: Rules, mask: number): Color[] {
  return range(colors).filter((color) => mask & (1 << color));
}

export interface ReviewedRow extends Clue {
  readonly row: number;
  /** The codes that fit before and after this row, or null where they could not be counted. */
  readonly before: number | null;
  readonly after: number | null;
  /** The same two, with rough figures in place of null. */
  readonly estimates: { readonly before: number; readonly after: number };
  /** The first earlier row that rules this guess out as the secret. */
  readonly contradicts: number | null;
  /** The mean guesses from here with this guess, and best play after it. */
  readonly expected: number;
  /** False where `expected`, `best`, `skillLost` and `luck` are estimates. */
  readonly exact: boolean;
  readonly best: { readonly guess: Code; readonly expected: number };
  /** In guesses, and never negative. */
  readonly skillLost: number;
  /** The guesses that the feedback saved, against what this guess could expect. Null where only the blacks are known. */
  readonly luck: number | null;
  /** The colors that each slot can still be after this row. Where `after` is null, those seen in a sample. */
  readonly slots: readonly (readonly Color[])[];
  /** The codes that fit after this row, where they are few. */
  readonly codes: readonly Code[] | null;
  readonly text: string;
}

export interface Review {
  readonly rows: readonly ReviewedRow[];
  /** The number of the row that mattered most, by skill lost or else by luck. Null if there are no rows. */
  readonly turningPoint: number | null;
  /** One sentence that names the turning point. */
  readonly summary: string;
}
