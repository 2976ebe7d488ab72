import type { Code } from "../../game/code.ts";
import type { FeedbackRule } from "../../game/feedback/rule.ts";
import { type CodeList, listOf } from "../code-list.ts";
import { fitsLane, type Measure, type PiecewiseMeasure, weightOf } from "./measures.ts";
import { type Multisets, multisetBytes, storeMultisets } from "./multisets.ts";
import { plainEngine } from "./plain.ts";
import { type Ranking, rankKept } from "./ranking.ts";
import {
  BYTE_COUNTS,
  type Engine,
  KEY_WORDS,
  type MultisetRoutines,
  padded,
  type Routines,
  STRIP,
} from "./routines.ts";
import { simdEngine } from "./simd.ts";

/** A run of code indexes in `Kernel.sets`. */
export interface Span {
  readonly start: number;
  readonly size: number;
}

/** Guesses laid out to be rated together, perhaps with a score matrix: their feedbacks against some set. */
export interface GuessBatch {
  readonly guesses: Int32Array;
  readonly planes: number;
  readonly matrix: number;
}

/** One guess against a set. It holds until the next tally. */
export interface SetTally {
  /** For each feedback, the sum of the keys of the codes that give it. */
  readonly sums: Int32Array;
  /** The feedback of each code of the set. */
  readonly feedbacks: Uint8Array;
}

/** What the kernel's own methods give for a batch of all guesses, but sooner. See `MultisetRoutines`. */
export interface ByMultiset {
  /** Gives `floor` if that is more. */
  bestMerit(set: Span, floor: number, ceiling: number): number;
  /** For a measure that `fitsLane`. */
  rank(
    set: Span,
    dead: number,
    unplayed: number,
    measure: PiecewiseMeasure,
    slack?: number,
    cutoff?: number,
    twoDeep?: TwoDeep,
  ): Ranking;
}

/** Asks for a rating to count the merits of each guess's cells. */
export interface TwoDeep {
  /** A cap on the whole set's. */
  readonly merit: number;
  /** Guesses that fail this are left out. */
  readonly isDistinct: ((guess: number) => boolean) | undefined;
}

export type EngineMaker = (
  bytes: number,
  rule: FeedbackRule,
  isDistinct: (guess: number) => boolean,
) => Engine | undefined;

const MEBIBYTE = 2 ** 20;
const CACHED_BYTES = 64 * MEBIBYTE;
const MATRIX_BYTES = 48 * MEBIBYTE;
/** Each level of a search lays out its cells anew. Guesses too poor to shrink a set this many times are pruned. */
const SET_LEVELS = 32;
const ALL = Number.POSITIVE_INFINITY;

/** Owns an engine's memory, and wraps its routines. It is allocated in full, since untouched pages cost nothing. */
export class Kernel {
  readonly sets: Int32Array;
  /** Each secret's key, by code. */
  readonly keys: Int32Array;
  /** Only with multisets that have room for merits, and an engine that can use them. */
  readonly byMultiset: ByMultiset | undefined;
  /** Like `bestRated` for the largest cell, with any multisets. */
  readonly minimaxByMultiset: ((set: Span, dead: number, unplayed: number) => number) | undefined;
  /** The work that those two have done since it was last asked for. */
  readonly takeSteps: () => number;
  /** The top of a stack of scratch batches and score matrices. Set it back to free them. */
  stackTop: number;
  private readonly tallied: SetTally;
  private readonly routines: Routines;
  private readonly buffer: ArrayBuffer;
  /** Kept as numbers, since asking an array for its offset is slow. */
  private readonly addresses: Readonly<Record<"sets" | "keys" | "sums" | "feedbacks" | "kept" | "breakpoints", number>>;
  private readonly spareCode: Uint8Array;
  private readonly kept: Float64Array;
  private readonly weights: Float64Array;
  private readonly breakpoints: Int32Array;
  private readonly matricesEnd: number;
  private readonly cachedEnd: number;
  private cachedTop: number;
  private isDistinct: TwoDeep["isDistinct"];
  private weighed: { measure?: Measure; cells: number } = { cells: 0 };

