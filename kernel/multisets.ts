// A pair's key pegs, black plus white, depend only on the two codes' multisets of colors. So the guesses with one
// multiset all split a set into the same groups by key pegs, and differ only in how blacks split each group further.
// A group with k key pegs has at most k + 1 numbers of blacks. That bounds a whole multiset before any guess is scored.
import { itemOf, LANES, PASS, pegs, STRIP } from "./board";

/** A multiset's guesses stand in blocks of two vectors. */
export const WIDTH: i32 = 2 * LANES;
export const MOST_MULTISETS: i32 = 8192;

/** For each number of key pegs, and each of a strip of multisets: its group's size, or 255 if that is less. */
export const GROUP_SIZES = memory.data(PASS * STRIP, 64);
/** The rows of the multisets that the set at hand has, how many codes have each, and each multiset's place there. */
const DISTINCT = memory.data(MOST_MULTISETS * 4, 16);
const COPIES = memory.data(MOST_MULTISETS, 16);
const PLACES = memory.data(MOST_MULTISETS * 2, 16);

// These are the tables of src/solver/kernel/multisets.ts.
export let multisets: i32 = 0;
export let starts: usize = 0;
export let guesses: usize = 0;
let repeatable: i32 = 0;
let masks: usize = 0;
let planes: usize = 0;
let rows: usize = 0;
/** Room for a set in each group. */
export let spare: usize = 0;

export function setMultisets(
  count: i32,
  repeatableColors: i32,
  startsAddress: usize,
  guessesAddress: usize,
  masksAddress: usize,
  planesAddress: usize,
  rowsAddress: usize,
  spareAddress: usize,
): void {
  multisets = count;
  repeatable = repeatableColors;
  starts = startsAddress;
  guesses = guessesAddress;
  masks = masksAddress;
  planes = planesAddress;
  rows = rowsAddress;
  spare = spareAddress;
}

let steps = 0;

/** A step is about one secret, or one multiset of secrets, against four vectors. */
export function addSteps(count: i32): void {
  steps += count;
}

export function takeSteps(): i32 {
  const taken = steps;
  steps = 0;
  return taken;
}

export function keyPegsOf(code: i32, multiset: i32): i32 {
  return load<u8>(itemOf(rows, code) + multiset);
}

/** Whether the colors that are `used` are the lowest of those that are `alike`. */
function areLowest(used: i32, alike: i32): bool {
  const skipped = alike & ~used;
  return !skipped || (skipped & -skipped) > (used & alike);
}

/** False if each of its guesses is as good as a lower one, which has lower dead colors or lower unplayed ones. */
export function isCanonical(multiset: i32, dead: i32, unplayed: i32): bool {
  const used = itemOf(masks, multiset);
  const lowest = dead & -dead;
  return (lowest & repeatable ? (used & dead) <= lowest : areLowest(used, dead)) && areLowest(used, unplayed & ~dead);
}

/** Fills DISTINCT and COPIES, and returns their length. The codes that fit some clues have few multisets among them. */
export function findDistinct(set: usize, size: i32): i32 {
  let count = 0;
  for (let index = 0; index < size; index++) {
    const row = itemOf(rows, itemOf(set, index));
    const known = PLACES + <usize>load<u16>(row - 2) * 2;
    const place = <i32>load<u16>(known);
    // What an earlier set left in PLACES fails this test, so it need not be cleared.
    if (place < count && itemOf(DISTINCT, place) === row) {
      store<u8>(COPIES + place, min(<i32>load<u8>(COPIES + place) + 1, 255));
    } else {
      store<u16>(known, count);
      store<i32>(DISTINCT + count * 4, row);
      store<u8>(COPIES + count++, 1);
    }
  }
  return count;
}

/** Fills GROUP_SIZES for the multisets from `first` on. Past 255 codes, the group with no key peg may count too few. */
export function countGroups(first: i32, distinct: i32, size: i32): void {
  addSteps((distinct + 4) * pegs);
  let rest0 = i8x16.splat(<i8>min(size, 255));
  let rest1 = rest0;
  let rest2 = rest0;
  let rest3 = rest0;
  for (let keys = pegs; keys > 0; keys--) {
    const wanted = i8x16.splat(<i8>keys);
    let size0 = i8x16.splat(0);
    let size1 = size0;
    let size2 = size0;
    let size3 = size0;
    for (let place = 0; place < distinct; place++) {
      const row = itemOf(DISTINCT, place) + first;
      const copies = v128.load8_splat(COPIES + place);
      size0 = i8x16.add_sat_u(size0, v128.and(copies, i8x16.eq(wanted, v128.load(row, 0))));
      size1 = i8x16.add_sat_u(size1, v128.and(copies, i8x16.eq(wanted, v128.load(row, 16))));
      size2 = i8x16.add_sat_u(size2, v128.and(copies, i8x16.eq(wanted, v128.load(row, 32))));
      size3 = i8x16.add_sat_u(size3, v128.and(copies, i8x16.eq(wanted, v128.load(row, 48))));
    }
    const sizes = GROUP_SIZES + keys * STRIP;
    v128.store(sizes, size0, 0);
    v128.store(sizes, size1, 16);
    v128.store(sizes, size2, 32);
    v128.store(sizes, size3, 48);
    rest0 = i8x16.sub_sat_u(rest0, size0);
    rest1 = i8x16.sub_sat_u(rest1, size1);
    rest2 = i8x16.sub_sat_u(rest2, size2);
    rest3 = i8x16.sub_sat_u(rest3, size3);
  }
  v128.store(GROUP_SIZES, rest0, 0);
  v128.store(GROUP_SIZES, rest1, 16);
  v128.store(GROUP_SIZES, rest2, 32);
  v128.store(GROUP_SIZES, rest3, 48);
}

/** Writes a secret's blacks against a block's guesses. A loop over the slots would take half as long again. */
export function scoreBlacks(block: i32, secret: usize, out: usize): void {
  const width = pegs;
  const plane = planes + block * width * WIDTH;
  let color = v128.load8_splat(secret);
  let low = i8x16.eq(v128.load(plane), color);
  let high = i8x16.eq(v128.load(plane, LANES), color);
  if (width > 1) {
    color = v128.load8_splat(secret, 1);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 32), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 48), color));
  }
  if (width > 2) {
    color = v128.load8_splat(secret, 2);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 64), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 80), color));
  }
  if (width > 3) {
    color = v128.load8_splat(secret, 3);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 96), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 112), color));
  }
  if (width > 4) {
    color = v128.load8_splat(secret, 4);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 128), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 144), color));
  }
  if (width > 5) {
    color = v128.load8_splat(secret, 5);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 160), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 176), color));
  }
  if (width > 6) {
    color = v128.load8_splat(secret, 6);
    low = i8x16.add(low, i8x16.eq(v128.load(plane, 192), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane, 208), color));
  }
  v128.store(out, i8x16.neg(low));
  v128.store(out, i8x16.neg(high), LANES);
}
