import { mix } from "../../game/random.ts";
import type { GuessBatch } from "../kernel/kernel.ts";
import { BYTE_COUNTS } from "../kernel/routines.ts";
import { MISS, meritBound, missBound, sizeBound, UNLIMITED } from "./bounds.ts";
import type { Claims } from "./claims.ts";
import { type Position, type SearchContext, turnsAfter } from "./context.ts";
import { GuessOrder, RANKED_BY_CELL_COUNT } from "./guess-order.ts";
import type { Cell, Split } from "./split.ts";
import type { TranspositionTable } from "./transposition-table.ts";

export interface SearchOptions {
  /** Tries only this many guesses in each larger set. Without it the search is exact. */
  readonly width?: number | undefined;
  readonly claims?: Claims | undefined;
}

/** Smaller sets take less time to solve than to share between threads. */
const SHARED_SIZE = 32;

/**
 * Branch and bound on cost(S) = |S| + the least, over guesses, of the summed cost of the cells that don't win.
 *
 * Every call has a limit, as in alpha-beta search. A result below it is exact, and any other is a lower bound. The
 * transposition table, the threads and the order of work change how soon a result comes, and never the result or the
 * guess chosen.
 */
export class Search {
  /** How many positions have had their guesses tried. */
  nodes = 0;
  /** A rough share of the work that is done, from the first guesses tried and the cells solved after them. */
  done = 0;
  private firstGuesses = { tried: 0, count: 1 };
  readonly order: GuessOrder;
  private readonly claims: Claims | undefined;

  constructor(
    private readonly context: SearchContext,
    private readonly table: TranspositionTable,
    options: SearchOptions = {},
  ) {
    this.order = new GuessOrder(context, options.width ?? 0);
    this.claims = options.claims;
  }

  cost(position: Position, limit = noLimit(position)): number {
    const { cell, turns, matrix } = position;
    this.probe(cell, turns);
    if (!cell.scanned) this.scan(cell, turns, matrix);
    if (!cell.exact && cell.bound < limit) this.solve(position, limit);
    return cell.bound;
  }

  costOfGuess(position: Position, guess: number, limit = noLimit(position) + MISS): number {
    return this.costOfSplit(position, this.context.split(position, guess), limit);
  }

  /**
   * The first guess, in the order that they are tried, that attains the position's cost. Near the top of a game, where
   * hints come from, a guess that can win is preferred among equals.
   */
  bestGuess(position: Position, rowsBefore = position.depth): number {
    const { cell, turns } = position;
    const { kernel, feedbacks } = this.context;
    if (cell.size <= 2) return kernel.sets[cell.start];
    // A guess from the set that leaves at most one pair of codes together cannot be beaten: see `scan`.
    if (cell.size <= feedbacks) {
      const { guess, cellCount } = kernel.bestMember(cell);
      if (cellCount === cell.size || (cellCount === cell.size - 1 && turns > 2)) return guess;
    }
    const cost = this.cost(position);
    const guesses = this.order.list(position, cost + 1);
    const members = rowsBefore < 2 ? new Set(this.context.members(cell)) : undefined;
    for (const guess of members ? [...guesses.filter((some) => members.has(some)), ...guesses] : guesses) {
      if (this.order.isDistinct(position, guess) && this.costOfGuess(position, guess, cost + 1) === cost) return guess;
    }
    throw new Error("No guess attains the cost that the search found.");
  }

  /** Raises the cell's bound to `limit`, or finds its exact cost below that. */
  private solve(entered: Position, limit: number): void {
    const { cell, turns } = entered;
    const { kernel } = this.context;
    const stackTop = kernel.stackTop;
    const position = this.context.withMatrix(entered);
    this.nodes++;
    // Aspiration window: a small set seldom costs much over its bound, and a tight limit leaves few guesses to rank.
    const near = cell.bound + 2;
    if (near < limit && this.order.ranksByCellCount(position)) this.tryGuesses(position, near);
    if (!cell.exact) this.tryGuesses(position, limit);
    kernel.stackTop = stackTop;
    this.table.store(cell, this.salt(cell, turns), cell.bound, cell.exact, cell.branching);
  }

