import type { Code } from "../../game/code.ts";
import { type Clue, checkClues } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { CandidateSummary } from "../../solver/fitting/candidates.ts";
import { summarizeCandidates } from "../../solver/fitting/candidates.ts";
import { possibilitiesOf } from "../../solver/fitting/exclusions.ts";
import { costOfChain } from "./derivation.ts";
import { evidenceOf, findCandidates, sampledEvidence } from "./evidence.ts";
import type { Fact } from "./facts.ts";
import { checkFacts, holds, isTelling } from "./facts.ts";
import type { Inference } from "./inference.ts";
import { rowsIn } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";
import { openCounts } from "./open-counts.ts";
import type { Goal } from "./reasoner.ts";
import { BUDGET, Reasoner } from "./reasoner.ts";
import { pruned, restated, shortened } from "./shorten.ts";
import { grouped, type ReasoningStep, stepsOf } from "./step.ts";

/** A whole explanation gets the budget of this many next steps. */
const WHOLE_BUDGET = 30;
/** Among chains that cost up to this, a more telling one may beat an easier one. */
const EASY_CHAIN = 9;
const WORTH = { placed: 2.5, usesLastRow: 1.8 };
const MOST_COUNTS = 2;

/**
 * The reasoning from the rows, and any facts already `known`, to all that they make certain: to the code, where one
 * fits, and otherwise to each certain slot, each absent color and each color's least count. It ends with the counts
 * that stay open. There are no steps if no code fits.
 */
export function explain(rules: Rules, clues: readonly Clue[], known: readonly Fact[] = []): ReasoningStep[] {
  checkClues(rules, clues);
  checkFacts(rules, known);
  const found = summarizeCandidates(rules, clues);
  if (found.remaining === 0) return [];
  const { reasoner, start, goals, chain: first, isSolved } = firstChain(rules, clues, known, found);
  const chain = restated(start, shortened(start, first, goals, reasoner.sources));
  return stepsOf(rules, [
    ...chain,
    ...openCounts(reasoner.equations, start.after(chain)).slice(0, isSolved ? 0 : MOST_COUNTS),
  ]);
}

interface FirstChain {
  readonly reasoner: Reasoner;
  readonly start: Knowledge;
  readonly goals: readonly Fact[];
  readonly chain: readonly Inference[];
  readonly isSolved: boolean;
}

/** The whole reasoning before a shorter order is looked for, which takes far longer and adds no supposition. */
export function firstChain(
  rules: Rules,
  clues: readonly Clue[],
  known: readonly Fact[],
  found: CandidateSummary,
): FirstChain {
  const reasoner = new Reasoner(rules, clues, evidenceOf(rules, clues, found), WHOLE_BUDGET * BUDGET);
  const start = reasoner.knowing(known);
  const { inferences, end } = reasoner.allOf(start, isTelling);
  const reached = reasoner.unproved(start).filter((fact) => isTelling(fact) && end.shows(fact));
  const { isSolved } = end;
  const goals = isSolved ? reached.filter(({ kind }) => kind === "at") : reached;
  return { reasoner, start, goals, chain: pruned(start, inferences, goals), isSolved };
}

/**
 * The easiest chain of steps to one more fact worth having: a slot's color, a color's absence or its least count.
 * There are no steps if none is found, or if no code fits.
 */
export function nextSteps(rules: Rules, clues: readonly Clue[], known: readonly Fact[] = []): ReasoningStep[] {
  checkClues(rules, clues);
  checkFacts(rules, known);
  const found = findCandidates(rules, clues);
  if (found.remaining === 0) return [];
  const reasoner = new Reasoner(rules, clues, evidenceOf(rules, clues, found));
  return stepsOf(rules, bestChain(reasoner, reasoner.knowing(known), isTelling));
}

/** The easiest chain to a fact worth knowing that a guess goes against, if one is argued within a small budget. */
export function stepsAgainst(
  rules: Rules,
  clues: readonly Clue[],
  guess: Code,
  found: CandidateSummary,
): ReasoningStep[] {
  const reasoner = new Reasoner(rules, clues, sampledEvidence(rules, found), BUDGET);
  const played = possibilitiesOf(rules, guess);
  // "No fourth Red" is true of nearly everything.
  const isAgainst = (fact: Fact): boolean => !holds(fact, played) && !(fact.kind === "at-most" && fact.count > 1);
  const worthOf = (chain: readonly Inference[]): number =>
    chain.at(-1)?.facts.filter(isAgainst).some(isTelling) ? WORTH.placed : 1;
  const chain = worthiestChain(reasoner, reasoner.knowing([]), isAgainst, 2 * EASY_CHAIN, worthOf);
  return chain.some(({ rule }) => rule === "cases") ? [] : stepsOf(rules, chain);
}

/** A player has likely used the older rows already, and a slot's color is what they want most. */
export function bestChain(reasoner: Reasoner, start: Knowledge, goal: Goal): Inference[] {
  const worthOf = (chain: readonly Inference[]): number => {
    const isPlaced = chain.at(-1)?.facts.some(({ kind }) => kind === "at");
    const usesLastRow = rowsIn(chain).includes(reasoner.clues.length);
    return (isPlaced ? WORTH.placed : 1) * (usesLastRow ? WORTH.usesLastRow : 1);
  };
  return worthiestChain(reasoner, start, goal, EASY_CHAIN, worthOf);
}

/** Of the direct chains to the goal within a cost, the one that is worth the most for it; or else the easiest of any kind. */
function worthiestChain(
  reasoner: Reasoner,
  start: Knowledge,
  goal: Goal,
  limit: number,
  worthOf: (chain: readonly Inference[]) => number,
): Inference[] {
  const burden = (chain: readonly Inference[]): number => costOfChain(chain) / worthOf(chain);
  const direct = reasoner.directChains(start, limit).filter((chain) => chain.at(-1)?.facts.some(goal));
  const [best = reasoner.chainTo(start, goal), ...others] = direct.sort((a, b) => burden(a) - burden(b));
  // What a row's repeats show of its other colors is said in the same breath.
  const siblings = others.filter((chain) => chain[0]?.rule === "repeats" && grouped([...best, ...chain]).length === 1);
  return restated(start, [best, ...siblings].flat());
}
