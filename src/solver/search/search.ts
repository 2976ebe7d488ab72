import { mix } from "../../game/random.ts";
import type { Panel } from "../kernel/kernel.ts";
import { BYTE_COUNTS } from "../kernel/routines.ts";
import { MISS, meritBound, missBound, sizeBound, UNLIMITED } from "./bounds.ts";
import type { Cache } from "./cache.ts";
import { Candidates, RANKED_BY_PARTS } from "./candidates.ts";
import type { Claims } from "./claims.ts";
import { type Explorer, type Position, turnsAfter } from "./explorer.ts";
import type { Cell, Split } from "./split.ts";

export interface SearchOptions {
  /** Tries only this many guesses in each larger set. Without it the search is exact. */
  readonly width?: number | undefined;
  readonly claims?: Claims | undefined;
}

/** Smaller sets are solved sooner than threads could share them. */
const SHARED_SIZE = 32;

/**
 * Branch and bound on cost(S) = |S| + the least, over guesses, of the summed cost of the cells that don't win.
 *
 * Every question has a limit. An answer below it is exact, and any other is a lower bound. The cache, the threads and
 * the order of work change how soon an answer comes, and never the answer or the guess chosen.
 */
export class Search {
  /** How many positions have had their guesses tried. */
  nodes = 0;
  /** A rough share of the work that is done, from the first guesses tried and the cells solved after them. */
  done = 0;
  private firstGuesses = { tried: 0, count: 1 };
  readonly candidates: Candidates;
  private readonly claims: Claims | undefined;

  constructor(
    private readonly explorer: Explorer,
    private readonly cache: Cache,
    options: SearchOptions = {},
  ) {
    this.candidates = new Candidates(explorer, options.width ?? 0);
    this.claims = options.claims;
  }

  cost(position: Position, limit = noLimit(position)): number {
    const { cell, turns, table } = position;
    this.recall(cell, turns);
    if (!cell.scanned) this.scan(cell, turns, table);
    if (!cell.exact && cell.bound < limit) this.solve(position, limit);
    return cell.bound;
  }

  costOfGuess(position: Position, guess: number, limit = noLimit(position) + MISS): number {
    return this.costOfSplit(position, this.explorer.split(position, guess), limit);
  }

  /** The first guess, in the order that they are tried, that attains the position's cost. */
  bestGuess(position: Position): number {
    const { cell, turns } = position;
    const { kernel, feedbacks } = this.explorer;
    if (cell.size <= 2) return kernel.sets[cell.start];
    // A member that leaves at most one pair cannot be beaten, as in `scan`.
    if (cell.size <= feedbacks) {
      const { guess, parts } = kernel.bestMember(cell);
      if (parts === cell.size || (parts === cell.size - 1 && turns > 2)) return guess;
    }
    const cost = this.cost(position);
    const guesses = this.candidates.list(position, cost + 1);
    // Near the top, where hints come from, a guess that can win is preferred among equals.
    const members = position.depth < 2 ? new Set(this.explorer.members(cell)) : undefined;
    for (const guess of members ? [...guesses.filter((some) => members.has(some)), ...guesses] : guesses) {
      if (this.candidates.isDistinct(position, guess) && this.costOfGuess(position, guess, cost + 1) === cost)
        return guess;
    }
    throw new Error("No guess attains the cost that the search found.");
  }

  /** Raises the cell's bound to `limit`, or finds its exact cost below that. */
  private solve(entered: Position, limit: number): void {
    const { cell, turns } = entered;
    const { kernel } = this.explorer;
    const stackTop = kernel.stackTop;
    const position = this.explorer.withTable(entered);
    this.nodes++;
    // A small set seldom costs much more than its bound, and a near limit leaves far fewer guesses to rank.
    const near = cell.bound + 2;
    if (near < limit && this.candidates.ranksByParts(position)) this.tryGuesses(position, near);
    if (!cell.exact) this.tryGuesses(position, limit);
    kernel.stackTop = stackTop;
    this.cache.store(cell, this.variant(cell, turns), cell.bound, cell.exact, cell.parts);
  }

  private tryGuesses(position: Position, limit: number): void {
    const { cell } = position;
    const claims = cell.size >= SHARED_SIZE ? this.claims : undefined;
    const byParts = this.candidates.ranksByParts(position);
    const guesses = this.candidates.list(position, limit);
    const putOff: number[] = [];
    let best = limit;
    for (let index = 0; index < guesses.length && best > cell.bound; index++) {
      const guess = guesses[index];
      if (position.depth === 0) this.firstGuesses = { tried: index, count: guesses.length };
      if (!this.candidates.isDistinct(position, guess)) continue;
      const split = this.explorer.split(position, guess);
      if (byParts && meritBound(cell.size, split.count + 2 * split.wins) >= best) break;
      // All threads go into the first guess, since its cost is the limit that makes the others cheap.
      const claim = claims && index > 0 ? cell.key1 ^ mix(guess) : 0;
      if (claim && !claims?.take(claim)) putOff.push(guess);
      else {
        best = Math.min(best, this.costOfSplit(position, split, best));
        if (claim) claims?.release(claim);
      }
    }
    for (const guess of putOff) if (best > cell.bound) best = Math.min(best, this.costOfGuess(position, guess, best));
    cell.exact = best < limit;
    cell.bound = best;
  }

