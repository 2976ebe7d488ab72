// Any text with clues in it: a list, a table, a riddle, a transcript or our own JSON.

import { faultOf } from "../game/code.ts";
import { attempt, InputError, located } from "../game/errors.ts";
import { isEqual } from "../game/lists.ts";
import { checkClueCount, LARGEST_CLUE_FILE, LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Place, Refusal } from "../game/refusals.ts";
import type { OneOf } from "../game/remark.ts";
import type { Clue } from "../game/rows.ts";
import { whyImpossible } from "../game/rows.ts";
import type { RuleOptions, Rules } from "../game/rules.ts";
import { makeRules, optionsOf } from "../game/rules.ts";
import { variantOptionsOf } from "../game/variant.ts";
import type { GameChoice } from "./answers.ts";
import { cluesIn, rowsOfGame } from "./answers.ts";
import { parseClueJson, rowsOfJson } from "./clue-json.ts";
import { recurringLengths } from "./codes.ts";
import { fittingOptions } from "./fitting-rules.ts";
import type { Assumption, Convention, Key, KeysOption } from "./keys.ts";
import { conventionOf, keyNamed, TOTALS } from "./keys.ts";
import { inPlainCharacters, linesOf } from "./lines.ts";
import type { Reading } from "./rows.ts";
import { isComplete, readRows } from "./rows.ts";
import type { Statements } from "./statements.ts";
import { statementsIn } from "./statements.ts";
import { isPuzzleTranscript, withoutChatter } from "./transcript.ts";

export interface ClueTextOptions extends RuleOptions, KeysOption {
  /** More clues, one each, that come after those of the text. */
  readonly typed?: readonly string[] | undefined;
  /** Where the clues do not fit the rules, take rules that they do fit, in place of refusing. */
  readonly fitRules?: boolean | undefined;
}

export interface FoundClues {
  /** Those of the options, unless the text is a riddle, states a rule, or they were fitted to it. */
  readonly rules: Rules;
  readonly games: Reading["games"];
  /** The first rows are a puzzle's own, and were not played. */
  readonly isPuzzle: boolean;
  /** What was assumed or skipped, for a person to check against the clues. */
  readonly notes: readonly Note[];
  /** The other reading of a text whose rows are all two numbers, as a total and then those in place. */
  readonly asTotals?: Reading["games"] | undefined;
}

export interface ClueText extends Pick<FoundClues, "rules" | "isPuzzle" | "notes"> {
  readonly clues: readonly Clue[];
}

export interface Notes {
  "board-fitted": { rules: Rules };
  "read-as-riddle": { rules: Rules };
  "rule-stated": { rule: "repeats" | "leadingZero"; isTaken: boolean };
  "sign-defined": { sign: string; key: Key };
  "fits-as-totals": { keys: string };
  assumed: { assumption: Assumption };
  skipped: { place: Place; line: string };
  "remark-skipped": { place: Place; text: string };
  "more-skipped": { count: number };
}

export type Note = OneOf<Notes>;

/** Each set of rules that is tried reads the text again, so on one longer than this, none is. */
const MOST_TRIED = 50_000;
const MOST_OPENING_LINES = 60;
const MOST_QUOTED = 3;

/**
 * Reads a clue a line, a table, a riddle, a pasted transcript or our own JSON, under the rules given.
 * @pre The text is at most 1 MiB and has at most 1,000 clues, of one game.
 * @post Every clue is valid under the rules; otherwise an InputError names the line at fault, and any rules that fit.
 */
export function parseClues(rules: Rules, text: string, { keys }: KeysOption = {}): Clue[] {
  return cluesIn(rowsOfGame(underRules(sourceOf(text, [], keys), rules, false).games));
}

/**
 * The same, with the rules as options, and with what was assumed. A riddle in sentences needs no options: its board is
 * the ten digits, with as many pegs as its clues have.
 * @pre As for `parseClues`.
 * @post Every clue is valid under the rules that are returned.
 */
export function readClues(
  text: string,
  options: ClueTextOptions & { readonly game?: GameChoice | undefined } = {},
): ClueText {
  const source = sourceOf(text, options.typed ?? [], options.keys);
  const { rules, games, isPuzzle, notes } = withStatedRules(
    onLikeliestBoard(source, options),
    source.statements.rules,
    options,
  );
  return { rules, clues: cluesIn(rowsOfGame(games, options.game)), isPuzzle, notes };
}

/**
 * The same, for a program that can ask: it gives every game, and keeps the rows whose feedback it cannot read.
 * @post Each row has a legal guess, and either its feedback or a doubt.
 */
export function findClues(text: string, options: ClueTextOptions = {}): FoundClues {
  const source = sourceOf(text, options.typed ?? [], options.keys);
  const found = onLikeliestBoard(source, options);
  const totals = totalsOf(source, found.rules, found);
  // A win in one reading is none in the other, so they may not part the games alike.
  const asTotals = totals?.length === found.games.length ? totals : undefined;
  return withStatedRules({ ...found, asTotals }, source.statements.rules, options);
}

