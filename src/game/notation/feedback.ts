import type { KnownFeedback } from "../feedback/rule.ts";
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
