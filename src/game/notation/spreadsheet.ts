import { dsvFormat } from "d3-dsv";
import { InputError } from "../errors.ts";
import { BLACK_WORDS, WHITE_WORDS } from "./feedback-reader.ts";

/** Where a spreadsheet keeps each part of a clue, as column indexes. */
export interface Header {
  readonly delimiter: string | undefined;
  readonly width: number;
  readonly code: readonly number[];
  /** Black and then white, or one column that holds both. */
  readonly feedback: readonly number[];
  readonly blacksOnly: boolean;
}

const CODE_COLUMN = /^((my|your) )?(guess(es)?|code|attempt)$/;
const PEG_COLUMN = /^(peg|slot|pos|position|colou?r|guess|p|g|c)? ?(\d+)$/;
const FEEDBACK_COLUMN = /^(feedback|result|score|response|keys?)$/;

function delimiterOf(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"/g, "");
  return ["\t", ";", ",", "|"].find((delimiter) => unquoted.includes(delimiter));
}

/** The cells of one line, without the marks by which a spreadsheet keeps digits as text. */
export function cellsOf(line: string, delimiter = delimiterOf(line)): string[] {
  const cells = delimiter ? (dsvFormat(delimiter).parseRows(line)[0] ?? []) : [line];
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^=?"(.*)"$|^'(.*?)'?$/s, "$1$2")
      .replace(/^(\d+)\.0+$/, "$1"),
  );
}

/** The header that a line is, if it names a column of blacks or of feedback and one for the code. */
export function readHeader(line: string): Header | undefined {
  const delimiter = delimiterOf(line);
  const names = (delimiter ? cellsOf(line) : line.trim().split(/\s+/)).map((cell) =>
    cell
      .toLowerCase()
      .replace(/[\s_-]+/g, " ")
      .replace(/ (key )?(pegs?|match(es)?|count)$/, ""),
  );
  const find = (words: RegExp, letter = words): number =>
    names.findIndex((name) => words.test(name) || letter.test(name));
  const black = find(BLACK_WORDS, /^b$/);
  const white = find(WHITE_WORDS, /^w$/);
  const whole = find(CODE_COLUMN);
  const pegs = names
    .map((name, column) => ({ column, slot: Number(PEG_COLUMN.exec(name)?.[2]) }))
    .filter(({ slot }) => slot >= 0)
    .sort((a, b) => a.slot - b.slot);
  const feedback = black >= 0 ? [black, white].filter((column) => column >= 0) : [find(FEEDBACK_COLUMN)];
  // Bare numbers head the pegs only beside named counts: "0,1,2,3,1,black" is a clue.
  const pegsAreNamed = pegs.some(({ column }) => /^\D/.test(names[column] ?? ""));
  const countsAreNamed = Math.abs(black - white) === 1 && Math.min(black, white) >= 0 && !names.includes("red");
  const isCounting = pegs.every(({ slot }, index) => slot === index + 1);
  const hasPegs =
    pegs.length > 0 && (pegsAreNamed || (countsAreNamed && isCounting && !/^[bw]$/.test(names[black] ?? "")));
  if (feedback.includes(-1) || (whole < 0 && !hasPegs)) return undefined;
  const code = whole >= 0 && !(hasPegs && pegs.length > 1) ? [whole] : pegs.map(({ column }) => column);
  return {
    delimiter,
    width: names.length,
    code,
    feedback,
    blacksOnly: black >= 0 && white < 0 && names.length === code.length + 1,
  };
}

/** The text of the code and the text of the feedback, taken from the columns that the header names. */
export function splitByHeader(header: Header, line: string): [code: string, feedback: string] {
  const cells = header.delimiter ? cellsOf(line, header.delimiter) : line.trim().split(/\s+/);
  if (cells.slice(header.width).some(Boolean)) {
    throw new InputError(
      `There are more cells than the header's ${header.width}; put a code with separators in quotes.`,
    );
  }
  const textOf = (columns: readonly number[]): string =>
    columns
      .map((column) => {
        const cell = cells[column];
        if (!cell)
          throw new InputError(`Column ${column + 1} is empty; write 0 for no key pegs, or ? for unknown whites.`);
        return cell;
      })
      .join(" ");
  return [textOf(header.code), textOf(header.feedback) + (header.blacksOnly ? " ?" : "")];
}
