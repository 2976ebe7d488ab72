import type { Board, Code } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";
import { codeSetOf, variantOf } from "../../game/variant.ts";
import { type CodeList, fitsKernel, indexes, isListable, listAll } from "../code-list.ts";
import { Kernel } from "../kernel/kernel.ts";
import { fittingIndexes } from "./ordered.ts";

/** What some codes have among them, as bit masks. */
export interface Possibilities {
  /** For each slot, a bit for each color that occurs in it. */
  readonly slots: readonly number[];
  /** For each color, a bit for each number of times that it occurs in a code. */
  readonly counts: readonly number[];
}

/** The codes that exactly the same rows rule out. */
export interface Bucket extends Possibilities {
  /** A bit for each of those rows. */
  readonly rows: number;
  readonly size: number;
}

/** A bucket's rows are the bits of one number. */
export const MOST_INDEXED_ROWS = 30;

/** Whether `ExclusionIndex` can take this board and these rows. */
export function canIndexExclusions(board: Board, clues: readonly Clue[]): boolean {
  return isListable(board) && clues.length <= MOST_INDEXED_ROWS;
}

/** Sorts a listable board's codes by which rows rule them out, which is all it takes to say what any rows prove. */
export class ExclusionIndex {
  private readonly list: CodeList;
  /** None for a rule with more feedbacks than the kernel can number. */
  private readonly kernel: Kernel | undefined;

  constructor(private readonly board: Board) {
    const variant = variantOf(board);
    this.list = listAll(variant, "secrets");
    this.kernel = fitsKernel(variant) ? new Kernel(this.list, this.list.size) : undefined;
    this.kernel?.sets.set(indexes(this.list.size));
  }

  /** Buckets every code, or only those that keep within `known`. */
  buckets(clues: readonly Clue[], known?: Possibilities): Bucket[] {
    const { pegs, colors } = this.list.variant.secrets;
    const { bytes, size } = this.list;
    const ruledOutBy = this.ruledOutBy(clues);
    const buckets = new Map<number, { rows: number; size: number; slots: number[]; counts: number[] }>();
    const copies = new Uint8Array(colors);
    for (let code = 0; code < size; code++) {
      const first = code * pegs * 2;
      let slot = 0;
      while (known && slot < pegs && known.slots[slot] & (1 << bytes[first + slot])) slot++;
      if (known && slot < pegs) continue;
      for (let color = 0; color < colors; color++) copies[color] = 0;
      for (slot = 0; slot < pegs; slot++) copies[bytes[first + slot]]++;
      let color = 0;
      while (known && color < colors && known.counts[color] & (1 << copies[color])) color++;
      if (known && color < colors) continue;
      const rows = ruledOutBy[code];
      let bucket = buckets.get(rows);
      if (!bucket) {
        bucket = { rows, size: 0, slots: new Array(pegs).fill(0), counts: new Array(colors).fill(0) };
        buckets.set(rows, bucket);
      }
      bucket.size++;
      for (slot = 0; slot < pegs; slot++) bucket.slots[slot] |= 1 << bytes[first + slot];
      for (color = 0; color < colors; color++) bucket.counts[color] |= 1 << copies[color];
    }
    return [...buckets.values()];
  }

  /** For each set of rows that rules some codes out, how many. Far quicker than `buckets`. */
  countByRows(clues: readonly Clue[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const rows of this.ruledOutBy(clues)) counts.set(rows, (counts.get(rows) ?? 0) + 1);
    return counts;
  }

  private ruledOutBy(clues: readonly Clue[]): Int32Array {
    const { kernel, list } = this;
    const { size, variant } = list;
    const rows = new Int32Array(size);
    for (const [row, clue] of clues.entries()) {
      if (!kernel) {
        for (let code = 0; code < size; code++) rows[code] |= 1 << row;
        for (const code of fittingIndexes(list, this.board, [clue])) rows[code] ^= 1 << row;
        continue;
      }
      const bitFor = new Int32Array(variant.feedbacks).map((_, index) => {
        const { black, white, marks } = variant.feedback.feedbackAt(variant.pegs, index);
        return black === clue.black && (clue.white ?? white) === white && marks === clue.marks ? 0 : 1 << row;
      });
      const { feedbacks } = kernel.tallyCode(clue.guess, { start: 0, size });
      for (let code = 0; code < size; code++) rows[code] |= bitFor[feedbacks[code]];
    }
    return rows;
  }
}

/** What these sets of codes have among them. */
export function merged(board: Board, sets: readonly Possibilities[]): Possibilities {
  const { pegs, colors } = codeSetOf(board, "secrets");
  const slots = new Array<number>(pegs).fill(0);
  const counts = new Array<number>(colors).fill(0);
  for (const set of sets) {
    for (let slot = 0; slot < pegs; slot++) slots[slot] |= set.slots[slot];
    for (let color = 0; color < colors; color++) counts[color] |= set.counts[color];
  }
  return { slots, counts };
}

export function possibilitiesOf(board: Board, code: Code): Possibilities {
  const counts = new Array<number>(codeSetOf(board, "guesses").colors).fill(1);
  for (const color of code) counts[color] <<= 1;
  return { slots: code.map((color) => 1 << color), counts };
}
