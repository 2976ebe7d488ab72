import type { Code } from "../game/code.ts";
import type { Message } from "../game/message.ts";
import { formatMessage, joinMessages, message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { type Clue, checkClues, contradictedRow } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type { Feedback } from "../game/score.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { splitCandidates } from "../solver/fitting/cells.ts";
import { evaluate, turnsLeftIn } from "../solver/hint/hint.ts";
import { bestFittingGuess } from "../solver/hint/sampled.ts";
import { bestGuessMessage, groupsInWords, outlookInWords } from "./hint-words.ts";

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
  return adviseInParts(rules, clues, options.hard ?? false)?.advice ?? null;
}

/** The advice, and its text as a message. */
export function adviseInParts(
  rules: Rules,
  clues: readonly Clue[],
  hard: boolean,
): { advice: Advice; parts: Message } | null {
  checkClues(rules, clues);
  const found = summarizeCandidates(rules, clues);
  if (found.sample.length === 0) return null;
  const evaluation = evaluate({ board: rules, clues, turns: turnsLeftIn(rules, clues), hard }, found);
  const { guess, exact } = evaluation;
  const split = splitCandidates(rules, clues, guess, found);
  const sentences = [bestGuessMessage(rules, guess, exact)];
  if (contradictedRow(guess, clues) !== null) {
    const rival = bestFittingGuess(rules, found.sample);
    const rivalSplit = splitCandidates(rules, clues, rival, found);
    sentences.push(
      message`It cannot itself be the secret, but it ${exact ? "does" : "looks"} better than any code that can: it ${groupsInWords(split.cells, split.exact)},`,
      message`while ${mentionCode(rules, rival)}, the most telling code that could win, ${groupsInWords(rivalSplit.cells, rivalSplit.exact)}.`,
    );
  } else if (found.remaining !== 1)
    sentences.push(message`It could be the secret, and it ${groupsInWords(split.cells, split.exact)}.`);
  const groups = split.cells.map(({ black, white, size }) => ({ black, white, size }));
  const parts = joinMessages([...sentences, [outlookInWords(evaluation)]]);
  return { advice: { guess, groups, exact, text: formatMessage(parts) }, parts };
}
