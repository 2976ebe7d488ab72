// Bounds each multiset's merit on a set. A group of n codes with k key pegs falls into at most min(n, k + 1) cells.
// Where k is all the pegs, one of those cannot occur, and the win counts twice instead.
// The numbers are bit-sliced: a vector has one binary digit of 128 multisets' numbers.
import { CHUNK } from "./batch";
import { itemOf, LANES, pegs } from "./board";
import { addSteps, COPIES, DISTINCT, keyBitsOf, MOST_MULTISETS, multisetOfRow, multisets } from "./multisets";

export const SLICE: i32 = 128;
/** Enough for the merits of seven pegs. */
const DIGITS: i32 = 6;
/** The groups with fewer key pegs than this are counted together. */
const TOGETHER: i32 = 4;

/** For each slice of multisets, the digits of their bounds. */
const BOUNDS = memory.data((MOST_MULTISETS / SLICE) * DIGITS * LANES, 64);
/** Where each code's key bits are. No group has more cells than pegs, so further codes of a multiset are left out. */
const CODES = memory.data(CHUNK * 4 + 2 * LANES, 16);

/** A full adder on the digit at `place`. It returns the carry. */
function addDigit(place: usize, other: v128, carry: v128): v128 {
  const digit = v128.load(place);
  const either = v128.xor(digit, other);
  v128.store(place, v128.xor(either, carry));
  return v128.bitselect(carry, digit, either);
}

/** A half adder, likewise. */
function addCarry(place: usize, carry: v128): v128 {
  const digit = v128.load(place);
  v128.store(place, v128.xor(digit, carry));
  return v128.and(digit, carry);
}

/** Adds a number of three digits to one of six. */
function add(sum: usize, ones: v128, twos: v128, fours: v128): void {
  let carry = inline.always(addCarry(sum, ones));
  carry = inline.always(addDigit(sum + 16, twos, carry));
  carry = inline.always(addDigit(sum + 32, fours, carry));
  carry = inline.always(addCarry(sum + 48, carry));
  carry = inline.always(addCarry(sum + 64, carry));
  inline.always(addCarry(sum + 80, carry));
}

/** Sizes are counted in unary, and only as far as the group can have cells. */
function addSmallGroups(sum: usize, offset: usize, end: usize): void {
  // The letter stands for the key pegs, and the digit for the size that the group has reached.
  let a1 = i8x16.splat(0);
  let b1 = a1;
  let b2 = a1;
  let c1 = a1;
  let c2 = a1;
  let c3 = a1;
  let d1 = a1;
  let d2 = a1;
  let d3 = a1;
  let d4 = a1;
  // In the loop below, this would take the last register, and one of the others would go to memory.
  for (let next = CODES; next < end; next += 4) a1 = v128.or(a1, v128.load(load<usize>(next) + offset));
  for (let next = CODES; next < end; next += 4) {
    const bits = load<usize>(next) + offset;
    let has = v128.load(bits, 16);
    b2 = v128.or(b2, v128.and(b1, has));
    b1 = v128.or(b1, has);
    has = v128.load(bits, 32);
    c3 = v128.or(c3, v128.and(c2, has));
    c2 = v128.or(c2, v128.and(c1, has));
    c1 = v128.or(c1, has);
    has = v128.load(bits, 48);
    d4 = v128.or(d4, v128.and(d3, has));
    d3 = v128.or(d3, v128.and(d2, has));
    d2 = v128.or(d2, v128.and(d1, has));
    d1 = v128.or(d1, has);
  }
  // The first two groups have at most three cells between them, and the first three at most six.
  const odd = v128.xor(b1, b2);
  const ones = v128.xor(odd, a1);
  const twos = v128.or(b2, v128.and(odd, a1));
  const more = v128.xor(v128.xor(c1, c2), c3);
  const carry = v128.and(ones, more);
  const either = v128.xor(twos, c2);
  inline.always(
    add(sum, v128.xor(ones, more), v128.xor(either, carry), v128.or(v128.and(twos, c2), v128.and(either, carry))),
  );
  inline.always(add(sum, v128.xor(v128.xor(d1, d2), v128.xor(d3, d4)), v128.xor(d2, d4), d4));
}

