// A key peg under each slot, as text: "BW..", "● ○ · ·", "🟩🟨⬛⬛" or "black white none none".

import type { Convention, Key } from "./keys.ts";
import { plainSigns } from "./keys.ts";

const MARK_OF: Record<Key, string> = { black: "B", white: "W", none: "." };
/** Black and white squares are misses here, as in Wordle. */
const MISS = /^[-.x⬛⬜]$/u;
/** Other letters would make words such as "case" feedback. Red and the plus sign mean different things in different games. */
const UNSURE = /^([^bw\P{L}]|reds?|[-+🔴🟥])$/u;

/** The marks that a text spells, if it has a sign for each slot and one way to write a miss. */
export function readMarks(text: string, pegs: number, { signs, given }: Convention): string | undefined {
  const plain = plainSigns(text).trim();
  const words = /[\s,]/.test(plain) ? plain.split(/[\s,]+/) : pegs === 1 ? [plain] : [...plain];
  const keyOf = (word: string): Key | undefined =>
    given.has(word) ? signs.get(word) : MISS.test(word) ? "none" : UNSURE.test(word) ? undefined : signs.get(word);
  const keys = words.flatMap((word) => keyOf(word) ?? []);
  const misses = new Set(words.filter((word) => keyOf(word) === "none"));
  const isWhole = words.length === pegs && keys.length === pegs && misses.size < 2;
  return isWhole ? keys.map((key) => MARK_OF[key]).join("") : undefined;
}

/** "BW..", as long as the board's codes. */
export function exampleMarks(pegs: number): string {
  return (pegs > 2 ? "BW" : "B").padEnd(pegs, ".");
}
