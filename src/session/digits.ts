import { range } from "../game/lists.ts";
import type { Random } from "../game/random.ts";

/** 0 to 9 and a to z, which are safe in an address and in a file's name. */
export const DIGITS = 36;

export function randomDigits(length: number, random: Random): string {
  return range(length)
    .map(() => random(DIGITS).toString(DIGITS))
    .join("");
}
