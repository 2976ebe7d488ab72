import { attempt, InputError, locating, quote } from "../errors.ts";
import { at } from "../lists.ts";
import type { Clue } from "../rows.ts";
import type { Rules } from "../rules.ts";
import { CLUE_SEPARATOR, splitClue } from "./clue.ts";
import { colorNamed, hasShortLabels, parseCode } from "./code.ts";
import { parseFeedback, readFeedback } from "./feedback-reader.ts";
import { cellsOf, type Header, readHeader, splitByHeader } from "./spreadsheet.ts";
import { checkClueCount, LARGEST_CLUE_FILE, LONGEST_LINE, TOO_LARGE_CLUE_FILE, TOO_LONG_LINE } from "./text-input.ts";
import { readTranscript } from "./transcript.ts";

const MOST_TITLE_LINES = 20;

/**
 * Reads a clue a line, a spreadsheet's export, or a pasted transcript of the terminal game.
 * @pre The text is at most 1 MiB and has at most 1,000 clues.
 * @post Every clue is valid under the rules; otherwise an InputError names the line at fault.
 */
export function parseClues(rules: Rules, text: string): Clue[] {
  if (text.length > LARGEST_CLUE_FILE) throw new InputError(TOO_LARGE_CLUE_FILE);
  const lines = text
    .normalize("NFKC")
    .replaceAll("\uFEFF", "")
    .split(/\r\n|\r|\n/);
  const clues = readTranscript(rules, lines) ?? readClueLines(rules, lines);
  checkClueCount(clues.length);
  return clues;
}

function readClueLines(rules: Rules, lines: readonly string[]): Clue[] {
  const clues: Clue[] = [];
  let header: Header | undefined;
  // What comes before the first clue and cannot be read is a title if a header follows, or if it looks like one.
  const unread: { refusal: InputError; line: string }[] = [];
  for (const [index, whole] of lines.entries()) {
    const line = withoutComment(whole);
    if (/^[\s,;"]*$|^sep=.?$|^```\w*$/.test(line)) continue;
    const result = attempt(() => locating(`Line ${index + 1}`, () => readLine(rules, line, header)));
    if (result instanceof InputError) {
      if (header || clues.length > 0) throw result;
      if (unread.push({ refusal: result, line }) > MOST_TITLE_LINES) throw at(unread, 0).refusal;
    } else if ("guess" in result) {
      const mistyped = header || clues.length > 0 ? undefined : unread.find((some) => !isTitle(rules, some.line));
      if (mistyped) throw mistyped.refusal;
      checkClueCount(clues.push(result));
    } else header = result;
  }
  if (unread[0] && !header && clues.length === 0) throw unread[0].refusal;
  return clues;
}

/** A "#" starts no comment where it heads a column of row numbers, or a spreadsheet's error such as #REF!. */
function withoutComment(line: string): string {
  const isHeader = /^#[,;\t]/.test(line) && readHeader(line);
  const isBrokenCell = /(^|[,;\t])"?#(N\/A|(VALUE|REF|DIV\/0|NUM|NULL)!|NAME\?)/.test(line);
  return (isHeader || isBrokenCell ? line : line.replace(/^\s*"#.*|#.*/s, "")).trimEnd();
}

function readLine(rules: Rules, line: string, header: Header | undefined): Clue | Header {
  if (line.length > LONGEST_LINE) throw new InputError(TOO_LONG_LINE);
  const newHeader = readHeader(line);
  if (newHeader) return newHeader;
  const [code, feedback] = header
    ? splitByHeader(header, line)
    : splitClue(rules, cellsOf(line).filter(Boolean).join(" "));
  checkLeadingZeros(rules, code.trim());
  return { guess: parseCode(rules, code), ...parseFeedback(rules, feedback) };
}

/** A mistyped first clue must not pass for a title, so a title neither starts like a code nor ends like feedback. */
function isTitle(rules: Rules, line: string): boolean {
  if (line.length > LONGEST_LINE) return false;
  const words = line.split(new RegExp(`[\\s,;"]+|${CLUE_SEPARATOR.source}`)).filter(Boolean);
  const [first = "", second = ""] = words;
  const isSpelledOut = [first, second].every((word) => colorNamed(rules, word) !== undefined);
  const startsLikeCode = isSpelledOut || !(attempt(() => parseCode(rules, first)) instanceof InputError);
  const endings = [words.slice(-1).join(), words.slice(-2).join(" ")];
  const endsLikeFeedback = endings.some((ending) => !/^\d$/.test(ending) && attempt(() => readFeedback(ending)));
  return /\p{L}/u.test(line) && !line.includes("=") && !startsLikeCode && !endsLikeFeedback;
}

function checkLeadingZeros(rules: Rules, code: string): void {
  if (
    !/^(0|[1-9]\d*)$/.test(code) ||
    code.length >= rules.pegs ||
    !rules.labels.includes("0") ||
    !hasShortLabels(rules)
  )
    return;
  const padded = code.padStart(rules.pegs, "0");
  throw new InputError(
    `${quote(code)} is too short; if a spreadsheet dropped its leading zeros, write ${padded} as text.`,
  );
}
