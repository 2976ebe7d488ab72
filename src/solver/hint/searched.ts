import { countCodes } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";
import { PRESETS } from "../../game/presets.ts";
import { codeAt, indexOfCode, listAll } from "../code-list.ts";
import { fittingIndexes } from "../fitting/ordered.ts";
import { MISS, UNLIMITED } from "../search/bounds.ts";
import { Cache, cacheBytes } from "../search/cache.ts";
import { Explorer, type Position } from "../search/explorer.ts";
import { Search } from "../search/search.ts";
import { TreeGrower } from "../strategy/tree.ts";
import type { Question, Verdict } from "./verdict.ts";

/** In the explorer's units of work. */
export const SEARCH_BUDGET = 1.2e9;
const TURNS_BUDGET = 2.5e8;
/** Any classic secret can be found in this many turns. */
const AMPLE_TURNS = 5;

/** Each search is wider than the last, until the budget ends. 0 is the exact one. */
const WIDTHS = [1, 3, 8, 0];
const CACHE_ENTRIES = 2 ** 18;

/** On boards like classic and rainbow the exact search soon ends, so it has no budget while the turns are ample. */
function budgetFor({ board, turns }: Question): number {
  if (board.pegs !== PRESETS.classic.pegs || countCodes(board) > countCodes(PRESETS.classic)) return SEARCH_BUDGET;
  return turns >= AMPLE_TURNS ? Number.POSITIVE_INFINITY : 2 * TURNS_BUDGET;
}

/** The verdict of the widest search that fits the budget, if any does. */
export function searchedVerdict(question: Question): Verdict | undefined {
  const { board, clues, turns, hard, played } = question;
  const list = listAll(board);
  const secrets = fittingIndexes(board, clues);
  const explorer = new Explorer(list, secrets, { consistent: hard });
  const cache = new Cache(new ArrayBuffer(cacheBytes(CACHE_ENTRIES)));
  const guesses = clues.map(({ guess }) => guess);
  const size = secrets.length;
  let best: Verdict | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  const offer = (verdict: Verdict, cost: number): void => {
    if (cost <= bestCost) [best, bestCost] = [verdict, cost];
  };

  const { table } = explorer.withTable(explorer.root(guesses));
  const rootWith = (limit: number): Position => explorer.root(guesses, limit, table);

  const budget = budgetFor(question);
  explorer.within(budget, () => {
    for (const width of Number.isFinite(budget) ? WIDTHS : [0]) {
      const search = new Search(explorer, cache, { width });
      const root = rootWith(UNLIMITED);
      const total = search.cost(root);
      const guess = search.bestGuess(root);
      const misses = missesOf(explorer, search, root, guess, turns);
      const playedExpected = played && search.costOfGuess(root, indexOfCode(board, played)) / size;
      const isWhole = !search.candidates.isNarrowed(root.cell);
      const winChance = 1 - misses / size;
      offer(
        {
          guess: codeAt(list, guess),
          expected: total / size,
          winChance,
          exact: isWhole && misses === 0,
          playedExpected,
        },
        total + misses * MISS,
      );
      if (isWhole || misses > 0) break;
    }
  });
  if (!best || bestCost < MISS) return best;

  // The fewest guesses on average would sometimes come too late, so the turns must be minded.
  explorer.within(TURNS_BUDGET, () => {
    for (const width of WIDTHS) {
      const search = new Search(explorer, cache, { width });
      const root = rootWith(turns);
      const cost = search.cost(root);
      const winChance = 1 - Math.floor(cost / MISS) / size;
      const exact = !search.candidates.isNarrowed(root.cell);
      offer({ guess: codeAt(list, search.bestGuess(root)), expected: (cost % MISS) / size, winChance, exact }, cost);
      if (exact) break;
    }
  });
  return best;
}

/** How many secrets the search's strategy finds too late. */
function missesOf(explorer: Explorer, search: Search, root: Position, guess: number, turns: number): number {
  if (turns === UNLIMITED || turns >= root.cell.size) return 0;
  const grower = new TreeGrower(explorer, (position) => search.bestGuess(position));
  grower.grow(root, guess);
  return sum(grower.histogram.slice(turns));
}
