import type { Code } from "../../game/code.ts";
import type { FeedbackRule } from "../../game/feedback/rule.ts";
import { type CodeList, listOf } from "../code-list.ts";
import { type Measure, weightOf } from "./measures.ts";
import { plainEngine } from "./plain.ts";
import { BYTE_COUNTS, type Engine, KEY_WORDS, type Routines, STRIP } from "./routines.ts";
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

export type EngineMaker = (bytes: number, rule: FeedbackRule) => Engine | undefined;

const MEBIBYTE = 2 ** 20;
const CACHED_BYTES = 64 * MEBIBYTE;
const MATRIX_BYTES = 48 * MEBIBYTE;
/** Each level of a search lays out its cells anew. Guesses too poor to shrink a set this many times are pruned. */
const SET_LEVELS = 32;
/** A column is below this, so that a rating and a column sort as one number. */
const COLUMNS = 2 ** 21;
const NO_MERIT = 255;

/** Owns an engine's memory, and wraps its routines. It is allocated in full, since untouched pages cost nothing. */
export class Kernel {
  readonly sets: Int32Array;
  /** Each secret's key, by code. */
  readonly keys: Int32Array;
  /** What `tally` last wrote: the sum of the keys for each feedback, and the feedback of each code of the set. */
  readonly tallies: Int32Array;
  readonly feedbacks: Uint8Array;
  /** The top of a stack of scratch batches and score matrices. Set it back to free them. */
  stackTop: number;
  private readonly routines: Routines;
  private readonly buffer: ArrayBuffer;
  /** Kept as numbers, since asking an array for its offset is slow. */
  private readonly addresses: Readonly<Record<"sets" | "keys" | "tallies" | "feedbacks", number>>;
  private readonly spareCode: Uint8Array;
  private readonly kept: Float64Array;
  private readonly weights: Float64Array;
  private readonly hinges: Int32Array;
  private readonly matricesEnd: number;
  private readonly cachedEnd: number;
  private cachedTop: number;
  private keptCount = 0;
  private weighed: { measure?: Measure; cells: number } = { cells: 0 };

  /** `secrets` is the size of the largest set that will be used. */
  constructor(
    readonly list: CodeList,
    secrets: number,
    makeEngine: EngineMaker = simdEngine,
  ) {
    const { variant, size, bytes } = list;
    const { pegs, guesses, feedback, feedbacks } = variant;
    const wholeBatch = this.batchBytes(size);
    const sizes = {
      // There is room for one more code, and a vector may be read from that one's last byte.
      codes: bytes.length + STRIP,
      sets: (secrets * SET_LEVELS + 2 ** 16) * 4,
      keys: size * KEY_WORDS * 4,
      tallies: feedbacks * KEY_WORDS * 4,
      feedbacks: secrets,
      kept: size * 16,
      weights: (secrets + 1) * 8,
      hinges: STRIP * 8,
      cached: wholeBatch + Math.min(CACHED_BYTES, wholeBatch * 2 ** guesses.colors),
      matrices: Math.min(MATRIX_BYTES, 4 * (secrets + 4) * (size + 2 * STRIP)),
      // Beyond the matrices there is always room for one more batch.
      spare: wholeBatch,
    };
    const total = Object.values(sizes).reduce((sum, part) => sum + padded(part), STRIP);
    const { routines, buffer, start } = makeEngine(total, feedback) ?? plainEngine(total, feedback);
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
    this.tallies = new Int32Array(buffer, take(sizes.tallies), sizes.tallies / 4);
    this.addresses = {
      sets: this.sets.byteOffset,
      keys: this.keys.byteOffset,
      tallies: this.tallies.byteOffset,
      feedbacks: next,
    };
    this.feedbacks = new Uint8Array(buffer, take(sizes.feedbacks), secrets);
    this.kept = new Float64Array(buffer, take(sizes.kept), size * 2);
    this.weights = new Float64Array(buffer, take(sizes.weights), secrets + 1);
    this.hinges = new Int32Array(buffer, take(sizes.hinges), STRIP * 2);
    this.cachedTop = take(sizes.cached);
    this.cachedEnd = next;
    this.stackTop = take(sizes.matrices);
    this.matricesEnd = next;
  }

