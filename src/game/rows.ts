import { type Board, type Code, checkBoard, checkCode, faultOf } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import type { KnownFeedback, White } from "./feedback/rule.ts";
import { feedbackOfMarks } from "./feedback/slots.ts";
import { at, range } from "./lists.ts";
import type { Impossibility } from "./refusals.ts";
import { score } from "./score.ts";
import { feedbackOf, feedbackRuleOf, variantOf } from "./variant.ts";

/** A guess and its feedback. */
export interface Row<W extends White = number> extends KnownFeedback<W> {
  readonly guess: Code;
}

/** A row that may give the blacks alone. */
export type Clue = Row<White>;

/** The row that a guess makes against a secret, with neither code checked. */
export function rowOf(board: Board, secret: Code, guess: Code): Clue {
  return { guess, ...feedbackOf(board, secret, guess) };
}

/** The feedback alone, of a row or anything else that has one. */
export function plainFeedback({ black, white, marks }: KnownFeedback): KnownFeedback {
  return marks === undefined ? { black, white } : { black, white, marks };
}

export function plainClue(clue: Clue): Clue {
  return { guess: clue.guess, ...plainFeedback(clue) };
}

export function sameFeedback(a: KnownFeedback, b: KnownFeedback): boolean {
  return a.black === b.black && a.white === b.white && a.marks === b.marks;
}

/** The same text for rows that are the same. */
export function clueKey({ guess, black, white, marks }: Clue): string {
  return `${guess}=${black},${white},${marks}`;
}

/**
 * Whether a code could be the secret, given one clue.
 * @pre The code and the clue's guess have the same length.
 * @post True exactly if scoring the guess against the code gives the counts, and any marks, that the clue knows.
 */
export function fits(code: Code, clue: Clue): boolean {
  if (clue.white === undefined) throw new InputError({ kind: "whites-missing" });
  const { black, white } = score(code, clue.guess);
  if (clue.marks !== undefined) return feedbackOf({ feedback: "slots" }, code, clue.guess).marks === clue.marks;
  return black === clue.black && (clue.white === null || white === clue.white);
}

/** The number, from 1, of the first clue that rules a code out. */
export function contradictedRow(code: Code, clues: readonly Clue[]): number | null {
  return clues.findIndex((clue) => !fits(code, clue)) + 1 || null;
}

/** Whether a guess is a code that the secret can be, under the rules and given the clues. */
export function canBeSecret(board: Board, clues: readonly Clue[], guess: Code): boolean {
  return !faultOf(board, guess, "secrets") && contradictedRow(guess, clues) === null;
}

/** A repeated row tells nothing new. */
export function distinctClues(clues: readonly Clue[]): Clue[] {
  return [...new Map(clues.map((clue) => [clueKey(clue), clue])).values()];
}

/** The row's whites are unknown, though its rule gives them. */
export function isPartial(board: Board, { white }: KnownFeedback): boolean {
  return white === null && feedbackRuleOf(board).hasWhites;
}

export function isWin({ guess, black }: Clue): boolean {
  return black === guess.length;
}

/** Why no pair of codes on the board gives these counts. On a plain board it is null only if some pair does. */
export function whyImpossible(board: Board, { black, white }: KnownFeedback): Impossibility | null {
  const { pegs, guesses } = variantOf(board);
  const keys = black + (white ?? 0);
  if (keys > pegs) return { kind: "too-many-keys", pegs };
  if (white === null) {
    const possible = range(pegs - black + 1).some((some) => !whyImpossible(board, { black, white: some }));
    return possible ? null : { kind: "last-color" };
  }
  if (black === pegs - 1 && white === 1) return { kind: "one-misplaced" };
  if (guesses.repeatable === 0 && keys < 2 * pegs - guesses.colors) {
    return { kind: "too-few-keys", shared: 2 * pegs - guesses.colors };
  }
  if (guesses.colors === 2 && white % 2 === 1) return { kind: "odd-whites" };
  return null;
}

/** Throws unless the feedback has the fields that the board's rule gives, and no others. */
export function checkFeedbackForm(board: Board, feedback: KnownFeedback): void {
  const { black, white, marks } = feedback;
  const { hasWhites, hasMarks } = feedbackRuleOf(board);
  checkRange("black", black, 0, board.pegs);
  if (white !== null) checkRange("white", white, 0, board.pegs);
  if (!hasWhites && white !== null) throw new InputError({ kind: "no-whites-here" });
  if (!hasMarks && marks !== undefined) throw new InputError({ kind: "no-marks-here" });
  const isMarked = typeof marks === "string" && /^[BW.]+$/.test(marks) && marks.length === board.pegs;
  if (hasMarks && !(isMarked && sameFeedback(feedbackOfMarks(marks), feedback)))
    throw new InputError({ kind: "marks-missing" });
}

/** Throws for feedback that no pair of codes on the board gives. */
export function checkFeedback(board: Board, feedback: KnownFeedback): void {
  const { black, white } = feedback;
  const reason = whyImpossible(board, feedback);
  if (reason) {
    throw new InputError({ kind: "impossible-feedback", black, white, reason });
  }
  checkFeedbackForm(board, feedback);
}

/** Throws unless the board is valid and each clue, taken alone, could occur on it. */
export function checkClues(board: Board, clues: readonly Clue[]): void {
  checkBoard(board);
  for (const clue of clues) {
    checkCode(board, clue.guess, "guesses");
    checkFeedback(board, clue);
    checkWhitesFromLeft(clue);
  }
}

export function checkWhitesFromLeft({ guess, marks }: Clue): void {
  for (const [slot, color] of marks ? guess.entries() : []) {
    const skipped = guess.findIndex((other, earlier) => other === color && marks?.[earlier] === ".");
    if (marks?.[slot] === "W" && skipped >= 0 && skipped < slot)
      throw new InputError({ kind: "white-out-of-order", slot, skipped });
  }
}

/** A row by its number, from 1, as a player gave it. */
export function rowAt<T extends Clue>(rows: readonly T[], number: number): T {
  if (rows.length === 0) throw new InputError({ kind: "no-rows" });
  checkRange("row", number, 1, rows.length);
  return at(rows, number - 1);
}
