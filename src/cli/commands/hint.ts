import {
  bestGuessMessage,
  outlookInWords,
  playedMessage,
  probeInWords,
  remainingInWords,
} from "../../coach/hint-words.ts";
import type { Code } from "../../game/code.ts";
import { locating } from "../../game/errors.ts";
import { joined } from "../../game/lists.ts";
import { formatMessage } from "../../game/message.ts";
import { parseCode } from "../../game/notation/code.ts";
import type { Rules } from "../../game/rules.ts";
import { unpackCodes } from "../../solver/code-list.ts";
import type { Hint } from "../../solver/hint/hint.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import { printParts } from "../files.ts";
import { drawBoard, drawCode, drawKeyLegend, drawMessage } from "../terminal/board.ts";
import { EXIT, jsonParts, print, printError, prose, screenWidth, visibleLength } from "../terminal/output.ts";
import { drawDiagnosis, drawReasoning, drawSplit } from "../terminal/reports.ts";
import { runTask } from "../threads/tasks.ts";

const SHOWN_CODES = 24;

export async function hintCommand(
  typed: readonly string[],
  options: ClueOptions & { limit?: number; explain?: boolean; guess?: string },
): Promise<void> {
  const { rules, clues } = await loadClues(typed, options);
  if (options.turns !== undefined && clues.length >= rules.turns)
    printError("The turns have run out, so this hint plays on with no limit.");
  const limit = options.limit ?? (options.json ? undefined : SHOWN_CODES);
  const { guess: guessText } = options;
  const guess =
    guessText === undefined
      ? undefined
      : locating({ kind: "option", option: "guess" }, () => parseCode(rules, guessText));
  const { hint, colors } = await runTask("Thinking", "hint", rules, clues, { limit, hard: options.hard, guess });
  const diagnosis =
    hint.remaining === 0 ? await runTask("Looking for the slip", "diagnoseConflict", rules, clues) : undefined;
  const steps = options.explain ? await runTask("Working it out", "explain", rules, clues) : undefined;
  if (!hint.guess) process.exitCode = EXIT.no;
  if (options.json) {
    await printParts(jsonParts({ ...hint, candidates: unpackCodes(rules, colors), ...diagnosis, steps }));
    if (!hint.guess && !diagnosis) printError(remainingInWords({ remaining: null, estimate: 0 }));
  } else if (diagnosis) print(...drawDiagnosis(rules, diagnosis));
  else {
    if (steps)
      print(
        ...(clues.length > 0 ? [drawBoard(rules, clues), drawKeyLegend(rules)] : []),
        ...drawReasoning(rules, steps),
        "",
      );
    await describe(rules, hint, colors);
    if (hint.played)
      print("", prose(drawMessage(rules, playedMessage(rules, hint.played))), ...drawSplit(rules, hint.played.split));
  }
}

async function describe(rules: Rules, hint: Hint, colors: Uint8Array): Promise<void> {
  const { remaining, estimate = remaining ?? 0, candidatesAreFirst, guess, canWin, expected, winChance, exact } = hint;
  const count = remainingInWords({ remaining, estimate });
  if (!guess || expected === null || winChance === null) return print(prose(count));
  const listed = colors.length / rules.pegs;
  const some = candidatesAreFirst ? ` The first${listed > 1 ? ` ${listed}` : ""}:` : " Some of them:";
  print(count + (listed === remaining || listed === 0 ? "" : some));
  if (listed > 0) await printParts(inColumns(rules, unpackCodes(rules, colors), visibleLength(drawCode(rules, guess))));
  const warning = canWin ? "" : ` ${probeInWords(exact)}`;
  print(
    prose(formatMessage(bestGuessMessage(rules, guess, exact)) + warning),
    prose(outlookInWords({ expected, winChance, exact })),
  );
}

/** Every code is drawn at the same width, so none needs measuring. */
function inColumns(rules: Rules, codes: Iterable<Code>, width: number): Iterable<string> {
  const [indent, gap] = ["  ", "    "];
  const across = Math.max(1, Math.floor((screenWidth() - indent.length + gap.length) / (width + gap.length)));
  let count = 0;
  const before = (): string => (count++ % across > 0 ? gap : count > 1 ? `\n${indent}` : indent);
  return joined("", codes, (code) => before() + drawCode(rules, code), "", "\n");
}