  /** `secrets` is the size of the largest set that will be used. */
  constructor(
    readonly list: CodeList,
    secrets: number,
    makeEngine: EngineMaker = simdEngine,
    multisets?: Multisets,
  ) {
    const { variant, size, bytes } = list;
    const { pegs, guesses, feedback, feedbacks } = variant;
    const wholeBatch = this.batchBytes(size);
    const sizes = {
      // There is room for one more code, and a vector may be read from that one's last byte.
      codes: bytes.length + STRIP,
      sets: (secrets * SET_LEVELS + 2 ** 16) * 4,
      keys: size * KEY_WORDS * 4,
      sums: feedbacks * KEY_WORDS * 4,
      feedbacks: secrets,
      kept: size * 16,
      weights: (secrets + 1) * 8,
      breakpoints: STRIP * 8,
      multisets: multisets ? multisetBytes(multisets) : 0,
      cached: wholeBatch + Math.min(CACHED_BYTES, wholeBatch * 2 ** guesses.colors),
      matrices: Math.min(MATRIX_BYTES, 4 * (secrets + 4) * (size + 2 * STRIP)),
      // Beyond the matrices there is always room for one more batch.
      spare: wholeBatch,
    };
    const total = Object.values(sizes).reduce((sum, part) => sum + padded(part), STRIP);
    const { routines, multisetRoutines, buffer, start } =
      makeEngine(total, feedback, (guess) => this.isDistinct?.(guess) ?? true) ?? plainEngine(total, feedback);
    let next = padded(start);
    const take = (part: number): number => {
      next += padded(part);
      return next - padded(part);
    };
    const codes = take(sizes.codes);
    new Uint8Array(buffer, codes).set(bytes);
    this.spareCode = new Uint8Array(buffer, codes + bytes.length, 2 * pegs);
    routines.setBoard(pegs, guesses.colors, feedbacks, codes);
    this.routines = routines;
    this.buffer = buffer;
    this.sets = new Int32Array(buffer, take(sizes.sets), sizes.sets / 4);
    this.keys = new Int32Array(buffer, take(sizes.keys), sizes.keys / 4);
    const sums = new Int32Array(buffer, take(sizes.sums), sizes.sums / 4);
    this.tallied = { sums, feedbacks: new Uint8Array(buffer, take(sizes.feedbacks), secrets) };
    this.kept = new Float64Array(buffer, take(sizes.kept), size * 2);
    this.breakpoints = new Int32Array(buffer, take(sizes.breakpoints), STRIP * 2);
    this.addresses = {
      breakpoints: this.breakpoints.byteOffset,
      sets: this.sets.byteOffset,
      keys: this.keys.byteOffset,
      sums: sums.byteOffset,
      feedbacks: this.tallied.feedbacks.byteOffset,
      kept: this.kept.byteOffset,
    };
    this.weights = new Float64Array(buffer, take(sizes.weights), secrets + 1);
    if (multisets && multisetRoutines) {
      storeMultisets(multisets, multisetRoutines, buffer, take(sizes.multisets), this.addresses.keys);
      this.byMultiset = multisets.pegBitBytes > 0 ? this.wrap(multisetRoutines) : undefined;
      this.minimaxByMultiset = (set, dead, unplayed) =>
        multisetRoutines.minimaxByMultiset(this.addressOf(set), set.size, dead, unplayed);
    }
    this.takeSteps = multisetRoutines?.takeSteps ?? (() => 0);
    this.cachedTop = take(sizes.cached);
    this.cachedEnd = next;
    this.stackTop = take(sizes.matrices);
    this.matricesEnd = next;
  }

  /** A view, which holds while the set does. */
  members({ start, size }: Span): Int32Array {
    return this.sets.subarray(start, start + size);
  }

  tally(guess: number, set: Span): SetTally {
    const { feedbacks, keys, sums } = this.addresses;
    this.routines.tallySet(guess, this.addressOf(set), set.size, feedbacks, keys, sums);
    return this.tallied;
  }

  /** The same for a guess that need not be in the list. */
  tallyCode(guess: Code, set: Span): SetTally {
    this.spareCode.set(listOf(this.list.variant, [guess]).bytes);
    return this.tally(this.list.size, set);
  }

  /** The first member that makes the most cells, in a set no larger than the number of feedbacks. */
  bestMember(set: Span): { guess: number; cellCount: number } {
    const packed = this.routines.bestMember(this.addressOf(set), set.size);
    return { guess: this.sets[set.start + (packed >> 8)], cellCount: packed & 255 };
  }

  /** Whether `cachedBatch` has room for this many guesses. It always has for the first batch. */
  hasCacheRoom(guesses: number): boolean {
    return this.cachedTop + this.batchBytes(guesses) <= this.cachedEnd;
  }

  cachedBatch(guesses: Int32Array): GuessBatch {
    const batch = this.loadBatch(guesses, this.cachedTop);
    this.cachedTop += this.batchBytes(guesses.length);
    return batch;
  }

  /** A batch that holds only until the next one is made, or the next matrix. */
  scratchBatch(guesses: Int32Array): GuessBatch {
    return this.loadBatch(guesses, this.stackTop);
  }

