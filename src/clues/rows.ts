// A text's rows: it finds their codes, and then reads the words beside each. A row that is not understood is kept.

import type { Code } from "../game/code.ts";
import { attempt, InputError, located, locating } from "../game/errors.ts";
import type { KnownFeedback } from "../game/feedback/rule.ts";
import { groupBy, sum } from "../game/lists.ts";
import type { Refusal } from "../game/refusals.ts";
import { checkWhitesFromLeft, plainFeedback } from "../game/rows.ts";
import { readClue } from "./clue.ts";
import type { Spot } from "./find-codes.ts";
import { findCodes } from "./find-codes.ts";
import type { Labelled } from "./games.ts";
import { countsFrom, gamesOf } from "./games.ts";
import type { Assumption } from "./keys.ts";
import type { Line } from "./lines.ts";
import type { Candidate } from "./prose.ts";
import { checkProse, isRead, refuseLine, rowsAmong } from "./prose.ts";
import type { Reader } from "./row-words.ts";
import { countsKeys, readSide, withoutNumbering } from "./row-words.ts";
import { doubtAboutHeader, withoutTables } from "./spreadsheet.ts";
import { NEW_GAME } from "./transcript.ts";

export interface FoundRow {
  readonly place: Line["place"];
  readonly guess: Code;
  /** What the text says of it. */
  readonly words: string;
  /** It has one of these two: its feedback, or why that was not read. */
  readonly feedback?: KnownFeedback;
  readonly doubt?: Refusal;
}

export interface Reading {
  readonly games: readonly (readonly FoundRow[])[];
  readonly assumed: readonly Assumption[];
  /** Titles and other prose, and remarks on the rows' own lines. */
  readonly skipped: readonly (Pick<Line, "place" | "text"> & { readonly isRemark?: boolean })[];
}

/** Where a row's words stand. A "numbered" row has its number in line with its pegs, and its words after them. */
type Layout = "after" | "numbered" | "before";

export function isComplete(reading: Pick<Reading, "games"> | InputError): boolean {
  return !(reading instanceof InputError) && reading.games.flat().every(({ feedback }) => feedback);
}

/** Lines numbered with "#" are comments where the other lines have clues, and otherwise they are the clues. */
export function readRows(reader: Reader, lines: readonly Line[]): Reading {
  const [signed, plain] = [lines.filter((line) => line.hasRowSign), lines.filter((line) => !line.hasRowSign)];
  const reading = signed.length > 0 ? attempt(() => inBestLayout(reader, plain)) : undefined;
  if (reading && !(reading instanceof InputError) && reading.games.flat().some(({ feedback }) => feedback))
    return { ...reading, skipped: [...reading.skipped, ...signed] };
  return inBestLayout(reader, lines);
}

function inBestLayout(reader: Reader, all: readonly Line[]): Reading {
  const { lines, assumed, hasHeader } = withoutTables(reader, all);
  const worth = ({ games }: Reading): number =>
    sum(games.flat().map((row) => (row.feedback ? 2 : Math.sign(row.words.length))));
  const spots = findCodes(reader, lines, false);
  let best = attempt(() => inLayout(reader, lines, spots, hasHeader, "after"));
  for (const layout of ["numbered", "before"] as const) {
    if (isComplete(best) || !spots.some(({ runsOn }) => runsOn || layout === "before")) continue;
    const other = attempt(() =>
      inLayout(reader, lines, layout === "before" ? spots : findCodes(reader, lines, true), hasHeader, layout),
    );
    if (other instanceof InputError) continue;
    if (best instanceof InputError ? layout === "numbered" || isComplete(other) : worth(other) > worth(best))
      best = other;
  }
  if (best instanceof InputError) throw best;
  return { ...best, assumed: [...assumed, ...best.assumed] };
}

