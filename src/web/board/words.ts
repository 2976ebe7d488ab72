import { hasShortLabels, initialsOf } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import type { KnownFeedback } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";

/** What is written on the pegs. One key must place one peg, so initials stand in for labels of two characters. */
export function marksOf(rules: Rules): readonly string[] {
  return hasShortLabels(rules) ? rules.labels : (initialsOf(rules) ?? rules.labels);
}

export function keysInWords({ black, white }: KnownFeedback): string {
  if (black === 0 && white === 0) return "No key pegs: none of these colors is in the code.";
  const placed = `${counted(black, "peg is", "pegs are")} the right color in the right slot.`;
  const misplaced = `${counted(white ?? 0, "peg is", "pegs are")} the right color in a wrong slot.`;
  return [(black > 0 || white === null) && placed, white && misplaced].filter(Boolean).join(" ");
}

/** Keeps a code such as "0 0 1 2" on one line. */
export function unbroken(sentence: string): string {
  return sentence.replace(/(?<=\d) (?=\d)/g, "\u00A0");
}
