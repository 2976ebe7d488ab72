// Rows prove a fact if they rule out every code that is against it. Each such code is ruled out by some set of rows,
// so the shortest proof is a minimum hitting set of those sets. Sets of rows are bit masks here.
import { range } from "../game/lists.ts";
import { MOST_INDEXED_ROWS } from "../solver/fitting/exclusions.ts";

/** The rows' numbers, from 1. */
export function rowNumbers(rows: number): number[] {
  return range(MOST_INDEXED_ROWS).flatMap((row) => (rows & (1 << row) ? [row + 1] : []));
}

/** A smallest set of at most `most` rows that has one from each of `sets`, by iterative deepening. */
export function smallestHittingSet(sets: readonly number[], most = MOST_INDEXED_ROWS): number | undefined {
  const bySize = sets.map((rows) => ({ rows, size: sizeOf(rows) })).sort((a, b) => a.size - b.size);
  const smallestFirst = bySize.map(({ rows }) => rows);
  if (smallestFirst[0] === 0) return undefined;
  for (let size = 0; size <= most; size++) {
    const found = pickRows(smallestFirst, 0, 0, 0, size);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** One row of the first set not yet met must be picked. A row that failed there is barred, so no set is tried twice. */
function pickRows(
  sets: readonly number[],
  from: number,
  picked: number,
  barred: number,
  left: number,
): number | undefined {
  let index = from;
  while (index < sets.length && (sets[index] ?? 0) & picked) index++;
  const unmet = sets[index];
  if (unmet === undefined) return picked;
  let tried = barred;
  for (let rows = left > 0 ? unmet & ~barred : 0; rows; rows &= rows - 1) {
    const found = pickRows(sets, index + 1, picked | (rows & -rows), tried, left - 1);
    if (found !== undefined) return found;
    tried |= rows & -rows;
  }
  return undefined;
}

export function sizeOf(rows: number): number {
  return rows === 0 ? 0 : 1 + sizeOf(rows & (rows - 1));
}
