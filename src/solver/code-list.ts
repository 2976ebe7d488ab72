import { type Board, type Code, countCodes } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import { formatCount } from "../game/phrases.ts";
import type { Feedback } from "../game/score.ts";

/** The most codes that the solver holds at once. */
export const LARGEST_LIST = 2 ** 21;

export function isListable(board: Board): boolean {
  return countCodes(board) <= LARGEST_LIST;
}

/** Throws unless all the board's codes can be listed, as `what` needs. */
export function checkListable(board: Board, what: string): void {
  if (isListable(board)) return;
  throw new InputError(
    `${what} covers at most ${formatCount(LARGEST_LIST)} codes, and this board has ${formatCount(countCodes(board))}.`,
  );
}

/** Codes packed for speed. Inside the solver, a code is its index in such a list. */
export interface CodeList {
  readonly board: Board;
  readonly size: number;
  /** For each code, its colors and then, for each peg, the number of earlier pegs of that color. */
  readonly bytes: Uint8Array;
}

/** Every code of the board, in ascending order. */
export function listAll(board: Board): CodeList {
  const { pegs, colors, repeats } = board;
  const size = countCodes(board);
  const bytes = new Uint8Array(size * pegs * 2);
  const code = new Uint8Array(pegs * 2);
  const copies = new Uint8Array(colors);
  let end = 0;
  const extend = (slot: number): void => {
    for (let color = 0; color < colors; color++) {
      if (!repeats && copies[color] > 0) continue;
      code[slot] = color;
      code[pegs + slot] = copies[color]++;
      if (slot + 1 < pegs) extend(slot + 1);
      else for (let index = 0; index < code.length; index++) bytes[end++] = code[index];
      copies[color]--;
    }
  };
  extend(0);
  return { board, size, bytes };
}

export function listOf(board: Board, codes: readonly Code[]): CodeList {
  const { pegs } = board;
  const bytes = new Uint8Array(codes.length * pegs * 2);
  const copies = new Uint8Array(board.colors);
  for (const [index, code] of codes.entries()) {
    copies.fill(0);
    for (let slot = 0; slot < pegs; slot++) {
      bytes[index * pegs * 2 + slot] = code[slot];
      bytes[index * pegs * 2 + pegs + slot] = copies[code[slot]]++;
    }
  }
  return { board, size: codes.length, bytes };
}

export function codeAt({ board, bytes }: CodeList, index: number): Code {
  const code: number[] = [];
  for (let slot = 0; slot < board.pegs; slot++) code.push(bytes[index * board.pegs * 2 + slot]);
  return code;
}

/** A code's index in `listAll`. */
export function indexOfCode({ colors, repeats }: Board, code: Code): number {
  return code.reduce((index, color, slot) => {
    if (repeats) return index * colors + color;
    return index * (colors - slot) + color - code.filter((other, earlier) => earlier < slot && other < color).length;
  }, 0);
}

/** 0, 1, …, `size` − 1. */
export function indexes(size: number): Int32Array {
  const all = new Int32Array(size);
  for (let index = 0; index < size; index++) all[index] = index;
  return all;
}

// Feedbacks are numbered by key pegs and then by blacks. The win comes last, in the place of
// "all but one black, and one white", which cannot occur.

export function countFeedbacks({ pegs }: Board): number {
  return ((pegs + 1) * (pegs + 2)) / 2 - 1;
}

export function feedbackAt(board: Board, index: number): Feedback {
  if (index === countFeedbacks(board) - 1) return { black: board.pegs, white: 0 };
  let keys = 0;
  let black = index;
  while (black > keys) black -= ++keys;
  return { black, white: keys - black };
}

/** The index of a mask's lowest set bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