  private tryGuesses(position: Position, limit: number): void {
    const { cell } = position;
    const claims = cell.size >= SHARED_SIZE ? this.claims : undefined;
    const byCellCount = this.order.ranksByCellCount(position);
    const guesses = this.order.list(position, limit);
    const deferred: number[] = [];
    let best = limit;
    for (let index = 0; index < guesses.length && best > cell.bound; index++) {
      const guess = guesses[index];
      if (position.depth === 0) this.firstGuesses = { tried: index, count: guesses.length };
      if (!this.order.isDistinct(position, guess)) continue;
      const split = this.context.split(position, guess);
      if (byCellCount && meritBound(cell.size, split.count + 2 * split.wins) >= best) break;
      // Young brothers wait: all threads work on the first guess, since its cost is the limit that prunes the others.
      const claim = claims && index > 0 ? cell.key1 ^ mix(guess) : 0;
      if (claim && !claims?.take(claim)) deferred.push(guess);
      else {
        best = Math.min(best, this.costOfSplit(position, split, best));
        if (claim) claims?.release(claim);
      }
    }
    for (const guess of deferred) if (best > cell.bound) best = Math.min(best, this.costOfGuess(position, guess, best));
    cell.exact = best < limit;
    cell.bound = best;
  }

  /** The cost of one guess. Its cells are bounded in steps, cheapest first, until their sum reaches the limit. */
  private costOfSplit(position: Position, split: Split, limit: number): number {
    const { cells, count } = split;
    const { size } = position.cell;
    // A guess that tells nothing is never best, and would recurse for ever. At the root, a player may have played it.
    if (count === 1 && split.wins === 0 && position.depth > 0) return limit;
    const turns = turnsAfter(position.turns);
    // Step 1. Bound each cell by its size.
    let total = position.turns === 1 ? size + (size - split.wins) * MISS : size;
    for (let index = 0; index < count; index++) total += boundBySize(cells[index], turns);
    // Step 2. Probe the transposition table.
    for (let index = 0; index < count && total < limit && !cells[index].exact; index++) {
      total -= cells[index].bound;
      total += this.probe(cells[index], turns);
    }
    if (total >= limit) return total;
    // Step 3. Bound each cell by how finely any next guess splits it.
    this.context.layOut(position);
    for (let index = 0; index < count && total < limit; index++) {
      if (cells[index].scanned) continue;
      total -= cells[index].bound;
      total += this.scan(cells[index], turns, position.matrix);
    }
    // Step 4. Search the cells that are still open.
    return total < limit ? this.solveCells(position, split, total, limit) : total;
  }

  /**
   * To refute a guess, its cells' bounds must rise by `limit − sum` in all. Each cell is searched only far enough to
   * prove its share of that, since a bound gets much harder to raise as it nears the true cost. What one cell cannot
   * prove is shared among the others, until the limit is met or every cell is exact.
   */
  private solveCells(position: Position, { cells, count, guess }: Split, sum: number, limit: number): number {
    let total = sum;
    for (let mayDefer = true; ; mayDefer = false) {
      let openWeight = 0;
      for (let index = 0; index < count; index++) if (!cells[index].exact) openWeight += shareOf(cells[index]);
      if (openWeight === 0) return total;
      for (let index = count - 1; index >= 0; index--) {
        const cell = cells[index];
        if (cell.exact) continue;
        const claims = cell.size >= SHARED_SIZE ? this.claims : undefined;
        const isMine = claims?.take(cell.key2) ?? true;
        if (!isMine && mayDefer) continue;
        const target = cell.bound + Math.ceil(((limit - total) * shareOf(cell)) / openWeight);
        openWeight -= shareOf(cell);
        total -= cell.bound;
        // Another thread may have been here since the cell was last looked up.
        if (this.claims) this.probeSalted(cell, this.salt(cell, turnsAfter(position.turns)));
        if (!cell.exact && cell.bound < target) this.solve(this.context.enter(position, guess, cell), target);
        if (isMine) claims?.release(cell.key2);
        total += cell.bound;
        if (position.depth === 0) this.noteProgress((count - index) / count);
        if (total >= limit) return total;
      }
    }
  }

