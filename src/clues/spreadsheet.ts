// Tables: a spreadsheet's export, Markdown, or columns lined up with spaces. Each row is rewritten as a plain clue.

import { dsvFormat } from "d3-dsv";
import { InputError, located, locating } from "../game/errors.ts";
import { at, range } from "../game/lists.ts";
import { formatCode, parseGuess } from "../game/notation/code.ts";
import type { Refusal } from "../game/refusals.ts";
import type { Rules } from "../game/rules.ts";
import { checkLeadingZeros } from "./clue.ts";
import { codesIn } from "./codes.ts";
import type { NamedCounts } from "./count-names.ts";
import { countNamed, countsNamed, PLAIN_NAMES } from "./count-names.ts";
import type { Assumption, Convention } from "./keys.ts";
import { plainSigns } from "./keys.ts";
import type { Line } from "./lines.ts";
import type { Reader } from "./row-words.ts";

/** With no `order`, its one column holds all of the feedback. */
interface Header extends NamedCounts {
  readonly delimiter: string | undefined;
  readonly width: number;
  /** The columns of the code; several choices, if none is named as the guess. With none, the header only gives the order. */
  readonly code: readonly (readonly number[])[];
  readonly isCodeNamed: boolean;
  /** Those that tell games apart, and any that numbers the rows. */
  readonly game: readonly number[];
  readonly turn: number;
  readonly doubt: Refusal | undefined;
}

