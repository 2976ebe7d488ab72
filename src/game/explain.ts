import type { Code, Color } from "./code.ts";
import type { Rules } from "./rules.ts";
import { feedbackRuleOf, secretColors } from "./variant.ts";

/** What one peg of a guess earned. */
export interface PegExplanation {
  readonly key: "black" | "white" | null;
  /** The slot of the secret that it is paired with, from 0. */
  readonly match: number | null;
  /** Why, with the peg's color and how many of it the secret has. */
  readonly says: { readonly kind: Cause; readonly color: Color; readonly copies: number };
}

type Cause = "placed" | "blank" | "not-here" | "elsewhere" | "absent" | "spent";

/** Pairs the pegs as a codemaker would: perfect matches first, then the rest from left to right. */
export function explainScore(rules: Rules, secret: Code, guess: Code): PegExplanation[] {
  const unpaired = secret.map((color, slot) => (color === guess[slot] ? null : color));
  return guess.map((color, slot) => {
    const copies = secret.filter((other) => other === color).length;
    const peg = (kind: Cause, key: PegExplanation["key"] = null, match: number | null = null): PegExplanation => ({
      key,
      match,
      says: { kind, color, copies },
    });
    if (color === secret[slot]) return peg("placed", "black", slot);
    if (color >= secretColors(rules)) return peg("blank");
    if (!feedbackRuleOf(rules).hasWhites) return peg("not-here");
    const match = unpaired.indexOf(color);
    if (match < 0) return peg(copies === 0 ? "absent" : "spent");
    unpaired[match] = null;
    return peg("elsewhere", "white", match);
  });
}
