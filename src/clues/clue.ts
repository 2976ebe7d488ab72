// One clue: a code, perhaps a separator, and feedback.

import type { Code } from "../game/code.ts";
import { faultOf } from "../game/code.ts";
import { attempt, InputError } from "../game/errors.ts";
import { colorNamed, formatCode, hasShortLabels, parseGuess } from "../game/notation/code.ts";
import { feedbackKey } from "../game/notation/feedback.ts";
import type { Clue } from "../game/rows.ts";
import { checkWhitesFromLeft, plainClue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackRuleOf } from "../game/variant.ts";
import { codesIn } from "./codes.ts";
import type { FeedbackReading } from "./feedback-reader.ts";
import { feedbackIn } from "./feedback-reader.ts";
import type { Convention, KeysOption } from "./keys.ts";
import { conventionOf } from "./keys.ts";
import { readMarks } from "./marks.ts";

export interface ClueReading extends FeedbackReading {
  readonly guess: Code;
}

/**
 * Reads "0011=1,2", also written with a colon, a dash, an arrow or a space between code and feedback.
 * @post The guess is legal and the feedback possible under the rules.
 */
export function parseClue(rules: Rules, text: string, { keys }: KeysOption = {}): Clue {
  const clue = text.normalize("NFKC").trim();
  return plainClue(readClue(rules, clue, conventionOf([clue], keys)));
}

/**
 * Writes a clue as "0 0 1 1=1,2".
 * @pre The guess is legal under the rules.
 * @post `parseClue` reads it back.
 */
export function formatClue(rules: Rules, clue: Clue): string {
  return `${formatCode(rules, clue.guess)}=${feedbackKey(rules, clue)}`;
}

export const CLUE_SEPARATOR = /->|=>|[=:→]/;

const SEPARATORS =
  /^(?:[-–=]{1,2}>|[\s,;|=:—→⇒⟶➔➜➡]|–(?=\s+[^\s–]|[\p{L}(])|\.\s|(?:(?:that |which |and )?(?:scored|scores|gives|gave|got)|has|had|and was told that)\b)*/u;
const RESULT_LABEL = /^(?:result|feedback|response|score|reply|answer|hint|clue)s?\b\s*[:=>]*\s*/i;

export function readClue(rules: Rules, text: string, convention: Convention): ClueReading {
  const [span] = codesIn(rules, text);
  const isFirst = span && /^[\s[("]*$/.test(text.slice(0, span.start));
  const taken =
    isFirst && !(span.code instanceof InputError) ? { guess: span.code, rest: text.slice(span.end) } : undefined;
  const feedback = taken && attempt(() => feedbackAfter(rules, text, taken.rest, convention));
  if (taken && feedback && !(feedback instanceof InputError)) return clueReading(taken.guess, feedback);
  // The code that the writer meant is what stands before a separator, and its fault is the one to name.
  const guess = parseGuess(rules, intendedCode(rules, text, taken?.rest));
  if (feedback instanceof InputError) throw feedback;
  return clueReading(guess, feedbackAfter(rules, text, text.slice(intendedCode(rules, text).length), convention));
}

function clueReading(guess: Code, feedback: FeedbackReading): ClueReading {
  checkWhitesFromLeft({ guess, ...feedback });
  return { guess, ...feedback };
}

/** The feedback in what follows a code, on its line or on the next. */
export function feedbackAfter(rules: Rules, clue: string, rest: string, convention: Convention): FeedbackReading {
  const { hasMarks, hasWhites } = feedbackRuleOf(rules);
  // Marks may start with a dot or a dash, which would otherwise be taken for a separator.
  const whole = /^(?:[-=]>|[\s,;|=:→])+(.*)/su.exec(rest)?.[1] ?? "";
  if (hasMarks && readMarks(whole, rules.pegs, convention)) return feedbackIn(rules, whole, convention);
  const dash = convention.isDashSeparator ? /^-(?=\s*[\p{L}\p{N}(]|\s+\S)\s*/u : /^-\s*(?=\p{L})/u;
  const text = rest.replace(SEPARATORS, "").replace(dash, "").replace(RESULT_LABEL, "");
  if (text === "") throw new InputError({ kind: "feedback-missing", board: rules, text: clue });
  if (!/^\d\d$/.test(text) || rules.pegs > 9 || !hasWhites) return feedbackIn(rules, text, convention);
  return { ...feedbackIn(rules, [...text].join(), convention), assumes: "packed" };
}

export function checkLeadingZeros(rules: Rules, code: string): void {
  const mayLead = rules.labels.includes("0") && hasShortLabels(rules) && !faultOf(rules, [0], "guesses");
  if (mayLead && /^(0|[1-9]\d*)$/.test(code) && code.length < rules.pegs)
    throw new InputError({ kind: "zeros-dropped", text: code, padded: code.padStart(rules.pegs, "0") });
}

/** With no separator, a code ends at its closing bracket, after a word a peg, or after its first word. */
export function intendedCode(rules: Rules, clue: string, rest?: string): string {
  const separator = /->|=>|[=:→]|\s[-–—]\s/.exec(clue);
  const before = clue.slice(0, separator?.index);
  // A separator may belong to the feedback, as in "bulls: 1".
  if (separator && (rest === undefined || /^[\s,\d]*$/.test(before.slice(clue.length - rest.length)))) return before;
  if (rest !== undefined) return clue.slice(0, clue.length - rest.length);
  const bracketed = /^(\[[^\]]*\]|\([^)]*\))/.exec(clue);
  if (bracketed) return bracketed[0];
  const words = [...clue.matchAll(/[^\s,;|]+/g)];
  const namesAPeg = words.slice(0, rules.pegs).map(([word]) => colorNamed(rules, word) !== undefined);
  const isSpelledOut =
    words.length > rules.pegs
      ? namesAPeg[0] || namesAPeg.slice(1).every(Boolean)
      : namesAPeg.every(Boolean) && words.length === rules.pegs;
  const last = words[isSpelledOut ? rules.pegs - 1 : 0];
  return clue.slice(0, last ? last.index + last[0].length : 0);
}
