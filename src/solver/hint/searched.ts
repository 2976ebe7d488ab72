import type { Code } from "../../game/code.ts";
import { countCodes } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";
import { PRESETS } from "../../game/presets.ts";
import { isPlain, variantOf } from "../../game/variant.ts";
import { codeAt, indexOfCode, listAll } from "../code-list.ts";
import { fittingIndexes } from "../fitting/ordered.ts";
import { MISS, UNLIMITED } from "../search/bounds.ts";
import { SearchContext } from "../search/context.ts";
import type { Position } from "../search/position.ts";
import { Search } from "../search/search.ts";
import { TranspositionTable, tableBytes } from "../search/transposition-table.ts";
import { TreeBuilder } from "../strategy/tree.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";

/** In the units of `WORK`. */
const SEARCH_BUDGET = 1.2e9;
const TURNS_BUDGET = 2.5e8;
/** With fewer turns than this, the fewest guesses on average seldom come in time. */
const AMPLE_TURNS = 5;

/** Iterative widening: each search tries more guesses than the last, until the budget ends. 0 is the exact search. */
const WIDTHS = [1, 3, 8, 0];
const TABLE_ENTRIES = 2 ** 18;

/** On plain boards like classic and rainbow the exact search soon ends, so it has no budget. */
export function budgetFor({ board, effort = 1 }: HintQuery): number {
  const isSmall = board.pegs === PRESETS.classic.pegs && countCodes(board) <= countCodes(PRESETS.classic);
  return isPlain(board) && isSmall ? Number.POSITIVE_INFINITY : effort * SEARCH_BUDGET;
}

/** The evaluation of the widest search that fits the budget, if any does. */
export function evaluateBySearch(query: HintQuery): Evaluation | undefined {
  const { board, clues, turns, hard, played } = query;
  const list = listAll(variantOf(board), "guesses");
  const secrets = fittingIndexes(list, board, clues);
  const budget = budgetFor(query);
  const hasBudget = Number.isFinite(budget);
  const widths = hasBudget ? WIDTHS : [0];
  const onWork = (work: number): void => query.report?.(Math.min(1, work / (budget + TURNS_BUDGET)));
  const context = new SearchContext(list, secrets, { consistent: hard, onWork });
  const table = new TranspositionTable(new ArrayBuffer(tableBytes(TABLE_ENTRIES)));
  const guesses = clues.map(({ guess }) => guess);
  const size = secrets.length;
  let best: Evaluation | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  const offer = (evaluation: Evaluation, cost: number): void => {
    if (cost <= bestCost) [best, bestCost] = [evaluation, cost];
  };

  const { matrix } = context.withMatrix(context.root(guesses));
  const rootWith = (limit: number): Position => context.root(guesses, limit, matrix);

  const searchFreely = (): void => {
    for (const width of widths) {
      const search = new Search(context, table, { width });
      const root = rootWith(UNLIMITED);
      const total = search.cost(root);
      const guess = search.bestGuess(root);
      const misses = missesOf(context, search, root, guess, turns);
      const playedExpected = played && search.costOfGuess(root, indexOfCode(list, played)) / size;
      const isWhole = !search.order.isNarrowed(root.cell);
      const winChance = 1 - misses / size;
      const exact = isWhole && misses === 0;
      offer(
        { guess: codeAt(list, guess), expected: total / size, winChance, exact, playedExpected },
        total + misses * MISS,
      );
      if (isWhole || misses > 0) break;
    }
  };
  const searchInTime = (): void => {
    for (const width of widths) {
      const search = new Search(context, table, { width });
      const root = rootWith(turns);
      const cost = search.cost(root);
      const winChance = 1 - Math.floor(cost / MISS) / size;
      const exact = !search.order.isNarrowed(root.cell);
      offer({ guess: codeAt(list, search.bestGuess(root)), expected: (cost % MISS) / size, winChance, exact }, cost);
      if (exact) break;
    }
  };

  if (hasBudget || turns >= AMPLE_TURNS) context.within(budget, searchFreely);
  // The fewest guesses on average would sometimes come too late, so search again under the turn limit.
  if (bestCost >= MISS && (best || !hasBudget)) context.within(hasBudget ? TURNS_BUDGET : budget, searchInTime);
  return best;
}

/** The mean guesses that each of these loses against the best, if the exact search fits the budget. */
export function costsBySearch(query: HintQuery, guesses: readonly Code[]): number[] | undefined {
  const { board, clues, hard } = query;
  const list = listAll(variantOf(board), "guesses");
  const secrets = fittingIndexes(list, board, clues);
  const context = new SearchContext(list, secrets, { consistent: hard });
  const search = new Search(context, new TranspositionTable(new ArrayBuffer(tableBytes(TABLE_ENTRIES))), { width: 0 });
  const root = context.withMatrix(context.root(clues.map(({ guess }) => guess)));
  let costs: number[] | undefined;
  context.within(budgetFor(query), () => {
    const best = search.cost(root);
    costs = guesses.map((guess) => (search.costOfGuess(root, indexOfCode(list, guess)) - best) / secrets.length);
  });
  return costs;
}

/** How many secrets the search's strategy finds too late. */
function missesOf(context: SearchContext, search: Search, root: Position, guess: number, turns: number): number {
  if (turns === UNLIMITED || turns >= root.cell.size) return 0;
  const builder = new TreeBuilder(context, (position) => search.bestGuess(position));
  builder.build(root, guess);
  return sum(builder.histogram.slice(turns));
}
