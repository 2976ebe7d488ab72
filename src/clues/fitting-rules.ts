// The rules under which some clues can be read, where those in force will not do.

import type { Board, Color } from "../game/code.ts";
import { LIMITS } from "../game/code.ts";
import { attempt, InputError } from "../game/errors.ts";
import { at, range } from "../game/lists.ts";
import { STANDARD_NAMES } from "../game/notation/colors.ts";
import { PRESET_NAMES } from "../game/presets.ts";
import type { Clue } from "../game/rows.ts";
import type { RuleOptions, Rules } from "../game/rules.ts";
import { makeRules, optionsOf, presets } from "../game/rules.ts";
import { FEEDBACK_NAMES, feedbackRuleOf, sameBoard, variantOptionsOf } from "../game/variant.ts";
import type { Assumption } from "./keys.ts";

export type Read = (rules: Rules) => { readonly clues: readonly Clue[]; readonly assumed: ReadonlySet<Assumption> };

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

/** The numbers of pegs that a code in these lines could have. The longest is first, as it could pass for a row's number and a shorter one. */
export function pegCounts(lines: readonly string[]): number[] {
  const words = lines.map((line) => line.match(/[\p{L}\p{N}\p{So}]+/gu) ?? []);
  const mostWords = words.reduce((most, { length }) => Math.max(most, length), 0);
  const lengths = new Set(words.flat().map((word) => [...word].length));
  return range(LIMITS.pegs.max)
    .map((fewer) => LIMITS.pegs.max - fewer)
    .filter((pegs) => pegs <= mostWords || lengths.has(pegs));
}

/** The plainest change to the rules under which all of the clues can be read. `hasIndexes` is for colors that have no labels. */
export function fittingOptions(
  rules: Rules,
  read: Read,
  sizes: readonly number[],
  hasIndexes: boolean,
): RuleOptions | undefined {
  const cluesUnder = (
    options: RuleOptions,
    base: RuleOptions = variantOptionsOf(rules),
  ): readonly Clue[] | undefined => {
    const result = attempt(() => read(makeRules({ ...base, ...options })));
    if (result instanceof InputError) return undefined;
    // Marks that were meant by slot do not fit a rule that would only count them.
    const losesMarks = feedbackRuleOf(rules).hasMarks && (result.assumed.has("marks") || result.assumed.has("squares"));
    return losesMarks ? undefined : result.clues;
  };
  const own = optionsOf(rules);
  const preset = hasIndexes ? PRESET_NAMES.find((name) => cluesUnder({ preset: name }, {})) : undefined;
  if (preset) return { preset };
  const change = ONE_CHANGE.find((options) => !sameBoard({ ...rules, ...options }, rules) && cluesUnder(options, own));
  if (change) return change;
  for (const pegs of new Set([rules.pegs, ...sizes])) {
    const size = pegs === rules.pegs ? {} : { pegs };
    if (pegs !== rules.pegs && cluesUnder(size, own)) return size;
    const fromOne = {
      labels: range(rules.colors)
        .map((color) => `${color + 1}`)
        .join(rules.colors > 9 ? "," : ""),
    };
    if (pegs === rules.pegs && !hasIndexes && cluesUnder({ ...fromOne, pegs })) return fromOne;
    const all = cluesUnder({ pegs, colors: DIGITS }) ?? cluesUnder({ pegs, colors: LIMITS.colors.max });
    const used = [...new Set(all?.flatMap(({ guess }) => guess))].sort((a, b) => a - b);
    const most = (used.at(-1) ?? 0) + 1;
    const isByLabel = all && cluesUnder({ pegs, palette: NO_NAMES.slice(0, Math.max(DIGITS, most)) });
    if (all && isByLabel)
      return pegs === presets.super.pegs && cluesUnder({ preset: "super" })
        ? { preset: "super" }
        : { ...size, colors: Math.max(DIGITS, most) };
    const lettered = cluesUnder({ pegs, labels: LETTERS, palette: NO_NAMES });
    const letters = Math.max(
      USUAL_COLORS,
      ...(lettered?.flatMap(({ guess }) => guess) ?? []).map((color) => color + 1),
    );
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