function onLikeliestBoard(source: Source, options: ClueTextOptions): FoundClues {
  const rules = makeRules(options);
  const plain = attempt(() => source.read(rules));
  const isRead = !(plain instanceof InputError);
  const isBoardGiven = [options.pegs, options.turns, options.repeats].some((option) => option !== undefined);
  const isSettled = isRead && (isBoardGiven || (isComplete(plain) && !plain.assumed.includes("sentence")));
  const riddle = isSettled
    ? undefined
    : asRiddle(
        source,
        isComplete(plain) ? { ...options, pegs: rules.pegs } : options,
        isRead ? plain.games.flat().length : 0,
      );
  const found =
    riddle && !(riddle instanceof InputError)
      ? riddle
      : attempt(() => underRules(source, rules, options.fitRules, plain));
  if (!(found instanceof InputError)) return found;
  throw riddle instanceof InputError && !found.refusal.wouldFit && lineOf(riddle) > lineOf(found) ? riddle : found;
}

interface Source {
  read(rules: Rules, keys?: string): Reading;
  readonly statements: Statements;
  /** The lines to try other rules on. */
  readonly texts: readonly string[] | undefined;
  readonly isJson: boolean;
  readonly isPuzzle: boolean;
}

function sourceOf(text: string, typed: readonly string[], ownKeys: string | undefined): Source {
  if (text.length > LARGEST_CLUE_FILE) throw new InputError({ kind: "clue-file-too-large" });
  const whole = inPlainCharacters(text);
  const json = parseClueJson(whole);
  const texts = json ? [] : whole.split(/\r\n|\r|\n/);
  const statements = statementsIn(withoutChatter(texts));
  const lines = linesOf(statements.texts);
  const extra = typed.map((clue, index) => ({
    text: inPlainCharacters(clue),
    place: { kind: "clue", number: index + 1 } as const,
  }));
  const isShort = ({ length }: string): boolean => length <= LONGEST_LINE;
  const long = [...lines, ...extra].find((line) => !isShort(line.text));
  if (long) throw new InputError(located(long.place, { kind: "line-too-long" }));
  const short = [...lines, ...extra].map((line) => line.text);
  const conventionFor = (keys: string | undefined): Convention =>
    conventionOf(short, keys, texts.slice(0, MOST_OPENING_LINES).filter(isShort), statements.legend);
  const own = conventionFor(ownKeys);
  const read = (rules: Rules, keys?: string): Reading => {
    const convention = keys && !own.isOrderKnown && ownKeys === undefined ? conventionFor(keys) : own;
    const first: Reading = json
      ? { games: json.games.map((rows) => rowsOfJson(rules, rows)), assumed: ["json"], skipped: [] }
      : readRows({ rules, convention }, lines);
    const more = extra.map((line) => readRows({ rules, convention }, [line]));
    const added = more.flatMap(({ games }) => games.flat());
    // Whoever typed a clue can type it again.
    cluesIn(added);
    checkClueCount(first.games.flat().length + added.length);
    return {
      games: first.games.length > 0 ? first.games.map((rows) => [...rows, ...added]) : [added],
      assumed: [first, ...more].flatMap(({ assumed }) => assumed),
      skipped: [first, ...more].flatMap(({ skipped }) => skipped),
    };
  };
  const isPuzzle = json?.isPuzzle ?? isPuzzleTranscript(texts);
  return { read, statements, texts: text.length <= MOST_TRIED ? short : undefined, isJson: Boolean(json), isPuzzle };
}

/** What cannot be read under these rules names any that would do, unless those are to be taken. */
function underRules(
  source: Source,
  rules: Rules,
  fitsRules = false,
  reading = attempt(() => source.read(rules)),
): FoundClues {
  if (!(reading instanceof InputError) && isComplete(reading)) return resultOf(source, rules, reading, []);
  const totals = reading instanceof InputError ? undefined : totalsOf(source, rules, reading);
  const fit =
    source.texts && !totals && (!(reading instanceof InputError) || reading.refusal.places)
      ? fittingOptions(
          rules,
          source.read,
          { hasIndexes: source.isJson, lengths: recurringLengths(source.texts).filter((length) => length > 2) },
          reading instanceof InputError,
        )
      : undefined;
  if (fit && fitsRules) {
    const isNewColors = ["preset", "colors", "labels", "palette"].some((option) => option in fit);
    const kept = isNewColors
      ? "preset" in fit
        ? {}
        : { pegs: rules.pegs, ...variantOptionsOf(rules) }
      : optionsOf(rules);
    const fitted = makeRules({ ...kept, ...fit });
    return resultOf(source, fitted, source.read(fitted), [{ kind: "board-fitted", rules: fitted }]);
  }
  const wouldFit = totals ? { keys: TOTALS } : fit;
  const advised = (refusal: Refusal): Refusal => ({ ...refusal, ...(wouldFit && { wouldFit }) });
  if (reading instanceof InputError) throw new InputError(advised(reading.refusal));
  const games = reading.games.map((rows) =>
    rows.map((row) => (row.doubt ? { ...row, doubt: advised(row.doubt) } : row)),
  );
  return resultOf(source, rules, { ...reading, games }, []);
}

