// One row, from a line of a table or from a free line.

import type { Code } from "../game/code.ts";
import { faultOf } from "../game/code.ts";
import { attempt, InputError } from "../game/errors.ts";
import { colorNamed, hasShortLabels, parseGuess } from "../game/notation/code.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackRuleOf } from "../game/variant.ts";
import type { ClueReading } from "./clue.ts";
import { clueReading, feedbackAfter, readClue, takeCode } from "./clue.ts";
import { readFeedback } from "./feedback-reader.ts";
import type { Convention } from "./keys.ts";
import { plainSigns } from "./keys.ts";
import { phrasesOf } from "./sentence.ts";
import type { Header } from "./spreadsheet.ts";
import { splitByHeader } from "./spreadsheet.ts";
import { stagesOf } from "./surroundings.ts";

export interface RowReading extends ClueReading {
  readonly number?: number | undefined;
  /** Why the line is no clue unless its first number is the row's. */
  readonly otherwise?: InputError | undefined;
}

export function tableRow(rules: Rules, line: string, header: Header, convention: Convention): RowReading {
  const [codes, feedback] = splitByHeader(header, line);
  const code = codes.find((text) => takeCode(rules, text)?.rest === "") ?? codes[0] ?? "";
  checkLeadingZeros(rules, code);
  const taken = takeCode(rules, code);
  const guess = taken?.rest === "" ? taken.guess : parseGuess(rules, code);
  return clueReading(guess, feedbackAfter(rules, line, feedback, convention));
}

/** Takes as little off the front as it can. A refusal is about the first stage that starts with a code. */
export function freeRow(rules: Rules, text: string, convention: Convention): RowReading {
  const read = (some: string): ClueReading | InputError => attempt(() => readClue(rules, some, convention));
  const stages = stagesOf(text);
  for (const { text: rest, number, isBare } of stages) {
    const reading = read(rest);
    if (reading instanceof InputError) continue;
    const otherwise = isBare ? read(text) : undefined;
    return { ...reading, number, otherwise: otherwise instanceof InputError ? otherwise : undefined };
  }
  const labelled = stages.filter(({ isBare }) => !isBare).map((stage) => stage.text);
  const meant =
    labelled.find((some) => takeCode(rules, some)) ?? labelled.findLast((some) => /^\W*\d/.test(some)) ?? text;
  checkLeadingZeros(rules, /^(\d+)\s\d\s\d$/.exec(meant)?.[1] ?? "");
  if (
    /^(\p{L}+\W+){3}/u.test(meant) &&
    !meant.split(/\P{L}+/u, 2).some((word) => colorNamed(rules, word) !== undefined) &&
    !takeCode(rules, meant)
  )
    throw new InputError({ kind: "no-code-first", text });
  throw read(meant);
}

export function startsWithCode(rules: Rules, text: string): boolean {
  return stagesOf(text).some((stage) => !stage.isBare && takeCode(rules, stage.text));
}

/** The code of a line that has nothing after it. */
export function loneCode(rules: Rules, text: string): Code | undefined {
  const codes = stagesOf(text).map((stage) => (stage.isBare ? undefined : takeCode(rules, stage.text)));
  // Dots may be marks.
  const nothing = feedbackRuleOf(rules).hasMarks ? /^[\s:=]*$/ : /^[\s:=.]*$/;
  return codes.find((taken) => taken && nothing.test(taken.rest))?.guess;
}

/** Whether a line has no code, and only words of feedback, so that it goes on from the line above. */
export function isContinuation(rules: Rules, text: string, convention: Convention): boolean {
  if (!/\p{L}/u.test(text) || /\?$|\d\W{0,3}\d\W{0,3}\d/.test(text) || startsWithCode(rules, text)) return false;
  return (
    /^(and|but)\b/.test(text) ||
    Boolean(phrasesOf(plainSigns(text))?.length || attempt(() => readFeedback(text, rules, convention)))
  );
}

function checkLeadingZeros(rules: Rules, code: string): void {
  if (
    !/^(0|[1-9]\d*)$/.test(code) ||
    code.length >= rules.pegs ||
    !rules.labels.includes("0") ||
    !hasShortLabels(rules) ||
    faultOf(rules, [0], "guesses")
  )
    return;

  throw new InputError({ kind: "zeros-dropped", text: code, padded: code.padStart(rules.pegs, "0") });
}
