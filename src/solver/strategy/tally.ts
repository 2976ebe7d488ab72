import type { Code } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";

/** A guess, and what to play after each feedback. `next` is keyed "1,2", "1" or "BW.." by the rule, and has no entry for the win. */
export interface StrategyNode {
  readonly guess: Code;
  readonly next: Readonly<Record<string, StrategyNode>>;
}

/** How a strategy does against every secret. */
export interface Tally {
  readonly codes: number;
  /** The guesses summed over all secrets, the winning ones included. */
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  /** Item i counts the secrets won with guess i + 1. */
  readonly histogram: readonly number[];
}

export function tallyOf(histogram: readonly number[]): Tally {
  const codes = sum(histogram);
  const total = sum(histogram.map((secrets, index) => secrets * (index + 1)));
  return { codes, total, mean: total / codes, worst: histogram.length, histogram };
}
