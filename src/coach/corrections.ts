// Putting rows right. None of this needs the solver, so a page can use it without the worker.

import { type Code, checkCode } from "../game/code.ts";
import { explainScore, type PegExplanation } from "../game/explain.ts";
import type { KnownFeedback } from "../game/feedback/rule.ts";
import { feedbackInWords } from "../game/notation/feedback.ts";
import { counted } from "../game/phrases.ts";
import { type Clue, checkClues, fits } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { type Feedback, score } from "../game/score.ts";

/** A feedback that, in place of one row's, lets a code fit. */
export interface Repair extends KnownFeedback {
  readonly row: number;
  /** How many codes then fit, or null if they could not be counted. */
  readonly remaining: number | null;
}

export function withCorrections(clues: readonly Clue[], corrections: readonly (Repair | MisScore)[]): Clue[] {
  return clues.map((clue, index) => {
    const { black, white } = corrections.find(({ row }) => row === index + 1) ?? clue;
    return { guess: clue.guess, black, white };
  });
}

/** "Row 1 may be 0 black and 2 white (then 3 codes fit)." */
export function repairInWords(repair: Repair): string {
  const { row, remaining } = repair;
  const left = remaining === null ? "" : ` (then ${counted(remaining, "code fits", "codes fit")})`;
  return `Row ${row} may be ${feedbackInWords(repair)}${left}.`;
}

/** A row whose feedback is not what the secret gives. Black and white are the right counts. */
export interface MisScore extends Feedback {
  readonly row: number;
  readonly pegs: readonly PegExplanation[];
  readonly text: string;
}

/** Checks each row against the real secret. */
export function findMisScores(rules: Rules, clues: readonly Clue[], secret: Code): MisScore[] {
  checkClues(rules, clues);
  checkCode(rules, secret, "secrets");
  return clues.flatMap((clue, index) => {
    if (fits(secret, clue)) return [];
    const right = score(secret, clue.guess);
    const text = `Row ${index + 1} should be ${feedbackInWords(right)}, not ${feedbackInWords(clue)}.`;
    return [{ row: index + 1, ...right, pegs: explainScore(rules, secret, clue.guess), text }];
  });
}
