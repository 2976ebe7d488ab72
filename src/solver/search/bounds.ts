import type { Breakpoint, PiecewiseMeasure } from "../kernel/measures.ts";

// A cost is the guesses summed over a set's secrets, plus MISS for each secret not found within the turns left.

/** Above any sum of guesses, so that the chance of winning in time comes first. */
export const MISS = 2 ** 25;

export function checkTotal(guesses: number): void {
  if (guesses >= MISS) throw new RangeError("A total of guesses is too large to tell from a miss.");
}

/** Stands for "no turn limit". No optimal strategy is this deep. */
export const UNLIMITED = 1000;

/** The kernel has room for this many breakpoints. Leaving the others out weakens the bound, but keeps it sound. */
const MOST_BREAKPOINTS = 16;

// A guess's merit is its cells, with the win counted twice. A set's merit is that of its best guess, and no subset's is
// higher. These bounds take a cap on that merit, and the most cells besides the win that the board has.

/**
 * The least cost after a guess of this merit.
 * Sound because a cell of c codes costs at least 2c − 1: only one of them can be guessed next.
 */
export function meritBound(size: number, merit: number): number {
  return 3 * size - merit;
}

/**
 * The least that `size` secrets can cost. The first three guesses are counted as in `meritBound`. Each further one is
 * paid by the secrets that the depths above cannot hold: a node wins at most one, and has at most `branching` children.
 */
export function sizeBound(size: number, merit: number, branching: number): number {
  if (size < merit) return 2 * size - 1;
  const branches = Math.min(merit, branching);
  let cost = meritBound(size, merit);
  for (let held = 1 + branches * (1 + branches); held < size; held = 1 + branches * held) cost += size - held;
  return cost;
}

/** The most of `size` secrets that can be found in time, by the same count. Two guesses find at most one in each cell. */
function mostFound(size: number, merit: number, branching: number, turns: number): number {
  const branches = Math.min(merit, branching);
  let held = 1;
  for (let turn = 2; turn <= turns && held < size; turn++)
    held = turn === 2 ? Math.min(merit, 1 + branches) : 1 + branches * held;
  return Math.min(held, size);
}

/** The cost of the secrets that cannot be found in time. */
export function missBound(size: number, merit: number, branching: number, turns: number): number {
  return turns >= size || turns === UNLIMITED ? 0 : (size - mostFound(size, merit, branching, turns)) * MISS;
}

/** Rates a guess as the secrets that its cells must miss, with `turns` left after it. It is sound as `missBound` is. */
export function missBoundMeasure(size: number, merit: number, branching: number, turns: number): PiecewiseMeasure {
  return { kind: "piecewise", breakpoints: [[mostFound(size, merit, branching, turns), 1]], winBonus: 0 };
}

/** Rates a guess as the sum of its cells' `sizeBound`s, less the set's size. It is sound as they are. */
export function sizeBoundMeasure(size: number, merit: number, branching: number): PiecewiseMeasure {
  const branches = Math.min(merit, branching);
  const breakpoints: Breakpoint[] = [
    [1, 1],
    [merit - 1, 1],
  ];
  for (
    let held = 1 + branches * (1 + branches);
    held < size && breakpoints.length < MOST_BREAKPOINTS;
    held = 1 + branches * held
  )
    breakpoints.push([held, 1]);
  return { kind: "piecewise", breakpoints, winBonus: 1 };
}
