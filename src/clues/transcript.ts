import type { Code } from "../game/code.ts";
import { attempt, InputError, located, locating } from "../game/errors.ts";
import { parseGuess } from "../game/notation/code.ts";
import { LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Place } from "../game/refusals.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { clueReading } from "./clue.ts";
import { parseFeedback } from "./feedback-reader.ts";

const FEEDBACK_LINE = /^You have \d+ perfect matches(\.| and \d+ imperfect matches(\.?|: [BW.]+))$/;
const BOARD_ROW = /^│ ?( ?\d+) ?│([^│]+)│([●○·?\d ]+|[BW. ]+)│/;
/** The line under a row whose key pegs go by slot. */
const MARKS_LINE = /^│ +│([●○· ]+)│$/;

/** A row as `solve --secret` and `review` print it. */
const LISTED_ROW = /^(\d+) {2}([^●○·?│]+) ([●○·?]+|[BW.]+) {2}(?:codes |\d+ black|black under|white under|no key peg)/;

/** Whether the lines are those of a puzzle, whose first rows were given and not played. */
export function isPuzzleTranscript(lines: readonly string[]): boolean {
  return lines.some((line) =>
    /^\s*(Exactly one code fits the given rows|Mastermind: .{1,40}, puzzle)/.test(line.slice(0, 100)),
  );
}

/** The rows of a pasted terminal game, plain or drawn, or undefined if the lines are not one. */
export function readTranscript(rules: Rules, pasted: readonly string[]): Clue[] | undefined {
  const lines = pasted.map((line) => line.trim().slice(0, LONGEST_LINE)).map(withMarksBeside);
  if (lines.some((line) => BOARD_ROW.test(line))) return readDrawnRows(rules, lines, BOARD_ROW);
  if (lines.some((line) => LISTED_ROW.test(line))) return readDrawnRows(rules, lines, LISTED_ROW);
  if (lines.some((line) => FEEDBACK_LINE.test(line))) return readPlainRows(rules, lines);
  return undefined;
}

function withMarksBeside(line: string, index: number, lines: readonly string[]): string {
  const below = MARKS_LINE.exec(lines[index + 1] ?? "")?.[1];
  return below
    ? `${line}${below.replace(/[●○·]/g, (key) => ({ "●": "B", "○": "W" })[key] ?? ".").replaceAll(" ", "")}│`
    : line;
}

/** Drawn key pegs that are not under their slots give counts alone, whatever the rules. */
function feedbackText(keys: string): string {
  if (/[\dBW.]/.test(keys)) return keys.replace(/^ *(\d+)● +\?○ *$/, "$1,?");
  const count = (key: string): number => keys.split(key).length - 1;
  return `${count("●")},${keys.includes("?") ? "?" : count("○")}`;
}

/** The board is drawn again after each guess, so the last drawing holds every row. */
function readDrawnRows(rules: Rules, lines: readonly string[], pattern: RegExp): Clue[] {
  let clues: Clue[] = [];
  for (const [index, line] of lines.entries()) {
    const [, row, code, keys] = pattern.exec(line) ?? [];
    if (!code || !keys) continue;
    if (Number(row) === 1) clues = [];
    if (Number(row) !== clues.length + 1)
      throw new InputError(located(lineAt(index), { kind: "drawn-row-missing", row: clues.length + 1 }));
    const guess = pastedGuess(rules, code, index);
    clues.push(locating(lineAt(index), () => clueReading(guess, parseFeedback(rules, feedbackText(keys)))));
  }
  return clues;
}

/** The game answers a guess at once, so each feedback line belongs to the line just above it. */
function readPlainRows(rules: Rules, lines: readonly string[]): Clue[] {
  const clues: Clue[] = [];
  let above = -1;
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("#")) continue;
    if (FEEDBACK_LINE.test(line)) {
      const feedback = locating(lineAt(index), () =>
        parseFeedback(rules, line.replace(/^You have (\d+) perfect matches\.$/, "$1,?")),
      );
      if (clues.at(-1)?.black === rules.pegs) throw new InputError(located(lineAt(index), { kind: "second-game" }));
      const guess = guessAbove(rules, lines[above] ?? "", above, index);
      clues.push(locating(lineAt(index), () => clueReading(guess, feedback)));
    }
    above = index;
  }
  return clues;
}

function guessAbove(rules: Rules, line: string, index: number, feedbackIndex: number): Code {
  const read = (): Code => pastedGuess(rules, line.replace(/^>/, ""), index);
  const isProse = /[.!]$/.test(line) && attempt(read) instanceof InputError;
  if (index >= 0 && !isProse) return read();
  throw new InputError(located(lineAt(feedbackIndex), { kind: "feedback-without-guess" }));
}

/** The game accepted this guess, so a refusal most likely means that it had other rules. */
function pastedGuess(rules: Rules, text: string, index: number): Code {
  return locating({ kind: "line-of-other-rules", number: index + 1 }, () => parseGuess(rules, text));
}

function lineAt(index: number): Place {
  return { kind: "line", number: index + 1 };
}
