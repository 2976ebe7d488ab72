import type { GuessBatch } from "../kernel/kernel.ts";
import { UNLIMITED } from "./bounds.ts";
import type { Cell } from "./split.ts";
import type { Symmetry } from "./symmetry.ts";

/** A set of codes that fit, and how the game came to it. */
export interface Position {
  readonly cell: Cell;
  readonly depth: number;
  readonly turns: number;
  readonly symmetry: Symmetry;
  /** A bit for each color that no code of the set has, among those that are alike. */
  readonly dead: number;
  /** The guesses and score matrix of the nearest ancestor that has one. A matrix serves every subset of its set. */
  readonly matrix: GuessBatch | undefined;
}

/** Secrets not found by the last turn are charged there as misses, so the search goes on from it with no limit. */
export function turnsAfter(turns: number): number {
  return turns === UNLIMITED || turns === 1 ? UNLIMITED : turns - 1;
}
