import { type Board, type Code, countCodes } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";
import { OPENINGS } from "./openings.ts";
import type { Question, Verdict } from "./verdict.ts";

/** A guess, as digits, and how the strategy that follows it does: its total, its worst case, and whether it is proven. */
export type Opening = readonly [guess: string, total: number, worst: number, exact: boolean];

const DIGITS = 36;

export function openingDigits(code: Code): string {
  return code.map((color) => color.toString(DIGITS)).join("");
}

export function openingKey({ pegs, colors, repeats }: Board, clues: readonly Clue[]): string {
  const rows = clues.map(({ guess, black, white }) => ` ${openingDigits(guess)}=${black},${white}`);
  return `${pegs}x${colors}${repeats ? "" : "n"}${rows.join("")}`;
}

/** The book's verdict, where it has the position and its strategy is sure to end in time. */
export function bookVerdict({ board, clues, turns, hard }: Question, remaining: number): Verdict | undefined {
  const opening = OPENINGS[openingKey(board, clues)];
  if (!opening || hard) return undefined;
  const [digits, total, worst, exact] = opening;
  const guess = [...digits].map((digit) => Number.parseInt(digit, DIGITS));
  return worst <= turns ? { guess, expected: total / remaining, winChance: 1, exact } : undefined;
}

/** The mean guesses of perfect play, on the boards for which the book has a proven strategy. */
export function perfectMean(board: Board): number | null {
  const [, total = 0, , exact] = OPENINGS[openingKey(board, [])] ?? [];
  return exact ? total / countCodes(board) : null;
}