function inLayout(
  reader: Reader,
  lines: readonly Line[],
  spots: readonly Spot[],
  hasHeader: boolean,
  layout: Layout,
): Reading {
  const { convention } = reader;
  const candidates = spots.map((spot) => withWords(reader, spot, layout));
  const kept = rowsAmong(reader, candidates);
  const [first] = kept;
  const used = new Set(kept.flatMap(({ line, own }) => [line, ...own]));
  const above = hasHeader || convention.isOrderKnown ? undefined : first?.before.lines[0];
  const header = first && above && !used.has(above) ? doubtAboutHeader(above, first.line.text, convention) : undefined;
  const byLine = groupBy(kept, ({ line }) => line);
  const withCodes = new Set(spots.map(({ line }) => line));
  const rows: Labelled[] = [];
  let between: Line[] = [];
  for (const line of lines) {
    if (!withCodes.has(line)) checkProse(reader, line, used.has(line), kept[rows.length - 1]);
    if (!used.has(line)) between.push(line);
    for (const some of byLine.get(line) ?? []) {
      rows.push({
        row: rowOf(reader, some, header),
        line,
        label: some.lead.length === some.start ? some.lead : "",
        between,
      });
      between = [];
    }
  }
  const suspect =
    lines.find(({ text, isTitle }) => !isTitle && /\d\W{0,3}\d|=/.test(text)) ?? (hasHeader ? undefined : lines[0]);
  if (!first && suspect) refuseLine(reader, suspect);
  const isNumbered = rows.length > 1 && countsFrom(rows);
  if (layout === "numbered" && !isNumbered && !rows.every(({ label }) => /^\D*[\p{L}#]\D*\d+\W*$/u.test(label)))
    throw new InputError();
  const remarks = candidates.flatMap((some) => {
    const text = byLine.get(some.line)?.includes(some)
      ? some.remark
      : used.has(some.line)
        ? some.line.text.slice(some.start)
        : "";
    return /[\p{L}\p{N}][^:]*$/u.test(text.slice(-80)) ? { place: some.line.place, text, isRemark: true } : [];
  });
  const prose = lines.filter((line) => !used.has(line) && line.text !== NEW_GAME);
  return {
    games: gamesOf(rows),
    assumed: [
      ...kept.flatMap(({ feedback }) => (feedback instanceof InputError ? [] : (feedback.assumes ?? []))),
      ...(first && !hasHeader && convention.order[0] === "white" ? ["legend" as const] : []),
      ...(isNumbered && /^\W*\d+[\s,;|]+$/.test(first?.lead ?? "") ? ["numbered" as const] : []),
    ],
    skipped: [...prose.filter(({ text }) => /[\p{L}\p{So}]|\d\D+\d/u.test(withoutNumbering(`${text} `))), ...remarks],
  };
}

/** A row that has a line to itself may have its words before its code, though the others have theirs after. */
function withWords({ rules, convention }: Reader, spot: Spot, layout: Layout): Candidate {
  const reader = { rules, convention: { ...convention, order: spot.line.order ?? convention.order } };
  const { before, after } = spot;
  const side = layout === "before" ? before : after;
  // A number before a code is the row's own, and never two counts.
  const reading = readSide(reader, side.isBefore && /^\d+$/.test(side.text) ? { ...side, text: "" } : side);
  const isCounted = (text: string): boolean => /\p{L}/u.test(text) && countsKeys(reader, text);
  const isTurned =
    !isRead(reading) && spot.isAlone && reading.own.length === 0 && isCounted(before.text) && !isCounted(side.text);
  // With words on both sides, a title such as "Bulls and cows" must not pass for the feedback.
  if (side.isBefore && spot.isAlone && !/^\s*\(/.test(after.text) && countsKeys(reader, after.text))
    throw new InputError();
  const words = isTurned ? readSide(reader, { ...before, lines: [] }) : reading;
  return { ...spot, ...words, ...(spot.isAlone && (isTurned || side.isBefore) && { remark: after.text.trim() }) };
}

function rowOf({ rules, convention }: Reader, candidate: Candidate, header: Refusal | undefined): FoundRow {
  const { line, start, code: guess, runsOn, after, words, feedback } = candidate;
  const { place } = line;
  // A count may follow the pegs in line with them, but more than that is a longer code.
  const isLonger = runsOn && !isRead(candidate) && !/^\W*\d(\W+[\d?]\W*$|\W*$| ?\p{L})/u.test(after.text);
  if (isLonger) locating(place, () => readClue(rules, line.text.slice(start), convention));
  if (guess instanceof InputError) throw new InputError(located(place, guess.refusal));
  const doubt = line.doubt ?? (/\p{L}/u.test(words) ? undefined : header);
  if (doubt) return { place, guess, words, doubt };
  if (feedback instanceof InputError) {
    const { refusal } = feedback;
    return {
      place,
      guess,
      words,
      doubt: located(place, refusal.kind === "feedback-missing" ? { ...refusal, text: line.text.trim() } : refusal),
    };
  }
  locating(place, () => checkWhitesFromLeft({ guess, ...feedback }));
  return { place, guess, words, feedback: plainFeedback(feedback) };
}
