import { bestGuessMessage, outlookInWords, remainingInWords } from "../../coach/hint-words.ts";
import { formatMessage } from "../../game/message.ts";
import { makeRules, type Rules } from "../../game/rules.ts";
import { type Hint, hint } from "../../solver/hint/hint.ts";
import { type ClueOptions, readClues } from "../clues.ts";
import { interruptible } from "../process.ts";
import { drawCode } from "../terminal/board.ts";
import { EXIT, flow, print, printError, printJson, prose, screenWidth } from "../terminal/output.ts";

const SHOWN_CODES = 24;

export async function hintCommand(typed: readonly string[], options: ClueOptions & { limit?: number }): Promise<void> {
  const rules = makeRules(options);
  const clues = await readClues(rules, typed, options.file);
  const limit = options.limit ?? (options.json ? undefined : SHOWN_CODES);
  const result = interruptible(() => hint(rules, clues, { limit, hard: options.hard }));
  if (!result.guess) process.exitCode = EXIT.no;
  if (result.remaining === 0) {
    const { diagnoseConflict } = await import("../../coach/repair.ts");
    const diagnosis = interruptible(() => diagnoseConflict(rules, clues));
    if (options.json) printJson({ ...result, ...diagnosis });
    else print(...(await import("../terminal/reports.ts")).drawDiagnosis(diagnosis));
  } else if (options.json) {
    printJson(result);
    if (!result.guess) printError(remainingInWords({ remaining: null, estimate: 0 }));
  } else print(...describe(rules, result));
}

function describe(
  rules: Rules,
  {
    remaining,
    estimate = remaining ?? 0,
    candidates,
    candidatesAreFirst,
    guess,
    canWin,
    expected,
    winChance,
    exact,
  }: Hint,
): string[] {
  const count = remainingInWords({ remaining, estimate });
  if (!guess || expected === null || winChance === null) return [prose(count)];
  const which =
    candidates.length === remaining || candidates.length === 0
      ? ""
      : candidatesAreFirst
        ? ` The first${candidates.length > 1 ? ` ${candidates.length}` : ""}:`
        : " Some of them:";
  const codes = candidates.map((code) => drawCode(rules, code));
  const warning = canWin
    ? ""
    : ` It cannot itself be the secret, but it ${exact ? "does" : "looks"} better than any code that can.`;
  return [
    count + which,
    ...(codes.length > 0 ? [flow(codes, "    ", screenWidth(), "  ")] : []),
    prose(formatMessage(bestGuessMessage(rules, guess, exact)) + warning),
    prose(outlookInWords({ expected, winChance, exact })),
  ];
}
