import type { KnownFeedback } from "../feedback/rule.ts";
import { listed } from "../phrases.ts";
import type { VariantOptions } from "../variant.ts";
import { feedbackRuleOf } from "../variant.ts";

/**
 * Writes feedback as "1,2", as "1,?" where only the blacks are known, or as its marks, such as "BW..".
 * @post `parseFeedback` reads it back.
 */
export function formatFeedback({ black, white, marks }: KnownFeedback): string {
  return marks ?? `${black},${white ?? "?"}`;
}

/** The same as a strategy keys it, where a rule of blacks alone has only their number. */
export function feedbackKey(board: VariantOptions, feedback: KnownFeedback): string {
  return feedbackRuleOf(board).hasWhites ? formatFeedback(feedback) : `${feedback.black}`;
}

/** "1 black and 2 white", "2 black", or "black under slot 1 and white under slots 2 and 4". */
export function feedbackInWords(board: VariantOptions, { black, white, marks }: KnownFeedback): string {
  if (marks !== undefined) {
    const under = (key: string, mark: string): string[] => {
      const slots = [...marks].flatMap((some, slot) => (some === mark ? slot + 1 : []));
      return slots.length === 0 ? [] : [`${key} under ${slots.length === 1 ? "slot" : "slots"} ${listed(slots)}`];
    };
    return listed([...under("black", "B"), ...under("white", "W")]) || "no key peg";
  }
  if (white !== null) return `${black} black and ${white} white`;
  return `${black} black${feedbackRuleOf(board).hasWhites ? ", whites unknown" : ""}`;
}
