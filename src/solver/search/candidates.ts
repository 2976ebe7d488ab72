import { COST_UNIT, LIKELY_COST } from "../kernel/measures.ts";
import { meritBound, sizeBoundMeasure } from "./bounds.ts";
import type { Explorer, Position } from "./explorer.ts";
import type { Cell } from "./split.ts";

/** Up to this size, cells stay so small that their number alone ranks a guess. */
export const RANKED_BY_PARTS = 64;
/** Up to this size, trying every guess costs little more than picking the best few. */
const ALWAYS_EXACT = 24;
/** A narrow search leaves out guesses that look worse than the best by this many guesses a secret, times its width. */
const HOPELESS = 0.006;
const ALL = Number.POSITIVE_INFINITY;

/** Decides which guesses a search tries, and in what order. With a width of 0 it leaves out none that could be best. */
export class Candidates {
  constructor(
    private readonly explorer: Explorer,
    readonly width: number,
  ) {}

  /** The guesses that may cost less than `limit`, likeliest first, in an order that depends on the set alone. */
  list(position: Position, limit: number): Int32Array {
    const { explorer } = this;
    const { kernel } = explorer;
    const { cell, turns, table } = position;
    if (this.ranksByParts(position)) {
      const panel = explorer.panelFor(cell, table);
      // The least merit whose bound is below the limit; a merit of 1 is a guess that tells nothing.
      explorer.countParts(panel, cell, undefined, Math.max(2, meritBound(cell.size, 0) - limit + 1));
      return kernel.rankKept(panel);
    }
    // On the last turn, only a code that fits can win.
    const panel = turns === 1 ? explorer.passingPanel(explorer.members(cell)) : explorer.distinctPanel(position);
    if (this.isNarrowed(cell)) {
      explorer.rate(panel, cell, LIKELY_COST, Math.ceil(COST_UNIT * (2 + cell.size * this.width * HOPELESS)));
      return this.firstShapes(position, kernel.rankKept(panel));
    }
    // Every secret takes this guess and one more, which the measure leaves out.
    const cutoff = limit - 2 * cell.size;
    explorer.rate(panel, cell, sizeBoundMeasure(cell.size, cell.parts), ALL, cutoff);
    const hopeful = kernel.keptGuesses(panel);
    if (hopeful.length < 2) return hopeful;
    const hopefulPanel = explorer.passingPanel(hopeful);
    explorer.rate(hopefulPanel, cell, LIKELY_COST, ALL);
    return kernel.rankKept(hopefulPanel);
  }

  /** False if a lower guess is as good by symmetry. Asked only of the guesses reached, as most lists are cut short. */
  isDistinct({ symmetry, dead }: Position, guess: number): boolean {
    return symmetry.isLowest(this.explorer.list, guess, dead);
  }

  /** Whether the list is in order of `meritBound`. */
  ranksByParts({ cell, turns }: Position): boolean {
    return cell.size <= RANKED_BY_PARTS && turns > 1 && !this.isNarrowed(cell);
  }

  isNarrowed(cell: Cell): boolean {
    return this.width > 0 && cell.size > ALWAYS_EXACT;
  }

  /** Guesses that are alike by symmetry have cells of the same sizes, so this choice doesn't depend on past guesses. */
  private firstShapes(position: Position, ranked: Int32Array): Int32Array {
    const byShape = new Map<number, number>();
    for (let index = 0; index < ranked.length && byShape.size < this.width; index++) {
      if (!this.isDistinct(position, ranked[index])) continue;
      const shape = this.explorer.split(position, ranked[index]).shape();
      if (!byShape.has(shape)) byShape.set(shape, ranked[index]);
    }
    return Int32Array.from(byShape.values());
  }
}
