import { ENTROPY, EXPECTED_SIZE, LARGEST_CELL, MOST_PARTS } from "../kernel/measures.ts";

/** The methods that look one guess ahead. A measure added here is a new `--method`. */
export const ONE_STEP_METHODS = {
  minimax: LARGEST_CELL,
  entropy: ENTROPY,
  "expected-size": EXPECTED_SIZE,
  "most-parts": MOST_PARTS,
} as const;

export type Method = "first-consistent" | keyof typeof ONE_STEP_METHODS | "optimal" | "search";

export const METHODS = ["first-consistent", ...Object.keys(ONE_STEP_METHODS), "optimal", "search"] as readonly Method[];

export const DEFAULT_WIDTH = 8;
