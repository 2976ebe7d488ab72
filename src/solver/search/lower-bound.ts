import { MISS } from "./bounds.ts";
import type { SearchContext } from "./context.ts";
import type { Position } from "./position.ts";
import { Search } from "./search.ts";
import type { TranspositionTable } from "./transposition-table.ts";

/** The limit rises by this much for each secret, at a time. */
const STEP = 0.02;

/** A cost that no strategy can go below: the highest that the exact search proves within a budget. */
export function lowerBound(
  context: SearchContext,
  table: TranspositionTable,
  root: Position,
  first: number | undefined,
  budget: number,
): number {
  const search = new Search(context, table);
  let proven = search.costOfOpening(root, first, 0);
  context.within(budget, () => {
    for (let limit = proven; proven >= limit && proven < MISS; ) {
      limit = proven + Math.ceil(root.cell.size * STEP);
      proven = search.costOfOpening(root, first, limit);
    }
  });
  return proven;
}
