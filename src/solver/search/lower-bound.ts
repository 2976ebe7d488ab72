import type { SearchContext } from "./context.ts";
import type { Position } from "./position.ts";
import { Search } from "./search.ts";
import { TranspositionTable, tableBytes } from "./transposition-table.ts";

const BUDGET = 3e9;
const TABLE_ENTRIES = 2 ** 20;
/** The limit rises by this much for each secret, at a time. */
const STEP = 0.02;

/** A total that no strategy can go below: the highest that the exact search proves within a fixed budget. */
export function lowerBound(context: SearchContext, root: Position, first: number | undefined): number {
  const search = new Search(context, new TranspositionTable(new ArrayBuffer(tableBytes(TABLE_ENTRIES))));
  const proveUpTo = (limit: number): number =>
    first === undefined ? search.cost(root, limit) : search.costOfGuess(root, first, limit);
  let proven = proveUpTo(0);
  context.within(BUDGET, () => {
    for (let limit = proven; proven >= limit; ) {
      limit = proven + Math.ceil(root.cell.size * STEP);
      proven = proveUpTo(limit);
    }
  });
  return proven;
}
