import { countsOf, missedRemark } from "../../coach/review-remarks.ts";
import type { Review } from "../../coach/review-result.ts";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { drawCode, drawKeys, drawSays } from "./board.ts";
import { flow, hanging, prose } from "./output.ts";
import { styled } from "./paint.ts";
import { drawSteps } from "./reports.ts";

export function drawReview(rules: Rules, { rows, says, habits }: Review): string[] {
  const indent = "    ";
  const drawn = rows.flatMap((row) => {
    const { before, after } = countsOf(row);
    const figures = [...words.terminal.review.figures(row), ...(row.exact ? [] : [words.coach.labels.estimate])];
    return [
      "",
      `${String(row.row).padStart(2)}  ${drawCode(rules, row.guess)}  ${drawKeys(rules.pegs, row)}  ${words.terminal.review.codes(before, after)}`,
      prose(drawSays(rules, row.says), indent),
      ...(row.missed.length > 0
        ? [prose(drawSays(rules, [missedRemark(rules, row)]), indent), ...drawSteps(rules, row.missed, indent)]
        : []),
      styled("dim", flow(figures, " · ", undefined, indent)),
    ];
  });
  return [
    prose(drawSays(rules, says)),
    ...habits.map((habit) => hanging(`${words.coach.labels.habit} `, words.coach.habitInWords(habit))),
    ...drawn,
    "",
    styled("dim", prose(`${words.coach.estimatesInWords(rows)} ${words.coach.labels.reviewKey}`.trim())),
  ];
}
