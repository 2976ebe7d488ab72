// Putting rows right. None of this needs the solver, so a page can use it without the worker.

import type { Board } from "../game/code.ts";
import { type Code, checkCode } from "../game/code.ts";
import { explainScore, type PegExplanation } from "../game/explain.ts";
import type { KnownFeedback, White, WhiteOn } from "../game/feedback/rule.ts";
import { feedbackInWords } from "../game/notation/feedback.ts";
import { counted } from "../game/phrases.ts";
import { type Clue, checkClues, fits, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackOf } from "../game/variant.ts";

/** A feedback that, in place of one row's, lets a code fit. */
export interface Repair extends KnownFeedback {
  readonly row: number;
  /** How many codes then fit, or null if they could not be counted. */
  readonly remaining: number | null;
}

export function withCorrections(clues: readonly Clue[], corrections: readonly (Repair | MisScore<White>)[]): Clue[] {
  return clues.map((clue, index) => ({
    guess: clue.guess,
    ...plainFeedback(corrections.find(({ row }) => row === index + 1) ?? clue),
  }));
}

/** "Row 1 may be 0 black and 2 white (then 3 codes fit)." */
export function repairInWords(board: Board, repair: Repair): string {
  const { row, remaining } = repair;
  const left = remaining === null ? "" : ` (then ${counted(remaining, "code fits", "codes fit")})`;
  return `Row ${row} may be ${feedbackInWords(board, repair)}${left}.`;
}

/** A row whose feedback is not what the secret gives. Black and white are the right counts. */
export interface MisScore<W extends White = number> extends KnownFeedback<W> {
  readonly row: number;
  readonly pegs: readonly PegExplanation[];
  readonly text: string;
}

/** Checks each row against the real secret. */
export function findMisScores<R extends Rules>(rules: R, clues: readonly Clue[], secret: Code): MisScore<WhiteOn<R>>[];
export function findMisScores(rules: Rules, clues: readonly Clue[], secret: Code): MisScore<White>[] {
  checkClues(rules, clues);
  checkCode(rules, secret, "secrets");
  return clues.flatMap((clue, index) => {
    if (fits(secret, clue)) return [];
    const right = feedbackOf(rules, secret, clue.guess);
    const text = `Row ${index + 1} should be ${feedbackInWords(rules, right)}, not ${feedbackInWords(rules, clue)}.`;
    return [{ row: index + 1, ...right, pegs: explainScore(rules, secret, clue.guess), text }];
  });
}
