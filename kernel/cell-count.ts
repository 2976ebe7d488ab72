// Counts each guess's cells without their sizes: a bit for each feedback, several times faster than a histogram.

import { findRows, openStrip, ROWS } from "./batch";
import { feedbacks, LANES, PASS, STRIP } from "./board";
import { BITS, largestLane } from "./lanes";

const BITS_SET = memory.data<u8>([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4], 16);
const MERITS = memory.data(STRIP, 16);

function addMerits(lanes: usize, seen: v128, isFirst: bool, winBit: v128, bitsSet: v128, nibble: v128): void {
  const low = i8x16.swizzle(bitsSet, v128.and(seen, nibble));
  const high = i8x16.swizzle(bitsSet, v128.and(i16x8.shr_u(seen, 4), nibble));
  const merit = i8x16.add(i8x16.add(low, high), i8x16.min_u(v128.and(seen, winBit), i8x16.splat(1)));
  v128.store(MERITS + lanes, isFirst ? merit : i8x16.add(merit, v128.load(MERITS + lanes)));
}

/** Fills MERITS for a strip, eight feedbacks a pass. */
function markStrip(offset: usize, size: i32): void {
  const bits = v128.load(BITS);
  const bitsSet = v128.load(BITS_SET);
  const nibble = i8x16.splat(15);
  const end = ROWS + size * 4;
  for (let first = 0; first < feedbacks; first += PASS) {
    const shift = i8x16.splat(<i8>first);
    const winBit = i8x16.swizzle(bits, i8x16.splat(<i8>(feedbacks - 1 - first)));
    let seen0 = i8x16.splat(0);
    let seen1 = seen0;
    let seen2 = seen0;
    let seen3 = seen0;
    for (let next = ROWS; next < end; next += 4) {
      const row = load<usize>(next) + offset;
      seen0 = v128.or(seen0, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 0), shift)));
      seen1 = v128.or(seen1, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 16), shift)));
      seen2 = v128.or(seen2, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 32), shift)));
      seen3 = v128.or(seen3, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 48), shift)));
    }
    inline.always(addMerits(0, seen0, first === 0, winBit, bitsSet, nibble));
    inline.always(addMerits(16, seen1, first === 0, winBit, bitsSet, nibble));
    inline.always(addMerits(32, seen2, first === 0, winBit, bitsSet, nibble));
    inline.always(addMerits(48, seen3, first === 0, winBit, bitsSet, nibble));
  }
}

export function bestMerit(planes: usize, columns: i32, matrix: usize, set: usize, size: i32, ceiling: i32): i32 {
  const ceilingLanes = i8x16.splat(<i8>min(ceiling, 255));
  let best = i8x16.splat(0);
  findRows(matrix, set, size);
  for (let column = 0; column < columns && !v128.any_true(i8x16.ge_u(best, ceilingLanes)); column += STRIP) {
    markStrip(openStrip(planes, matrix, column, set, size), size);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) best = i8x16.max_u(best, v128.load(MERITS + lanes));
  }
  v128.store(MERITS, best);
  return largestLane(MERITS);
}

export function keepByMerit(
  planes: usize,
  columns: i32,
  matrix: usize,
  set: usize,
  size: i32,
  least: i32,
  kept: usize,
): i32 {
  const leastLanes = i8x16.splat(<i8>least);
  let count = 0;
  findRows(matrix, set, size);
  for (let column = 0; column < columns; column += STRIP) {
    markStrip(openStrip(planes, matrix, column, set, size), size);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      for (let hits = i8x16.bitmask(i8x16.ge_u(v128.load(MERITS + lanes), leastLanes)); hits; hits &= hits - 1) {
        const lane = lanes + ctz(hits);
        if (column + lane >= columns) break;
        store<f64>(kept + count * 16, -(<f64>load<u8>(MERITS + lane)));
        store<f64>(kept + count++ * 16, <f64>(column + lane), 8);
      }
    }
  }
  return count;
}