/** The same for one group that can have five to seven cells. */
function addGroup(sum: usize, offset: usize, end: usize, cells: i32): void {
  let n1 = i8x16.splat(0);
  let n2 = n1;
  let n3 = n1;
  let n4 = n1;
  let n5 = n1;
  let n6 = n1;
  let n7 = n1;
  for (let next = CODES; next < end; next += 4) {
    const has = v128.load(load<usize>(next) + offset);
    if (cells > 5) {
      if (cells > 6) n7 = v128.or(n7, v128.and(n6, has));
      n6 = v128.or(n6, v128.and(n5, has));
    }
    n5 = v128.or(n5, v128.and(n4, has));
    n4 = v128.or(n4, v128.and(n3, has));
    n3 = v128.or(n3, v128.and(n2, has));
    n2 = v128.or(n2, v128.and(n1, has));
    n1 = v128.or(n1, has);
  }
  const odd = v128.xor(v128.xor(v128.xor(n1, n2), v128.xor(n3, n4)), v128.xor(v128.xor(n5, n6), n7));
  inline.always(add(sum, odd, v128.xor(v128.xor(n2, n4), n6), n4));
}

/** Takes the set that `findDistinct` has just been given. */
export function boundMerits(distinct: i32): void {
  const slices = (multisets + SLICE - 1) / SLICE;
  for (let digit = 0; digit < slices * DIGITS; digit++) v128.store(BOUNDS + digit * LANES, i8x16.splat(0));
  let end = CODES;
  for (let place = 0; place < distinct; place++) {
    const row = itemOf(DISTINCT, place);
    const copies = min(<i32>load<u8>(COPIES + place), pegs);
    // Eight copies are written, and four digits, since a loop of varying length would often be mispredicted.
    const repeated = i32x4.splat(<i32>inline.always(keyBitsOf(row)));
    v128.store(end, repeated);
    v128.store(end, repeated, LANES);
    end += copies * 4;
    // Only a code's own multiset earns all the key pegs.
    const own = inline.always(multisetOfRow(row));
    let byte = BOUNDS + (own / SLICE) * DIGITS * LANES + ((own % SLICE) >> 3);
    for (let digit = 0; digit < 4; digit++, byte += LANES)
      store<u8>(byte, load<u8>(byte) | <u8>((((copies + 1) >> digit) & 1) << (own & 7)));
  }
  addSteps(slices * (<i32>(end - CODES) / 4 + 8) * 3);
  const planes = max(pegs, TOGETHER);
  for (let slice = 0; slice < slices; slice++) {
    const sum = BOUNDS + slice * DIGITS * LANES;
    const offset = slice * planes * LANES;
    addSmallGroups(sum, offset, end);
    // Each has its own copy, from which the compiler drops the tests on the number of cells.
    if (pegs > 4) inline.always(addGroup(sum, offset + 4 * LANES, end, 5));
    if (pegs > 5) inline.always(addGroup(sum, offset + 5 * LANES, end, 6));
    if (pegs > 6) inline.always(addGroup(sum, offset + 6 * LANES, end, 7));
  }
}

/** A bit for each multiset of the slice whose bound is this. */
export function withBound(slice: i32, bound: i32): v128 {
  let differs = i8x16.splat(0);
  for (let place = 0; place < DIGITS; place++) {
    const digit = v128.load(BOUNDS + (slice * DIGITS + place) * LANES);
    differs = v128.or(differs, v128.xor(digit, i32x4.splat(-((bound >> place) & 1))));
  }
  return v128.not(differs);
}

/** The multisets whose bounds have the highest leading digits. */
const LEADERS = memory.data((MOST_MULTISETS / SLICE) * LANES, 16);

export function highestBound(): i32 {
  const slices = (multisets + SLICE - 1) / SLICE;
  for (let slice = 0; slice < slices; slice++) v128.store(LEADERS + slice * LANES, i8x16.splat(-1));
  let highest = 0;
  for (let place = DIGITS - 1; place >= 0; place--) {
    let any = i8x16.splat(0);
    for (let slice = 0; slice < slices; slice++)
      any = v128.or(
        any,
        v128.and(v128.load(LEADERS + slice * LANES), v128.load(BOUNDS + (slice * DIGITS + place) * LANES)),
      );
    if (!v128.any_true(any)) continue;
    highest |= 1 << place;
    for (let slice = 0; slice < slices; slice++)
      v128.store(
        LEADERS + slice * LANES,
        v128.and(v128.load(LEADERS + slice * LANES), v128.load(BOUNDS + (slice * DIGITS + place) * LANES)),
      );
  }
  return highest;
}
