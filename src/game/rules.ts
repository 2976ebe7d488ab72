import { type Board, checkBoard, LIMITS } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import { capitalized } from "./letter-case.ts";
import { firstRepeat, range } from "./lists.ts";
import { areStandardNames, BLANK, STANDARD_NAMES } from "./notation/colors.ts";
import { PRESET_NAMES, PRESETS, type Preset, type PresetName } from "./presets.ts";
import type { VariantOptions } from "./variant.ts";
import { boardOf, hasBlank, sameBoard, variantOptionsOf } from "./variant.ts";

export interface Rules extends Board {
  readonly turns: number;
  /** What is printed and typed for each color. */
  readonly labels: readonly string[];
  readonly names: readonly string[];
}

/** A preset, and what to change in it. */
export interface RuleOptions extends VariantOptions {
  readonly preset?: string | undefined;
  readonly pegs?: number | undefined;
  readonly colors?: number | undefined;
  readonly turns?: number | undefined;
  readonly repeats?: boolean | undefined;
  /** A list, or text such as "ABCDEF" or "A1,A2,B1". Sets the number of colors. */
  readonly labels?: string | readonly string[] | undefined;
  /** The colors' names: a list, or text such as "red,green,white". Sets the number of colors. */
  readonly palette?: string | readonly string[] | undefined;
}

/**
 * Makes rules from a preset (classic by default) and overrides.
 * @pre The options agree with each other and are within the limits.
 * @post Each option given is in force, a code exists, and every color has its own label and name.
 */
export function makeRules(
  options: RuleOptions & { readonly feedback: "black" },
): Rules & { readonly feedback: "black" };
export function makeRules(options?: RuleOptions): Rules;
export function makeRules(options: RuleOptions = {}): Rules {
  const preset: Preset = PRESETS[presetNamed(options.preset ?? "classic")];
  const ownLabels = options.labels === undefined ? undefined : readLabels(options.labels);
  const ownNames = options.palette === undefined ? undefined : readNames(options.palette);
  const colors = agreedColors({
    colors: options.colors,
    labels: ownLabels?.length,
    palette: ownNames?.length,
  });
  const board = {
    pegs: options.pegs ?? preset.pegs,
    colors: colors ?? preset.colors,
    repeats: options.repeats ?? preset.repeats,
    ...variantOptionsOf({ ...options, feedback: options.feedback ?? preset.feedback }),
  };
  const turns = options.turns ?? preset.turns;
  checkBoard(board);
  checkRange("turns", turns, LIMITS.turns.min, LIMITS.turns.max);
  const labels = ownLabels ?? countingLabels(preset.firstLabel, board.colors);
  const names = ownNames ?? STANDARD_NAMES.slice(0, board.colors);
  checkDistinct(labels, hasBlank(board) ? [...names, BLANK.name] : names);
  return Object.freeze({ ...board, turns, labels: Object.freeze(labels), names: Object.freeze(names) });
}

/** The rules of each named game. */
export const presets = Object.freeze(
  Object.fromEntries(PRESET_NAMES.map((preset) => [preset, makeRules({ preset })])) as Record<PresetName, Rules>,
);

/** The preset that plays like `rules`, whatever the colors are called. */
export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameBoard(PRESETS[name], rules) && PRESETS[name].turns === rules.turns);
}

/** The preset that this board adds rules to, if it adds any. */
export function basePresetOf(board: Board): PresetName | undefined {
  const { pegs, colors, repeats, feedback } = board;
  const presetWith = (some: Board): PresetName | undefined =>
    PRESET_NAMES.find((name) => sameBoard(PRESETS[name], some));
  return presetWith({ pegs, colors, repeats, feedback }) ?? presetWith({ pegs, colors, repeats });
}

/** Rules for a board that is already known, as a strategy file's is. The options choose how its codes are written. */
export function rulesAround(board: Board, options: RuleOptions): Rules {
  const own = { preset: basePresetOf(board), ...boardOf(board) };
  return makeRules(options.preset === undefined ? { ...own, ...options } : options);
}

/** Options that make `rules` again, with labels and names left out where they are the standard ones. */
export function optionsOf(rules: Rules): RuleOptions {
  const { pegs, colors, turns, repeats, labels, names } = rules;
  const sameLabels = PRESET_NAMES.filter(
    (name) => `${countingLabels(PRESETS[name].firstLabel, colors)}` === `${labels}`,
  );
  const preset = sameLabels.find((name) => name === presetOf(rules)) ?? sameLabels[0];
  return {
    ...(preset ? { preset } : { labels }),
    pegs,
    colors,
    turns,
    repeats,
    ...variantOptionsOf(rules),
    ...(areStandardNames(names) ? {} : { palette: names }),
  };
}

/** Text as it is compared: any letter case, and full-width characters as plain ones. */
export function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

function presetNamed(name: string): PresetName {
  const found = PRESET_NAMES.find((preset) => preset === String(name).toLowerCase());
  if (found) return found;
  throw new InputError({ kind: "no-such-choice", what: "preset", name: String(name), choices: PRESET_NAMES });
}

function countingLabels(first: number, colors: number): string[] {
  return range(colors).map((color) => String(first + color));
}

function agreedColors(counts: Record<string, number | undefined>): number | undefined {
  const [first, ...others] = Object.entries(counts).filter(
    (entry): entry is [string, number] => entry[1] !== undefined,
  );
  const other = others.find(([, count]) => count !== first?.[1]);
  if (first && other) {
    throw new InputError({ kind: "colors-disagree", first, other });
  }
  return first?.[1];
}

function readList(list: string | readonly string[]): string[] {
  const items = typeof list === "string" ? list.split(/[\s,]+/).filter(Boolean) : list;
  return items.map((item) => item.normalize("NFKC"));
}

/** One word is a label a character. */
export function splitLabels(text: string): string[] {
  const items = readList(text);
  return items.length === 1 ? [...items.join("")] : items;
}

function readLabels(list: string | readonly string[]): string[] {
  const labels = typeof list === "string" ? splitLabels(list) : readList(list);
  const bad = labels.find((label) => !/^[\p{L}\p{N}\p{So}]{1,2}$/u.test(label));
  if (bad !== undefined) throw new InputError({ kind: "bad-label", text: bad });
  return labels;
}

function readNames(list: string | readonly string[]): string[] {
  const names = readList(list);
  const bad = names.find((name) => !/^\p{L}[\p{L}\p{M}-]{0,19}$/u.test(name));
  if (bad !== undefined) throw new InputError({ kind: "bad-name", text: bad });
  return names.map((name) => capitalized(name.toLowerCase()));
}

function checkDistinct(labels: readonly string[], names: readonly string[]): void {
  const foreignNames = names.filter((name, color) => folded(name) !== folded(labels[color] ?? ""));
  const twice = firstRepeat([...labels, ...foreignNames].map(folded));
  if (twice !== undefined) throw new InputError({ kind: "name-shared", text: twice });
}