  /** Stacks a matrix of a cached batch's feedbacks against a set, if there is room. It serves every subset too. */
  buildMatrix(batch: GuessBatch, set: Span): GuessBatch | undefined {
    // An odd number of strips keeps the rows from all falling in the same few table lines.
    const rowBytes = (Math.ceil(batch.guesses.length / STRIP) | 1) * STRIP;
    const matrix = this.stackTop;
    const rows = matrix + padded(this.list.size * 4);
    if (rows + set.size * rowBytes > this.matricesEnd) return undefined;
    this.stackTop = rows + set.size * rowBytes;
    const rowOf = new Int32Array(this.buffer, matrix, this.list.size);
    for (let index = 0; index < set.size; index++) rowOf[this.sets[set.start + index]] = rows + index * rowBytes;
    this.routines.fillMatrix(batch.planes, batch.guesses.length, matrix, this.addressOf(set), set.size);
    return { guesses: batch.guesses, planes: batch.planes, matrix };
  }

  /** The best merit (cells, with the win counted twice) of any guess, which is known not to pass `ceiling`. */
  bestMerit({ planes, guesses, matrix }: GuessBatch, set: Span, ceiling: number): number {
    return this.routines.bestMerit(planes, guesses.length, matrix, this.addressOf(set), set.size, ceiling);
  }

  /** The guesses of merit `least` or more, each rated as minus its merit. */
  rankByMerit({ planes, guesses, matrix }: GuessBatch, set: Span, least: number): Ranking {
    const { kept } = this.addresses;
    const count = this.routines.keepByMerit(planes, guesses.length, matrix, this.addressOf(set), set.size, least, kept);
    return rankKept(this.kept, count, ALL, guesses);
  }

  /** The guesses that are rated below `cutoff`, and less than `slack` behind the best. */
  rank(batch: GuessBatch, set: Span, measure: Measure, slack = ALL, cutoff = ALL): Ranking {
    return rankKept(this.kept, this.keep(batch, set, measure, slack, cutoff), slack, batch.guesses);
  }

  /** The first guess that has the best rating. */
  bestRated(batch: GuessBatch, set: Span, measure: Measure): number {
    // With no slack, each guess that is kept is better than the one before.
    return batch.guesses[this.kept[this.keep(batch, set, measure, 0, ALL) * 2 - 1]];
  }

  private wrap(routines: MultisetRoutines): ByMultiset {
    return {
      bestMerit: (set, floor, ceiling) => routines.bestMeritByMultiset(this.addressOf(set), set.size, floor, ceiling),
      rank: (set, dead, unplayed, measure, slack = ALL, cutoff = ALL, twoDeep) => {
        this.isDistinct = twoDeep?.isDistinct;
        const { kept, breakpoints } = this.addresses;
        this.routines.setFilter(cutoff, slack, measure.winBonus, kept);
        const count = routines.rateByMultiset(
          this.addressOf(set),
          set.size,
          dead,
          unplayed,
          breakpoints,
          this.loadBreakpoints(measure, set),
          twoDeep?.merit ?? 0,
          this.isDistinct !== undefined,
        );
        return rankKept(this.kept, count, slack);
      },
    };
  }

  /** Rates a batch into `kept`, and returns how many guesses are there. */
  private keep(batch: GuessBatch, set: Span, measure: Measure, slack: number, cutoff: number): number {
    const { routines, weights } = this;
    const where = [batch.planes, batch.guesses.length, batch.matrix, this.addressOf(set), set.size] as const;
    routines.setFilter(cutoff, slack, measure.winBonus, this.addresses.kept);
    if (measure.kind === "largest") return routines.rateByLargest(...where);
    if (measure.kind === "piecewise" && set.size <= BYTE_COUNTS && fitsLane(measure, set.size))
      return routines.ratePiecewise(...where, this.addresses.breakpoints, this.loadBreakpoints(measure, set));
    if (this.weighed.measure !== measure) this.weighed = { measure, cells: 0 };
    for (; this.weighed.cells <= set.size; this.weighed.cells++)
      weights[this.weighed.cells] = weightOf(measure, this.weighed.cells);
    return routines.rateByWeights(...where, weights.byteOffset);
  }

  /** Returns how many breakpoints a cell of the set can reach. */
  private loadBreakpoints({ breakpoints }: PiecewiseMeasure, { size }: Span): number {
    let count = 0;
    for (; count < breakpoints.length && breakpoints[count][0] < size; count++) {
      this.breakpoints[count * 2] = breakpoints[count][0];
      this.breakpoints[count * 2 + 1] = breakpoints[count][1];
    }
    return count;
  }

  private loadBatch(guesses: Int32Array, planes: number): GuessBatch {
    new Int32Array(this.buffer, this.addresses.kept, guesses.length).set(guesses);
    this.routines.loadBatch(planes, this.addresses.kept, guesses.length);
    return { guesses, planes, matrix: 0 };
  }

  private batchBytes(guesses: number): number {
    const { pegs, colors } = this.list.variant.guesses;
    // The plain engine keeps an index of four bytes for each.
    return padded(guesses) * Math.max(4, pegs + colors);
  }

  private addressOf(set: Span): number {
    return this.addresses.sets + set.start * 4;
  }
}