  private noteProgress(cellsDone: number): void {
    // The large cells come last, and take most of the time.
    this.done = Math.max(this.done, (this.firstGuesses.tried + cellsDone ** 8) / this.firstGuesses.count);
  }

  /** Sets the cell's bound from its size and from the transposition table. */
  private probe(cell: Cell, turns: number): number {
    const { table } = this;
    boundBySize(cell, turns);
    if (cell.exact) return cell.bound;
    const salt = this.salt(cell, turns);
    // A turn limit or a narrower search can only raise a cost, so a bound on the plain cost holds for them too.
    if (table.probe(cell, 0)) this.tighten(cell, turns, table.value, table.exact && salt === 0, table.branching);
    if (salt !== 0) this.probeSalted(cell, salt);
    return cell.bound;
  }

  private probeSalted(cell: Cell, salt: number): void {
    const { table } = this;
    if (!table.probe(cell, salt) || table.value < cell.bound) return;
    cell.bound = table.value;
    cell.exact = table.exact;
    cell.scanned = true;
  }

  /** Bounds the cell by the most cells that any one guess splits it into. */
  private scan(cell: Cell, turns: number, matrix: GuessBatch | undefined): number {
    const { context } = this;
    const { size } = cell;
    if (size > BYTE_COUNTS || (this.order.isNarrowed(cell) && size > RANKED_BY_CELL_COUNT)) return cell.bound;
    let merit = size <= context.feedbacks ? context.kernel.bestMember(cell).cellCount + 1 : 0;
    let branching = Math.min(size, cell.branching);
    // No other guess has a merit above the set's size, and a merit that high leaves no cell of more than two.
    if (merit < size) {
      merit = context.countCells(context.batchFor(cell, matrix), cell, size);
      if (merit < size) branching = context.kernel.mostLosingCells();
    }
    const bound = Math.max(meritBound(size, merit), sizeBound(size, branching));
    this.table.store(cell, 0, bound, merit >= size, branching);
    this.tighten(cell, turns, bound, merit >= size && (turns > 2 || (turns === 2 && merit > size)), branching);
    return cell.bound;
  }

  private tighten(cell: Cell, turns: number, plainBound: number, exact: boolean, branching: number): void {
    cell.branching = Math.min(cell.branching, branching);
    cell.bound = Math.max(cell.bound, plainBound + missBound(cell.size, cell.branching, turns));
    cell.exact = exact;
    cell.scanned = true;
  }

  /** Tells a set's table entries apart by turn limit and width: 0 for neither. n codes never need more than n turns. */
  private salt(cell: Cell, turns: number): number {
    const limit = turns >= cell.size || turns === UNLIMITED ? 0 : turns;
    return mix(limit + (this.order.isNarrowed(cell) ? this.order.width * UNLIMITED : 0));
  }
}

/** One code costs one guess and two cost three, which is just what the bound by size says. */
function boundBySize(cell: Cell, turns: number): number {
  cell.exact = cell.scanned = cell.size <= 2;
  cell.bound = sizeBound(cell.size, cell.branching) + missBound(cell.size, cell.branching, turns);
  return cell.bound;
}

/** Weighs the share of the missing bound that a cell must prove. Of the powers tried, the square root did best. */
function shareOf(cell: Cell): number {
  return Math.round(8 * Math.sqrt(cell.size));
}

function noLimit({ cell, turns }: Position): number {
  return turns === UNLIMITED ? MISS : MISS * (cell.size + 1);
}
