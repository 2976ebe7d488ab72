// Reads clues line by line, and decides which lines are something else.

import { attempt, InputError, quote } from "../errors.ts";
import { at } from "../lists.ts";
import type { Clue } from "../rows.ts";
import type { Rules } from "../rules.ts";
import type { ClueReading } from "./clue.ts";
import { feedbackAfter, plainClue, readClue, takeCode } from "./clue.ts";
import { hasShortLabels, parseGuess } from "./code.ts";
import { readFeedback } from "./feedback-reader.ts";
import type { Assumption, Convention } from "./keys.ts";
import type { Header } from "./spreadsheet.ts";
import { cellsOf, checkNotHeader, readHeader, splitByHeader } from "./spreadsheet.ts";
import type { Line } from "./surroundings.ts";
import { BARE_NUMBER, isProse, stagesOf } from "./surroundings.ts";
import { checkClueCount, LONGEST_LINE, TOO_LONG_LINE } from "./text-input.ts";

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
    super([`${place}: `, ...cause.parts]);
  }
}

const MOST_SKIPPED = 60;

interface Row extends ClueReading {
  readonly line: Line;
  readonly number?: number | undefined;
  /** Why the line is no clue unless its first number is the row's. */
  readonly otherwise?: InputError | undefined;
}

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
    for (let index = 0; index < lines.length; index++) {
      const line = at(lines, index);
      const row = attempt(() => this.rowIn(line));
      if (row instanceof LineError) throw row;
      const pair = row instanceof InputError && !this.areTyped ? this.rowInTwo(line, lines[index + 1]) : undefined;
      if (pair) index++;
      const found = pair ?? row;
      if (found instanceof InputError) this.skip(line, found);
      else if (found) this.add(found);
    }
    this.checkNumbers();
    const [first] = this.skipped;
    if (first && !this.header?.isCodeNamed && this.rows.length === 0)
      throw (this.skipped.find(({ isProse }) => !isProse) ?? first).refusal;
    const assumed = [this.header, ...this.rows].flatMap((some) => some?.assumes ?? []);
    return {
      clues: this.rows.map(plainClue),
      assumed: new Set([...assumed, ...(this.rows.some(({ otherwise }) => otherwise) ? ["numbered" as const] : [])]),
      skipped: this.skipped.map(({ line }) => line),
    };
  }

  /** Undefined for a header. */
  private rowIn(line: Line): Row | undefined {
    const { convention } = this;
    if (line.text.length > LONGEST_LINE) throw new InputError(TOO_LONG_LINE);
    const header = this.areTyped ? undefined : attempt(() => readHeader(line.text, convention));
    if (header instanceof InputError) throw new LineError(line, header, this.rows.length + 1);
    if (header?.isCodeNamed) return this.setHeader(header);
    const row = attempt(() => (this.header?.code.length ? this.tableRow(line, this.header) : this.freeRow(line)));
    if (!(row instanceof InputError)) return row;
    if (header) return this.setHeader(header);
    throw row;
  }

  private setHeader(header: Header): undefined {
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

  private tableRow(line: Line, header: Header): Row {
    const { rules } = this;
    const [codes, feedback] = splitByHeader(header, line.text);
    const code = codes.find((text) => takeCode(rules, text)?.rest === "") ?? codes[0] ?? "";
    checkLeadingZeros(rules, code);
    const taken = takeCode(rules, code);
    const guess = taken?.rest === "" ? taken.guess : parseGuess(rules, code);
    return { line, guess, ...feedbackAfter(rules, line.text, feedback, this.convention) };
  }

  private freeRow(line: Line): Row {
    const { rules, convention } = this;
    const stages = stagesOf(this.plainText(line));
    const readings = stages.map(({ text }) => attempt(() => readClue(rules, text, convention)));
    const index = readings.findIndex((reading) => !(reading instanceof InputError));
    const withCode = stages.findIndex(({ text }) => takeCode(rules, text));
    const { text, number } = stages.at(index >= 0 ? index : withCode) ?? at(stages, 0);
    const reading = readings.at(index >= 0 ? index : withCode) ?? at(readings, 0);
    if (!(reading instanceof InputError)) return { line, number, ...reading };
    const last = at(stages, stages.length - 1).text;
    const [bare, digits] = BARE_NUMBER.exec(last) ?? [];
    const rest = bare && attempt(() => readClue(rules, last.slice(bare.length), convention));
    // After a word such as "Try", the number is plainly the row's.
    if (rest && !(rest instanceof InputError) && stages.length > 1) return { line, number: Number(digits), ...rest };
    if (rest && !(rest instanceof InputError) && !this.areTyped)
      return { line, number: Number(digits), otherwise: reading, ...rest };
    if (!this.areTyped) checkLeadingZeros(rules, /^(\d+)[\s=:]+\d\D\d$/.exec(text)?.[1] ?? "");
    throw reading;
  }

  private plainText({ text }: Line): string {
    return this.areTyped ? text.trim() : cellsOf(text).filter(Boolean).join(" ");
  }

  /** A guess alone on its line, and its feedback alone on the next. */
  private rowInTwo(line: Line, next: Line | undefined): Row | undefined {
    const { rules, convention } = this;
    if (!next || Math.max(line.text.length, next.text.length) > LONGEST_LINE) return undefined;
    const stages = stagesOf(this.plainText(line));
    const texts = [
      ...stages.map(({ text }) => text),
      at(stages, stages.length - 1).text.replace(stages.length > 1 ? BARE_NUMBER : "", ""),
    ];
    const guess = texts
      .map((text) => takeCode(rules, text))
      .find((taken) => taken && /^[\s:=.]*$/.test(taken.rest))?.guess;
    if (!guess || !(attempt(() => this.freeRow(next)) instanceof InputError)) return undefined;
    const feedback = attempt(() => feedbackAfter(rules, line.text, this.plainText(next), convention));
    if (!(feedback instanceof InputError)) return { line, guess, ...feedback };
    if (this.rows.length > 0 || (/\p{L}/u.test(line.text + next.text) && !readHeader(next.text, convention)))
      throw new LineError(next, feedback, this.rows.length + 0.5);
    return undefined;
  }

  private add(row: Row): void {
    if (this.rows.length === 0) {
      const mistyped = this.skipped.find(({ isProse }) => !isProse);
      if (mistyped) throw mistyped.refusal;
      const above = this.skipped.at(-1)?.line;
      const isBare = !this.header && /\d\W*$/.test(row.line.text) && !/\p{L}\W*\d\W*$/u.test(row.line.text);
      const refusal =
        above &&
        isBare &&
        `${this.convention.order}` === "black,white" &&
        attempt(() => checkNotHeader(above.text, row.line.text, this.convention));
      if (above && refusal instanceof InputError) throw new LineError(above, refusal, 1);
    }
    checkClueCount(this.rows.push(row));
  }

  private skip(line: Line, cause: InputError): void {
    const text = line.text.length <= LONGEST_LINE ? this.plainText(line) : "";
    const hasCode = stagesOf(text).some((stage) => takeCode(this.rules, stage.text));
    const isKeysAlone =
      !hasCode && !/[\p{L}\p{N}]/u.test(text) && attempt(() => readFeedback(text, this.rules.pegs, this.convention));
    const refusal = new LineError(
      line,
      isKeysAlone ? new InputError(`${quote(text)} is key pegs with no guess.`) : cause,
      this.rows.length + (hasCode ? 0.5 : 0),
    );
    const isProse = text !== "" && this.isProse(line);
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
    const texts = stagesOf(this.plainText(line)).map(({ text }) => text);
    return isProse(this.rules, texts, this.convention, this.rows.length > 0);
  }

  /** A count of the rows, and a column of their numbers, must be right, or they are something else. */
  private checkNumbers(): void {
    const { rows, count } = this;
    if (count && Number(this.plainText(count.line)) !== rows.length) throw count.refusal;
    const doubtful = rows.find(({ otherwise }) => otherwise);
    const countsFrom = (first: number, step: number): boolean =>
      rows.every(({ number }, index) => number === first + step * index);
    // One row that is spelled out peg by peg could as well have a peg too many.
    if (!doubtful?.otherwise) return;
    const isSure = rows.length > 1 || /^\d+\W+\S{2}/.test(this.plainText(doubtful.line));
    if (!(isSure && (countsFrom(1, 1) || countsFrom(0, 1) || countsFrom(rows.length, -1))))
      throw new LineError(doubtful.line, doubtful.otherwise, 0);
  }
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
