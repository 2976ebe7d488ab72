import type { Code } from "../game/code.ts";
import { formatCode } from "../game/notation/code.ts";
import { type Clue, checkClues, contradictedRow } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type { Feedback } from "../game/score.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { splitCandidates } from "../solver/fitting/cells.ts";
import { evaluate, turnsLeftIn } from "../solver/hint/hint.ts";
import { bestFittingGuess } from "../solver/hint/sampled.ts";
import { bestGuessInWords, groupsInWords, outlookInWords } from "./hint-words.ts";

export interface Advice {
  readonly guess: Code;
  /** How the guess splits the codes that fit, largest group first. */
  readonly groups: readonly (Feedback & { readonly size: number })[];
  /** The guess is proven best. */
  readonly exact: boolean;
  readonly text: string;
}

/** The best guess and why, or null if no code is found to fit. With `hard`, only codes that fit may be guessed. */
export function advise(
  rules: Rules,
  clues: readonly Clue[],
  options: { readonly hard?: boolean | undefined } = {},
): Advice | null {
  checkClues(rules, clues);
  const found = summarizeCandidates(rules, clues);
  if (found.sample.length === 0) return null;
  const evaluation = evaluate(
    { board: rules, clues, turns: turnsLeftIn(rules, clues), hard: options.hard ?? false },
    found,
  );
  const { guess, exact } = evaluation;
  const split = splitCandidates(rules, clues, guess, found);
  const sentences = [bestGuessInWords(rules, guess, exact)];
  if (contradictedRow(guess, clues) !== null) {
    const rival = bestFittingGuess(rules, found.sample);
    const rivalSplit = splitCandidates(rules, clues, rival, found);
    sentences.push(
      `It cannot itself be the secret, but it ${exact ? "does" : "looks"} better than any code that can: it ${groupsInWords(split.cells, split.exact)},`,
      `while ${formatCode(rules, rival)}, the most telling code that could win, ${groupsInWords(rivalSplit.cells, rivalSplit.exact)}.`,
    );
  } else if (found.remaining !== 1)
    sentences.push(`It could be the secret, and it ${groupsInWords(split.cells, split.exact)}.`);
  const groups = split.cells.map(({ black, white, size }) => ({ black, white, size }));
  return { guess, groups, exact, text: [...sentences, outlookInWords(evaluation)].join(" ") };
}
