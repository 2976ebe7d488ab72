import type { Code } from "../game/code.ts";
import type { KnownFeedback, White, WhiteOn } from "../game/feedback/rule.ts";
import { type Clue, canBeSecret, checkClues, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { splitCandidates } from "../solver/fitting/cells.ts";
import { evaluate, turnsLeftIn } from "../solver/hint/hint.ts";
import { bestFittingGuess } from "../solver/hint/sampled.ts";
import type { CoachRemark } from "./remarks.ts";
import type { Rival, Split } from "./splits.ts";
import { advantageOf, splitOf } from "./splits.ts";

export interface Advice<W extends White = number> {
  readonly guess: Code;
  /** How the guess splits the codes that fit, largest group first. */
  readonly groups: readonly (KnownFeedback<W> & { readonly size: number })[];
  /** The guess is proven best. */
  readonly exact: boolean;
  /** Where the guess cannot be the secret: a good guess that can, and what the best one has over it. */
  readonly rival?: Rival;
  readonly says: readonly CoachRemark[];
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
  const { hard = false } = options;
  checkClues(rules, clues);
  const found = summarizeCandidates(rules, clues);
  if (found.sample.length === 0) return null;
  const evaluation = evaluate({ board: rules, clues, turns: turnsLeftIn(rules, clues), hard }, found);
  const { guess, exact, expected, winChance } = evaluation;
  const cells = splitCandidates(rules, clues, guess, found);
  const split = splitOf(cells, canBeSecret(rules, clues, guess));
  const rival = split.canWin ? undefined : rivalOf(rules, clues, found, split);
  const groups = cells.cells.map((cell) => ({ ...plainFeedback(cell), size: cell.size }));
  const why: CoachRemark[] = rival
    ? [
        { kind: "probe", exact },
        { kind: "beats-rival", split, rival },
      ]
    : [{ kind: "could-win", split }];
  const says: CoachRemark[] = [
    { kind: "best-guess", guess, exact },
    ...(found.remaining === 1 ? [] : why),
    { kind: "outlook", expected, winChance, exact },
  ];
  return { guess, groups, exact, ...(rival && { rival }), says };
}

function rivalOf(rules: Rules, clues: readonly Clue[], found: CandidateSummary, best: Split): Rival {
  const guess = bestFittingGuess(rules, found.sample);
  const split = splitOf(splitCandidates(rules, clues, guess, found), true);
  return { guess, split, advantage: advantageOf(best, split) };
}
