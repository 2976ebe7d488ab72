import type { FeedbackRule } from "../../game/feedback/rule.ts";
import { type Engine, KEY_WORDS, type Routines, STRIP } from "./routines.ts";

/** The engine for platforms without WebAssembly SIMD, and for any feedback rule that the vector engine lacks. */
export function plainEngine(bytes: number, rule: FeedbackRule): Engine {
  const buffer = new ArrayBuffer(Math.ceil(bytes / STRIP + 1) * STRIP);
  // Address 0 stays unused, since it means "no matrix".
  return { routines: new PlainRoutines(buffer, rule), buffer, start: STRIP };
}

class PlainRoutines implements Routines {
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private readonly doubles: Float64Array;
  private pegs = 0;
  private codes = 0;
  /** The pair at hand, and the sizes of its guess's cells. */
  private guess = new Uint8Array();
  private secret = new Uint8Array();
  private cells = new Int32Array();
  private filter = { cutoff: 0, slack: 0, winBonus: 0, kept: 0 };
  private keptCount = 0;

  constructor(
    buffer: ArrayBuffer,
    private readonly rule: FeedbackRule,
  ) {
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }

  setBoard(pegs: number, _colors: number, feedbacks: number, codes: number): void {
    this.pegs = pegs;
    this.codes = codes;
    this.guess = new Uint8Array(pegs);
    this.secret = new Uint8Array(pegs);
    this.cells = new Int32Array(feedbacks);
  }

  tallySet(guess: number, set: number, size: number, out: number, keys: number, tallies: number): void {
    this.scoreSet(guess, set, size, out);
    this.words.fill(0, tallies / 4, tallies / 4 + this.cells.length * KEY_WORDS);
    for (let index = 0; index < size; index++) {
      const tally = tallies / 4 + this.bytes[out + index] * KEY_WORDS;
      const key = this.itemOf(set, index) * KEY_WORDS;
      for (let word = 0; word < KEY_WORDS; word++) this.words[tally + word] += this.itemOf(keys, key + word);
    }
  }

  private scoreSet(guess: number, set: number, size: number, out: number): void {
    this.read(guess, this.guess);
    for (let index = 0; index < size; index++) this.bytes[out + index] = this.feedbackOf(this.itemOf(set, index));
  }

  bestMember(set: number, size: number): number {
    let best = 0;
    for (let member = 0; member < size && best % 256 < size; member++) {
      this.fillCells(set, member, 0, set, size);
      const cellCount = this.countFilled();
      if (cellCount > best % 256) best = member * 256 + cellCount;
    }
    return best;
  }

  /** Here a batch is just its list of guesses. */
  loadBatch(planes: number, guesses: number, columns: number): void {
    this.bytes.copyWithin(planes, guesses, guesses + columns * 4);
  }

  fillMatrix(planes: number, columns: number, matrix: number, set: number, size: number): void {
    for (let index = 0; index < size; index++) {
      const code = this.itemOf(set, index);
      this.read(code, this.secret);
      for (let column = 0; column < columns; column++) {
        this.read(this.itemOf(planes, column), this.guess);
        this.bytes[this.itemOf(matrix, code) + column] = this.rule.indexOf(this.secret, this.guess);
      }
    }
  }

  bestMerit(planes: number, columns: number, matrix: number, set: number, size: number, ceiling: number): number {
    let best = 0;
    for (let column = 0; column < columns && best < ceiling; column++)
      best = Math.max(best, this.fillCells(planes, column, matrix, set, size) + this.countFilled());
    return best;
  }

  keepByMerit(
    planes: number,
    columns: number,
    matrix: number,
    set: number,
    size: number,
    least: number,
    kept: number,
  ): number {
    this.setFilter(1 - least, Number.POSITIVE_INFINITY, 1, kept);
    return this.rate(planes, columns, matrix, set, size, (rating, cell) => rating - Math.min(cell, 1));
  }

  setFilter(cutoff: number, slack: number, winBonus: number, kept: number): void {
    this.filter = { cutoff, slack, winBonus, kept };
    this.keptCount = 0;
  }

  ratePiecewise(
    planes: number,
    columns: number,
    matrix: number,
    set: number,
    size: number,
    breakpoints: number,
    breakpointCount: number,
  ): number {
    return this.rate(planes, columns, matrix, set, size, (rating, cell) => {
      let weight = 0;
      for (
        let breakpoint = 0;
        breakpoint < breakpointCount && cell > this.itemOf(breakpoints, breakpoint * 2);
        breakpoint++
      ) {
        weight += (cell - this.itemOf(breakpoints, breakpoint * 2)) * this.itemOf(breakpoints, breakpoint * 2 + 1);
      }
      return rating + weight;
    });
  }

  rateByLargest(planes: number, columns: number, matrix: number, set: number, size: number): number {
    return this.rate(planes, columns, matrix, set, size, (rating, cell) => Math.max(rating, 2 * cell));
  }

  rateByWeights(planes: number, columns: number, matrix: number, set: number, size: number, weights: number): number {
    return this.rate(planes, columns, matrix, set, size, (rating, cell) => rating + this.doubles[weights / 8 + cell]);
  }

  private rate(
    planes: number,
    columns: number,
    matrix: number,
    set: number,
    size: number,
    add: (rating: number, cell: number) => number,
  ): number {
    for (let column = 0; column < columns; column++) {
      const wins = this.fillCells(planes, column, matrix, set, size);
      this.offer(column, this.cells.reduce(add, 0) - wins * this.filter.winBonus);
    }
    return this.keptCount;
  }

  private offer(column: number, rating: number): void {
    const { filter } = this;
    if (rating >= filter.cutoff) return;
    this.doubles[filter.kept / 8 + this.keptCount * 2] = rating;
    this.doubles[filter.kept / 8 + this.keptCount++ * 2 + 1] = column;
    filter.cutoff = Math.min(filter.cutoff, rating + filter.slack);
  }

  /** Fills `cells` for one guess, and returns the size of its winning cell. */
  private fillCells(guesses: number, column: number, matrix: number, set: number, size: number): number {
    const { cells, bytes } = this;
    cells.fill(0);
    if (!matrix) this.read(this.itemOf(guesses, column), this.guess);
    for (let index = 0; index < size; index++) {
      const code = this.itemOf(set, index);
      cells[matrix ? bytes[this.itemOf(matrix, code) + column] : this.feedbackOf(code)]++;
    }
    return cells[cells.length - 1];
  }

  private countFilled(): number {
    let filled = 0;
    for (const cell of this.cells) if (cell > 0) filled++;
    return filled;
  }

  private read(code: number, into: Uint8Array): void {
    const { bytes, pegs } = this;
    for (let slot = 0; slot < pegs; slot++) into[slot] = bytes[this.codes + code * pegs * 2 + slot];
  }

  private feedbackOf(code: number): number {
    this.read(code, this.secret);
    return this.rule.indexOf(this.secret, this.guess);
  }

  private itemOf(list: number, index: number): number {
    return this.words[(list >> 2) + index];
  }
}
