// The rules beyond a board's sizes, in words: a term for lists and titles, and a sentence that explains it.

import type { Board, Code } from "./code.ts";
import { faultOf } from "./code.ts";
import type { Rules } from "./rules.ts";
import type { RuleTerm } from "./variant.ts";
import { ruleTermsOf } from "./variant.ts";

export interface RuleWords {
  readonly term: string;
  readonly sentence: string;
}

export const RULE_WORDS: Record<RuleTerm, RuleWords> = {
  counts: { term: "black and white", sentence: "Key pegs never say which slots they are about." },
  black: { term: "blacks only", sentence: "A guess is told only how many of its pegs are in the right slot." },
  slots: { term: "key pegs by slot", sentence: "Each key peg stands under the peg that earned it." },
  leadingZero: { term: "no leading zero", sentence: "The first color, such as 0, never stands in slot 1." },
  freeGuesses: {
    term: "free guesses",
    sentence: "A guess may repeat a color or start with any, though the secret may not.",
  },
  blankGuesses: { term: "blanks in guesses", sentence: "A guess may leave any slots blank, typed _." },
  blankSecrets: { term: "blanks in the secret", sentence: "A blank, typed _, is one more color, for the secret too." },
};

/** A sentence for each rule that the classic game lacks, in this board's own labels. */
export function ruleSentences(rules: Rules): string[] {
  const terms = ruleTermsOf(rules);
  const [zero] = rules.labels;
  const freedoms = [
    ...(rules.repeats ? [] : ["repeat a color"]),
    ...(rules.leadingZero === false ? [`start with ${zero}`] : []),
  ];
  const own: Partial<Record<RuleTerm, string>> = {
    leadingZero: `${terms.includes("freeGuesses") ? "The secret never starts" : "No code starts"} with ${zero}.`,
    freeGuesses: `A guess may ${freedoms.join(" or ")}, though the secret may not.`,
  };
  return terms.map((term) => own[term] ?? RULE_WORDS[term].sentence);
}

/** What the secret never does that this guess does, if anything: "has a blank". */
export function whyNoSecret(board: Board & { readonly labels: readonly string[] }, guess: Code): string | undefined {
  const fault = faultOf(board, guess, "secrets");
  return (
    fault && { blank: "has a blank", leading: `starts with ${board.labels[0]}`, repeat: "repeats a color" }[fault.kind]
  );
}

/** "repeats allowed", "no repeats, free guesses". */
export function rulesInTerms(board: Board): string {
  return [
    board.repeats ? "repeats allowed" : "no repeats",
    ...ruleTermsOf(board).map((name) => RULE_WORDS[name].term),
  ].join(", ");
}
