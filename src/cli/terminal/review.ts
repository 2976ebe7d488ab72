import type { Review } from "../../coach/review-result.ts";
import {
  codesAfter,
  codesBefore,
  estimatesInWords,
  missedMessage,
  REVIEW_KEY,
  rowMessage,
  signed,
} from "../../coach/review-words.ts";
import type { Rules } from "../../game/rules.ts";
import { drawCode, drawKeys, drawMessage } from "./board.ts";
import { flow, hanging, prose } from "./output.ts";
import { styled } from "./paint.ts";
import { drawSteps } from "./reports.ts";

export function drawReview(rules: Rules, { rows, summary, habits }: Review): string[] {
  const indent = "    ";
  const drawn = rows.flatMap((row) => {
    const figures = [
      `expected ${row.expected.toFixed(2)} (best ${row.best.expected.toFixed(2)})`,
      `skill lost ${row.skillLost.toFixed(2)}`,
      `luck ${signed(row.luck)}`,
      ...(row.exact ? [] : ["estimate"]),
    ];
    return [
      "",
      `${String(row.row).padStart(2)}  ${drawCode(rules, row.guess)}  ${drawKeys(rules.pegs, row)}  codes ${codesBefore(row)} → ${codesAfter(row)}`,
      prose(drawMessage(rules, rowMessage(rules, row)), indent),
      ...(row.missed.length > 0
        ? [prose(drawMessage(rules, missedMessage(rules, row)), indent), ...drawSteps(rules, row.missed, indent)]
        : []),
      styled("dim", flow(figures, " · ", undefined, indent)),
    ];
  });
  return [
    styled("bold", prose(summary)),
    ...habits.map(({ text }) => hanging("Habit: ", text)),
    ...drawn,
    "",
    styled("dim", prose(`${estimatesInWords(rows)} ${REVIEW_KEY}`.trim())),
  ];
}
