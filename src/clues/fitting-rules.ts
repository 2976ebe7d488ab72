// The rules under which some clues can be read, where those in force will not do.

import type { Board, Code, Color } from "../game/code.ts";
import { LIMITS } from "../game/code.ts";
import { attempt, InputError } from "../game/errors.ts";
import { at, range } from "../game/lists.ts";
import { STANDARD_NAMES } from "../game/notation/colors.ts";
import { PRESET_NAMES } from "../game/presets.ts";

import type { RuleOptions, Rules } from "../game/rules.ts";
import { makeRules, optionsOf, presets } from "../game/rules.ts";
import { FEEDBACK_NAMES, feedbackRuleOf, sameBoard, variantOptionsOf } from "../game/variant.ts";
import type { Reading } from "./rows.ts";
import { isComplete } from "./rows.ts";

/** Each rule that is tried on its own, before any other size or colors. */
const ONE_CHANGE: readonly Partial<Board>[] = [
  { repeats: true },
  { leadingZero: true },
  { blankGuesses: true },
  ...FEEDBACK_NAMES.map((feedback) => ({ feedback })),
];

const DIGITS = 10;
const LETTERS = "ABCDEFGHIJKLMNOPQRST";
/** Names that no text uses, so that only labels can be read. */
const NO_NAMES = [...LETTERS].map((letter) => `Q${letter}`);
/** A board whose colors are named has at least this many, played or not. */
const USUAL_COLORS = 6;

/** What is known of a text's codes: whether their colors are indexes and not labels, and their likely lengths. */
interface Codes {
  readonly hasIndexes: boolean;
  readonly lengths: readonly number[];
}

/** The longest is first, as it could pass for a row's number and a shorter code. */
const SIZES = range(LIMITS.pegs.max).map((fewer) => LIMITS.pegs.max - fewer);

/**
 * The plainest change to the rules under which all of the clues can be read. Where their codes are refused, it is enough
 * that those can be found.
 */
export function fittingOptions(
  rules: Rules,
  read: (rules: Rules) => Reading,
  { hasIndexes, lengths }: Codes,
  areCodesRefused: boolean,
): RuleOptions | undefined {
  const guessesIf =
    (isEnough: (reading: Reading, pegs: number) => boolean): GuessesUnder =>
    (options, base = variantOptionsOf(rules)) => {
      const other = attempt(() => makeRules({ ...base, ...options }));
      const reading = other instanceof InputError ? other : attempt(() => read(other));
      if (other instanceof InputError || reading instanceof InputError) return undefined;
      // Marks that were meant by slot do not fit a rule that would only count them.
      const losesMarks =
        feedbackRuleOf(rules).hasMarks && reading.assumed.some((some) => some === "marks" || some === "squares");
      const guesses = reading.games.flat().map(({ guess }) => guess);
      return !losesMarks && guesses.length > 0 && isEnough(reading, other.pegs) ? guesses : undefined;
    };
  const recurs = ({ games }: Reading, pegs: number): boolean => pegs > 2 && games.flat().length > 1;
  if (areCodesRefused)
    return (
      plainestFit(rules, guessesIf(isComplete), { hasIndexes, lengths }) ??
      plainestFit(rules, guessesIf(recurs), { hasIndexes, lengths })
    );
  return [...ONE_CHANGE, { pegs: rules.pegs + 1 }].find(
    (change) => !sameBoard({ ...rules, ...change }, rules) && guessesIf(isComplete)(change, optionsOf(rules)),
  );
}

type GuessesUnder = (options: RuleOptions, base?: RuleOptions) => readonly Code[] | undefined;

function plainestFit(
  rules: Rules,
  guessesUnder: GuessesUnder,
  { hasIndexes, lengths }: Codes,
): RuleOptions | undefined {
  const own = optionsOf(rules);
  const preset = hasIndexes ? PRESET_NAMES.find((name) => guessesUnder({ preset: name }, {})) : undefined;
  if (preset) return { preset };
  const change = ONE_CHANGE.find(
    (options) => !sameBoard({ ...rules, ...options }, rules) && guessesUnder(options, own),
  );
  if (change) return change;
  for (const pegs of new Set([...(lengths.includes(rules.pegs) ? [] : lengths), rules.pegs, ...lengths, ...SIZES])) {
    const size = pegs === rules.pegs ? {} : { pegs };
    if (pegs !== rules.pegs && guessesUnder(size, own)) return size;
    const fromOne = {
      labels: range(rules.colors)
        .map((color) => `${color + 1}`)
        .join(rules.colors > 9 ? "," : ""),
    };
    if (pegs === rules.pegs && !hasIndexes && guessesUnder({ ...fromOne, pegs })) return fromOne;
    const all = guessesUnder({ pegs, colors: DIGITS }) ?? guessesUnder({ pegs, colors: LIMITS.colors.max });
    const used = [...new Set(all?.flat())].sort((a, b) => a - b);
    const most = (used.at(-1) ?? 0) + 1;
    const isByLabel = all && guessesUnder({ pegs, palette: NO_NAMES.slice(0, Math.max(DIGITS, most)) });
    if (all && isByLabel)
      return pegs === presets.super.pegs && guessesUnder({ preset: "super" })
        ? { preset: "super" }
        : { ...size, colors: Math.max(DIGITS, most) };
    const lettered = guessesUnder({ pegs, labels: LETTERS, palette: NO_NAMES });
    const letters = Math.max(USUAL_COLORS, ...(lettered?.flat() ?? []).map((color) => color + 1));
    if (lettered && (!all || letters <= DIGITS)) return { ...size, labels: LETTERS.slice(0, letters) };
    if (all)
      return {
        ...size,
        ...(most <= presets.super.colors ? { colors: presets.super.colors } : { palette: paletteOf(used) }),
      };
  }
  return undefined;
}

/** These standard colors, by the names that boards use, and enough others for a usual board. */
function paletteOf(used: readonly Color[]): string {
  const colors = [...new Set([...used, ...range(USUAL_COLORS)])].slice(0, Math.max(USUAL_COLORS, used.length));
  const everyday: Record<string, string> = { Jet: "Black", Hazel: "Brown", Silver: "Gray", Violet: "Purple" };
  const names = colors.sort((a, b) => a - b).map((color) => at(STANDARD_NAMES, color));
  return names.map((name) => (everyday[name] ?? name).toLowerCase()).join();
}
