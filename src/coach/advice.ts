import type { Code } from "../game/code.ts";
import type { KnownFeedback, White, WhiteOn } from "../game/feedback/rule.ts";
import type { Message } from "../game/message.ts";
import { formatMessage, joinMessages, message } from "../game/message.ts";
import { mentionCode } from "../game/notation/code.ts";
import { counted } from "../game/phrases.ts";
import { type Clue, canBeSecret, checkClues, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { splitCandidates } from "../solver/fitting/cells.ts";
import { evaluate, turnsLeftIn } from "../solver/hint/hint.ts";
import { bestFittingGuess } from "../solver/hint/sampled.ts";
import { bestGuessMessage, outlookInWords, probeInWords } from "./hint-words.ts";
import type { Advantage, Split } from "./splits.ts";
import { advantageOf, groupsInWords, splitOf } from "./splits.ts";

export interface Advice<W extends White = number> {
  readonly guess: Code;
  /** How the guess splits the codes that fit, largest group first. */
  readonly groups: readonly (KnownFeedback<W> & { readonly size: number })[];
  /** The guess is proven best. */
  readonly exact: boolean;
  /** Where the guess cannot be the secret: a good guess that can, and what the best one has over it. */
  readonly rival?: { readonly guess: Code; readonly split: Split; readonly advantage: Advantage };
  readonly text: string;
}

/** The best guess and why, or null if no code is found to fit. With `hard`, only codes that fit may be guessed. */
export function advise<R extends Rules>(
  rules: R,
  clues: readonly Clue[],
  options?: { readonly hard?: boolean | undefined },
): Advice<WhiteOn<R>> | null;
export function advise(
  rules: Rules,
  clues: readonly Clue[],
  options: { readonly hard?: boolean | undefined } = {},
): Advice<White> | null {
  return adviseInParts(rules, clues, options.hard ?? false)?.advice ?? null;
}

/** The advice, and its text as a message. */
export function adviseInParts(
  rules: Rules,
  clues: readonly Clue[],
  hard: boolean,
): { advice: Advice<White>; parts: Message } | null {
  checkClues(rules, clues);
  const found = summarizeCandidates(rules, clues);
  if (found.sample.length === 0) return null;
  const evaluation = evaluate({ board: rules, clues, turns: turnsLeftIn(rules, clues), hard }, found);
  const { guess, exact } = evaluation;
  const cells = splitCandidates(rules, clues, guess, found);
  const split = splitOf(cells, canBeSecret(rules, clues, guess));
  const rival = split.canWin ? undefined : rivalOf(rules, clues, found, split);
  const groups = cells.cells.map((cell) => ({ ...plainFeedback(cell), size: cell.size }));
  const why =
    found.remaining === 1
      ? []
      : rival
        ? probeMessage(rules, split, rival, exact)
        : [`It could be the secret, and it splits the codes into ${groupsInWords(split)}.`];
  const parts = joinMessages([bestGuessMessage(rules, guess, exact), why, [outlookInWords(evaluation)]]);
  return { advice: { guess, groups, exact, ...(rival && { rival }), text: formatMessage(parts) }, parts };
}

type Rival = NonNullable<Advice["rival"]>;

function rivalOf(rules: Rules, clues: readonly Clue[], found: CandidateSummary, best: Split): Rival {
  const guess = bestFittingGuess(rules, found.sample);
  const split = splitOf(splitCandidates(rules, clues, guess, found), true);
  return { guess, split, advantage: advantageOf(best, split) };
}

/** Quotes the rival's figures only where they are the reason. */
function probeMessage(rules: Rules, split: Split, rival: Rival, exact: boolean): Message {
  const opening = `${probeInWords(exact)} It splits the codes into ${groupsInWords(split)}`;
  const other = message`${mentionCode(rules, rival.guess)}, which could win,`;
  if (rival.advantage === "finer") return message`${opening}, while ${other} makes ${groupsInWords(rival.split)}.`;
  if (rival.advantage === "more-groups")
    return message`${opening}, while ${other} makes only ${counted(rival.split.groups, "group")}.`;
  if (rival.advantage === "smaller-groups") return message`${opening}, while ${other} leaves a larger group.`;
  return message`${opening}. Its strength is not in those figures, but in how quickly each group can then be solved.`;
}
