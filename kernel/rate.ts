// Turns histograms into ratings, lower being better, and offers them to the filter.

import { CHUNK, findRows, openStrip } from "./batch";
import { feedbacks, itemOf, LANES, PASS, STRIP } from "./board";
import { cutoff, keptCount, laneCutoff, offer, winBonus } from "./filter";
import { COUNTS, countPass, countStrip, countStripWide, WIDE_COUNTS } from "./histogram";

const LARGEST = memory.data(STRIP, 16);
const RATINGS = memory.data(LANES * 2, 16);

/** Offers sixteen 16-bit ratings. Most of the time none passes, which one comparison shows. */
function offerLanes(column: i32, columns: i32, lanes: i32, lowRatings: v128, highRatings: v128): void {
  const bonus = v128.and(i8x16.neg(v128.load(COUNTS + (feedbacks - 1) * STRIP + lanes)), i8x16.splat(<i8>winBonus));
  const low = i16x8.sub(lowRatings, i16x8.extend_low_i8x16_u(bonus));
  const high = i16x8.sub(highRatings, i16x8.extend_high_i8x16_u(bonus));
  if (!v128.any_true(i16x8.lt_s(i16x8.min_s(low, high), i16x8.splat(laneCutoff())))) return;
  v128.store(RATINGS, low);
  v128.store(RATINGS, high, 16);
  for (let lane = 0; lane < min(LANES, columns - column - lanes); lane++) {
    offer(column + lanes + lane, <f64>load<i16>(RATINGS + lane * 2));
  }
}

export function ratePiecewise(
  planes: usize,
  columns: i32,
  matrix: usize,
  set: usize,
  size: i32,
  breakpoints: usize,
  breakpointCount: i32,
): i32 {
  const end = COUNTS + feedbacks * STRIP;
  findRows(matrix, set, size);
  for (let column = 0; column < columns; column += STRIP) {
    countStrip(openStrip(planes, matrix, column, set, size), size);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      let low = i16x8.splat(0);
      let high = low;
      for (let breakpoint = 0; breakpoint < breakpointCount; breakpoint++) {
        const threshold = v128.load8_splat(breakpoints + breakpoint * 8);
        const slope = v128.load16_splat(breakpoints + breakpoint * 8 + 4);
        // The cells add up to the set, so their excess over any threshold fits a byte.
        let excess = i8x16.splat(0);
        for (let counts = COUNTS + lanes; counts < end; counts += STRIP) {
          excess = i8x16.add(excess, i8x16.sub_sat_u(v128.load(counts), threshold));
        }
        // Knees ascend, so where no cell passes this one, none passes the next.
        if (!v128.any_true(excess)) break;
        low = i16x8.add(low, i16x8.mul(i16x8.extend_low_i8x16_u(excess), slope));
        high = i16x8.add(high, i16x8.mul(i16x8.extend_high_i8x16_u(excess), slope));
      }
      inline.always(offerLanes(column, columns, lanes, low, high));
    }
  }
  return keptCount;
}

/** Fills LARGEST for a strip, or gives up once every guess in it has a cell too large to pass. */
function findLargest(offset: usize, size: i32): bool {
  const tooLarge = i8x16.splat(<i8>(cutoff < 2 * CHUNK ? (<i32>cutoff + winBonus + 1) >> 1 : CHUNK));
  for (let first = 0; first < feedbacks; first += PASS) {
    countPass(offset, size, first);
    let least = i8x16.splat(-1);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      let largest = first ? v128.load(LARGEST + lanes) : i8x16.splat(0);
      for (let feedback = first; feedback < first + PASS; feedback++) {
        largest = i8x16.max_u(largest, v128.load(COUNTS + feedback * STRIP + lanes));
      }
      v128.store(LARGEST + lanes, largest);
      least = i8x16.min_u(least, largest);
    }
    if (cutoff < 2 * CHUNK && i8x16.all_true(i8x16.ge_u(least, tooLarge))) return false;
  }
  return true;
}

export function rateByLargest(planes: usize, columns: i32, matrix: usize, set: usize, size: i32): i32 {
  if (size > CHUNK) return rateByWeights(planes, columns, matrix, set, size, 0);
  findRows(matrix, set, size);
  for (let column = 0; column < columns; column += STRIP) {
    if (!findLargest(openStrip(planes, matrix, column, set, size), size)) continue;
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      const low = v128.load_ext<u8>(LARGEST + lanes);
      const high = v128.load_ext<u8>(LARGEST + lanes, 8);
      inline.always(offerLanes(column, columns, lanes, i16x8.add(low, low), i16x8.add(high, high)));
    }
  }
  return keptCount;
}

/** With no weights, a rating is twice the largest cell. */
export function rateByWeights(planes: usize, columns: i32, matrix: usize, set: usize, size: i32, weights: usize): i32 {
  for (let column = 0; column < columns; column += STRIP) {
    countStripWide(planes, matrix, column, set, size);
    for (let lane = 0; lane < min(STRIP, columns - column); lane++) {
      let total: f64 = 0;
      let largest = 0;
      let cell = 0;
      for (let feedback = 0; feedback < feedbacks; feedback++) {
        cell = itemOf(WIDE_COUNTS, feedback * STRIP + lane);
        if (weights) total += load<f64>(weights + cell * 8);
        else largest = max(largest, cell);
      }
      offer(column + lane, total + <f64>(2 * largest - cell * winBonus));
    }
  }
  return keptCount;
}
