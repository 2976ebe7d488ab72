import type { Code } from "../../game/code.ts";
import { type CodeList, codeAt } from "../code-list.ts";
import { type EngineMaker, type GuessBatch, Kernel } from "../kernel/kernel.ts";
import type { Measure } from "../kernel/measures.ts";
import { STRIP } from "../kernel/routines.ts";
import { UNLIMITED } from "./bounds.ts";
import { type Cell, rootCell, Split } from "./split.ts";
import { CanonicalGuesses, Symmetry } from "./symmetry.ts";

/** A set of codes that fit, and how the game came to it. */
export interface Position {
  readonly cell: Cell;
  readonly depth: number;
  readonly turns: number;
  readonly symmetry: Symmetry;
  /** A bit for each color that no code of the set has, among those that are alike. */
  readonly dead: number;
  /** The guesses and score matrix of the nearest ancestor that has one. A matrix serves every subset of its set. */
  readonly matrix: GuessBatch | undefined;
}

export interface ContextOptions {
  /** Only codes that can still be the secret may be guessed. */
  readonly consistent?: boolean | undefined;
  /** Called now and then during long work, with the work so far. */
  readonly onWork?: ((work: number) => void) | undefined;
  readonly engine?: EngineMaker | undefined;
}

// Work is counted in pairs rated from a matrix, so that a budget gives the same answer on any machine.
const WORK = { countedFeedback: 1 / 16, scoredPeg: 0.2, ratedGuess: 6, listedGuess: 150, splitCode: 40, split: 1000 };
const WORK_BETWEEN_CALLS = 2 ** 23;

/** From this size of set on, filtering the guesses by symmetry saves more time than it takes. */
const LEAST_FOR_SYMMETRY = 100;
/** From this size on, a set is scanned often enough to be worth a score matrix. */
const LEAST_FOR_MATRIX = 16;
/** Where there is a matrix already, a new one is built only if dead colors cut the guesses to this share or less. */
const NEW_MATRIX_SHARE = 0.7;
/** How many times slower it is to score a pair afresh than to read it from a matrix. */
const SCORING_COST = 3;

class OutOfBudget extends Error {}

/** Moves between positions, picks the guesses worth rating in each, and counts the work. */
export class SearchContext {
  readonly kernel: Kernel;
  readonly feedbacks: number;
  readonly consistent: boolean;
  private work = 0;
  private workLimit = Number.POSITIVE_INFINITY;
  private nextCall = WORK_BETWEEN_CALLS;
  /** For each secret, a bit for each of its colors. */
  private readonly colorsOf: Int32Array;
  private readonly canonical: CanonicalGuesses;
  private readonly splits: Split[] = [];
  /** By dead colors. */
  private readonly batches = new Map<number, GuessBatch>();

  constructor(
    readonly list: CodeList,
    private readonly secrets: Int32Array,
    private readonly options: ContextOptions = {},
  ) {
    this.kernel = new Kernel(list, secrets.length, options.engine);
    this.canonical = new CanonicalGuesses(list);
    this.colorsOf = new Int32Array(list.size);
    const { pegs } = list.variant;
    for (const code of secrets) {
      for (let slot = 0; slot < pegs; slot++) this.colorsOf[code] |= 1 << list.bytes[code * pegs * 2 + slot];
    }
    this.feedbacks = list.variant.feedbacks;
    this.consistent = options.consistent ?? false;
  }

  /** Runs `work`, and abandons it where it passes the budget. What it left in a table stays true. */
  within(budget: number, work: () => void): void {
    const { stackTop } = this.kernel;
    this.workLimit = this.work + budget;
    try {
      work();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
    } finally {
      this.workLimit = Number.POSITIVE_INFINITY;
      this.kernel.stackTop = stackTop;
    }
  }

  root(played: readonly Code[], turns = UNLIMITED, matrix?: GuessBatch): Position {
    const cell = rootCell(this.kernel, this.secrets);
    const symmetry = played.reduce((before, guess) => before.after(guess), Symmetry.of(this.list.variant));
    return { cell, depth: 0, turns, symmetry, dead: this.deadColors(cell), matrix };
  }

  /** Measures the cells that a guess makes. The result holds until the next split at this depth. */
  split({ cell, depth }: Position, guess: number): Split {
    while (this.splits.length <= depth) this.splits.push(new Split(this.kernel));
    this.splits[depth].measure(cell, guess);
    this.spend(WORK.split + cell.size * WORK.splitCode);
    return this.splits[depth];
  }

  layOut({ cell, depth }: Position): void {
    this.splits[depth].layOut(cell, depth === 0 ? cell.size : this.splits[depth - 1].end);
  }