  /** Tightens the cells by ever dearer means, and gives up as soon as their sum reaches the limit. */
  private costOfSplit(position: Position, split: Split, limit: number): number {
    const { cells, count } = split;
    const { size } = position.cell;
    // A guess that tells nothing is never best, and would recur for ever. At the top it may be one that was played.
    if (count === 1 && split.wins === 0 && position.depth > 0) return limit;
    const turns = turnsAfter(position.turns);
    let total = position.turns === 1 ? size + (size - split.wins) * MISS : size;
    for (let index = 0; index < count; index++) total += boundBySize(cells[index], turns);
    for (let index = 0; index < count && total < limit && !cells[index].exact; index++) {
      total -= cells[index].bound;
      total += this.recall(cells[index], turns);
    }
    if (total >= limit) return total;
    this.explorer.layOut(position);
    for (let index = 0; index < count && total < limit; index++) {
      if (cells[index].scanned) continue;
      total -= cells[index].bound;
      total += this.scan(cells[index], turns, position.table);
    }
    return total < limit ? this.solveCells(position, split, total, limit) : total;
  }

  /**
   * Asks each open cell to prove only its share of what the sum lacks, since each step closer to a set's true cost is
   * far dearer than the last. What a cell cannot prove falls to the others, until the limit is met or all are exact.
   */
  private solveCells(position: Position, { cells, count, guess }: Split, sum: number, limit: number): number {
    let total = sum;
    for (let mayPutOff = true; ; mayPutOff = false) {
      let openWeight = 0;
      for (let index = 0; index < count; index++) if (!cells[index].exact) openWeight += weightOf(cells[index]);
      if (openWeight === 0) return total;
      for (let index = count - 1; index >= 0; index--) {
        const cell = cells[index];
        if (cell.exact) continue;
        const claims = cell.size >= SHARED_SIZE ? this.claims : undefined;
        const isMine = claims?.take(cell.key2) ?? true;
        if (!isMine && mayPutOff) continue;
        const target = cell.bound + Math.ceil(((limit - total) * weightOf(cell)) / openWeight);
        openWeight -= weightOf(cell);
        total -= cell.bound;
        // Another thread may have been here since the cell was last looked up.
        if (this.claims) this.recallSolved(cell, this.variant(cell, turnsAfter(position.turns)));
        if (!cell.exact && cell.bound < target) this.solve(this.explorer.enter(position, guess, cell), target);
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

  /** Sets the cell's bound from its size and from the cache. */
  private recall(cell: Cell, turns: number): number {
    const { cache } = this;
    boundBySize(cell, turns);
    if (cell.exact) return cell.bound;
    const variant = this.variant(cell, turns);
    // A turn limit or a narrower search can only raise a cost, so what bounds the plain question bounds them too.
    if (cache.find(cell, 0)) this.learn(cell, turns, cache.value, cache.exact && variant === 0, cache.parts);
    if (variant !== 0) this.recallSolved(cell, variant);
    return cell.bound;
  }

  private recallSolved(cell: Cell, variant: number): void {
    const { cache } = this;
    if (!cache.find(cell, variant) || cache.value < cell.bound) return;
    cell.bound = cache.value;
    cell.exact = cache.exact;
    cell.scanned = true;
  }

  /** Bounds the cell by the most cells that any one guess splits it into. */
  private scan(cell: Cell, turns: number, table: Panel | undefined): number {
    const { explorer } = this;
    const { size } = cell;
    if (size > BYTE_COUNTS || (this.candidates.isNarrowed(cell) && size > RANKED_BY_PARTS)) return cell.bound;
    let merit = size <= explorer.feedbacks ? explorer.kernel.bestMember(cell).parts + 1 : 0;
    let parts = Math.min(size, cell.parts);
    // No other guess has a merit above the set's size, and a merit that high leaves no cell of more than two.
    if (merit < size) {
      merit = explorer.countParts(explorer.panelFor(cell, table), cell, size);
      if (merit < size) parts = explorer.kernel.mostLosingParts();
    }
    const bound = Math.max(meritBound(size, merit), sizeBound(size, parts));
    this.cache.store(cell, 0, bound, merit >= size, parts);
    this.learn(cell, turns, bound, merit >= size && (turns > 2 || (turns === 2 && merit > size)), parts);
    return cell.bound;
  }

  private learn(cell: Cell, turns: number, plainBound: number, exact: boolean, parts: number): void {
    cell.parts = Math.min(cell.parts, parts);
    cell.bound = Math.max(cell.bound, plainBound + missBound(cell.size, cell.parts, turns));
    cell.exact = exact;
    cell.scanned = true;
  }

  /** Which question is asked of a set: 0 for its plain cost. A set of n codes never needs more than n turns. */
  private variant(cell: Cell, turns: number): number {
    const limit = turns >= cell.size || turns === UNLIMITED ? 0 : turns;
    return mix(limit + (this.candidates.isNarrowed(cell) ? this.candidates.width * UNLIMITED : 0));
  }
}

/** One code costs one guess and two cost three, which is just what the bound by size says. */
function boundBySize(cell: Cell, turns: number): number {
  cell.exact = cell.scanned = cell.size <= 2;
  cell.bound = sizeBound(cell.size, cell.parts) + missBound(cell.size, cell.parts, turns);
  return cell.bound;
}

/** A cell's part in what a sum lacks. Of the powers of its size that were measured, the square root did best. */
function weightOf(cell: Cell): number {
  return Math.round(8 * Math.sqrt(cell.size));
}

function noLimit({ cell, turns }: Position): number {
  return turns === UNLIMITED ? MISS : MISS * (cell.size + 1);
}