function totalsOf(source: Source, rules: Rules, { games }: Pick<Reading, "games">): Reading["games"] | undefined {
  if (!games.flat().every(({ words }) => /^\W*\d\W*\d\W*$/.test(words))) return undefined;
  const reading = attempt(() => source.read(rules, TOTALS));
  return reading instanceof InputError || !isComplete(reading) || isEqual(reading.games, games)
    ? undefined
    : reading.games;
}

/** The text as a riddle of digits, or why it is not one, or undefined if it does not set out to be. */
function asRiddle(source: Source, options: RuleOptions, rowsWithout: number): FoundClues | InputError | undefined {
  const { preset, colors, labels, palette, pegs, turns, repeats } = options;
  const lengths = recurringLengths(source.texts ?? []);
  if (
    !lengths.includes(pegs ?? lengths[0] ?? 0) ||
    [preset, colors, labels, palette].some((option) => option !== undefined)
  )
    return undefined;
  let best: FoundClues | InputError | undefined;
  for (const length of pegs === undefined ? lengths.slice(0, 4) : [pegs]) {
    const rules = attempt(() => makeRules({ pegs: length, colors: 10, turns, repeats, ...variantOptionsOf(options) }));
    if (rules instanceof InputError) continue;
    const reading = attempt(() => source.read(rules));
    if (reading instanceof InputError) {
      best ??= reading;
      continue;
    }
    const rows = reading.games.flat();
    // A word or two that fit the usual board are more likely its key pegs than a sentence.
    const sentence = rowsWithout > 0 ? /(\p{L}+\P{L}+){3}\p{L}|\p{sc=Han}{4}/u : /\p{L}/u;
    const isRiddle =
      reading.assumed.includes("sentence") || (length > 2 && rows.some((row) => row.doubt && sentence.test(row.words)));
    const found =
      isRiddle && rows.length >= rowsWithout
        ? resultOf(source, rules, reading, [{ kind: "read-as-riddle", rules }])
        : undefined;
    if (isComplete(reading)) return found;
    if (found && (!best || best instanceof InputError)) best = found;
  }
  return best;
}

function lineOf({ refusal }: InputError): number {
  return refusal.places?.map((place) => ("number" in place ? place.number : 0))[0] ?? 0;
}

/** A rule that the options do not settle is taken from the text. It binds the secret, and the guesses if they keep to it. */
function withStatedRules(found: FoundClues, stated: RuleOptions, options: RuleOptions): FoundClues {
  const rows = found.games.flat();
  let { rules, notes } = found;
  for (const rule of ["repeats", "leadingZero"] as const) {
    if (stated[rule] === undefined || rules[rule] === false) continue;
    const strict = attempt(() => makeRules({ ...optionsOf(rules), [rule]: false }));
    const isKept = !(strict instanceof InputError) && rows.every(({ guess }) => !faultOf(strict, guess, "guesses"));
    const taken =
      strict instanceof InputError || isKept ? strict : makeRules({ ...optionsOf(strict), freeGuesses: true });
    const isTaken =
      options[rule] === undefined &&
      !(taken instanceof InputError) &&
      rows.every(({ feedback }) => !feedback || !whyImpossible(taken, feedback));
    if (isTaken) rules = taken;
    notes = [...notes, { kind: "rule-stated", rule, isTaken }];
  }
  return { ...found, rules, notes: notes.map((note) => ("rules" in note ? { ...note, rules } : note)) };
}

function resultOf(source: Source, rules: Rules, reading: Reading, first: readonly Note[]): FoundClues {
  const { games, assumed, skipped } = reading;
  const more = skipped.length - MOST_QUOTED;
  const notes: Note[] = [
    ...first,
    ...[...source.statements.legend].flatMap(([sign, key]) =>
      key && key !== keyNamed(sign) ? { kind: "sign-defined" as const, sign, key } : [],
    ),
    ...[...new Set(assumed)].map((assumption) => ({ kind: "assumed", assumption }) as const),
    ...skipped
      .slice(0, MOST_QUOTED)
      .map(
        ({ place, text, isRemark }): Note =>
          isRemark ? { kind: "remark-skipped", place, text } : { kind: "skipped", place, line: text.trim() },
      ),
    ...(more > 0 ? [{ kind: "more-skipped", count: more } as const] : []),
  ];
  return { rules, games, isPuzzle: source.isPuzzle, notes };
}
