import type { Code } from "../game/code.ts";
import type { Message } from "../game/message.ts";
import { message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { counted, formatCount, roughCount } from "../game/phrases.ts";
import type { Rules } from "../game/rules.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import type { Evaluation } from "../solver/hint/evaluation.ts";

export type Count = Pick<CandidateSummary, "remaining" | "estimate">;

/** "208", or "about 15,000,000". */
export function countInWords({ remaining, estimate }: Count): string {
  return remaining === null ? `about ${roughCount(estimate)}` : formatCount(remaining);
}

export function remainingInWords(count: Count): string {
  if (count.remaining === 0) return "No code fits these rows.";
  if (count.estimate === 0) return "No code that fits was found within the search's budget, though one may exist.";
  if (count.remaining === 1) return "Exactly one code fits.";
  return count.remaining === null
    ? `Roughly ${roughCount(count.estimate)} codes fit: too many to count.`
    : `${countInWords(count)} codes fit.`;
}

export function bestGuessMessage(rules: Rules, guess: Code, exact: boolean): Message {
  return message`The best guess ${exact ? "" : "found "}is ${mentionCode(rules, guess)}.`;
}

export function outlookInWords({ expected, winChance, exact }: Omit<Evaluation, "guess">): string {
  if (expected === 1) return "It wins now.";
  const outlook = `${exact ? "Perfect play takes" : "Expect about"} ${expected.toFixed(2)} more guesses on average, this one included`;
  if (winChance === 1) return `${outlook}.`;
  const percent = Math.round(winChance * 100);
  const chance = percent === 0 ? "under 1%" : percent === 100 ? "over 99%" : `${exact ? "" : "about "}${percent}%`;
  return `${outlook}, and the chance of winning in time is ${chance}.`;
}

export function groupsInWords(cells: readonly { size: number }[], exact: boolean): string {
  const largest = cells[0]?.size ?? 0;
  if (largest === 1) return "gives a different feedback for each code";
  return `splits the codes into ${counted(cells.length, "group")} of at most ${exact ? formatCount(largest) : `about ${roughCount(largest)}`}`;
}
