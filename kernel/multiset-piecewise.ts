// Rates by a piecewise measure only the guesses of the multisets whose bound passes the filter.
import { itemOf, LANES, pegs, STRIP } from "./board";
import { cutoff, keptCount, laneCutoff, offer, winBonus } from "./filter";
import { CELLS, countCells, groupSize, sortIntoGroups } from "./multiset-cells";
import {
  countGroups,
  findDistinct,
  GROUP_SIZES,
  guesses,
  isCanonical,
  MOST_MULTISETS,
  multisets,
  starts,
  WIDTH,
} from "./multisets";

const BOUNDS = memory.data(MOST_MULTISETS * 2, 64);
const RATINGS = memory.data(WIDTH * 2, 32);
const HALF: i32 = LANES / 2;

/** Fills BOUNDS. However a group of n codes falls into c cells, at least n − c × threshold of them are beyond a threshold. */
function boundRatings(set: usize, size: i32, breakpoints: usize, breakpointCount: i32): void {
  const distinct = findDistinct(set, size);
  for (let first = 0; first < multisets; first += STRIP) {
    countGroups(first, distinct, size);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      const mayWin = i8x16.ne(v128.load(GROUP_SIZES + pegs * STRIP + lanes), i8x16.splat(0));
      const bonus = v128.and(mayWin, i8x16.splat(<i8>winBonus));
      let low = i16x8.neg(i16x8.extend_low_i8x16_u(bonus));
      let high = i16x8.neg(i16x8.extend_high_i8x16_u(bonus));
      for (let breakpoint = 0; breakpoint < breakpointCount; breakpoint++) {
        const threshold = v128.load8_splat(breakpoints + breakpoint * 8);
        const slope = v128.load16_splat(breakpoints + breakpoint * 8 + 4);
        let held = i8x16.splat(0);
        let excess = held;
        for (let keys = 0; keys < pegs; keys++) {
          held = i8x16.add_sat_u(held, threshold);
          excess = i8x16.add(excess, i8x16.sub_sat_u(v128.load(GROUP_SIZES + keys * STRIP + lanes), held));
        }
        // The last group has no more cells than the one before it.
        excess = i8x16.add(excess, i8x16.sub_sat_u(v128.load(GROUP_SIZES + pegs * STRIP + lanes), held));
        low = i16x8.add(low, i16x8.mul(i16x8.extend_low_i8x16_u(excess), slope));
        high = i16x8.add(high, i16x8.mul(i16x8.extend_high_i8x16_u(excess), slope));
      }
      v128.store(BOUNDS + (first + lanes) * 2, low);
      v128.store(BOUNDS + (first + lanes) * 2, high, LANES);
    }
  }
}

/** Adds a group's CELLS to RATINGS. */
function addGroup(keys: i32, breakpoints: usize, breakpointCount: i32): void {
  const end = CELLS + (keys + 1) * WIDTH * 2;
  for (
    let breakpoint = 0;
    breakpoint < breakpointCount && itemOf(breakpoints, breakpoint * 2) < groupSize(keys);
    breakpoint++
  ) {
    const threshold = v128.load16_splat(breakpoints + breakpoint * 8);
    const slope = v128.load16_splat(breakpoints + breakpoint * 8 + 4);
    let excess0 = i16x8.splat(0);
    let excess1 = excess0;
    let excess2 = excess0;
    let excess3 = excess0;
    for (let cell = CELLS; cell < end; cell += WIDTH * 2) {
      excess0 = i16x8.add(excess0, i16x8.sub_sat_u(v128.load(cell, 0), threshold));
      excess1 = i16x8.add(excess1, i16x8.sub_sat_u(v128.load(cell, 16), threshold));
      excess2 = i16x8.add(excess2, i16x8.sub_sat_u(v128.load(cell, 32), threshold));
      excess3 = i16x8.add(excess3, i16x8.sub_sat_u(v128.load(cell, 48), threshold));
    }
    v128.store(RATINGS, i16x8.add(v128.load(RATINGS, 0), i16x8.mul(excess0, slope)), 0);
    v128.store(RATINGS, i16x8.add(v128.load(RATINGS, 16), i16x8.mul(excess1, slope)), 16);
    v128.store(RATINGS, i16x8.add(v128.load(RATINGS, 32), i16x8.mul(excess2, slope)), 32);
    v128.store(RATINGS, i16x8.add(v128.load(RATINGS, 48), i16x8.mul(excess3, slope)), 48);
  }
}

function rateMultiset(multiset: i32, set: usize, size: i32, breakpoints: usize, breakpointCount: i32): void {
  sortIntoGroups(multiset, set, size);
  const bonus = i16x8.splat(<i16>(groupSize(pegs) ? winBonus : 0));
  for (let block = itemOf(starts, multiset); block < itemOf(starts, multiset + 1); block++) {
    for (let lanes = 0; lanes < WIDTH * 2; lanes += LANES) v128.store(RATINGS + lanes, i16x8.splat(0));
    for (let keys = 0; keys <= pegs; keys++) {
      if (groupSize(keys) === 0) continue;
      countCells(block, keys);
      addGroup(keys, breakpoints, breakpointCount);
    }
    for (let lanes = 0; lanes < WIDTH; lanes += HALF) {
      const wins = v128.load(CELLS + (pegs * WIDTH + lanes) * 2);
      const ratings = i16x8.sub(v128.load(RATINGS + lanes * 2), i16x8.mul(wins, bonus));
      v128.store(RATINGS + lanes * 2, ratings);
      for (let hits = i16x8.bitmask(i16x8.lt_s(ratings, i16x8.splat(laneCutoff()))); hits; hits &= hits - 1) {
        const guess = itemOf(guesses, block * WIDTH + lanes + ctz(hits));
        if (guess >= 0) offer(guess, <f64>load<i16>(RATINGS + (lanes + ctz(hits)) * 2));
      }
    }
  }
}

export function rateByMultiset(
  set: usize,
  size: i32,
  dead: i32,
  unplayed: i32,
  breakpoints: usize,
  breakpointCount: i32,
): i32 {
  boundRatings(set, size, breakpoints, breakpointCount);
  // The lowest bound goes first, since a good rating early on lowers the cutoff for all the others.
  let likeliest = 0;
  let lowest: i32 = i16.MAX_VALUE;
  for (let multiset = 0; multiset < multisets; multiset++) {
    const bound = <i32>load<i16>(BOUNDS + multiset * 2);
    if (bound >= lowest || !isCanonical(multiset, dead, unplayed)) continue;
    lowest = bound;
    likeliest = multiset;
  }
  if (<f64>lowest >= cutoff) return 0;
  rateMultiset(likeliest, set, size, breakpoints, breakpointCount);
  for (let first = 0; first < multisets; first += HALF) {
    const bounds = v128.load(BOUNDS + first * 2);
    for (let hits = i16x8.bitmask(i16x8.lt_s(bounds, i16x8.splat(laneCutoff()))); hits; hits &= hits - 1) {
      const multiset = first + ctz(hits);
      if (multiset !== likeliest && multiset < multisets && isCanonical(multiset, dead, unplayed))
        rateMultiset(multiset, set, size, breakpoints, breakpointCount);
    }
  }
  return keptCount;
}
