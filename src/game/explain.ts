import type { Code } from "./code.ts";
import { colorWord } from "./notation/code.ts";
import type { Rules } from "./rules.ts";

/** What one peg of a guess earned. */
export interface PegExplanation {
  readonly key: "black" | "white" | null;
  /** The slot of the secret that it is paired with, from 0. */
  readonly match: number | null;
  readonly reason: string;
}

/** Pairs the pegs as a codemaker would: perfect matches first, then the rest from left to right. */
export function explainScore(rules: Rules, secret: Code, guess: Code): PegExplanation[] {
  const unpaired = secret.map((color, slot) => (color === guess[slot] ? null : color));
  return guess.map((color, slot): PegExplanation => {
    const name = colorWord(rules, color);
    if (color === secret[slot]) return { key: "black", match: slot, reason: `${name} is in the right slot.` };
    const match = unpaired.indexOf(color);
    if (match >= 0) {
      unpaired[match] = null;
      return { key: "white", match, reason: `${name} is in the secret, but in slot ${match + 1}.` };
    }
    const copies = secret.filter((other) => other === color).length;
    const spent = `The secret's ${copies === 1 ? `only ${name} is` : `${copies} ${name} pegs are`} already counted.`;
    return { key: null, match: null, reason: copies === 0 ? `The secret has no ${name}.` : spent };
  });
}
