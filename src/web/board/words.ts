import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { capitalized, counted } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";

export function keysInWords(rules: Rules, feedback: KnownFeedback): string {
  const { black, white, marks } = feedback;
  if (black === 0 && white === 0) return "No key pegs: none of these colors is in the code.";
  const placed = `${counted(black, "peg is", "pegs are")} the right color in the right slot.`;
  const misplaced = `${counted(white ?? 0, "peg is", "pegs are")} the right color in a wrong slot.`;
  return [
    marks && `${capitalized(feedbackInWords(rules, feedback))}.`,
    (black > 0 || white === null) && placed,
    white && misplaced,
  ]
    .filter(Boolean)
    .join(" ");
}
