import type { Message } from "../game/message.ts";
import { joinMessages, message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { listed } from "../game/phrases.ts";
import { isWin } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { countInWords } from "./hint-words.ts";
import type { ReviewedRow } from "./review.ts";

type Graded = Omit<ReviewedRow, "text">;

/** In guesses: a loss too small to dwell on, and a loss or a stroke of luck worth naming. */
const SLIGHT = 0.1;
const NOTABLE = 0.3;

export const REVIEW_KEY =
  "Figures are in guesses. Expected: how many it takes on average from that row, with your guess and best play after it. Luck: how many the feedback saved you (+) or cost you (−).";

export function rowMessage(rules: Rules, row: Graded): Message {
  return joinMessages([skillMessage(rules, row), message`${contradictionInWords(row)}`, message`${luckInWords(row)}`]);
}

function skillMessage(rules: Rules, row: Graded): Message {
  const best = mentionCode(rules, row.best.guess);
  if (row.before === row.after && row.before !== null && row.before > 1 && row.white !== null)
    return message`This row told you nothing new; ${best} would have.`;
  if (row.before === 1)
    return isWin(row) ? ["You found the only code left."] : message`The rows already pointed to one code, ${best}.`;
  if (row.skillLost === 0) return [row.exact ? "A perfect choice." : "As good as any guess found."];
  if (row.skillLost < SLIGHT) return message`A strong choice, just behind ${best}.`;
  if (row.skillLost < NOTABLE) return message`A fair choice, though ${best} would have told you more.`;
  return message`There was more to gain here with ${best}.`;
}

function contradictionInWords({ contradicts, skillLost }: Graded): string {
  if (contradicts === null) return "";
  return `Row ${contradicts} had ruled your guess out as the secret${skillLost < SLIGHT ? ", but it was a useful probe" : ""}.`;
}

function luckInWords(row: Graded): string {
  const luck = row.luck ?? 0;
  if (Math.abs(luck) < NOTABLE) return "";
  if (isWin(row)) return "And it hit!";
  return luck > 0 ? "The feedback was kind to you." : "The feedback was unlucky.";
}

export function summarize(rules: Rules, rows: readonly Graded[]): { turningPoint: number | null; summary: Message } {
  const most = (measure: (row: Graded) => number): Graded | undefined =>
    rows.toSorted((a, b) => measure(b) - measure(a))[0];
  const costliest = most(({ skillLost }) => skillLost);
  const luckiest = most(({ luck }) => Math.abs(luck ?? 0));
  if (!costliest || !luckiest) return { turningPoint: null, summary: ["There are no rows to review."] };
  if (costliest.skillLost >= NOTABLE) {
    const saved = `${costliest.exact ? "" : "about "}${costliest.skillLost.toFixed(2)}`;
    const summary = message`The turning point was row ${costliest.row}, where ${mentionCode(rules, costliest.best.guess)} would have saved ${saved} guesses on average.`;
    return { turningPoint: costliest.row, summary };
  }
  const flawless = costliest.skillLost === 0 && rows.every(({ exact }) => exact);
  const how = isWin(luckiest)
    ? `you picked the secret among ${codesBefore(luckiest)} that fit`
    : `the feedback took the codes from ${codesBefore(luckiest)} to ${codesAfter(luckiest)}`;
  const luck = luckiest.luck ?? 0;
  const fortune = Math.abs(luck) < NOTABLE ? "" : luck > 0 ? ", a stroke of luck" : ", which was unlucky";
  const summary = message`You played ${flawless ? "perfectly" : "well"}, and the turning point was row ${luckiest.row}, where ${how}${fortune}.`;
  return { turningPoint: luckiest.row, summary };
}

/** "Rows 1 to 6 and 9 are estimates: …", or "" if every row is exact. */
export function estimatesInWords(rows: readonly Graded[]): string {
  const numbers = rows.filter(({ exact }) => !exact).map(({ row }) => row);
  const starts = numbers.filter((row) => !numbers.includes(row - 1));
  const ends = numbers.filter((row) => !numbers.includes(row + 1));
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start} to ${ends[index]}`));
  if (numbers.length === 0) return "";
  const counts = rows.some(({ before }) => before === null) ? ' Counts marked "about" come from a sample.' : "";
  return `The figures for ${numbers.length === 1 ? "row" : "rows"} ${listed(runs)} are estimates, since an exact search there would take too long.${counts}`;
}

export function codesBefore({ before, estimates }: Graded): string {
  return countInWords({ remaining: before, estimate: estimates.before });
}

export function codesAfter({ after, estimates }: Graded): string {
  return countInWords({ remaining: after, estimate: estimates.after });
}

/** "+0.42", "−0.10", or a dash where there is no figure. */
export function signed(value: number | null): string {
  if (value === null) return "–";
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}
