import { Cache, cacheBytes } from "./cache.ts";
import type { Explorer, Position } from "./explorer.ts";
import { Search } from "./search.ts";

const BUDGET = 3e9;
const CACHE_ENTRIES = 2 ** 20;
/** The limit rises by this much for each secret, at a time. */
const STEP = 0.02;

/** A total that no strategy can go below: the highest that the exact search proves within a fixed budget. */
export function lowerBound(explorer: Explorer, root: Position, first: number | undefined): number {
  const search = new Search(explorer, new Cache(new ArrayBuffer(cacheBytes(CACHE_ENTRIES))));
  const proveUpTo = (limit: number): number =>
    first === undefined ? search.cost(root, limit) : search.costOfGuess(root, first, limit);
  let proven = proveUpTo(0);
  explorer.within(BUDGET, () => {
    for (let limit = proven; proven >= limit; ) {
      limit = proven + Math.ceil(root.cell.size * STEP);
      proven = proveUpTo(limit);
    }
  });
  return proven;
}