  tally(guess: number, set: Span): void {
    const { feedbacks, keys, tallies } = this.addresses;
    this.routines.tallySet(guess, this.addressOf(set), set.size, feedbacks, keys, tallies);
  }

  /** The same for a guess that need not be in the list. */
  tallyCode(guess: Code, set: Span): void {
    this.spareCode.set(listOf(this.list.variant, [guess]).bytes);
    this.tally(this.list.size, set);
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

  /** The best merit (cells, with the win counted twice) of any guess. See `Routines.countCells`. */
  countCells({ planes, guesses, matrix }: GuessBatch, set: Span, enough = NO_MERIT, least = NO_MERIT): number {
    const { routines, kept } = this;
    const best = routines.countCells(
      planes,
      guesses.length,
      matrix,
      this.addressOf(set),
      set.size,
      least,
      enough,
      kept.byteOffset,
    );
    if (least < NO_MERIT) this.keptCount = routines.keptByCellCount();
    return best;
  }

  /** The most cells other than the win among the guesses that `countCells` last saw. */
  mostLosingCells(): number {
    return this.routines.mostLosingCells();
  }

  /** Keeps the guesses rated below `cutoff` and less than `slack` behind the best; with no slack, the first best. */
  rate(batch: GuessBatch, set: Span, measure: Measure, slack = 0, cutoff = Number.POSITIVE_INFINITY): number {
    const { routines, kept } = this;
    const where = [batch.planes, batch.guesses.length, batch.matrix, this.addressOf(set), set.size] as const;
    routines.setFilter(cutoff, slack, measure.winBonus, kept.byteOffset);
    let count: number;
    if (measure.kind === "largest") count = routines.rateByLargest(...where);
    else if (measure.kind === "hinges" && set.size <= BYTE_COUNTS) {
      const reached = measure.hinges.filter(([knee]) => knee < set.size);
      for (const [index, hinge] of reached.entries()) this.hinges.set(hinge, index * 2);
      count = routines.rateByHinges(...where, this.hinges.byteOffset, reached.length);
    } else {
      if (this.weighed.measure !== measure) this.weighed = { measure, cells: 0 };
      for (; this.weighed.cells <= set.size; this.weighed.cells++) {
        this.weights[this.weighed.cells] = weightOf(measure, this.weighed.cells);
      }
      count = routines.rateByWeights(...where, this.weights.byteOffset);
    }
    let best = Number.POSITIVE_INFINITY;
    for (let index = 0; index < count; index++) best = Math.min(best, kept[index * 2]);
    this.keptCount = 0;
    for (let index = 0; index < count; index++) {
      if (kept[index * 2] >= best + Math.max(slack, 1)) continue;
      kept[this.keptCount * 2] = kept[index * 2];
      kept[this.keptCount++ * 2 + 1] = kept[index * 2 + 1];
    }
    return best;
  }

  /** The kept guess that comes first in the batch. */
  firstKept(batch: GuessBatch): number {
    return batch.guesses[this.kept[1]];
  }

  keptGuesses(batch: GuessBatch): Int32Array {
    const guesses = new Int32Array(this.keptCount);
    for (let index = 0; index < guesses.length; index++) guesses[index] = batch.guesses[this.kept[index * 2 + 1]];
    return guesses;
  }

  /** The kept guesses, best first and then in the batch's order. Their ratings must be below 2^32. */
  rankKept(batch: GuessBatch): Int32Array {
    const { kept, keptCount } = this;
    for (let index = 0; index < keptCount; index++) {
      kept[index] = (kept[index * 2] + NO_MERIT) * COLUMNS + kept[index * 2 + 1];
    }
    kept.subarray(0, keptCount).sort();
    const ranked = new Int32Array(keptCount);
    for (let index = 0; index < keptCount; index++) ranked[index] = batch.guesses[kept[index] & (COLUMNS - 1)];
    return ranked;
  }

  private loadBatch(guesses: Int32Array, planes: number): GuessBatch {
    new Int32Array(this.buffer, this.kept.byteOffset, guesses.length).set(guesses);
    this.routines.loadBatch(planes, this.kept.byteOffset, guesses.length);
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

function padded(count: number): number {
  return Math.ceil(count / STRIP) * STRIP;
}
