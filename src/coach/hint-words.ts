import type { Code } from "../game/code.ts";
import type { Message } from "../game/message.ts";
import { message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { formatCount, roughCount } from "../game/phrases.ts";
import type { Rules } from "../game/rules.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import type { Evaluation } from "../solver/hint/evaluation.ts";
import type { Played } from "../solver/hint/hint.ts";
import { factsMessage } from "./reasoning/color-words.ts";
import type { Fact } from "./reasoning/facts.ts";
import { negated } from "./reasoning/facts.ts";
import { groupsInWords } from "./splits.ts";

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

export const NO_STEPS = "There is nothing to deduce from these rows yet.";

export function nothingMoreInWords({ remaining }: Count, rows: number, isSure: boolean): string {
  if (rows === 0) return "There is nothing to deduce before the first guess.";
  if (remaining === 1) return "You now know what every slot holds.";
  return `${isSure ? "Nothing more of use is certain yet" : "I can see nothing more that is certain"}; the next guess will tell more.`;
}

/** The argument follows in steps, or was given before, or is too long to give now. */
export function wrongNotesMessage(
  rules: Rules,
  notes: readonly Fact[],
  argument: "follows" | "known" | "long",
): Message {
  const why = {
    follows: ["Here is why."],
    known: message`We know that ${factsMessage(rules, notes.map(negated))}.`,
    long: ["It takes several steps to see why, and the next hints lead there."],
  }[argument];
  return message`Your notes say that ${factsMessage(rules, notes)}, but ${notes.length === 1 ? "that is" : "those are"} wrong. ${why}`;
}

export function clashingNotesMessage(rules: Rules, notes: readonly Fact[]): Message {
  return message`Your notes say that ${factsMessage(rules, notes)}. No code that fits the rows agrees with all of that, so at least one of those notes is wrong.`;
}

export function unprovedNotesMessage(rules: Rules, notes: readonly Fact[]): Message {
  return message`Your notes say that ${factsMessage(rules, notes)}. The rows do not prove ${notes.length === 1 ? "that" : "any of that"} yet, so treat it as a hunch.`;
}

export function bestGuessMessage(rules: Rules, guess: Code, exact: boolean): Message {
  return message`The best guess ${exact ? "" : "found "}is ${mentionCode(rules, guess)}.`;
}

/** For a best guess that the rows rule out. It may only tie with a code that fits, so no more is claimed. */
export function probeInWords(exact: boolean): string {
  return `It cannot itself be the secret, but no code that can ${exact ? "does" : "was found to do"} better.`;
}

export function playedMessage(rules: Rules, { guess, split, canWin, expected, cost, exact }: Played): Message {
  const groups = groupsInWords({ groups: split.length, largest: split[0]?.size ?? 0, canWin, exact: true });
  const about = exact ? "" : "about ";
  const verdict =
    cost === 0
      ? `No guess ${exact ? "takes" : "was found to take"} fewer`
      : `That is ${about}${cost.toFixed(cost < 0.01 ? 4 : 2)} more than the fewest ${exact ? "possible" : "found"}`;
  return message`Your guess, ${mentionCode(rules, guess)}, ${canWin ? "could" : "cannot"} be the secret, and splits the codes into ${groups}. With the best play after it and no turn limit, it takes ${about}${expected.toFixed(2)} guesses on average. ${verdict}.`;
}

export function outlookInWords({ expected, winChance, exact }: Omit<Evaluation, "guess">): string {
  if (expected === 1) return "It wins now.";
  const outlook = `${exact ? "Perfect play takes" : "Expect about"} ${expected.toFixed(2)} more guesses on average, this one included`;
  if (winChance === 1) return `${outlook}.`;
  const percent = Math.round(winChance * 100);
  const chance = percent === 0 ? "under 1%" : percent === 100 ? "over 99%" : `${exact ? "" : "about "}${percent}%`;
  return `${outlook}, and the chance of winning in time is ${chance}.`;
}