  enter(parent: Position, guess: number, cell: Cell): Position {
    const { symmetry } = parent;
    return {
      cell,
      depth: parent.depth + 1,
      turns: turnsAfter(parent.turns),
      symmetry: symmetry.isTrivial ? symmetry : symmetry.after(codeAt(this.list, guess)),
      dead: this.deadColors(cell),
      matrix: parent.matrix,
    };
  }

  /** The position with a matrix of its own, if that will save time. Reset `kernel.stackTop` to free it. */
  withMatrix(position: Position): Position {
    const { cell, depth, turns, symmetry, dead, matrix } = position;
    if (cell.size < LEAST_FOR_MATRIX || this.consistent) return position;
    const batch = this.cachedBatch(dead);
    if (matrix && batch.guesses.length > matrix.guesses.length * NEW_MATRIX_SHARE) return position;
    const own = this.kernel.buildMatrix(batch, cell);
    if (own) this.spend(cell.size * batch.guesses.length);
    // Spelled out, since a spread would give positions a second shape and slow every use of one.
    return own ? { cell, depth, turns, symmetry, dead, matrix: own } : position;
  }

  members(cell: Cell): Int32Array {
    return this.kernel.sets.slice(cell.start, cell.start + cell.size);
  }

  /** The cheapest batch that has every guess worth trying on a set. It holds until the next is asked for. */
  batchFor(cell: Cell, matrix: GuessBatch | undefined): GuessBatch {
    if (this.consistent) return this.scratchBatch(this.members(cell));
    const batch = this.cachedBatch(this.deadColors(cell));
    return matrix && matrix.guesses.length < batch.guesses.length * SCORING_COST ? matrix : batch;
  }

  /** Like `batchFor`, and for a large set without the guesses that symmetry makes needless. */
  distinctBatch({ cell, symmetry, dead, matrix }: Position): GuessBatch {
    if (this.consistent || cell.size < LEAST_FOR_SYMMETRY || symmetry.isTrivial) return this.batchFor(cell, matrix);
    const guesses = this.canonical.list(dead, symmetry.unplayed);
    this.spend(guesses.length * WORK.listedGuess);
    let count = 0;
    for (const guess of guesses) if (symmetry.isCanonical(this.list, guess, dead)) guesses[count++] = guess;
    return this.scratchBatch(guesses.subarray(0, count));
  }

  scratchBatch(guesses: Int32Array): GuessBatch {
    this.spend(guesses.length * WORK.listedGuess);
    return this.kernel.scratchBatch(guesses);
  }

  rate(batch: GuessBatch, cell: Cell, measure: Measure, slack?: number, cutoff?: number): number {
    this.spendOnScan(batch, cell, 1);
    return this.kernel.rate(batch, cell, measure, slack, cutoff);
  }

  countCells(batch: GuessBatch, cell: Cell, enough?: number, least?: number): number {
    this.spendOnScan(batch, cell, 0.5);
    return this.kernel.countCells(batch, cell, enough, least);
  }

  private spendOnScan(batch: GuessBatch, cell: Cell, counting: number): void {
    const perPair =
      counting * this.feedbacks * WORK.countedFeedback + (batch.matrix ? 0 : this.list.variant.pegs * WORK.scoredPeg);
    this.spend(batch.guesses.length * (cell.size * perPair + WORK.ratedGuess * counting));
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > this.workLimit) throw new OutOfBudget();
    if (this.work < this.nextCall) return;
    this.nextCall = this.work + WORK_BETWEEN_CALLS;
    this.options.onWork?.(this.work);
  }

  private deadColors({ start, size }: Cell): number {
    const { sets } = this.kernel;
    let live = 0;
    for (let index = start; index < start + size; index++) live |= this.colorsOf[sets[index]];
    return ~live & this.list.variant.alikeColors;
  }

  /**
   * One guess for each class of guesses that differ only in which dead colors they use. Where the cache has no room
   * for a new batch, this treats fewer colors as dead, which gives a larger batch that is cached already.
   */
  private cachedBatch(dead: number): GuessBatch {
    // One dead color has no other to stand in for.
    const alike = dead & (dead - 1) ? dead : 0;
    const known = this.batches.get(alike);
    if (known) return known;
    const guesses = this.canonical.list(alike, 0);
    const count = guesses.length;
    // The batch of all guesses is the last fallback, so room is reserved for it until it has been made.
    const reserve = this.batches.has(0) ? 0 : this.list.size + STRIP;
    const hasRoom = alike === 0 || this.kernel.hasCacheRoom(count + reserve);
    if (hasRoom) this.spend(count * WORK.listedGuess);
    const batch = hasRoom ? this.kernel.cachedBatch(guesses.slice()) : this.cachedBatch(alike & (alike - 1));
    this.batches.set(alike, batch);
    return batch;
  }
}

/** Secrets not found by the last turn are charged there as misses, so the search goes on from it with no limit. */
export function turnsAfter(turns: number): number {
  return turns === UNLIMITED || turns === 1 ? UNLIMITED : turns - 1;
}
