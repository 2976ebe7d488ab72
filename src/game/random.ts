import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Board, type Code, checkBoard } from "./code.ts";
import { type CodeSet, colorsIn } from "./code-set.ts";
import { checkRange, InputError } from "./errors.ts";
import { at, range } from "./lists.ts";
import { codeSetOf } from "./variant.ts";

/** Gives a whole number from 0 to `bound` − 1, each equally likely. */
export type Random = (bound: number) => number;

/**
 * Randomness that repeats.
 * @post The same text gives the same numbers, each below its bound, on every platform and in every release.
 */
export function seededRandom(seed: string): Random {
  if (typeof seed !== "string") throw new InputError({ kind: "seed-not-text" });
  // The whole state comes from a hash, since this generator gives related numbers for related states.
  const state = ["a", "b", "c", "d"].map((word) => hashText(word + seed.normalize("NFC")));
  const generator = xoroshiro128plusFromState(state);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/**
 * Draws a secret.
 * @pre The board is within the limits, and `random` keeps below its bound.
 * @post The code is legal, and every legal code is equally likely.
 */
export function drawSecret(board: Board, random: Random): Code {
  checkBoard(board);
  return drawFrom(codeSetOf(board, "secrets"), random);
}

/** Slot by slot. That is uniform for secrets, where each color that a slot can take leaves as many endings. */
export function drawFrom(set: CodeSet, random: Random): Code {
  const stock = range(set.colors);
  return range(set.pegs).map((slot) => {
    const choices = slot === 0 ? colorsIn(set.leading) : stock;
    const index = random(choices.length);
    checkRange("random", index, 0, choices.length - 1);
    const color = at(choices, index);
    if (!(set.repeatable & (1 << color))) stock.splice(stock.indexOf(color), 1);
    return color;
  });
}

/** Scrambles 32 bits one to one (MurmurHash3's finalizer). */
export function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash + 0x9e3779b9) ^ text.charCodeAt(index);
  return mix(hash);
}

/** 0 to 9 and a to z, which are safe in an address and in a file's name. */
export const DIGITS = 36;

export function randomDigits(length: number, random: Random): string {
  return range(length)
    .map(() => random(DIGITS).toString(DIGITS))
    .join("");
}

/** A copy in a random order (Fisher and Yates). */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [copy[last], copy[pick]] = [at(copy, pick), at(copy, last)];
  }
  return copy;
}
