import { codesIn, countIn, faultySlot } from "./code-set.ts";
import { checkRange, InputError } from "./errors.ts";
import { at } from "./lists.ts";
import { codeSetOf, FEEDBACK_NAMES, isBlank, secretColors, VARIANT_OPTIONS, type VariantOptions } from "./variant.ts";

/** An index from 0, whatever the label that players see. */
export type Color = number;

/** A secret or a guess: one color a slot. */
export type Code = readonly Color[];

/** The part of the rules that decides which codes exist, and what they earn. */
export interface Board extends VariantOptions {
  readonly pegs: number;
  readonly colors: number;
  readonly repeats: boolean;
}

export const LIMITS = {
  pegs: { min: 1, max: 16 },
  colors: { min: 2, max: 20 },
  turns: { min: 1, max: 99 },
} as const;

/** Throws unless the board is within the limits and has a code. */
export function checkBoard(board: Board): void {
  const { pegs, colors, repeats, feedback } = board;
  checkRange("pegs", pegs, LIMITS.pegs.min, LIMITS.pegs.max);
  checkRange("colors", colors, LIMITS.colors.min, LIMITS.colors.max);
  if (typeof repeats !== "boolean") throw new InputError({ kind: "repeats-not-boolean" });
  const option = VARIANT_OPTIONS.find((name) => name !== "feedback" && ![undefined, true, false].includes(board[name]));
  if (option) throw new InputError({ kind: "not-boolean", option });
  if (feedback !== undefined && !FEEDBACK_NAMES.includes(feedback))
    throw new InputError({
      kind: "no-such-choice",
      what: "feedback",
      name: typeof feedback === "string" ? feedback : null,
      choices: FEEDBACK_NAMES,
    });
  if (!repeats && pegs > secretColors(board)) {
    throw new InputError({ kind: "too-few-colors", pegs, colors, hasBlank: Boolean(board.blankSecrets) });
  }
}

/** Which of a board's two sets of codes. */
export type Role = "secrets" | "guesses";

/** What keeps a code of the board's own colors from being a secret, or a guess. */
export function faultOf(
  board: Board,
  code: Code,
  role: Role,
): { kind: "blank" | "leading" | "repeat"; color: Color } | undefined {
  const set = codeSetOf(board, role);
  const slot = faultySlot(set, code);
  if (slot < 0) return undefined;
  const color = at(code, slot);
  return { kind: isBlank(set, color) ? "blank" : slot === 0 ? "leading" : "repeat", color };
}

/** Throws unless `code` is one of the board's secrets, or of its guesses. */
export function checkCode(board: Board, code: Code, role: Role): void {
  checkRange("rulesPegs", board.pegs, LIMITS.pegs.min, LIMITS.pegs.max);
  if (!Array.isArray(code) || code.length !== board.pegs) {
    throw new InputError({ kind: "not-an-array", pegs: board.pegs });
  }
  const set = codeSetOf(board, role);
  for (const color of code) checkRange("color", color, 0, set.colors - 1);
  const slot = faultySlot(set, code);
  if (slot === 0) throw new InputError({ kind: "index-leads" });
  if (slot > 0) throw new InputError({ kind: "index-repeated", color: at(code, slot) });
}

/**
 * Counts the codes that can be a board's secret.
 * @pre The board is within the limits.
 * @post Equals the length of `allCodes(board)`; rounded above 2^53.
 */
export function countCodes(board: Board): number {
  checkBoard(board);
  return countIn(codeSetOf(board, "secrets"));
}

/**
 * Yields the codes that can be a board's secret, one at a time.
 * @pre The board is within the limits.
 * @post Every such code comes once, in ascending order.
 */
export function allCodes(board: Board): Generator<Code> {
  checkBoard(board);
  return codesIn(codeSetOf(board, "secrets"));
}

/**
 * Counts the codes that may be guessed, which blanks and free guesses make more than the secrets.
 * @pre The board is within the limits.
 * @post Equals the length of `allGuesses(board)`; rounded above 2^53.
 */
export function countGuesses(board: Board): number {
  checkBoard(board);
  return countIn(codeSetOf(board, "guesses"));
}

/**
 * Yields the codes that may be guessed, one at a time.
 * @pre The board is within the limits.
 * @post Every such code comes once, in ascending order, and every secret is among them.
 */
export function allGuesses(board: Board): Generator<Code> {
  checkBoard(board);
  return codesIn(codeSetOf(board, "guesses"));
}

/** Negative if `a` comes before `b`, and 0 if they are the same code. */
export function compareCodes(a: Code, b: Code): number {
  const slot = a.findIndex((color, index) => color !== b[index]);
  return slot < 0 ? 0 : (a[slot] ?? 0) - (b[slot] ?? 0);
}
