import { checkRange, InputError } from "./errors.ts";
import { firstRepeat, range } from "./lists.ts";
import { counted } from "./phrases.ts";

/** An index from 0, whatever the label that players see. */
export type Color = number;

/** A secret or a guess: one color a slot. */
export type Code = readonly Color[];

/** The part of the rules that decides which codes exist. */
export interface Board {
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
export function checkBoard({ pegs, colors, repeats }: Board): void {
  checkRange("The number of pegs", pegs, LIMITS.pegs.min, LIMITS.pegs.max);
  checkRange("The number of colors", colors, LIMITS.colors.min, LIMITS.colors.max);
  if (typeof repeats !== "boolean") throw new InputError("Whether colors repeat must be true or false.");
  if (!repeats && pegs > colors) {
    throw new InputError(`Without repeats, ${pegs} pegs need at least ${pegs} colors, but there are only ${colors}.`);
  }
}

/** Throws unless `code` can be played on the board. */
export function checkCode(board: Board, code: Code): void {
  checkRange("The rules' number of pegs", board.pegs, LIMITS.pegs.min, LIMITS.pegs.max);
  if (!Array.isArray(code) || code.length !== board.pegs) {
    throw new InputError(`A code must be an array of ${counted(board.pegs, "color")}.`);
  }
  for (const color of code) checkRange("A color", color, 0, board.colors - 1);
  if (!board.repeats && firstRepeat(code) !== undefined) {
    throw new InputError(`Color ${firstRepeat(code)} is repeated, and these rules allow no repeats.`);
  }
}

/**
 * Counts the codes of a board.
 * @pre The board is within the limits.
 * @post Equals the length of `allCodes(board)`; rounded above 2^53.
 */
export function countCodes(board: Board): number {
  checkBoard(board);
  return range(board.pegs).reduce((count, slot) => count * (board.colors - (board.repeats ? 0 : slot)), 1);
}

/**
 * Yields the codes of a board, one at a time.
 * @pre The board is within the limits.
 * @post Every legal code comes once, in ascending order.
 */
export function allCodes(board: Board): Generator<Code> {
  checkBoard(board);
  return completions(board, []);
}

function* completions(board: Board, start: Code): Generator<Code> {
  for (let color = 0; color < board.colors; color++) {
    if (!board.repeats && start.includes(color)) continue;
    const longer = [...start, color];
    if (longer.length === board.pegs) yield longer;
    else yield* completions(board, longer);
  }
}

/** Negative if `a` comes before `b`, and 0 if they are the same code. */
export function compareCodes(a: Code, b: Code): number {
  const slot = a.findIndex((color, index) => color !== b[index]);
  return slot < 0 ? 0 : (a[slot] ?? 0) - (b[slot] ?? 0);
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.pegs === b.pegs && a.colors === b.colors && a.repeats === b.repeats;
}
