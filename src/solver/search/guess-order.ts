import { COST_UNIT, LIKELY_COST } from "../kernel/measures.ts";
import { meritBound, sizeBoundMeasure } from "./bounds.ts";
import type { Position, SearchContext } from "./context.ts";
import type { Cell } from "./split.ts";

/** Up to this size, cells stay so small that their number alone ranks a guess. */
export const RANKED_BY_CELL_COUNT = 64;
/** Up to this size, trying every guess costs little more than picking the best few. */
const ALWAYS_EXACT = 24;
/** A narrow search leaves out guesses that look worse than the best by this many guesses a secret, times its width. */
const PRUNING_MARGIN = 0.006;
const ALL = Number.POSITIVE_INFINITY;

/**
 * Move ordering: which guesses a search tries, and in what order. With a width, it keeps only that many in each large
 * set, as a beam search does. With a width of 0 it leaves out none that could be best.
 */
export class GuessOrder {
  constructor(
    private readonly context: SearchContext,
    readonly width: number,
  ) {}

  /** The guesses that may cost less than `limit`, likeliest first, in an order that depends on the set alone. */
  list(position: Position, limit: number): Int32Array {
    const { context } = this;
    const { kernel } = context;
    const { cell, turns, matrix } = position;
    if (this.ranksByCellCount(position)) {
      const batch = context.batchFor(cell, matrix);
      // The least merit whose bound is below the limit; a merit of 1 is a guess that tells nothing.
      context.countCells(batch, cell, undefined, Math.max(2, meritBound(cell.size, 0) - limit + 1));
      return kernel.rankKept(batch);
    }
    // On the last turn, only a code that fits can win.
    const batch = turns === 1 ? context.scratchBatch(context.members(cell)) : context.distinctBatch(position);
    if (this.isNarrowed(cell)) {
      context.rate(batch, cell, LIKELY_COST, Math.ceil(COST_UNIT * (2 + cell.size * this.width * PRUNING_MARGIN)));
      return this.firstShapes(position, kernel.rankKept(batch));
    }
    // Every secret takes this guess and one more, which the measure leaves out.
    const cutoff = limit - 2 * cell.size;
    context.rate(batch, cell, sizeBoundMeasure(cell.size, cell.branching), ALL, cutoff);
    const viable = kernel.keptGuesses(batch);
    if (viable.length < 2) return viable;
    const viableBatch = context.scratchBatch(viable);
    context.rate(viableBatch, cell, LIKELY_COST, ALL);
    return kernel.rankKept(viableBatch);
  }

  /** False if a lower guess is as good by symmetry. Asked only of the guesses reached, as most lists are cut short. */
  isDistinct({ symmetry, dead }: Position, guess: number): boolean {
    return symmetry.isCanonical(this.context.list, guess, dead);
  }

  /** Whether the list is in order of `meritBound`. */
  ranksByCellCount({ cell, turns }: Position): boolean {
    return cell.size <= RANKED_BY_CELL_COUNT && turns > 1 && !this.isNarrowed(cell);
  }

  isNarrowed(cell: Cell): boolean {
    return this.width > 0 && cell.size > ALWAYS_EXACT;
  }

  /**
   * The best `width` guesses whose cells differ in their sizes. Symmetric guesses have cells of the same sizes, so the
   * choice depends on the set alone and not on the guesses that led to it, which lets its cost be stored.
   */
  private firstShapes(position: Position, ranked: Int32Array): Int32Array {
    const byShape = new Map<number, number>();
    for (let index = 0; index < ranked.length && byShape.size < this.width; index++) {
      if (!this.isDistinct(position, ranked[index])) continue;
      const shape = this.context.split(position, ranked[index]).shape();
      if (!byShape.has(shape)) byShape.set(shape, ranked[index]);
    }
    return Int32Array.from(byShape.values());
  }
}
