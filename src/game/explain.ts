import type { Code, Color } from "./code.ts";
import type { Message } from "./message.ts";
import { formatMessage, message } from "./message.ts";
import { mentionColor, mentionColorInPlural } from "./notation/code.ts";
import { spelled } from "./phrases.ts";
import type { Rules } from "./rules.ts";
import { feedbackRuleOf, secretColors } from "./variant.ts";

/** What one peg of a guess earned. */
export interface PegExplanation {
  readonly key: "black" | "white" | null;
  /** The slot of the secret that it is paired with, from 0. */
  readonly match: number | null;
  readonly reason: string;
  /** The same reason, with its color kept apart. */
  readonly parts: Message;
}

/** Pairs the pegs as a codemaker would: perfect matches first, then the rest from left to right. */
export function explainScore(rules: Rules, secret: Code, guess: Code): PegExplanation[] {
  const unpaired = secret.map((color, slot) => (color === guess[slot] ? null : color));
  const pair = (color: Color, slot: number): Omit<PegExplanation, "reason"> => {
    const name = mentionColor(rules, color);
    if (color === secret[slot])
      return { key: "black", match: slot, parts: message`This ${name} is in the right slot.` };
    if (color >= secretColors(rules)) return { key: null, match: null, parts: ["A blank matches nothing."] };
    if (!feedbackRuleOf(rules).hasWhites)
      return { key: null, match: null, parts: message`The secret has no ${name} in this slot.` };
    const match = unpaired.indexOf(color);
    if (match >= 0) {
      unpaired[match] = null;
      return { key: "white", match, parts: message`This ${name} is in the secret, but in slot ${match + 1}.` };
    }
    const copies = secret.filter((other) => other === color).length;
    const spent =
      copies === 1 ? message`only ${name} is` : message`${spelled(copies)} ${mentionColorInPlural(rules, color)} are`;
    const parts = copies === 0 ? message`The secret has no ${name}.` : message`The secret's ${spent} already counted.`;
    return { key: null, match: null, parts };
  };
  return guess.map(pair).map(({ key, match, parts }) => ({ key, match, reason: formatMessage(parts), parts }));
}
