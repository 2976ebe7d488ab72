// The sizes of each guess's cells.

import { CHUNK, findRows, openStrip, ROWS } from "./batch";
import { feedbacks, LANES, MOST_FEEDBACKS, PASS, STRIP } from "./board";

/** For each feedback, a byte for each guess of a strip. */
export const COUNTS = memory.data(MOST_FEEDBACKS * STRIP, 64);
/** The same as 32-bit numbers, for sets of any size. */
export const WIDE_COUNTS = memory.data(MOST_FEEDBACKS * STRIP * 4, 64);

/** Read at offsets 4 and 0, this maps each of four feedbacks to 1 in two bits of its own, and others to 0. */
const QUARTERS = memory.data<u8>([0, 0, 0, 0, 1, 16, 4, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
const NIBBLE_FULL = 15;

function addNibbles(counts: usize, pair: v128, nibble: v128, isFirst: bool): void {
  const low = v128.and(pair, nibble);
  const high = v128.and(i16x8.shr_u(pair, 4), nibble);
  v128.store(counts, isFirst ? low : i8x16.add(low, v128.load(counts)));
  v128.store(counts, isFirst ? high : i8x16.add(high, v128.load(counts, STRIP)), STRIP);
}

/** Fills COUNTS for the eight feedbacks from `first` on. They are summed in two bits, then in four, and then in bytes. */
export function countPass(offset: usize, size: i32, first: i32): void {
  const lowFour = v128.load(QUARTERS, 4);
  const highFour = v128.load(QUARTERS, 0);
  const twoBits = i8x16.splat(0x33);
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
      for (let next = start; next < stop; next += 12) {
        let feedback = i8x16.sub(v128.load(load<usize>(next) + column), shift);
        let low = i8x16.swizzle(lowFour, feedback);
        let high = i8x16.swizzle(highFour, feedback);
        if (next + 4 < stop) {
          feedback = i8x16.sub(v128.load(load<usize>(next, 4) + column), shift);
          low = i8x16.add(low, i8x16.swizzle(lowFour, feedback));
          high = i8x16.add(high, i8x16.swizzle(highFour, feedback));
        }
        if (next + 8 < stop) {
          feedback = i8x16.sub(v128.load(load<usize>(next, 8) + column), shift);
          low = i8x16.add(low, i8x16.swizzle(lowFour, feedback));
          high = i8x16.add(high, i8x16.swizzle(highFour, feedback));
        }
        sum0 = i8x16.add(sum0, v128.and(low, twoBits));
        sum1 = i8x16.add(sum1, v128.and(i16x8.shr_u(low, 2), twoBits));
        sum2 = i8x16.add(sum2, v128.and(high, twoBits));
        sum3 = i8x16.add(sum3, v128.and(i16x8.shr_u(high, 2), twoBits));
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
