// The rules beyond a board's sizes, in words: a term for lists and titles, and a sentence that explains it.

import type { Board, Code } from "./code.ts";
import { faultOf } from "./code.ts";
import { type FeedbackName, optionsInEffect, VARIANT_OPTIONS, type VariantOptions } from "./variant.ts";

export interface RuleWords {
  readonly term: string;
  readonly sentence: string;
}

export const FEEDBACK_WORDS: Record<FeedbackName, RuleWords> = {
  counts: { term: "black and white", sentence: "Key pegs never say which slots they are about." },
  black: { term: "blacks only", sentence: "A guess is told only how many of its pegs are in the right slot." },
  slots: { term: "key pegs by slot", sentence: "Each key peg stands under the peg that earned it." },
};

/** For each switch, once it is away from its default. */
export const SWITCH_WORDS: Record<Exclude<keyof VariantOptions, "feedback">, RuleWords> = {
  leadingZero: { term: "no leading zero", sentence: "The first color, such as 0, never stands in slot 1." },
  freeGuesses: {
    term: "free guesses",
    sentence: "A guess may repeat a color or start with any, though the secret may not.",
  },
  blankGuesses: { term: "blanks in guesses", sentence: "A guess may leave any slots blank, typed _." },
  blankSecrets: { term: "blanks in the secret", sentence: "A blank, typed _, is one more color, for the secret too." },
};

/** Each such rule that makes a difference on this board. */
export function ruleWordsOf(board: Board & { readonly labels?: readonly string[] }): RuleWords[] {
  const options = optionsInEffect(board);
  const zero = board.labels?.[0] ?? "the first color";
  const freedoms = [!board.repeats && "repeat a color", board.leadingZero === false && `start with ${zero}`];
  const own: Partial<Record<keyof VariantOptions, string>> = {
    leadingZero: `${options.freeGuesses ? "The secret never starts" : "No code starts"} with ${zero}.`,
    freeGuesses: `A guess may ${freedoms.filter(Boolean).join(" or ")}, though the secret may not.`,
  };
  return VARIANT_OPTIONS.filter((name) => name in options).map((name) => {
    const { term, sentence } = name === "feedback" ? FEEDBACK_WORDS[options.feedback ?? "counts"] : SWITCH_WORDS[name];
    return { term, sentence: own[name] ?? sentence };
  });
}

/** What the secret never does that this guess does, if anything: "has a blank". */
export function whyNoSecret(board: Board & { readonly labels: readonly string[] }, guess: Code): string | undefined {
  const fault = faultOf(board, guess, "secrets");
  return (
    fault && { blank: "has a blank", leading: `starts with ${board.labels[0]}`, repeat: "repeats a color" }[fault.kind]
  );
}

export function termsOf(board: Board): string[] {
  return ruleWordsOf(board).map(({ term }) => term);
}

/** "repeats allowed", "no repeats, free guesses". */
export function rulesInTerms(board: Board): string {
  return [board.repeats ? "repeats allowed" : "no repeats", ...termsOf(board)].join(", ");
}
