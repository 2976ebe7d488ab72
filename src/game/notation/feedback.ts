import type { KnownFeedback } from "../feedback/rule.ts";

/**
 * Writes feedback as "1,2", or "1,?" where only the blacks are known.
 * @post `parseFeedback` reads it back.
 */
export function formatFeedback({ black, white }: KnownFeedback): string {
  return `${black},${white ?? "?"}`;
}

/** "1 black and 2 white". */
export function feedbackInWords({ black, white }: KnownFeedback): string {
  return white === null ? `${black} black, whites unknown` : `${black} black and ${white} white`;
}
