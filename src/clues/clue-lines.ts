// Reads clues line by line, and decides which lines are something else.

import { attempt, InputError, located } from "../game/errors.ts";
import { at } from "../game/lists.ts";
import { formatCode } from "../game/notation/code.ts";
import { checkClueCount, LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Clue } from "../game/rows.ts";
import { plainClue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { readFeedback } from "./feedback-reader.ts";
import type { Assumption, Convention } from "./keys.ts";
import type { RowReading } from "./row-reader.ts";
import { freeRow, isContinuation, loneCode, startsWithCode, tableRow } from "./row-reader.ts";
import type { Header } from "./spreadsheet.ts";
import { cellsOf, checkNotHeader, readHeader } from "./spreadsheet.ts";
import type { Line } from "./surroundings.ts";
import { isHarmless, isProse, stagesOf } from "./surroundings.ts";

export interface LinesReading {
  readonly clues: readonly Clue[];
  readonly assumed: ReadonlySet<Assumption>;
  /** Titles and other prose. */
  readonly skipped: readonly Line[];
}

/** A refusal that knows how far the reading got, in clues, so that of several tries the best can be reported. */
export class LineError extends InputError {
  constructor(
    { place }: Line,
    cause: InputError,
    readonly progress: number,
  ) {
    super(located(place, cause.refusal));
  }
}

const MOST_SKIPPED = 60;
/** A row's feedback may go on for this many more lines. */
const MOST_WRAPPED = 3;

type Row = RowReading & { readonly line: Line };

/** Lines numbered with "#" are comments where the other lines have clues, and otherwise they are the clues. */
export function readLines(rules: Rules, lines: readonly Line[], convention: Convention): LinesReading {
  const [signed, plain] = [lines.filter((line) => line.hasRowSign), lines.filter((line) => !line.hasRowSign)];
  const reading = signed.length > 0 ? attempt(() => new LineReader(rules, convention, false).read(plain)) : undefined;
  if (reading && !(reading instanceof InputError) && reading.clues.length > 0)
    return { ...reading, skipped: [...reading.skipped, ...signed] };
  return new LineReader(rules, convention, false).read(lines);
}

/** Each of these must be a clue. */
export function readTyped(rules: Rules, lines: readonly Line[], convention: Convention): LinesReading {
  return new LineReader(rules, convention, true).read(lines);
}

class LineReader {
  private readonly rows: Row[] = [];
  private skipped: { line: Line; refusal: LineError; isProse: boolean }[] = [];
  private header: Header | undefined;
  private count: { line: Line; refusal: LineError } | undefined;

  constructor(
    private readonly rules: Rules,
    private convention: Convention,
    private readonly areTyped: boolean,
  ) {}

  read(lines: readonly Line[]): LinesReading {
    for (let index = 0; index < lines.length; ) index += this.readAt(lines, index);
    this.checkNumbers();
    const [first] = this.skipped;
    if (first && !this.header?.isCodeNamed && this.rows.length === 0)
      throw (this.skipped.find(({ isProse }) => !isProse) ?? first).refusal;
    const assumed = [this.header, ...this.rows].flatMap((some) => some?.assumes ?? []);
    if (!this.header && this.rows.length > 0 && this.convention.order[0] === "white") assumed.push("legend");
    return {
      clues: this.rows.map(plainClue),
      assumed: new Set([...assumed, ...(this.rows.some(({ otherwise }) => otherwise) ? ["numbered" as const] : [])]),
      skipped: this.skipped.map(({ line }) => line),
    };
  }

  /** Reads the header, row or prose that starts at a line, and returns how many lines that was. */
  private readAt(lines: readonly Line[], index: number): number {
    const line = at(lines, index);
    if (line.text.length > LONGEST_LINE)
      throw new LineError(line, new InputError({ kind: "line-too-long" }), this.rows.length);
    const header = this.areTyped ? undefined : attempt(() => readHeader(line.text, this.convention));
    if (header instanceof InputError) throw new LineError(line, header, this.rows.length + 1);
    const later = this.areTyped
      ? []
      : lines.slice(index + 1, index + 1 + MOST_WRAPPED).filter(({ text }) => text.length <= LONGEST_LINE);
    const wrapped = header ? undefined : this.wrappedRow(line, later);
    const row = header?.isCodeNamed ? undefined : (wrapped?.row ?? attempt(() => this.rowIn(line)));
    if (row && !(row instanceof InputError)) this.add({ ...row, line });
    else if (header) this.setHeader(header);
    else if (row) this.skip(line, row);
    return wrapped?.length ?? 1;
  }

  private rowIn(line: Line): RowReading {
    const { rules, header, convention } = this;
    if (header?.code.length && line.text.includes(header.delimiter ?? ""))
      return tableRow(rules, line.text, header, convention);
    const row = freeRow(rules, this.plainText(line), convention);
    if (row.otherwise && this.areTyped) throw row.otherwise;
    return row;
  }

  /** A guess whose feedback is on the next line, or goes on there. */
  private wrappedRow(line: Line, later: readonly Line[]): { row: RowReading; length: number } | undefined {
    const { rules, convention } = this;
    const text = this.plainText(line);
    const [next] = later;
    if (!next || this.header?.code.length || isHarmless(text)) return undefined;
    const guess = loneCode(rules, text);
    const end = later.findIndex(
      (some, index) => !(index === 0 && guess) && !isContinuation(rules, this.plainText(some), convention),
    );
    const rest = later.slice(0, end < 0 ? undefined : end).map((some) => this.plainText(some));
    if (rest.length === 0 || !startsWithCode(rules, text)) return undefined;
    const ways = guess
      ? stagesOf(rest.join(" "))
          .filter(({ number }) => number === undefined)
          .map((stage) => `${formatCode(rules, guess)}: ${stage.text}`)
      : [[text, ...rest].join(" ")];
    const rows = ways.map((way) => attempt(() => freeRow(rules, way, convention)));
    const row = rows.find((some) => !(some instanceof InputError)) ?? at(rows, 0);
    if (!(row instanceof InputError)) return { row, length: 1 + rest.length };
    // Before the first clue, a number that happens to be a code may be a title or a count.
    if (this.rows.length === 0 && /^\d+$/.test(text) && !isContinuation(rules, at(rest, 0), convention))
      return undefined;
    if (guess && startsWithCode(rules, at(rest, 0))) return undefined;
    throw new LineError(next, row, this.rows.length + 0.5);
  }

  private setHeader(header: Header): void {
    this.header = header;
    this.convention = {
      ...this.convention,
      order: header.order?.length === 2 ? header.order : header.order ? ["black", "white"] : this.convention.order,
    };
    if (!header.isCodeNamed) return;
    // Whatever stands above a header that names the guess is a title.
    this.skipped = this.skipped.map((some) => ({ ...some, isProse: true }));
    this.count = undefined;
  }

  private plainText({ text }: Line): string {
    return this.areTyped ? text.trim() : cellsOf(text).filter(Boolean).join(" ");
  }

  private add(row: Row): void {
    if (this.rows.length === 0) {
      const mistyped = this.skipped.find(({ isProse }) => !isProse);
      if (mistyped) throw mistyped.refusal;
      this.checkLineAbove(row.line);
    }
    checkClueCount(this.rows.push(row));
  }

  /** Bare numbers are read by position, so a header above them must not pass for a title. */
  private checkLineAbove({ text }: Line): void {
    const above = this.skipped.at(-1)?.line;
    const isBare = /\d\W*$/.test(text) && !/\p{L}\W*\d\W*$/u.test(text);
    if (!above || !isBare || this.header || this.convention.isOrderKnown) return;
    const refusal = attempt(() => checkNotHeader(above.text, text, this.convention));
    if (refusal instanceof InputError) throw new LineError(above, refusal, 1);
  }

  private skip(line: Line, cause: InputError): void {
    const text = this.plainText(line);
    const hasCode = startsWithCode(this.rules, text);
    if (hasCode && this.rows.length === 0 && this.skipped.at(-1)?.isProse) this.checkLineAbove(line);
    const isKeysAlone =
      !hasCode && !/[\p{L}\p{N}]/u.test(text) && attempt(() => readFeedback(text, this.rules, this.convention));
    const refusal = new LineError(
      line,
      isKeysAlone ? new InputError({ kind: "keys-without-guess", text }) : cause,
      this.rows.length + (hasCode ? 0.5 : 0),
    );
    const isProse = this.isProse(line);
    const isStarted = this.header !== undefined || this.rows.length > 0;
    if (
      this.areTyped ||
      (isStarted && (!isProse || (this.header?.delimiter && line.text.includes(this.header.delimiter))))
    )
      throw refusal;
    if (!isStarted && !this.count && /^\d+$/.test(text)) this.count = { line, refusal };
    else if (this.skipped.push({ line, refusal, isProse }) > MOST_SKIPPED)
      throw isStarted ? refusal : at(this.skipped, 0).refusal;
  }

  private isProse(line: Line): boolean {
    const texts = stagesOf(this.plainText(line)).flatMap(({ text, isBare }) => (isBare ? [] : text));
    return isProse(this.rules, texts, this.convention, this.rows.length > 0);
  }

  /** A count of the rows, and a column of their numbers, must be right, or they are something else. */
  private checkNumbers(): void {
    const { rows, count } = this;
    if (count && Number(this.plainText(count.line)) !== rows.length) throw count.refusal;
    const doubtful = rows.find(({ otherwise }) => otherwise);
    const countsFrom = (first: number, step: number): boolean =>
      rows.every(({ number }, index) => number === first + step * index);
    if (!doubtful?.otherwise) return;
    // One row that is spelled out peg by peg could as well have a peg too many.
    const isSure = rows.length > 1 || /^\d+\W+\S{2}/.test(this.plainText(doubtful.line));
    if (!(isSure && (countsFrom(1, 1) || countsFrom(0, 1) || countsFrom(rows.length, -1))))
      throw new LineError(doubtful.line, doubtful.otherwise, 0);
  }
}
