// A pair's key pegs, black plus white, depend only on the two codes' multisets of colors. So the guesses with one
// multiset all split a set into the same groups by key pegs, and differ only in how blacks split each group further.
// A group with k key pegs has at most k + 1 numbers of blacks. That bounds a whole multiset before any guess is scored.
import { GROUPS, itemOf, LANES, pegs, STRIP } from "./board";

/** A multiset's guesses stand in blocks of two vectors. */
export const WIDTH: i32 = 2 * LANES;
export const MOST_MULTISETS: i32 = 8192;

/** For each number of key pegs, and each of a strip of multisets: its group's size in 16 bits, with at most 255 codes of one multiset. */
export const GROUP_SIZES = memory.data(GROUPS * STRIP * 2, 64);
/** The rows of the multisets that the set at hand has, how many codes have each, and each multiset's place there. */
export const DISTINCT = memory.data(MOST_MULTISETS * 4, 16);
export const COPIES = memory.data(MOST_MULTISETS, 16);
const PLACES = memory.data(MOST_MULTISETS * 2, 16);

// These are the tables of src/solver/kernel/multisets.ts.
export let multisets: i32 = 0;
export let starts: usize = 0;
export let guesses: usize = 0;
let repeatable: i32 = 0;
let alike: i32 = 0;
let masks: usize = 0;
let planes: usize = 0;
let rows: usize = 0;
/** Room for a set in each group. */
export let spare: usize = 0;
/** Each code's key, and room for `two-deep.ts` and for `block-merit.ts`. */
export let keys: usize = 0;
export let ranges: usize = 0;
export let pegBits: usize = 0;

export function setMultisets(
  count: i32,
  repeatableColors: i32,
  alikeColors: i32,
  startsAddress: usize,
  guessesAddress: usize,
  masksAddress: usize,
  planesAddress: usize,
  rowsAddress: usize,
  spareAddress: usize,
  rangesAddress: usize,
  pegBitsAddress: usize,
  keysAddress: usize,
): void {
  multisets = count;
  repeatable = repeatableColors;
  starts = startsAddress;
  guesses = guessesAddress;
  masks = masksAddress;
  planes = planesAddress;
  rows = rowsAddress;
  spare = spareAddress;
  ranges = rangesAddress;
  pegBits = pegBitsAddress;
  keys = keysAddress;
  alike = alikeColors;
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

export function rowOf(code: i32): usize {
  return itemOf(rows, code);
}

export function planesOf(block: i32): usize {
  return planes + block * pegs * WIDTH;
}

export function multisetOfRow(row: usize): i32 {
  return load<u16>(row - 2);
}

export function keyBitsOf(row: usize): usize {
  return row + ((multisets + STRIP - 1) & -STRIP);
}

/** The colors that no code has, of the set that `findDistinct` has just been given. */
export function deadColors(distinct: i32): i32 {
  let live = 0;
  for (let place = 0; place < distinct; place++) live |= itemOf(masks, multisetOfRow(itemOf(DISTINCT, place)));
  return ~live & alike;
}

/** Whether the colors that are `used` are the lowest `among` some. */
function areLowest(used: i32, among: i32): bool {
  const skipped = among & ~used;
  return !skipped || (skipped & -skipped) > (used & among);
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
    // A branch on it would often be mispredicted.
    const isNew = i32(place >= count) | i32(itemOf(DISTINCT, place) !== row);
    const own = select(count, place, isNew);
    store<u16>(known, own);
    store<i32>(DISTINCT + own * 4, row);
    store<u8>(COPIES + own, select(1, min(<i32>load<u8>(COPIES + place) + 1, 255), isNew));
    count += isNew;
  }
  return count;
}

function addSizes(sizes: usize, bytes: v128, isFirst: bool): void {
  const low = i16x8.extend_low_i8x16_u(bytes);
  const high = i16x8.extend_high_i8x16_u(bytes);
  v128.store(sizes, isFirst ? low : i16x8.add(low, v128.load(sizes)));
  v128.store(sizes, isFirst ? high : i16x8.add(high, v128.load(sizes, LANES)), LANES);
}

/** Fills GROUP_SIZES for the multisets from `first` on, from runs of codes that are few enough to count in bytes. */
export function countGroups(first: i32, distinct: i32): void {
  addSteps((distinct + 6) * pegs);
  for (let from = 0, to = 0; from < distinct; from = to) {
    let size = 0;
    for (; to < distinct && size + <i32>load<u8>(COPIES + to) <= 255; to++) size += load<u8>(COPIES + to);
    let rest0 = i8x16.splat(<i8>size);
    let rest1 = rest0;
    let rest2 = rest0;
    let rest3 = rest0;
    for (let keyPegs = pegs; keyPegs >= 0; keyPegs--) {
      const wanted = i8x16.splat(<i8>keyPegs);
      let size0 = keyPegs ? i8x16.splat(0) : rest0;
      let size1 = keyPegs ? size0 : rest1;
      let size2 = keyPegs ? size0 : rest2;
      let size3 = keyPegs ? size0 : rest3;
      for (let place = from, end = keyPegs ? to : from; place < end; place++) {
        const row = itemOf(DISTINCT, place) + first;
        const copies = v128.load8_splat(COPIES + place);
        size0 = i8x16.add(size0, v128.and(copies, i8x16.eq(wanted, v128.load(row, 0))));
        size1 = i8x16.add(size1, v128.and(copies, i8x16.eq(wanted, v128.load(row, 16))));
        size2 = i8x16.add(size2, v128.and(copies, i8x16.eq(wanted, v128.load(row, 32))));
        size3 = i8x16.add(size3, v128.and(copies, i8x16.eq(wanted, v128.load(row, 48))));
      }
      const sizes = GROUP_SIZES + keyPegs * STRIP * 2;
      inline.always(addSizes(sizes, size0, from === 0));
      inline.always(addSizes(sizes + 32, size1, from === 0));
      inline.always(addSizes(sizes + 64, size2, from === 0));
      inline.always(addSizes(sizes + 96, size3, from === 0));
      rest0 = i8x16.sub(rest0, size0);
      rest1 = i8x16.sub(rest1, size1);
      rest2 = i8x16.sub(rest2, size2);
      rest3 = i8x16.sub(rest3, size3);
    }
  }
}

/** Writes a secret's blacks against a block's guesses. A loop over all the slots would take half as long again. */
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
  for (let slot = 7; slot < width; slot++) {
    color = v128.load8_splat(secret + slot);
    low = i8x16.add(low, i8x16.eq(v128.load(plane + slot * WIDTH), color));
    high = i8x16.add(high, i8x16.eq(v128.load(plane + slot * WIDTH, LANES), color));
  }
  v128.store(out, i8x16.neg(low));
  v128.store(out, i8x16.neg(high), LANES);
}
