// One text may hold several games: two players', a contest's cases, or an example beside the puzzle.

import { InputError, located } from "../game/errors.ts";
import { at, groupBy } from "../game/lists.ts";
import { fits } from "../game/rows.ts";
import { withoutDates } from "./codes.ts";
import type { Line } from "./lines.ts";
import { LABEL_WORD } from "./row-words.ts";
import type { FoundRow } from "./rows.ts";

export interface Labelled {
  readonly row: FoundRow;
  readonly line: Line;
  /** What stands before its code, and the lines of no row since the row before. */
  readonly label: string;
  readonly between: readonly Line[];
}

const NAMED = /\b(game|player|team|case|puzzle|riddle|lock|set|test|p)\W{0,2}(\d+|(?<=\s)[ab]|one|two|three)\b/i;
const FRESH =
  /\b(new|another|next|second|third|other) (game|puzzle|riddle)\b|play again|(answer|solution|secret)( was| is|:)+ \d\W?\d/i;
const EXAMPLE = /\b(example|sample|e\.g)\b( \d)?/i;

function numberOf({ label }: Labelled): number {
  return Number(/\d+/.exec(withoutDates(label).replace(NAMED, ""))?.[0]);
}

/** Whether the rows' numbers count up from the start, or down to the end. */
export function countsFrom(rows: readonly Labelled[]): boolean {
  const numbers = rows.map(numberOf);
  const [first = 0] = numbers;
  const step = first > 1 ? -1 : 1;
  const isNext = (number: number, index: number): boolean =>
    number === first || number === at(numbers, index - 1) + step;
  return (
    numbers[1] !== first &&
    numbers.every((number, index) => index === 0 || isNext(number, index)) &&
    (step > 0 || numbers.at(-1) === 1)
  );
}

export function gamesOf(rows: readonly Labelled[]): FoundRow[][] {
  const isCounted = rows.some((row, index) => countAbove(row) !== index + 1);
  const cases = splitBefore(
    rows,
    (row) => (isCounted && countAbove(row) !== undefined) || row.between.some(({ text }) => FRESH.test(text)),
  );
  for (const some of isCounted ? cases : []) {
    const [count, line] = [countAbove(at(some, 0)), at(some, 0).between.at(-1)];
    if (line && count !== undefined && count !== some.length)
      throw new InputError(located(line.place, { kind: "miscounted", count, rows: some.length }));
  }
  return cases
    .flatMap(byName)
    .flatMap(bySpeaker)
    .flatMap((some) => splitBefore(some, (row, earlier) => isRestart(row, earlier) || followsWin(row, earlier)))
    .map((game) => game.map(({ row }) => row));
}

export function splitBefore<T>(rows: readonly T[], startsGame: (row: T, earlier: readonly T[]) => boolean): T[][] {
  const games: T[][] = [];
  for (const row of rows) {
    const game = games.at(-1);
    if (game && !startsGame(row, game)) game.push(row);
    else games.push([row]);
  }
  return games;
}

/** A contest's input counts each case's rows on the line above them. */
function countAbove({ between }: Labelled): number | undefined {
  const line = between.at(-1);
  const digits = line && !line.isTitle ? /^[\s"]*(\d+)[\s,;"]*$/.exec(line.text)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** A heading holds until the next one, but an example only as far as its paragraph goes. */
function byName(rows: readonly Labelled[]): Labelled[][] {
  const nameIn = (text: string): string | undefined => (EXAMPLE.exec(text) ?? NAMED.exec(text))?.[0].toLowerCase();
  let heading: string | undefined;
  const lines = groupBy(rows, ({ line }) => line);
  // Two players may stand side by side, each in a column.
  const hasColumns = lines.size > 1 && [...lines].every(([{ text }, { length }]) => length === 2 && /[|\t]/.test(text));
  const named = groupBy(rows, (row) => {
    const { line, between } = row;
    const [first] = lines.get(line) ?? [];
    if (EXAMPLE.test(heading ?? "") && (line.isAfterBlank || between.length > 0)) heading = undefined;
    heading = between.map(({ text }) => nameIn(text.slice(0, 60))).findLast(Boolean) ?? heading;
    return hasColumns
      ? row === first
      : (line.game ?? nameIn(row.label) ?? nameIn(EXAMPLE.exec(line.text)?.[0] ?? "") ?? heading);
  });
  return [...named.values()];
}

/** A name, or a bare number, at the start of a row. */
function speakerOf({ label }: Labelled): string | undefined {
  const [, name] = /^\W*(\p{Lu}\p{Ll}+|\d+(?=[\s,;|]+(\d+\W+)?$))/u.exec(label.replace(/^\W*\d+[.)] /, "")) ?? [];
  return name && !LABEL_WORD.test(name) ? name : undefined;
}

/** Labels that all differ, such as "First" and "Second", name rows and not players. */
function bySpeaker(rows: readonly Labelled[]): Labelled[][] {
  const groups = [...groupBy(rows, speakerOf)];
  const isNumber = /\d/.test(groups[0]?.[0] ?? "");
  const isApart = isNumber
    ? groups.every(([, { length }]) => length > 1) && !countsFrom(rows)
    : groups.length < rows.length &&
      (groups.every(([, { length }]) => length > 1) || speakerOf(at(rows, 0)) === speakerOf(at(rows, groups.length)));
  return isApart && groups.every(([key]) => key) ? groups.map(([, some]) => some) : [[...rows]];
}

function isRestart(row: Labelled, earlier: readonly Labelled[]): boolean {
  return numberOf(row) === numberOf(at(earlier, 0)) && numberOf(row) !== numberOf(at(earlier, earlier.length - 1));
}

/** Rows after a win are the same game's only if they are about the same code. */
function followsWin({ row: { guess, feedback } }: Labelled, earlier: readonly Labelled[]): boolean {
  const won = earlier.find(({ row }) => row.feedback?.black === guess.length)?.row;
  return Boolean(won && (!feedback || !fits(won.guess, { guess, ...feedback })));
}
