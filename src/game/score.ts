// The scorer that play uses, written as in examples/classic. The solver has quicker ones, which tests hold to this.
import type { Board } from "./code.ts";
import { type Code, checkBoard, checkCode, LIMITS } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import { counts } from "./feedback/counts.ts";
import type { KnownFeedback, WhiteOn } from "./feedback/rule.ts";
import { feedbackOf, feedbackRuleOf } from "./variant.ts";

/** The key pegs for one guess: black for a right color in the right slot, white for one in a wrong slot. */
export interface Feedback {
  readonly black: number;
  readonly white: number;
}

/** Stands in for a peg that has been counted. */
const USED = -1;

/**
 * Counts the right colors in right slots.
 * @pre Both codes have the same length.
 * @post Equals the length only if the codes are the same, and neither code is changed.
 */
export function numPerfectMatches(guess: Code, secret: Code): number {
  checkPair(guess, secret);
  let matches = 0;
  for (let slot = 0; slot < guess.length; slot++) if (guess[slot] === secret[slot]) matches++;
  return matches;
}

/**
 * Counts the right colors in wrong slots, among the pegs that are not perfect matches.
 * @pre Both codes have the same length.
 * @post No peg of either code earns two key pegs, and neither code is changed.
 */
export function numWrongPlaceMatches(guess: Code, secret: Code): number {
  checkPair(guess, secret);
  // Pegs are marked out in copies, since the next turn needs the whole secret.
  const guessLeft = [...guess];
  const secretLeft = [...secret];
  markOutCorrect(guessLeft, secretLeft);
  let matches = 0;
  for (let slot = 0; slot < guess.length; slot++) {
    for (let other = 0; other < secret.length; other++) {
      if (guessLeft[slot] === USED || guessLeft[slot] !== secretLeft[other]) continue;
      guessLeft[slot] = USED;
      secretLeft[other] = USED;
      matches++;
    }
  }
  return matches;
}

/**
 * @pre Both codes have the same length, and may be overwritten.
 * @post Each slot in which they had the same color is `USED` in both.
 */
function markOutCorrect(guess: number[], secret: number[]): void {
  for (let slot = 0; slot < guess.length; slot++) {
    if (guess[slot] !== secret[slot]) continue;
    guess[slot] = USED;
    secret[slot] = USED;
  }
}

/**
 * The feedback that a guess earns.
 * @pre Both codes have the same length.
 * @post Black plus white is at most that length, and swapping the codes changes nothing.
 */
export function score(secret: Code, guess: Code): Feedback {
  return { black: numPerfectMatches(guess, secret), white: numWrongPlaceMatches(guess, secret) };
}

/**
 * The feedback that a guess earns under a board's own rule.
 * @pre The secret and the guess are legal on the board.
 * @post It is `score`'s, with a null white where only blacks are given, and with `marks` where they go by slot.
 */
export function scoreOn<B extends Board>(board: B, secret: Code, guess: Code): KnownFeedback<WhiteOn<B>>;
export function scoreOn(board: Board, secret: Code, guess: Code): KnownFeedback {
  checkBoard(board);
  checkCode(board, secret, "secrets");
  checkCode(board, guess, "guesses");
  return feedbackRuleOf(board) === counts ? score(secret, guess) : feedbackOf(board, secret, guess);
}

function checkPair(guess: Code, secret: Code): void {
  if (!Array.isArray(guess) || !Array.isArray(secret) || guess.length !== secret.length) {
    throw new InputError({ kind: "lengths-differ" });
  }
  checkRange("pegs", guess.length, LIMITS.pegs.min, LIMITS.pegs.max);
  for (let slot = 0; slot < guess.length; slot++) {
    // The blank comes after the last color.
    checkRange("color", guess[slot], 0, LIMITS.colors.max);
    checkRange("color", secret[slot], 0, LIMITS.colors.max);
  }
}
