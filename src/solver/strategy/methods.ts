import { InputError } from "../../game/errors.ts";
import type { Measure } from "../kernel/measures.ts";
import { ENTROPY, EXPECTED_SIZE, LARGEST_CELL, MOST_PARTS } from "../kernel/measures.ts";
import type { SearchContext } from "../search/context.ts";
import type { Position } from "../search/position.ts";

/** The methods that look one guess ahead. A measure added here is a new `--method`. */
export const ONE_STEP_METHODS = {
  minimax: LARGEST_CELL,
  knuth: LARGEST_CELL,
  entropy: ENTROPY,
  "expected-size": EXPECTED_SIZE,
  "most-parts": MOST_PARTS,
} as const;

export type Method = "first-consistent" | keyof typeof ONE_STEP_METHODS | "optimal" | "search";

export const METHODS = ["first-consistent", ...Object.keys(ONE_STEP_METHODS), "optimal", "search"] as readonly Method[];

export function methodNamed(name: string): Method {
  const method = METHODS.find((some) => some === name);
  if (method) return method;
  throw new InputError({ kind: "no-such-choice", what: "method", name: String(name), choices: METHODS });
}

export const DEFAULT_WIDTH = 8;

/** Takes the best rating, then a guess that can be the secret, then the lowest code. */
export function chooseOneStep(context: SearchContext, measure: Measure, position: Position): number {
  const { cell, dead } = position;
  const { kernel, batches, rater } = context;
  // A guess that tells all the codes apart is the best by every measure, and counting cells finds it soonest.
  if (cell.size <= context.feedbacks) {
    const member = kernel.bestMember(cell);
    if (member.cellCount === cell.size) return member.guess;
    const pairsOnly = member.cellCount === cell.size - 1;
    // By multiset, the search for the smallest largest cell finds such a guess sooner still.
    const isFoundSooner = measure.kind === "largest" && kernel.minimaxByMultiset !== undefined;
    if (!context.consistent && !isFoundSooner && rater.bestMerit(cell, dead, undefined, cell.size - 1) === cell.size) {
      // A guess that can win and leaves one pair has this merit too, so each is split to make sure.
      const { guesses } = rater.rankByMerit(batches.cheapest(cell, dead, undefined), cell, cell.size);
      const perfect = guesses.find((guess) => context.split(position, guess).count === cell.size);
      if (perfect !== undefined) return perfect;
      if (pairsOnly && measure.kind !== "largest") return member.guess;
    }
  }
  return rater.bestRated(position, measure);
}
