// Taking the easiest step each time wanders. This looks for a better order, by beam search.

import { countSource } from "./count-rules.ts";
import { costOfChain, Derivation } from "./derivation.ts";
import type { Fact } from "./facts.ts";
import { type Inference, isContradiction } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";
import { BUDGET } from "./reasoner.ts";
import type { Sources } from "./sources.ts";
import { grouped } from "./step.ts";

const WIDTH = 16;
/** What a reader pays for each step, however easy. */
const STEP_COST = 2;
/** What each claim that is still to be settled is expected to cost. */
const OPEN_COST = { goal: 2, other: 0.5 };

interface Attempt {
  readonly known: Knowledge;
  readonly inferences: readonly Inference[];
  readonly score: number;
}

/** A chain to the same facts that is no harder to follow. It may use the direct rules, and the chain's own suppositions. */
export function shortened(
  start: Knowledge,
  chain: readonly Inference[],
  goals: readonly Fact[],
  sources: Sources,
): readonly Inference[] {
  const hard = chain.filter(({ rule }) => rule === "suppose" || rule === "cases");
  const end = start.after(chain);
  const toSettle = start.claims.all.filter((claim) => !end.isOpen(claim));
  let best = chain;
  let beam: Attempt[] = [{ known: start, inferences: [], score: 0 }];
  for (const budget = sources.work + BUDGET; beam.length > 0 && sources.work < budget; ) {
    const next = new Map<string, Attempt>();
    for (const attempt of beam)
      for (const inference of [
        ...sources.infer(attempt.known),
        ...hard.flatMap((some) => reused(some, attempt.known)),
      ]) {
        if (isContradiction(inference)) return chain;
        const known = attempt.known.after([inference]);
        const inferences = [...attempt.inferences, inference];
        const missing = goals.filter((fact) => !known.shows(fact)).length;
        if (missing === 0) {
          const needed = pruned(start, inferences, goals);
          if (effortOf(needed) < effortOf(best)) best = needed;
          continue;
        }
        const effort = effortOf(inferences);
        const score = effort + OPEN_COST.goal * missing + OPEN_COST.other * toSettle.filter(known.isOpen).length;
        const key = known.truth.join("");
        if (effort < effortOf(best) && score < (next.get(key)?.score ?? Number.POSITIVE_INFINITY))
          next.set(key, { known, inferences, score });
      }
    beam = [...next.values()].sort((a, b) => a.score - b.score).slice(0, WIDTH);
  }
  return best;
}

/** Drops the inferences that the goals do not rest on. */
export function pruned(start: Knowledge, inferences: readonly Inference[], goals: readonly Fact[]): Inference[] {
  const derivation = new Derivation(start);
  for (const inference of inferences) derivation.add(inference);
  return derivation.chainTo(derivation.known.basisOfFacts(goals));
}

/** An inference leaves out what was known when it was made. Once a chain is pruned, the reader may not know that. */
export function restated(start: Knowledge, chain: readonly Inference[]): Inference[] {
  const known = start.afresh();
  return chain.flatMap((old) => {
    const { reason } = old;
    if (old.facts.every((fact) => known.shows(fact))) return [];
    const isSame = ({ reason: other }: Inference): boolean =>
      reason.type === "bound" && other.type === "bound" && other.isReversed === reason.isReversed && other.slack === 0;
    const again =
      reason.type === "bound" && reason.slack === 0
        ? countSource(reason.equation).infer(known).find(isSame)
        : undefined;
    const inference = again ?? { ...old, given: known.basisOfFacts(old.given) };
    for (const fact of inference.facts) known.learn(fact);
    return [inference];
  });
}

function effortOf(inferences: readonly Inference[]): number {
  return STEP_COST * grouped(inferences).length + costOfChain(inferences);
}

/** Offers an inference again, wherever what it was given is known. */
function reused(inference: Inference, known: Knowledge): Inference[] {
  const { given, facts } = inference;
  const applies = given.every((fact) => known.shows(fact)) && !facts.every((fact) => known.shows(fact));
  return applies ? [{ ...inference, given: known.basisOfFacts(given) }] : [];
}
