// The sizes of each guess's cells.

import { CHUNK, findRows, openStrip, ROWS } from "./batch";
import { feedbacks, LANES, MOST_FEEDBACKS, PASS, STRIP } from "./board";

/** For each feedback, a byte for each guess of a strip. */
export const COUNTS = memory.data(MOST_FEEDBACKS * STRIP, 64);
/** The same as 32-bit numbers, for sets of any size. */
export const WIDE_COUNTS = memory.data(MOST_FEEDBACKS * STRIP * 4, 64);

/** Read at offsets 6, 4, 2 and 0, this maps a pair of feedbacks to 1 in a low and a high nibble, and others to 0. */
const NIBBLES = memory.data<u8>([0, 0, 0, 0, 0, 0, 1, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
const NIBBLE_FULL = 15;

function addNibbles(counts: usize, pair: v128, nibble: v128, isFirst: bool): void {
  const low = v128.and(pair, nibble);
  const high = v128.and(i16x8.shr_u(pair, 4), nibble);
  v128.store(counts, isFirst ? low : i8x16.add(low, v128.load(counts)));
  v128.store(counts, isFirst ? high : i8x16.add(high, v128.load(counts, STRIP)), STRIP);
}

/** Fills COUNTS for the eight feedbacks from `first` on: two to a byte, emptied before a nibble can overflow. */
export function countPass(offset: usize, size: i32, first: i32): void {
  const pair0 = v128.load(NIBBLES, 6);
  const pair1 = v128.load(NIBBLES, 4);
  const pair2 = v128.load(NIBBLES, 2);
  const pair3 = v128.load(NIBBLES, 0);
  const nibble = i8x16.splat(15);
  const shift = i8x16.splat(<i8>first);
  const end = ROWS + size * 4;
  for (let start = ROWS; start < end; start += NIBBLE_FULL * 4) {
    const stop = min(start + NIBBLE_FULL * 4, end);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      const column = offset + lanes;
      let sum0 = i8x16.splat(0);
      let sum1 = sum0;
      let sum2 = sum0;
      let sum3 = sum0;
      for (let next = start; next < stop; next += 4) {
        const feedback = i8x16.sub(v128.load(load<usize>(next) + column), shift);
        sum0 = i8x16.add(sum0, i8x16.swizzle(pair0, feedback));
        sum1 = i8x16.add(sum1, i8x16.swizzle(pair1, feedback));
        sum2 = i8x16.add(sum2, i8x16.swizzle(pair2, feedback));
        sum3 = i8x16.add(sum3, i8x16.swizzle(pair3, feedback));
      }
      const counts = COUNTS + first * STRIP + lanes;
      inline.always(addNibbles(counts, sum0, nibble, start === ROWS));
      inline.always(addNibbles(counts + 2 * STRIP, sum1, nibble, start === ROWS));
      inline.always(addNibbles(counts + 4 * STRIP, sum2, nibble, start === ROWS));
      inline.always(addNibbles(counts + 6 * STRIP, sum3, nibble, start === ROWS));
    }
  }
}

export function countStrip(offset: usize, size: i32): void {
  for (let first = 0; first < feedbacks; first += PASS) countPass(offset, size, first);
}

function addWide(wide: usize, words: v128): void {
  v128.store(wide, i32x4.add(v128.load(wide), i32x4.extend_low_i16x8_u(words)));
  v128.store(wide, i32x4.add(v128.load(wide, 16), i32x4.extend_high_i16x8_u(words)), 16);
}

/** Fills WIDE_COUNTS for one strip, a chunk of secrets at a time. */
export function countStripWide(planes: usize, matrix: usize, column: i32, set: usize, size: i32): void {
  memory.fill(WIDE_COUNTS, 0, feedbacks * STRIP * 4);
  for (let first = 0; first < size; first += CHUNK) {
    const chunk = set + first * 4;
    const chunkSize = min(CHUNK, size - first);
    findRows(matrix, chunk, chunkSize);
    countStrip(openStrip(planes, matrix, column, chunk, chunkSize), chunkSize);
    for (let lanes = 0; lanes < feedbacks * STRIP; lanes += LANES) {
      const bytes = v128.load(COUNTS + lanes);
      inline.always(addWide(WIDE_COUNTS + lanes * 4, i16x8.extend_low_i8x16_u(bytes)));
      inline.always(addWide(WIDE_COUNTS + lanes * 4 + 32, i16x8.extend_high_i8x16_u(bytes)));
    }
  }
}
