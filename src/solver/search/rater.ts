import type { GuessBatch, Kernel } from "../kernel/kernel.ts";
import type { Measure, PiecewiseMeasure } from "../kernel/measures.ts";
import { fitsLane } from "../kernel/measures.ts";
import { LARGEST_MULTISET_SET } from "../kernel/multisets.ts";
import type { Ranking } from "../kernel/ranking.ts";
import { BYTE_COUNTS } from "../kernel/routines.ts";
import type { Batches } from "./batches.ts";
import type { Position } from "./position.ts";
import type { Cell } from "./split.ts";
import { WORK, type WorkMeter } from "./work.ts";

/** Up to this size, a set is usually told apart by one of its own codes, which is quicker to see than by multisets. */
const MEMBERS_FIRST = 7;
/** With this many permutations, symmetry rules out more guesses than multisets do. */
const MANY_PERMUTATIONS = 8;

/** Rates guesses by multiset where the kernel can, and otherwise a whole batch of them. Either way it counts the work. */
export class Rater {
  constructor(
    private readonly kernel: Kernel,
    private readonly batches: Batches,
    private readonly work: WorkMeter,
  ) {}

  goesByMultiset(position: Position): boolean {
    return this.kernel.byMultiset !== undefined && suitsMultisets(position);
  }

  /** The best merit of any guess on the cell. One below `floor` may be given as `floor`. */
  bestMerit(cell: Cell, dead: number, matrix: GuessBatch | undefined, floor: number): number {
    const { kernel } = this;
    const { byMultiset } = kernel;
    const { size } = cell;
    const triesMembers = size <= (byMultiset ? MEMBERS_FIRST : kernel.list.variant.feedbacks);
    const member = triesMembers ? kernel.bestMember(cell).cellCount + 1 : 0;
    if (member >= size) return member;
    // Only a member can have a merit above the set's size.
    const ceiling = Math.min(triesMembers ? size : size + 1, cell.merit);
    if (byMultiset) return this.spendOnSteps(byMultiset.bestMerit(cell, floor, ceiling));
    const batch = this.batches.cheapest(cell, dead, matrix);
    this.spendOnBatch(batch, cell, 0.5);
    return kernel.bestMerit(batch, cell, ceiling);
  }

  /** The lowest of the guesses that a measure rates best. */
  bestRated(position: Position, measure: Measure): number {
    const { kernel } = this;
    const { cell, symmetry, dead } = position;
    const few = this.batches.inOrder(position);
    if (!few && kernel.minimaxByMultiset && measure.kind === "largest" && suitsMultisets(position))
      return this.spendOnSteps(kernel.minimaxByMultiset(cell, dead, symmetry.unplayed));
    const batch = few ?? this.batches.distinct(position);
    this.spendOnBatch(batch, cell, 1);
    return kernel.bestRated(batch, cell, measure);
  }

  /** Ranks the position's guesses as `Kernel.rank` does, perhaps without some that symmetry makes needless. */
  rankAll(position: Position, measure: PiecewiseMeasure, slack: number, cutoff?: number, isTwoDeep = false): Ranking {
    const { byMultiset, list } = this.kernel;
    const { cell, dead, symmetry } = position;
    if (!byMultiset || !this.goesByMultiset(position) || !fitsLane(measure, cell.size))
      return this.rank(this.batches.distinct(position), cell, measure, slack, cutoff);
    const isDistinct = symmetry.isTrivial
      ? undefined
      : (guess: number): boolean => symmetry.isCanonical(list, guess, dead);
    const twoDeep = isTwoDeep ? { merit: cell.merit, isDistinct } : undefined;
    const ranking = byMultiset.rank(cell, dead, symmetry.unplayed, measure, slack, cutoff, twoDeep);
    return this.spendOnSteps(this.spendOnRanking(ranking));
  }

  rank(batch: GuessBatch, cell: Cell, measure: Measure, slack?: number, cutoff?: number): Ranking {
    this.spendOnBatch(batch, cell, 1);
    return this.spendOnRanking(this.kernel.rank(batch, cell, measure, slack, cutoff));
  }

  rankByMerit(batch: GuessBatch, cell: Cell, least: number): Ranking {
    this.spendOnBatch(batch, cell, 0.5);
    return this.spendOnRanking(this.kernel.rankByMerit(batch, cell, least));
  }

  private spendOnRanking(ranking: Ranking): Ranking {
    this.work.spend(ranking.guesses.length * WORK.keptGuess);
    return ranking;
  }

  private spendOnSteps<Result>(result: Result): Result {
    this.work.spend(this.kernel.takeSteps() * WORK.multisetStep);
    return result;
  }

  private spendOnBatch(batch: GuessBatch, { size }: Cell, counting: number): void {
    const { feedbacks, pegs } = this.kernel.list.variant;
    const eachPair = counting * feedbacks * WORK.countedFeedback + (batch.matrix ? 0 : pegs * WORK.scoredPeg);
    this.work.spend(batch.guesses.length * (size * eachPair + WORK.ratedGuess * counting));
  }
}

function suitsMultisets({ cell, symmetry }: Position): boolean {
  return cell.size <= (symmetry.size < MANY_PERMUTATIONS ? LARGEST_MULTISET_SET : BYTE_COUNTS);
}
