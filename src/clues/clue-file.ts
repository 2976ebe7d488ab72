// Any text with clues in it: a list, a table, a riddle, a transcript or our own JSON.

import { attempt, InputError } from "../game/errors.ts";
import { checkClueCount, LARGEST_CLUE_FILE, LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Place } from "../game/refusals.ts";
import type { OneOf } from "../game/remark.ts";
import type { Clue } from "../game/rows.ts";
import type { RuleOptions, Rules } from "../game/rules.ts";
import { makeRules, optionsOf } from "../game/rules.ts";
import { variantOptionsOf } from "../game/variant.ts";
import { cluesOfJson, parseClueJson } from "./clue-json.ts";
import type { LinesReading } from "./clue-lines.ts";
import { LineError, readLines, readTyped } from "./clue-lines.ts";
import { fittingOptions, pegCounts } from "./fitting-rules.ts";
import type { Assumption, KeysOption } from "./keys.ts";
import { conventionOf } from "./keys.ts";
import { linesOf } from "./surroundings.ts";
import { isPuzzleTranscript, readTranscript } from "./transcript.ts";

export interface ClueTextOptions extends RuleOptions, KeysOption {
  /** More clues, one each, that come after those of the text. */
  readonly typed?: readonly string[] | undefined;
  /** Where the clues do not fit the rules, take rules that they do fit, in place of refusing. */
  readonly fitRules?: boolean | undefined;
}

export interface ClueText {
  /** Those of the options, unless the text is a riddle or they were fitted to it. */
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The first rows are a puzzle's own, and were not played. */
  readonly isPuzzle: boolean;
  /** What was assumed or skipped, for a person to check against the clues. */
  readonly notes: readonly Note[];
}

export interface Notes {
  "board-fitted": { rules: Rules };
  "read-as-riddle": { rules: Rules };
  assumed: { assumption: Assumption };
  skipped: { place: Place; line: string };
  "more-skipped": { count: number };
}

export type Note = OneOf<Notes>;

type Reading = LinesReading & Pick<ClueText, "isPuzzle">;

/** Each set of rules that is tried reads the text again, so on one longer than this, none is. */
const MOST_TRIED = 50_000;
const MOST_OPENING_LINES = 60;
const MOST_QUOTED = 3;

/**
 * Reads a clue a line, a table, a riddle, a pasted transcript or our own JSON, under the rules given.
 * @pre The text is at most 1 MiB and has at most 1,000 clues.
 * @post Every clue is valid under the rules; otherwise an InputError names the line at fault, and any rules that fit.
 */
export function parseClues(rules: Rules, text: string, { keys }: KeysOption = {}): Clue[] {
  const source = sourceOf(text, [], keys);
  const reading = attempt(() => source.read(rules));
  if (reading instanceof InputError) throw refusalOf(reading, source.fit(rules));
  return [...reading.clues];
}

/**
 * The same, with the rules as options, and with what was assumed. A riddle in sentences needs no options: its board is
 * the ten digits, with as many pegs as its clues have.
 * @pre As for `parseClues`.
 * @post Every clue is valid under the rules that are returned.
 */
export function readClues(text: string, options: ClueTextOptions = {}): ClueText {
  const source = sourceOf(text, options.typed ?? [], options.keys);
  const rules = makeRules(options);
  const riddle = source.mayBeRiddle ? asRiddle(source, options) : undefined;
  const reading = attempt(() => source.read(rules));
  const isBoardGiven = [options.pegs, options.turns, options.repeats].some((option) => option !== undefined);
  if (riddle && !(riddle instanceof InputError) && (!isBoardGiven || reading instanceof InputError)) return riddle;
  if (!(reading instanceof InputError)) return resultOf(rules, reading, []);
  const fit = source.fit(rules);
  if (riddle instanceof LineError && !fit && riddle.progress > progressOf(reading)) throw riddle;
  if (!fit || !options.fitRules) throw refusalOf(reading, fit);
  const isNewColors = ["preset", "colors", "labels", "palette"].some((option) => option in fit);
  const fitted = makeRules({
    ...(isNewColors ? ("preset" in fit ? {} : { pegs: rules.pegs, ...variantOptionsOf(rules) }) : optionsOf(rules)),
    ...fit,
  });
  return resultOf(fitted, source.read(fitted), [{ kind: "board-fitted", rules: fitted }]);
}

