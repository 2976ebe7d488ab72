import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { counted } from "../../game/phrases.ts";

export function keysInWords({ black, white }: KnownFeedback): string {
  if (black === 0 && white === 0) return "No key pegs: none of these colors is in the code.";
  const placed = `${counted(black, "peg is", "pegs are")} the right color in the right slot.`;
  const misplaced = `${counted(white ?? 0, "peg is", "pegs are")} the right color in a wrong slot.`;
  return [(black > 0 || white === null) && placed, white && misplaced].filter(Boolean).join(" ");
}
