import type { Message } from "../game/message.ts";
import { joinMessages, message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { feedbackInWords } from "../game/notation/feedback.ts";
import { capitalized, listed } from "../game/phrases.ts";
import { isWin } from "../game/rows.ts";
import { whyNoSecret } from "../game/rule-words.ts";
import type { Rules } from "../game/rules.ts";
import { possibilitiesOf } from "../solver/fitting/exclusions.ts";
import { countInWords } from "./hint-words.ts";
import { factsMessage } from "./reasoning/color-words.ts";
import { rowsInWords } from "./reasoning/fact-words.ts";
import { holds } from "./reasoning/facts.ts";
import type { GradedRow, Habit } from "./review-result.ts";
import { NOTABLE, SLIGHT } from "./review-result.ts";
import { groupsInWords } from "./splits.ts";

export const REVIEW_KEY =
  "Figures are in guesses. Expected: how many it takes on average from that row, with your guess and best play after it. Luck: how many the feedback saved you (+) or cost you (−).";

/** What comes before a row's missed steps. */
export function missedMessage(rules: Rules, { guess, missed }: GradedRow): Message {
  const played = possibilitiesOf(rules, guess);
  const against = missed.flatMap(({ facts }) => facts).filter((fact) => !holds(fact, played));
  return message`Your guess went against what you could have deduced, that ${factsMessage(rules, against.slice(-2))}:`;
}

export function rowMessage(rules: Rules, row: GradedRow): Message {
  return joinMessages([verdictMessage(rules, row), message`${luckInWords(row)}`, contradictionMessage(rules, row)]);
}

function verdictMessage(rules: Rules, row: GradedRow): Message {
  const { verdict, skillLost, exact, splits } = row;
  const best = mentionCode(rules, row.best.guess);
  const yours = groupsInWords(splits.played);
  const choice = exact ? "A perfect choice" : "As good as any guess found";
  if (verdict === "won") {
    if (row.before === 1) return ["You found the only code left."];
    return [`${skillLost === 0 ? `${choice}, and it` : "It"} won, as one of ${codesBefore(row)} codes that fit.`];
  }
  if (verdict === "solved-already") return message`The rows already pointed to one code, ${best}.`;
  if (verdict === "best") return [`${choice}: it split the codes into ${yours}.`];
  if (verdict === "nothing-new")
    return message`${row.repeats === null ? "This row" : `This is row ${row.repeats} again, and it`} could tell you nothing new, since every code left gives it the same feedback. ${best} makes ${groupsInWords(splits.best)}.`;
  const opening =
    skillLost < SLIGHT ? "A strong choice" : skillLost < NOTABLE ? "A fair choice" : "There was more to gain here";
  const theirs = groupsInWords(splits.best);
  const both =
    yours === theirs
      ? message`Your guess split the codes into ${yours}, and so does ${best}`
      : message`Your guess split the codes into ${yours}, and ${best} makes ${theirs}`;
  // Winning at once saves one guess over all the codes, so it cannot explain a larger gap.
  const partly = Math.round(skillLost * (row.before ?? row.estimates.before)) > 1 ? ", partly" : "";
  const why = {
    finer: `That finer split ${exact ? "makes it" : "looks"} better${splits.best.canWin && !splits.played.canWin ? ", and it could also have won at once" : ""}`,
    "could-win": `It ${exact ? "is" : "looks"} better${partly} because it could have won at once`,
    "more-groups": "Having more groups counts for more here than the size of the largest",
    "smaller-groups": "A smaller largest group counts for more here than the number of groups",
    "easier-groups": `It ${exact ? "is" : "looks"} better because its groups can be solved sooner, which those figures do not show`,
  }[verdict];
  return message`${opening}. ${both}. ${why}.`;
}

function contradictionMessage(
  rules: Rules,
  { guess, contradicts, contradiction, splits, skillLost, best }: GradedRow,
): Message {
  const never = whyNoSecret(rules, guess);
  if (!contradiction) return never ? [`Your guess could not be the secret, which never ${never}.`] : [];
  const { earned, would } = contradiction;
  const how = `Your guess could not be the secret: if it were, row ${contradicts} would have earned ${feedbackInWords(rules, earned.white === null ? { ...would, white: null } : would)}, not ${feedbackInWords(rules, earned)}.`;
  if (skillLost === 0) return [`${how} That is no fault in a guess that tells so much.`];
  return splits.best.canWin
    ? [how]
    : message`${how} That alone is no fault, since ${mentionCode(rules, best.guess)} could not be either.`;
}

function luckInWords(row: GradedRow): string {
  const luck = row.luck ?? 0;
  if (Math.abs(luck) < NOTABLE || isWin(row)) return "";
  return luck > 0 ? "The feedback was kind to you." : "The feedback was unlucky.";
}

export function summarize(rules: Rules, rows: readonly GradedRow[]): { turningPoint: number | null; summary: Message } {
  const most = (some: readonly GradedRow[], measure: (row: GradedRow) => number): GradedRow | undefined =>
    some.toSorted((a, b) => measure(b) - measure(a))[0];
  const luckiest = most(rows, ({ luck }) => Math.abs(luck ?? 0));
  if (!luckiest) return { turningPoint: null, summary: ["There are no rows to review."] };
  // A player who won sooner than the best guess could expect to had nothing to save there, unless the row was wasted.
  const win = rows.find(isWin)?.row ?? Number.POSITIVE_INFINITY;
  const costliest = most(
    rows.filter(({ row, best, verdict }) => verdict === "nothing-new" || win - row + 1 > best.expected),
    ({ skillLost }) => skillLost,
  );
  if (costliest && costliest.skillLost >= NOTABLE) {
    const saved = `${costliest.exact ? "" : "about "}${costliest.skillLost.toFixed(2)}`;
    const summary = message`The turning point was row ${costliest.row}, where ${mentionCode(rules, costliest.best.guess)} would have saved ${saved} guesses on average.`;
    return { turningPoint: costliest.row, summary };
  }
  const worst = Math.max(...rows.map(({ skillLost }) => skillLost));
  const flawless = worst === 0 && rows.every(({ exact }) => exact);
  const isLuck = worst >= NOTABLE || win === 1;
  const play = isLuck ? "Luck decided this game" : `You played ${flawless ? "perfectly" : "well"}`;
  const how = isWin(luckiest)
    ? `you picked the secret among ${codesBefore(luckiest)} that fit`
    : `the feedback took the codes from ${codesBefore(luckiest)} to ${codesAfter(luckiest)}`;
  const luck = luckiest.luck ?? 0;
  const fortune = Math.abs(luck) < NOTABLE || isLuck ? "" : luck > 0 ? ", a stroke of luck" : ", which was unlucky";
  return {
    turningPoint: luckiest.row,
    summary: message`${play}, and the turning point was row ${luckiest.row}, where ${how}${fortune}.`,
  };
}

const HABITS: Record<Habit["kind"], readonly [what: string, advice: string]> = {
  "one-color": [
    "were of one color",
    "Such a row tells you how many there are of it and nothing of where, so mix your colors.",
  ],
  retesting: [
    "retested what you already knew",
    "Leave out the colors that are out, and try those that you know least about.",
  ],
  "small-changes": [
    "changed only one peg of the row before",
    "While many codes are left, a row with several changes tells you more.",
  ],
  "ruled-out": [
    "could not be the secret, when the best guess could",
    "Before you play a row, check it against each earlier one.",
  ],
};

export function habitInWords({ kind, rows, cost }: Habit): string {
  const [what, advice] = HABITS[kind];
  return `${capitalized(rowsInWords(rows))} ${what}, at a cost of about ${cost.toFixed(1)} guesses. ${advice}`;
}

/** "Rows 1 to 6 and 9 are estimates: …", or "" if every row is exact. */
export function estimatesInWords(rows: readonly GradedRow[]): string {
  const numbers = rows.filter(({ exact }) => !exact).map(({ row }) => row);
  const starts = numbers.filter((row) => !numbers.includes(row - 1));
  const ends = numbers.filter((row) => !numbers.includes(row + 1));
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start} to ${ends[index]}`));
  if (numbers.length === 0) return "";
  const counts = rows.some(({ before }) => before === null) ? ' Counts marked "about" come from a sample.' : "";
  return `The figures for ${numbers.length === 1 ? "row" : "rows"} ${listed(runs)} are estimates, since an exact search there would take too long.${counts}`;
}

export function codesBefore({ before, estimates }: GradedRow): string {
  return countInWords({ remaining: before, estimate: estimates.before });
}

export function codesAfter({ after, estimates }: GradedRow): string {
  return countInWords({ remaining: after, estimate: estimates.after });
}

/** "+0.42", "−0.10", or a dash where there is no figure. */
export function signed(value: number | null): string {
  if (value === null) return "–";
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}
