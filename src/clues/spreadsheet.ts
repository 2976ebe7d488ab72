// Tables: a spreadsheet's export, Markdown, or columns lined up with spaces.

import { dsvFormat } from "d3-dsv";
import { InputError } from "../game/errors.ts";
import { at, range } from "../game/lists.ts";
import type { Assumption, Convention, Count } from "./keys.ts";
import { BEFORE_B, plainSigns, RED } from "./keys.ts";
import { phrasesOf } from "./sentence.ts";

/** Where a table keeps each part of a clue, as column indexes. */
export interface Header {
  readonly delimiter: string | undefined;
  readonly width: number;
  /** The columns of the code; several choices, if none is named as the guess. With none, the header only gives `order`. */
  readonly code: readonly (readonly number[])[];
  readonly isCodeNamed: boolean;
  /** Two counts, the blacks alone, or one column that holds all of the feedback. */
  readonly feedback: readonly number[];
  /** What those columns count, unless they hold all of the feedback. */
  readonly order: readonly Count[] | undefined;
  readonly assumes: Assumption | undefined;
}

const CODE_COLUMN = /^((my|your) )?(guess(es)?|code)$/;
/** These may head the guesses or their numbers. */
const ROW_COLUMN = /^(#|no\.?|nr\.?|n|rows?|turns?|rounds?|attempts?|try|clues?|numbers?)?$/;
const PEG_COLUMN = /^(peg|slot|pos|position|colou?r|guess|p|g|c)? ?(\d+)$/;
const FEEDBACK_COLUMN = /^(feedback|result|score|response|keys?|hint)$/;
const PLAIN_NAMES = /^(blacks?|bulls?|perfect|exact|whites?|cows?|imperfect|misplaced)$/;

function delimiterOf(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"/g, "");
  return line.startsWith("|") ? "|" : ["\t", ";", ",", "|"].find((delimiter) => unquoted.includes(delimiter));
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

/** Without a delimiter, columns are set apart by several spaces or else by one. */
function columnsOf(line: string, width = 3, delimiter = delimiterOf(line)): string[] {
  if (delimiter) return cellsOf(line, delimiter);
  const apart = line.trim().split(/\s{2,}/);
  return apart.length >= width ? apart : line.trim().split(/\s+/);
}

function namesIn(line: string): string[] {
  return columnsOf(line).map((cell) =>
    plainSigns(cell)
      .replace(/(?<=\p{L})[\s_-]+/gu, " ")
      .replace(/ (key )?(pegs?|match(es)?|count)$/, ""),
  );
}

/** What a column of this name counts. "Correct" alone depends on the other column. */
function countNamed(
  name: string,
  names: readonly string[],
  { signs, given }: Convention,
): Count | "correct" | undefined {
  const sign =
    name === "b" && !given.has(name) && names.some((other) => BEFORE_B.test(other)) ? "white" : signs.get(name);
  if (sign) return sign === "none" ? undefined : sign;
  if (/^(total|matches|common)$/.test(name)) return "total";
  const said = new Set(phrasesOf(name)?.map(({ phrase }) => phrase));
  // With a count in it, this is a riddle's sentence.
  if (said.has("count") || said.has("all")) return undefined;
  if (said.has("misplaced") || (said.has("placed") && said.has("not"))) return "white";
  if (said.has("placed")) return "black";
  // "Right color" is all the matches in some games, and only the whites in others.
  return said.size === 1 && said.has("right") && !/colou?r/.test(name) ? "correct" : undefined;
}

/** The header that a line is, if it names the feedback's columns. Throws if it names them only in part. */
export function readHeader(line: string, convention: Convention): Header | undefined {
  const delimiter = delimiterOf(line);
  const names = namesIn(line);
  const columns = range(names.length);
  const counts = names.map((name) => countNamed(name, names, convention));
  const find = (count: Count | "correct"): number | undefined => {
    const some = columns.filter((column) => counts[column] === count);
    const isPlain = (column: number): boolean =>
      convention.given.has(at(names, column)) || PLAIN_NAMES.test(at(names, column));
    return some.find(isPlain) ?? some[0];
  };
  const [black, white, correct] = [find("black"), find("white"), find("correct")];
  const named: [Count, number | undefined][] = [
    ["black", black ?? correct],
    ["white", white],
    ["total", find("total") ?? (black === undefined ? undefined : correct)],
  ];
  const found = named
    .flatMap(([count, column]) => (column === undefined ? [] : [{ count, column }]))
    .slice(0, 2)
    .sort((a, b) => a.column - b.column);
  const whole = names.findIndex((name) => FEEDBACK_COLUMN.test(name));
  const isCounted = found.length === 2 || (whole < 0 && found[0]?.count === "black");
  const feedback = isCounted ? found.map(({ column }) => column) : [whole];
  const others = columns.filter((column) => !feedback.includes(column) && names[column] !== "");
  const code = namedCode(names, others, found.length === 2);
  // "Guess 1234 1 bull 2 cows" is a clue.
  const hasNumbers = others.some((column) => /^\d+:?$/.test(at(names, column)) && !code?.includes(column));
  // Prose such as "Bulls and cows" is no header.
  const isLoose = found.length === 2 && (delimiter !== undefined || (names.length === 3 && others[0] === 0));
  if (feedback.includes(-1) || !(code || isLoose) || hasNumbers) return undefined;
  if (!delimiter && names.some((name) => /^(the|my|your)$/.test(name))) return undefined;
  const stray = others.find((column) => !code?.includes(column) && !ROW_COLUMN.test(at(names, column)));
  if (isCounted && found.length === 1 && stray !== undefined) throw unknownColumn(at(columnsOf(line), stray));
  const order = isCounted ? found.map(({ count }) => count) : undefined;
  const isRed = feedback.some((column) => RED.test(at(names, column)) && !convention.given.has(at(names, column)));
  return {
    delimiter,
    width: names.length,
    code: code ? [code] : others.length === 0 ? [] : [...others.map((column) => [column]).reverse(), others],
    isCodeNamed: code !== undefined,
    feedback,
    order,
    assumes: isRed
      ? "red"
      : order?.includes("total")
        ? "total"
        : isCounted && black === undefined && white === undefined
          ? "correct"
          : undefined,
  };
}

function namedCode(names: readonly string[], others: readonly number[], areCountsNamed: boolean): number[] | undefined {
  const pegs = others
    .map((column) => ({ column, slot: Number(PEG_COLUMN.exec(at(names, column))?.[2]) }))
    .filter(({ slot }) => slot >= 0)
    .sort((a, b) => a.slot - b.slot);
  // Bare numbers head the pegs only beside counts that are named in full: "1,2,3,4,B,W" is a clue.
  const areNamed = pegs.some(({ column }) => /^\D/.test(at(names, column)));
  const isCounting =
    areCountsNamed &&
    pegs.every(({ slot, column }, index) => slot === index + 1 && column === at(pegs, 0).column + index) &&
    names.filter((name) => PLAIN_NAMES.test(name)).length === 2;
  const hasPegs = pegs.length > 0 && (areNamed || (isCounting && pegs.length > 1));
  const whole =
    others.find((column) => CODE_COLUMN.test(at(names, column))) ??
    (hasPegs ? undefined : others.find((column) => names[column] === "attempt" && others.length === 1));
  return whole !== undefined && !(hasPegs && pegs.length > 1)
    ? [whole]
    : hasPegs
      ? pegs.map(({ column }) => column)
      : undefined;
}

function unknownColumn(name: string): InputError {
  return new InputError({ kind: "unknown-column", name });
}

/** Throws if a line that would be skipped as a title looks like the header of this row, whose numbers it may reorder. */
export function checkNotHeader(line: string, row: string, convention: Convention): void {
  const [cells, names] = [columnsOf(line).filter(Boolean), namesIn(line).filter(Boolean)];
  const isAligned = delimiterOf(line) !== undefined || /\S\s{2,}\S/.test(line);
  const speaksOfKeys = names.some((name) => countNamed(name, names, convention)) || /\b(place|position)\b/i.test(line);
  const isAsWide = cells.length >= 3 && cells.length === columnsOf(row).filter(Boolean).length;
  const isProse = /[.!?]$|\d{4}|\b(the|my|our|game|with|at|on|by|vs)\b/i.test(line);
  const hasColumns = isAligned || CODE_COLUMN.test(names[0] ?? "");
  // "Guess, Right color at the wrong place, …" is a header, for all its small words.
  const isHeader = hasColumns && (isProse ? isAligned && isAsWide && speaksOfKeys : isAsWide || speaksOfKeys);
  const unknown = names.findLastIndex((name) => !countNamed(name, names, convention));
  if (isHeader) throw unknownColumn(cells.at(unknown) ?? line);
}

/** The texts that may be the code, and the text of the feedback, taken from the columns that the header names. */
export function splitByHeader(header: Header, line: string): [codes: string[], feedback: string] {
  const cells = header.delimiter ? cellsOf(line, header.delimiter) : columnsOf(line, header.width, "");
  if (cells.slice(header.width).some(Boolean)) throw new InputError({ kind: "too-many-cells", width: header.width });
  const textOf = (columns: readonly number[]): string =>
    columns
      .map((column) => {
        const cell = cells[column];
        if (!cell) throw new InputError({ kind: "empty-cell", column });
        return cell === "-" && header.order ? "0" : cell;
      })
      .join(" ");
  const filled = header.code.filter((columns) => header.isCodeNamed || columns.every((column) => cells[column]));
  return [filled.map(textOf), textOf(header.feedback) + (header.order?.length === 1 ? " ?" : "")];
}
