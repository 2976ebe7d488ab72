// Putting rows right. None of this needs the solver, so a page can use it without the worker.

import { type Code, checkCode } from "../game/code.ts";
import { explainScore, type PegExplanation } from "../game/explain.ts";
import type { KnownFeedback, White, WhiteOn } from "../game/feedback/rule.ts";
import { type Clue, checkClues, fits, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackOf } from "../game/variant.ts";
import type { CoachRemark } from "./remarks.ts";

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

/** A row whose feedback is not what the secret gives. Black and white are the right counts. */
export interface MisScore<W extends White = number> extends KnownFeedback<W> {
  readonly row: number;
  readonly pegs: readonly PegExplanation[];
  readonly says: readonly CoachRemark[];
}

/** Checks each row against the real secret. */
export function findMisScores<R extends Rules>(rules: R, clues: readonly Clue[], secret: Code): MisScore<WhiteOn<R>>[];
export function findMisScores(rules: Rules, clues: readonly Clue[], secret: Code): MisScore<White>[] {
  checkClues(rules, clues);
  checkCode(rules, secret, "secrets");
  return clues.flatMap((clue, index) => {
    if (fits(secret, clue)) return [];
    const right = feedbackOf(rules, secret, clue.guess);
    const row = index + 1;
    const says = [{ kind: "mis-scored", row, right, given: plainFeedback(clue) }] as const;
    return [{ row, ...right, pegs: explainScore(rules, secret, clue.guess), says }];
  });
}
