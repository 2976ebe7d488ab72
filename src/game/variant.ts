// A board's options, resolved into the one value that everything else asks.
import type { Board, Code, Color, Role } from "./code.ts";
import { type CodeSet, maskOf } from "./code-set.ts";
import { black } from "./feedback/black.ts";
import { counts } from "./feedback/counts.ts";
import type { FeedbackRule, KnownFeedback } from "./feedback/rule.ts";
import { slots } from "./feedback/slots.ts";

export const FEEDBACK_RULES = { counts, black, slots } as const;

export type FeedbackName = keyof typeof FEEDBACK_RULES;

export const FEEDBACK_NAMES = Object.keys(FEEDBACK_RULES) as readonly FeedbackName[];

/** The rules that a board may have beyond its sizes and its repeats. A blank is the index after the last color. */
export interface VariantOptions {
  /** If false, the first color never stands in slot 1. */
  readonly leadingZero?: boolean | undefined;
  /** Guesses are exempt from that, and may repeat a color. */
  readonly freeGuesses?: boolean | undefined;
  /** A guess may leave any number of slots empty. */
  readonly blankGuesses?: boolean | undefined;
  /** An empty slot is one more color, for the secret too. */
  readonly blankSecrets?: boolean | undefined;
  readonly feedback?: FeedbackName | undefined;
}

export const VARIANT_DEFAULTS = {
  leadingZero: true,
  freeGuesses: false,
  blankGuesses: false,
  blankSecrets: false,
  feedback: "counts",
} as const satisfies Required<VariantOptions>;

export const VARIANT_OPTIONS = Object.keys(VARIANT_DEFAULTS) as readonly (keyof VariantOptions)[];

export interface Variant {
  readonly pegs: number;
  /** Every secret can be guessed. */
  readonly secrets: CodeSet;
  readonly guesses: CodeSet;
  readonly feedback: FeedbackRule;
  /** How many feedbacks there are. The last is the win. */
  readonly feedbacks: number;
  /** The colors, and the slots, that can be exchanged with no change to the secrets, the guesses or any feedback. */
  readonly alikeColors: number;
  readonly alikeSlots: number;
}

export function codeSetOf(board: Board, role: Role): CodeSet {
  const { pegs, colors, repeats, leadingZero = true } = board;
  const isFree = role === "guesses" && board.freeGuesses;
  const freeBlank = role === "guesses" && board.blankGuesses ? 1 << colors : 0;
  const all = maskOf(secretColors(board)) | freeBlank;
  return {
    pegs,
    colors: freeBlank ? colors + 1 : secretColors(board),
    repeatable: repeats || isFree ? all : freeBlank,
    leading: leadingZero || isFree ? all : all & ~1,
  };
}

export function variantOf(board: Board): Variant {
  const { pegs, colors, leadingZero = true } = board;
  const blank = 1 << colors;
  const secrets = codeSetOf(board, "secrets");
  const guesses = codeSetOf(board, "guesses");
  const feedback = feedbackRuleOf(board);
  const special = (leadingZero ? 0 : 1) | (guesses.repeatable === blank ? blank : 0);
  return {
    pegs,
    secrets,
    guesses,
    feedback,
    feedbacks: feedback.count(pegs),
    alikeColors: feedback.areColorsAlike ? maskOf(secrets.colors) & ~special : 0,
    alikeSlots: feedback.areSlotsAlike ? maskOf(pegs) & (leadingZero ? -1 : ~1) : 0,
  };
}

export function feedbackRuleOf({ feedback = "counts" }: VariantOptions): FeedbackRule {
  return FEEDBACK_RULES[feedback];
}

/** How many colors a secret can have, with the blank if that is one. */
export function secretColors({ colors, blankSecrets }: Board): number {
  return blankSecrets ? colors + 1 : colors;
}

export function hasBlank({ blankGuesses, blankSecrets }: VariantOptions): boolean {
  return Boolean(blankGuesses || blankSecrets);
}

export function isBlank({ colors }: Pick<Board, "colors">, color: Color): boolean {
  return color === colors;
}

/** The feedback that a guess earns on a board, with neither code checked. */
export function feedbackOf(board: VariantOptions, secret: Code, guess: Code): KnownFeedback {
  const rule = feedbackRuleOf(board);
  return rule.feedbackAt(guess.length, rule.indexOf(secret, guess));
}

/** Those of these options that are not at their defaults. */
export function variantOptionsOf(options: VariantOptions): VariantOptions {
  const given = VARIANT_OPTIONS.filter((name) => (options[name] ?? VARIANT_DEFAULTS[name]) !== VARIANT_DEFAULTS[name]);
  return Object.fromEntries(given.map((name) => [name, options[name]]));
}

export function isPlain(options: VariantOptions): boolean {
  return VARIANT_OPTIONS.every((name) => (options[name] ?? VARIANT_DEFAULTS[name]) === VARIANT_DEFAULTS[name]);
}

/** Release 1 drops the rules that it does not know, so whatever has one is stored in a format that it refuses. */
export function formatFor(options: VariantOptions): 1 | 2 {
  return isPlain(options) ? 1 : 2;
}

/** The board alone, of some rules. */
export function boardOf(board: Board): Board {
  const { pegs, colors, repeats } = board;
  return { pegs, colors, repeats, ...variantOptionsOf(board) };
}

/** The variant's options, less any that the rest leave with nothing to do. */
export function optionsInEffect(board: Board): VariantOptions {
  const { repeats, leadingZero = true, freeGuesses, blankGuesses, blankSecrets } = board;
  return variantOptionsOf({
    ...board,
    freeGuesses: freeGuesses && !(repeats && leadingZero),
    blankGuesses: blankGuesses && !(blankSecrets && (repeats || freeGuesses)),
  });
}

/** A board's identity: the same text for boards that play alike. Challenge links are checked by it, so it never changes. */
export function boardKey(board: Board): string {
  const options = isPlain(board) ? [] : Object.entries(optionsInEffect(board)).flat();
  return [board.pegs, board.colors, board.repeats, ...options].join(" ");
}

export function sameBoard(a: Board, b: Board): boolean {
  return boardKey(a) === boardKey(b);
}

/** A rule that the classic game lacks: a feedback rule, or a switch that is away from its default. */
export type RuleTerm = FeedbackName | Exclude<keyof VariantOptions, "feedback">;

/** Each such rule that makes a difference on this board. */
export function ruleTermsOf(board: Board): RuleTerm[] {
  const options = optionsInEffect(board);
  return VARIANT_OPTIONS.filter((name) => name in options).map((name) =>
    name === "feedback" ? (options.feedback ?? "counts") : name,
  );
}

/** The one of three that goes with a board's feedback rule. */
export function byFeedback<T>(board: VariantOptions, counts: T, blacks: T, marks: T): T {
  const { hasWhites, hasMarks } = feedbackRuleOf(board);
  return hasMarks ? marks : hasWhites ? counts : blacks;
}
