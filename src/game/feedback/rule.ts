import type { Color } from "../code.ts";

/** A white count is null where only the blacks are known. */
export type White = number | null;

/** The white count of a board's rows. It is a number unless the board's type says that it gives only blacks. */
export type WhiteOn<Board> = Board extends { readonly feedback: "black" } ? null : number;

/** What a row tells. */
export interface KnownFeedback<W extends White = White> {
  readonly black: number;
  readonly white: W;
  /** The key peg under each slot, such as "BW..", where the rules give one. */
  readonly marks?: string;
}

/** What a pair of codes earns. Feedbacks are numbered from 0, and the last is the win. */
export interface FeedbackRule {
  /** Which fields its rows have, and so how they are typed and drawn. */
  readonly hasWhites: boolean;
  readonly hasMarks: boolean;
  /** Reordering the slots of both codes, or renaming their colors, changes no feedback. False is always safe. */
  readonly areSlotsAlike: boolean;
  readonly areColorsAlike: boolean;
  count(pegs: number): number;
  /** The solver calls this millions of times, so it should allocate nothing. */
  indexOf(secret: ArrayLike<Color>, guess: ArrayLike<Color>): number;
  feedbackAt(pegs: number, index: number): KnownFeedback;
}

/** For each color, the secret's pegs that have earned no key peg yet. It is all zeros between calls. */
const spare = new Uint8Array(32);

/** Pairs the pegs, blacks first and then whites from the left, and folds them into a number, slot by slot. */
export function foldKeys(
  secret: ArrayLike<Color>,
  guess: ArrayLike<Color>,
  base: number,
  black: number,
  white: number,
): number {
  const { length } = guess;
  for (let slot = 0; slot < length; slot++) {
    const color = secret[slot] ?? 0;
    if (color !== guess[slot]) spare[color] = (spare[color] ?? 0) + 1;
  }
  let folded = 0;
  for (let slot = 0; slot < length; slot++) {
    const color = guess[slot] ?? 0;
    const left = spare[color] ?? 0;
    const isWhite = color !== secret[slot] && left > 0;
    if (isWhite) spare[color] = left - 1;
    folded = folded * base + (isWhite ? white : color === secret[slot] ? black : 0);
  }
  for (let slot = 0; slot < length; slot++) spare[secret[slot] ?? 0] = 0;
  return folded;
}
