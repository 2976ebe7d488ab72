import type { Code } from "../game/code.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { nextGuess } from "../solver/hint/hint.ts";
import type { StrategyOptions } from "../solver/strategy/strategy.ts";
import { guessByMethod } from "../solver/strategy/strategy.ts";
import type { Count } from "./remarks.ts";
import { type Diagnosis, diagnoseConflict } from "./repair.ts";

/** What to tell a person who keeps the secret, or sits at a physical board: a guess to play, or what went wrong. */
export type Proposal =
  | (Count & { readonly guess: Code; readonly codes: readonly Code[] })
  | { readonly guess: null; readonly diagnosis: Diagnosis };

const FEW_CODES = 6;

/** What to follow in place of the hints: a method, or one guess that is already known. */
export type Guide = StrategyOptions | { readonly guess: Code };

export function propose(rules: Rules, clues: readonly Clue[], hard: boolean, guide?: Guide): Proposal {
  const found = summarizeCandidates(rules, clues);
  const { remaining, sample } = found;
  if (remaining === 0) return { guess: null, diagnosis: diagnoseConflict(rules, clues) };
  const guess = !guide
    ? nextGuess(rules, clues, hard, found)
    : "guess" in guide
      ? guide.guess
      : guessByMethod(rules, clues, guide);
  return {
    guess,
    remaining,
    codes: remaining !== null && remaining <= FEW_CODES ? sample : [],
    estimate: found.estimate,
  };
}
