// The best merit of all guesses, from the few multisets whose bound leaves room for it.
import { codeAddress, itemOf, LANES, PASS, pegs, STRIP } from "./board";
import { BITS, largestLane } from "./lanes";
import {
  addSteps,
  countGroups,
  findDistinct,
  GROUP_SIZES,
  isCanonical,
  keyPegsOf,
  MOST_MULTISETS,
  multisets,
  scoreBlacks,
  starts,
  WIDTH,
} from "./multisets";

const BOUNDS = memory.data(MOST_MULTISETS, 64);
/** For each number of key pegs and each guess, a bit for each number of blacks that goes with it. */
const SEEN = memory.data(PASS * WIDTH, 32);
const SCRATCH = memory.data(WIDTH, 32);

/**
 * Fills BOUNDS, and returns the highest. A group of n codes with k key pegs falls into at most min(n, k + 1) cells.
 * Where k is all the pegs, one of those cannot occur, and the win counts twice instead.
 */
function boundMerits(set: usize, size: i32): i32 {
  const one = i8x16.splat(1);
  const distinct = findDistinct(set, size);
  let highest = i8x16.splat(0);
  for (let first = 0; first < multisets; first += STRIP) {
    countGroups(first, distinct, size);
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      const last = GROUP_SIZES + pegs * STRIP + lanes;
      let bound = i8x16.min_u(v128.load(last), one);
      let cells = i8x16.splat(0);
      for (let sizes = GROUP_SIZES + lanes; sizes < last; sizes += STRIP) {
        cells = i8x16.add(cells, one);
        bound = i8x16.add(bound, i8x16.min_u(v128.load(sizes), cells));
      }
      bound = i8x16.add(bound, i8x16.min_u(v128.load(last), cells));
      v128.store(BOUNDS + first + lanes, bound);
      highest = i8x16.max_u(highest, bound);
    }
  }
  v128.store(SCRATCH, highest);
  return largestLane(SCRATCH);
}

/** The best merit in a block. */
function bestOfBlock(multiset: i32, block: i32, set: usize, size: i32): i32 {
  addSteps((size + 6) * 3);
  const bits = v128.load(BITS);
  const last = SEEN + pegs * WIDTH;
  for (let seen = SEEN; seen <= last; seen += WIDTH) {
    v128.store(seen, i8x16.splat(0));
    v128.store(seen, i8x16.splat(0), LANES);
  }
  for (let index = 0; index < size; index++) {
    const code = itemOf(set, index);
    inline.always(scoreBlacks(block, inline.always(codeAddress(code)), SCRATCH));
    const seen = SEEN + inline.always(keyPegsOf(code, multiset)) * WIDTH;
    v128.store(seen, v128.or(v128.load(seen), i8x16.swizzle(bits, v128.load(SCRATCH))));
    v128.store(seen, v128.or(v128.load(seen, LANES), i8x16.swizzle(bits, v128.load(SCRATCH, LANES))), LANES);
  }
  // The win is the highest bit that the last group can have.
  let low = i8x16.shr_u(v128.load(last), pegs);
  let high = i8x16.shr_u(v128.load(last, LANES), pegs);
  for (let seen = SEEN; seen <= last; seen += WIDTH) {
    low = i8x16.add(low, i8x16.popcnt(v128.load(seen)));
    high = i8x16.add(high, i8x16.popcnt(v128.load(seen, LANES)));
  }
  v128.store(SCRATCH, i8x16.max_u(low, high));
  return largestLane(SCRATCH);
}

export function bestMeritByMultiset(set: usize, size: i32, dead: i32, floor: i32, ceiling: i32): i32 {
  let best = floor;
  for (let bound = boundMerits(set, size); bound > best; bound--) {
    for (let first = 0; first < multisets; first += LANES) {
      const wanted = i8x16.eq(v128.load(BOUNDS + first), i8x16.splat(<i8>bound));
      for (let hits = i8x16.bitmask(wanted); hits; hits &= hits - 1) {
        const multiset = first + ctz(hits);
        if (multiset >= multisets || !isCanonical(multiset, dead, 0)) continue;
        for (let block = itemOf(starts, multiset); block < itemOf(starts, multiset + 1); block++) {
          best = max(best, bestOfBlock(multiset, block, set, size));
          if (best >= min(bound, ceiling)) return best;
        }
      }
    }
  }
  return best;
}
