import type { Color, Role } from "../game/code.ts";
import { type Board, type Code, countCodes, countGuesses } from "../game/code.ts";
import { colorsAfter, countIn } from "../game/code-set.ts";
import { InputError } from "../game/errors.ts";
import { type Variant, variantOf } from "../game/variant.ts";

/** The most codes that the solver holds at once. */
export const LARGEST_LIST = 2 ** 21;

export function isListable(board: Board): boolean {
  return countCodes(board) <= LARGEST_LIST;
}

/** Throws unless all the board's codes can be listed, as `what` needs. */
export function checkListable(board: Board, job: "strategy" | "puzzle" | "adversary"): void {
  if (isListable(board)) return;
  throw new InputError({ kind: "too-many-codes", job, most: LARGEST_LIST, codes: countCodes(board) });
}

/** The kernel keeps a feedback in a byte. */
export const MOST_FEEDBACKS = 255;

export function fitsKernel({ feedbacks }: Variant): boolean {
  return feedbacks <= MOST_FEEDBACKS;
}

/** Whether a search can list every guess, and number every feedback. */
export function isSearchable(board: Board): boolean {
  return countGuesses(board) <= LARGEST_LIST && fitsKernel(variantOf(board));
}

/** Throws unless the board is searchable, as a whole strategy needs. */
export function checkSearchable(board: Board): void {
  checkListable(board, "strategy");
  const { feedbacks } = variantOf(board);
  if (isSearchable(board)) return;
  throw new InputError(
    feedbacks > MOST_FEEDBACKS
      ? { kind: "too-many-feedbacks", most: MOST_FEEDBACKS, pegs: board.pegs, feedbacks }
      : { kind: "too-many-guesses", most: LARGEST_LIST, guesses: countGuesses(board) },
  );
}

/** Codes packed for speed. Inside the solver, a code is its index in such a list. */
export interface CodeList {
  readonly variant: Variant;
  readonly size: number;
  /** For each code, its colors and then, for each peg, the number of earlier pegs of that color. */
  readonly bytes: Uint8Array;
}

/** Every secret or every guess, in ascending order. */
export function listAll(variant: Variant, role: Role): CodeList {
  const set = variant[role];
  const { pegs, colors } = set;
  const size = countIn(set);
  const bytes = new Uint8Array(size * pegs * 2);
  const code = new Uint8Array(pegs * 2);
  const copies = new Uint8Array(colors);
  let end = 0;
  const extend = (slot: number, used: number): void => {
    for (let left = colorsAfter(set, slot, used); left; left &= left - 1) {
      const color = lowestBit(left);
      code[slot] = color;
      code[pegs + slot] = copies[color]++;
      if (slot + 1 < pegs) extend(slot + 1, used | (1 << color));
      else for (let index = 0; index < code.length; index++) bytes[end++] = code[index];
      copies[color]--;
    }
  };
  extend(0, 0);
  return { variant, size, bytes };
}

export function listOf(variant: Variant, codes: readonly Code[]): CodeList {
  const { pegs } = variant;
  const bytes = new Uint8Array(codes.length * pegs * 2);
  const copies = new Uint8Array(variant.guesses.colors);
  for (const [index, code] of codes.entries()) {
    copies.fill(0);
    for (let slot = 0; slot < pegs; slot++) {
      bytes[index * pegs * 2 + slot] = code[slot];
      bytes[index * pegs * 2 + pegs + slot] = copies[code[slot]]++;
    }
  }
  return { variant, size: codes.length, bytes };
}

export function codeAt({ variant: { pegs }, bytes }: CodeList, index: number): Code {
  const code: number[] = [];
  for (let slot = 0; slot < pegs; slot++) code.push(bytes[index * pegs * 2 + slot]);
  return code;
}

/** The index of a code that is in a list from `listAll`, by binary search. */
export function indexOfCode({ variant: { pegs }, size, bytes }: CodeList, code: ArrayLike<Color>): number {
  let low = 0;
  for (let high = size - 1; low < high; ) {
    const middle = (low + high) >> 1;
    const first = middle * pegs * 2;
    let slot = 0;
    while (slot < pegs - 1 && bytes[first + slot] === code[slot]) slot++;
    if (bytes[first + slot] < code[slot]) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Codes as one run of colors. */
export function packCodes({ pegs }: Board, codes: readonly Code[]): Uint8Array {
  const colors = new Uint8Array(codes.length * pegs);
  for (const [index, code] of codes.entries()) colors.set(code, index * pegs);
  return colors;
}

export function* unpackCodes({ pegs }: Board, colors: Uint8Array): Generator<Code> {
  for (let start = 0; start < colors.length; start += pegs) yield Array.from(colors.subarray(start, start + pegs));
}

/** 0, 1, …, `size` − 1. */
export function indexes(size: number): Int32Array {
  const all = new Int32Array(size);
  for (let index = 0; index < size; index++) all[index] = index;
  return all;
}

/** The index of a mask's lowest set bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
