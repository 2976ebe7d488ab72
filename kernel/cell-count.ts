// Counts each guess's cells without their sizes: a bit for each feedback, several times faster than a histogram.

import { findRows, openStrip, ROWS } from "./batch";
import { feedbacks, LANES, PASS, STRIP } from "./board";

const BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const BITS_SET = memory.data<u8>([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4], 16);
const CELL_COUNTS = memory.data(STRIP, 16);
const WINS = memory.data(STRIP, 16);

let mostLosing = 0;
let keptCount = 0;

export function mostLosingCells(): i32 {
  return mostLosing;
}

export function keptByCellCount(): i32 {
  return keptCount;
}

function tally(lanes: usize, seen: v128, isFirst: bool, winBit: v128, bitsSet: v128, nibble: v128): void {
  const low = i8x16.swizzle(bitsSet, v128.and(seen, nibble));
  const high = i8x16.swizzle(bitsSet, v128.and(i16x8.shr_u(seen, 4), nibble));
  const count = i8x16.add(low, high);
  v128.store(CELL_COUNTS + lanes, isFirst ? count : i8x16.add(count, v128.load(CELL_COUNTS + lanes)));
  v128.store(WINS + lanes, i8x16.eq(v128.and(seen, winBit), winBit));
}

/** Fills CELL_COUNTS and WINS for a strip, eight feedbacks a pass. The last pass holds the win. */
function markStrip(offset: usize, size: i32): void {
  const bits = v128.load(BITS);
  const bitsSet = v128.load(BITS_SET);
  const nibble = i8x16.splat(15);
  const winBit = v128.load8_splat(BITS + ((feedbacks - 1) & 7));
  const end = ROWS + size * 4;
  for (let first = 0; first < feedbacks; first += PASS) {
    const shift = i8x16.splat(<i8>first);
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
    inline.always(tally(0, seen0, first === 0, winBit, bitsSet, nibble));
    inline.always(tally(16, seen1, first === 0, winBit, bitsSet, nibble));
    inline.always(tally(32, seen2, first === 0, winBit, bitsSet, nibble));
    inline.always(tally(48, seen3, first === 0, winBit, bitsSet, nibble));
  }
}

function largestLane(lanes: v128): i32 {
  let most = i8x16.max_u(lanes, i8x16.shuffle(lanes, lanes, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7));
  most = i8x16.max_u(most, i64x2.shr_u(most, 32));
  most = i8x16.max_u(most, i64x2.shr_u(most, 16));
  return i8x16.extract_lane_u(i8x16.max_u(most, i64x2.shr_u(most, 8)), 0);
}

export function countCells(
  planes: usize,
  columns: i32,
  matrix: usize,
  set: usize,
  size: i32,
  least: i32,
  enough: i32,
  kept: usize,
): i32 {
  const leastLanes = i8x16.splat(<i8>least);
  const enoughLanes = i8x16.splat(<i8>enough);
  let bestMerit = i8x16.splat(0);
  let losing = bestMerit;
  keptCount = 0;
  findRows(matrix, set, size);
  for (let column = 0; column < columns; column += STRIP) {
    inline.always(markStrip(openStrip(planes, matrix, column, set, size), size));
    for (let lanes = 0; lanes < STRIP; lanes += LANES) {
      const cellCount = v128.load(CELL_COUNTS + lanes);
      const wins = v128.load(WINS + lanes);
      const merit = i8x16.sub(cellCount, wins);
      bestMerit = i8x16.max_u(bestMerit, merit);
      losing = i8x16.max_u(losing, i8x16.add(cellCount, wins));
      for (let hits = i8x16.bitmask(i8x16.ge_u(merit, leastLanes)); hits; hits &= hits - 1) {
        const lane = lanes + ctz(hits);
        if (column + lane >= columns) break;
        store<f64>(kept + keptCount * 16, <f64>(<i32>load<i8>(WINS + lane) - <i32>load<u8>(CELL_COUNTS + lane)));
        store<f64>(kept + keptCount++ * 16, <f64>(column + lane), 8);
      }
    }
    if (v128.any_true(i8x16.ge_u(bestMerit, enoughLanes))) break;
  }
  mostLosing = largestLane(losing);
  return largestLane(bestMerit);
}
