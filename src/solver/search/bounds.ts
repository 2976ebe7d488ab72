import type { Hinge, Measure } from "../kernel/measures.ts";

// A cost is the guesses summed over a set's secrets, plus MISS for each secret not found within the turns left.

/** Above any sum of guesses, so that the chance of winning in time comes first. */
export const MISS = 2 ** 25;

/** Stands for "no turn limit". No optimal strategy is this deep. */
export const UNLIMITED = 1000;

/** The kernel has room for this many hinges. Leaving the others out weakens the bound, but keeps it sound. */
const MOST_HINGES = 16;

/**
 * The least that `size` secrets can cost if no guess makes more than `branching` cells besides the win.
 * Sound because a node of the tree wins at most one secret, and depth d has at most branching^(d−1) nodes.
 */
export function sizeBound(size: number, branching: number): number {
  let cost = 0;
  for (let left = size, nodes = 1; left > 0; left -= nodes, nodes *= branching) cost += left;
  return cost;
}

/** The cost of the secrets that cannot be found in time, by the same count of nodes. */
export function missBound(size: number, branching: number, turns: number): number {
  if (turns >= size || turns === UNLIMITED) return 0;
  let left = size;
  for (let turn = 0, nodes = 1; turn < turns && left > 0; turn++, nodes *= branching) left -= nodes;
  return left > 0 ? left * MISS : 0;
}

/**
 * The least cost after a guess of this merit (its cells, with the win counted twice).
 * Sound because a cell of c codes costs at least 2c − 1: only one of them can be guessed next.
 */
export function meritBound(size: number, merit: number): number {
  return 3 * size - merit;
}

/** Rates a guess as the sum of its cells' `sizeBound`s, less the set's size. It is sound as they are. */
export function sizeBoundMeasure(size: number, branching: number): Measure {
  const hinges: Hinge[] = [];
  // Each secret that the depths so far cannot hold costs one more guess.
  for (let held = 1, nodes = branching; held < size && hinges.length < MOST_HINGES; held += nodes, nodes *= branching) {
    hinges.push([held, 1]);
  }
  return { kind: "hinges", hinges, winBonus: 1 };
}
