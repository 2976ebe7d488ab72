import { InputError, quote } from "../errors.ts";
import type { Clue } from "../rows.ts";
import type { Rules } from "../rules.ts";
import { colorNamed, formatCode, parseCode } from "./code.ts";
import { formatFeedback } from "./feedback.ts";
import { parseFeedback } from "./feedback-reader.ts";

/**
 * Reads "0011=1,2", also written with a colon, an arrow or a space between code and feedback.
 * @post The guess is legal and the feedback possible under the rules.
 */
export function parseClue(rules: Rules, text: string): Clue {
  const [code, feedback] = splitClue(rules, text);
  return { guess: parseCode(rules, code), ...parseFeedback(rules, feedback) };
}

/**
 * Writes a clue as "0 0 1 1=1,2".
 * @pre The guess is legal under the rules.
 * @post `parseClue` reads it back.
 */
export function formatClue(rules: Rules, clue: Clue): string {
  return `${formatCode(rules, clue.guess)}=${formatFeedback(clue)}`;
}

export const CLUE_SEPARATOR = /->|=>|[=:→]/;

/** The text of the code and the text of the feedback. */
export function splitClue(rules: Rules, text: string): [code: string, feedback: string] {
  const clue = text.normalize("NFKC").trim();
  const separator = CLUE_SEPARATOR.exec(clue);
  const end = separator?.index ?? codeEnd(rules, clue);
  const feedback = clue.slice(end + (separator?.[0].length ?? 0)).replace(/^[\s,]+/, "");
  if (feedback === "") throw new InputError(`${quote(clue)} lacks its feedback: write a clue as CODE=BLACK,WHITE.`);
  return [clue.slice(0, end), feedback];
}

/** With no separator, a code ends at its closing bracket, after a word a peg, or after its only word. */
function codeEnd(rules: Rules, clue: string): number {
  const bracketed = /^(\[[^\]]*\]|\([^)]*\))/.exec(clue);
  if (bracketed) return bracketed[0].length;
  const words = [...clue.matchAll(/[^\s,]+/g)];
  const namesAPeg = words.slice(0, rules.pegs).map(([word]) => colorNamed(rules, word) !== undefined);
  const isSpelledOut =
    words.length > rules.pegs
      ? namesAPeg[0] || namesAPeg.slice(1).every(Boolean)
      : namesAPeg.every(Boolean) && words.length === rules.pegs;
  const last = words[isSpelledOut ? rules.pegs - 1 : 0];
  return last ? last.index + last[0].length : 0;
}