interface Source {
  read(rules: Rules): Reading;
  fit(rules: Rules): RuleOptions | undefined;
  /** The numbers of pegs that its codes could have. */
  sizes(): readonly number[];
  readonly mayBeRiddle: boolean;
}

function sourceOf(text: string, typed: readonly string[], keys: string | undefined): Source {
  if (text.length > LARGEST_CLUE_FILE) throw new InputError({ kind: "clue-file-too-large" });
  const plain = (some: string): string => some.normalize("NFKC").replace(/\uFEFF|\uFE0F|\u20E3|\u200B/g, "");
  const whole = plain(text);
  const json = parseClueJson(whole);
  const texts = json ? [] : whole.split(/\r\n|\r|\n/);
  const lines = linesOf(texts);
  const extra = typed.map((clue, index) => ({
    text: plain(clue),
    place: { kind: "clue", number: index + 1 } as const,
  }));
  const short = [...lines, ...extra].map((line) => line.text).filter((line) => line.length <= LONGEST_LINE);
  const convention = conventionOf(
    short,
    keys,
    texts.slice(0, MOST_OPENING_LINES).filter((line) => line.length <= LONGEST_LINE),
  );
  const isPuzzle = json?.isPuzzle ?? isPuzzleTranscript(texts);
  const read = (rules: Rules): Reading => {
    const printed = json ? cluesOfJson(rules, json.rows) : readTranscript(rules, texts);
    const first = printed
      ? { clues: printed, assumed: json ? ["json" as const] : [], skipped: [] }
      : readLines(rules, lines, convention);
    const more = readTyped(rules, extra, convention);
    checkClueCount(first.clues.length + more.clues.length);
    return {
      clues: [...first.clues, ...more.clues],
      assumed: new Set([...first.assumed, ...more.assumed]),
      skipped: first.skipped,
      isPuzzle,
    };
  };
  const sizes = (): number[] => pegCounts(json ? json.rows.map((row) => JSON.stringify(row) ?? "") : short);
  const isSmall = text.length <= MOST_TRIED;
  return {
    read,
    sizes,
    fit: (rules) => (isSmall ? fittingOptions(rules, read, sizes(), json !== undefined) : undefined),
    mayBeRiddle:
      isSmall &&
      short.some((line) => /\d\W{0,3}\d/.test(line)) &&
      short.some((line) => /correct|right|wrong|place|position|in the/i.test(line)),
  };
}

/** The text as a riddle of digits, or the refusal that got furthest, or undefined if it is no riddle. */
function asRiddle({ read, sizes }: Source, options: RuleOptions): ClueText | InputError | undefined {
  const { preset, colors, labels, palette, pegs, turns, repeats } = options;
  if ([preset, colors, labels, palette].some((option) => option !== undefined)) return undefined;
  let furthest: InputError | undefined;
  for (const length of pegs === undefined ? sizes() : [pegs]) {
    const rules = attempt(() => makeRules({ pegs: length, colors: 10, turns, repeats, ...variantOptionsOf(options) }));
    if (rules instanceof InputError) continue;
    const reading = attempt(() => read(rules));
    if (!(reading instanceof InputError))
      return reading.assumed.has("sentence")
        ? resultOf(rules, reading, [{ kind: "read-as-riddle", rules }])
        : undefined;
    if (!furthest || progressOf(reading) > progressOf(furthest)) furthest = reading;
  }
  return furthest;
}

function progressOf(refusal: InputError): number {
  return refusal instanceof LineError ? refusal.progress : 0;
}

function refusalOf(cause: InputError, fit: RuleOptions | undefined): InputError {
  return new InputError({ ...cause.refusal, ...(fit && { wouldFit: fit }) });
}

function resultOf(rules: Rules, { clues, assumed, skipped, isPuzzle }: Reading, first: readonly Note[]): ClueText {
  const more = skipped.length - MOST_QUOTED;
  const notes: Note[] = [
    ...first,
    ...[...assumed].map((assumption) => ({ kind: "assumed", assumption }) as const),
    ...skipped.slice(0, MOST_QUOTED).map(({ place, text }) => ({ kind: "skipped", place, line: text.trim() }) as const),
    ...(more > 0 ? [{ kind: "more-skipped", count: more } as const] : []),
  ];
  return { rules, clues, isPuzzle, notes };
}
