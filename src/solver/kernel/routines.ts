/**
 * The inner loops, over one block of memory. `kernel/` at the project's root has them in WebAssembly SIMD,
 * and `plain.ts` in TypeScript; both give the same results.
 *
 * Arguments other than counts are addresses. A `set` is 32-bit code indexes. `planes` are the guesses of a batch, in
 * `columns`. A `matrix`, or 0 for none, gives for each code the address of its feedbacks against those guesses.
 * Kept guesses are written as pairs of doubles: rating, then column.
 */
export interface Routines {
  setBoard(pegs: number, colors: number, feedbacks: number, codes: number): void;
  /** Writes a byte for each secret, its feedback against the guess, and sums the secrets' four-word keys by feedback. */
  tallySet(guess: number, set: number, size: number, out: number, keys: number, tallies: number): void;
  /** The first member that makes the most cells: its place in the set, times 256, plus those cells. */
  bestMember(set: number, size: number): number;
  loadBatch(planes: number, guesses: number, columns: number): void;
  fillMatrix(planes: number, columns: number, matrix: number, set: number, size: number): void;
  /**
   * The best merit, which is a guess's cells with the win counted twice. Keeps the guesses of merit `least` or more,
   * rated as minus that merit, and stops after a strip that has a merit of `enough`. For up to 255 secrets.
   */
  countCells(
    planes: number,
    columns: number,
    matrix: number,
    set: number,
    size: number,
    least: number,
    enough: number,
    kept: number,
  ): number;
  /** How many guesses `countCells` kept. */
  keptByCellCount(): number;
  /** The most cells other than the win that `countCells` saw a guess make. */
  mostLosingCells(): number;
  /** The next rating keeps the guesses below `cutoff`, which falls to `slack` above the best so far. */
  setFilter(cutoff: number, slack: number, winBonus: number, kept: number): void;
  /** Rates by pairs of 32-bit knee and slope, for up to 255 secrets. Like the next two, returns how many it kept. */
  rateByHinges(
    planes: number,
    columns: number,
    matrix: number,
    set: number,
    size: number,
    hinges: number,
    hingeCount: number,
  ): number;
  rateByLargest(planes: number, columns: number, matrix: number, set: number, size: number): number;
  /** Rates by a double for each size of cell. */
  rateByWeights(planes: number, columns: number, matrix: number, set: number, size: number, weights: number): number;
}

/** Routines with their memory, which is free from `start` on. */
export interface Engine {
  readonly routines: Routines;
  readonly buffer: ArrayBuffer;
  readonly start: number;
}

/** Zobrist hashing: a code's key is three random words and a 1, so a set's keys sum to its hash and its size. */
export const KEY_WORDS = 4;
/** Guesses are handled this many at a time. */
export const STRIP = 64;
/** The largest set whose cells can be counted in bytes. */
export const BYTE_COUNTS = 255;
