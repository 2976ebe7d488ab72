import type { Code } from "../code.ts";
import { attempt, InputError, locating } from "../errors.ts";
import type { Clue } from "../rows.ts";
import type { Rules } from "../rules.ts";
import { parseCode } from "./code.ts";
import { parseFeedback } from "./feedback.ts";

const FEEDBACK_LINE = /^You have \d+ perfect matches and \d+ imperfect matches\.?$/;
const BOARD_ROW = /^│ ?( ?\d+) ?│([^│]+)│([●○·\d ]+)│/;

/** The rows of a pasted terminal game, plain or drawn, or undefined if the lines are not one. */
export function readTranscript(rules: Rules, pasted: readonly string[]): Clue[] | undefined {
  const lines = pasted.map((line) => line.trim());
  if (lines.some((line) => BOARD_ROW.test(line))) return readDrawnRows(rules, lines);
  if (lines.some((line) => FEEDBACK_LINE.test(line))) return readPlainRows(rules, lines);
  return undefined;
}

/** The board is drawn again after each guess, so the last drawing holds every row. */
function readDrawnRows(rules: Rules, lines: readonly string[]): Clue[] {
  let clues: Clue[] = [];
  for (const [index, line] of lines.entries()) {
    const [, row, code, keys] = BOARD_ROW.exec(line) ?? [];
    if (!code || !keys) continue;
    if (Number(row) === 1) clues = [];
    locating(`Line ${index + 1}`, () => {
      if (Number(row) !== clues.length + 1)
        throw new InputError(`Row ${clues.length + 1} of the board is missing above it.`);
      clues.push({ guess: pastedGuess(rules, code), ...parseFeedback(rules, keys) });
    });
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
      const feedback = locating(`Line ${index + 1}`, () => parseFeedback(rules, line));
      if (clues.at(-1)?.black === rules.pegs)
        throw new InputError(`Line ${index + 1}: A second game starts; give one at a time.`);
      clues.push({ guess: guessAbove(rules, lines[above] ?? "", above, index), ...feedback });
    }
    above = index;
  }
  return clues;
}

function pastedGuess(rules: Rules, text: string): Code {
  const guess = attempt(() => parseCode(rules, text));
  if (guess instanceof InputError)
    throw new InputError(`${guess.message.slice(0, -1)}; were the game's rules different?`);
  return guess;
}

function guessAbove(rules: Rules, line: string, index: number, feedbackIndex: number): Code {
  const guess = attempt(() => pastedGuess(rules, line.replace(/^>/, "")));
  if (!(guess instanceof InputError)) return guess;
  if (index >= 0 && !/[.!]$/.test(line)) throw new InputError(`Line ${index + 1}: ${guess.message}`);
  throw new InputError(`Line ${feedbackIndex + 1}: This feedback has no guess above it; paste the typed lines too.`);
}