const GUESS_COLUMN = /^((my|your) )?guess(es)?$/;
const GAME_COLUMN =
  /^((game|player|puzzle|case|match|user)( ?(id|no\.?|#|name))?|name|who|secret( code)?|solution|answer|code)$/;
/** These may head the guesses or their numbers. */
const ROW_COLUMN = /^(#|no\.?|nr\.?|n|rows?|turns?|rounds?|attempts?|try|clues?|numbers?)$/;
const PEG_COLUMN = /^(peg|slot|pos|position|colou?r|guess|p|g|c)? ?(\d+)$/;
const FEEDBACK_COLUMN = /^(feedback|result|score|response|keys?|hint)( (key )?pegs)?$/;

export function withoutTables(
  { rules, convention }: Reader,
  all: readonly Line[],
): { lines: Line[]; assumed: Assumption[]; hasHeader: boolean } {
  let lines: Line[] = [];
  const headers: Header[] = [];
  for (const line of all) {
    const [header, last] = [readHeader(line, convention), headers.at(-1)];
    if (header?.isCodeNamed && !last)
      lines = lines.map((some) => ({
        ...some,
        isTitle: !/\d\W+\d\W*$/.test(some.text) || codesIn(rules, some.text).length === 0,
      }));
    if (header && (header.isCodeNamed || codesIn(rules, line.text).length === 0)) headers.push(header);
    else lines.push(last ? locating(line.place, () => asClue(rules, line, last)) : line);
  }
  return { lines, assumed: headers.flatMap(({ assumes }) => assumes ?? []), hasHeader: headers.length > 0 };
}

function asClue(rules: Rules, line: Line, header: Header): Line {
  const { delimiter, width, columns, doubt } = header;
  const order = header.order.length === 2 ? header.order : (["black", "white"] as const);
  const cells = delimiter ? cellsOf(line.text, delimiter) : columnsOf(line.text, width, "");
  const choices = header.code.map((some) => some.map((column) => cells[column] ?? "").join(" "));
  const isWhole = (text: string): boolean => codesIn(rules, text)[0]?.end === text.length;
  const isFree =
    choices.length === 0 ||
    (delimiter ? !line.text.includes(delimiter) : cells.length !== width || !choices.some(isWhole));
  if (isFree) return { ...line, order, doubt };
  if (cells.slice(width).some(Boolean)) throw new InputError({ kind: "too-many-cells", width });
  const code = choices.find(isWhole) ?? at(choices, 0);
  checkLeadingZeros(rules, code);
  const found = codesIn(rules, code)[0]?.code;
  const guess = isWhole(code) && found && !(found instanceof InputError) ? found : parseGuess(rules, code);
  const counts = columns.map((column) => (cells[column] === "-" && header.order.length > 0 ? "0" : cells[column]));
  const empty = columns.find((column) => !cells[column]);
  const turn =
    /^\d{1,2}$/.test(cells[header.turn] ?? "") && cells[header.turn] !== code ? `Row ${cells[header.turn]}: ` : "";
  return {
    ...line,
    text: `${turn}[${formatCode(rules, guess)}] = ${counts.join(" ")}${header.order.length === 1 && !doubt ? " ?" : ""}`,
    order,
    game:
      header.game
        .map((column) => cells[column])
        .join("\t")
        .replace(/^\s+$/, "") || undefined,
    doubt: doubt ?? (empty === undefined ? undefined : located(line.place, { kind: "empty-cell", column: empty })),
  };
}

function delimiterOf(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"/g, "");
  return line.startsWith("|") ? "|" : ["\t", ";", ",", "|"].find((delimiter) => unquoted.includes(delimiter));
}

/** The cells of one line, without the marks by which a spreadsheet keeps digits as text. */
function cellsOf(line: string, delimiter: string): string[] {
  return (dsvFormat(delimiter).parseRows(line)[0] ?? []).map((cell) =>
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

/** The header that a line is, if it names the feedback's columns. */
function readHeader({ text, place }: Line, convention: Convention): Header | undefined {
  if (!/\p{L}/u.test(text)) return undefined;
  const delimiter = delimiterOf(text);
  const names = namesIn(text);
  const counts = countsNamed(names, convention);
  const whole = names.findIndex((name) => FEEDBACK_COLUMN.test(name));
  const areBoth = counts.order.length === 2;
  const isCounted = areBoth || (whole < 0 && counts.order[0] === "black");
  const feedback = isCounted ? counts : { columns: [whole], order: [], assumes: undefined };
  const others = range(names.length).filter((column) => !feedback.columns.includes(column) && names[column] !== "");
  const code = namedCode(names, others, areBoth);
  const rest = others.filter((column) => !code?.includes(column));
  // "Guess 1234 1 bull 2 cows" is a clue, and prose such as "Bulls and cows" is no header.
  const isProse =
    rest.some((column) => /^\d+:?$|\d\W?\d\W?\d/.test(at(names, column))) ||
    (!delimiter && names.some((name) => /^(the|my|your)$/.test(name)));
  const isLoose = areBoth && (delimiter !== undefined || (names.length === 3 && others[0] === 0));
  if (feedback.columns.includes(-1) || !(code || isLoose) || isProse) return undefined;
  const named = (pattern: RegExp): number[] => rest.filter((column) => pattern.test(at(names, column)));
  const [game, turns] = [named(GAME_COLUMN), named(ROW_COLUMN)];
  const unknown = rest.filter((column) => !game.includes(column) && !turns.includes(column));
  const stray = isCounted && !areBoth ? columnsOf(text)[unknown[0] ?? -1] : undefined;
  const singles = [...unknown.toReversed(), ...turns].map((column) => [column]);
  return {
    ...feedback,
    delimiter,
    width: names.length,
    code: code
      ? [code]
      : unknown.length > 2
        ? [unknown, ...singles]
        : unknown.length > 1
          ? [...singles, unknown]
          : singles,
    isCodeNamed: code !== undefined,
    game,
    turn: turns[0] ?? -1,
    doubt: stray === undefined ? undefined : located(place, { kind: "unknown-column", name: stray }),
  };
}

/** Beside a column of guesses, one that is called "code" holds the secret. */
function namedCode(names: readonly string[], others: readonly number[], areCountsNamed: boolean): number[] | undefined {
  const pegs = others
    .map((column) => ({ column, slot: Number(PEG_COLUMN.exec(at(names, column))?.[2]) }))
    .filter(({ slot }) => slot >= 0)
    .sort((a, b) => a.slot - b.slot);
  // Bare numbers head the pegs only beside counts that are named in full: "1,2,3,4,B,W" is a clue.
  const isCounting =
    areCountsNamed &&
    pegs.every(({ slot, column }, index) => slot === index + 1 && column === at(pegs, 0).column + index) &&
    names.filter((name) => PLAIN_NAMES.test(name)).length === 2;
  const hasPegs = pegs.some(({ column }) => /^\D/.test(at(names, column))) || (isCounting && pegs.length > 1);
  const find = (pattern: RegExp): number | undefined => others.find((column) => pattern.test(at(names, column)));
  const whole =
    find(GUESS_COLUMN) ?? find(others.length === 1 ? /^((my|your) )?code$|^attempt$/ : /^((my|your) )?code$/);
  if (hasPegs && (pegs.length > 1 || whole === undefined)) return pegs.map(({ column }) => column);
  return whole === undefined ? undefined : [whole];
}

/** Bare numbers are read by position, so a line that looks like their header must not pass for a title. */
export function doubtAboutHeader({ text, place }: Line, row: string, convention: Convention): Refusal | undefined {
  const [cells, names] = [columnsOf(text).filter(Boolean), namesIn(text).filter(Boolean)];
  const isAligned = delimiterOf(text) !== undefined || /\S\s{2,}\S/.test(text);
  const speaksOfKeys = names.some((name) => countNamed(name, names, convention)) || /\b(place|position)\b/i.test(text);
  const isAsWide = cells.length >= 3 && cells.length === columnsOf(row).filter(Boolean).length;
  const isProse = /[.!?]$|\d{4}|^\P{L}*$|\b(the|my|our|game|with|at|on|by|vs)\b/iu.test(text);
  const hasColumns = isAligned || /^(guess|code)/.test(names[0] ?? "");
  // "Guess, Right color at the wrong place, …" is a header, for all its small words.
  const isHeader = hasColumns && (isProse ? isAligned && isAsWide && speaksOfKeys : isAsWide || speaksOfKeys);
  const name = cells.at(names.findLastIndex((some) => !countNamed(some, names, convention))) ?? text;
  return isHeader ? located(place, { kind: "unknown-column", name }) : undefined;
}
