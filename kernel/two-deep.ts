// A cell of c codes costs at least 3c − its merit. A rating by sizes takes that merit to be c + 1, or the whole set's.
// This finds how far a guess's cells fall short of that, which refutes most guesses that their sizes do not.
import { CHUNK } from "./batch";
import { itemOf, MOST_FEEDBACKS, pegs } from "./board";
import { blacksOf, cellSize, groupOf, groupSize } from "./multiset-cells";
import { leastOf, mostOf, narrowRange, startRange } from "./multiset-merit";
import { addSteps, keys, multisets, ranges, WIDTH } from "./multisets";

/** The first round takes only the steps down to a cell's merit that score at most this many multisets. */
const EASY_STEP: i32 = 12;
/** A smaller group seldom caps its cells' merits below their sizes. */
const LEAST_GROUP: i32 = 24;
/** Cells of about this size fall furthest short for the work that it takes to show it, so they go first. */
const BEST_SIZE: i32 = 14;
const RANGE_ENTRIES: i32 = 1 << 16;

/** Each cell as a word: its place in the order, its key pegs, its blacks and the cap on its merit, a byte each. */
const CELLS = memory.data(MOST_FEEDBACKS * 4, 16);
const CODES = memory.data(CHUNK * 4 + 4, 16);

/** For each group of the multiset at hand, a cap on its merit and so on its cells', or 0 if that is still to find. */
const GROUP_CAPS = memory.data(8, 8);

export function forgetGroups(): void {
  store<u64>(GROUP_CAPS, 0);
}

function groupCap(keyPegs: i32, merit: i32): i32 {
  if (!load<u8>(GROUP_CAPS + keyPegs)) {
    const size = groupSize(keyPegs);
    let cap = merit;
    if (size >= LEAST_GROUP && size <= CHUNK) {
      memory.copy(CODES, groupOf(keyPegs), size * 4);
      cap = lowerCap(keyOf(CODES + size * 4), merit, 0, multisets);
    }
    store<u8>(GROUP_CAPS + keyPegs, cap);
  }
  return load<u8>(GROUP_CAPS + keyPegs);
}

/** What the groups' caps alone show, which is enough for about half of the guesses. */
function shortfallByGroups(lane: i32, merit: i32): i32 {
  let total = 0;
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
    const cap = inline.always(groupCap(keyPegs, merit));
    for (let blacks = 0; blacks <= keyPegs && cap < merit; blacks++)
      total += max(0, min(merit, inline.always(cellSize(keyPegs, blacks, lane)) + 1) - cap);
  }
  return total;
}

function listCells(lane: i32, merit: i32): i32 {
  let count = 0;
  for (let keyPegs = 0; keyPegs <= pegs; keyPegs++) {
    if (groupSize(keyPegs) <= 2 || groupSize(keyPegs) > CHUNK) continue;
    const cap = groupCap(keyPegs, merit);
    for (let blacks = 0; blacks <= keyPegs; blacks++) {
      const size = inline.always(cellSize(keyPegs, blacks, lane));
      if (size <= 2) continue;
      const distance = min(size > BEST_SIZE ? size - BEST_SIZE : (BEST_SIZE - size) * 3, 127);
      const cell = (distance << 24) | (keyPegs << 16) | (blacks << 8) | min(cap, size + 1);
      // An insertion sort with no branch to mispredict.
      let carried = cell;
      for (let place = 0; place < count; place++) {
        const other = itemOf(CELLS, place);
        store<i32>(CELLS + place * 4, min(other, carried));
        carried = max(other, carried);
      }
      store<i32>(CELLS + count++ * 4, carried);
    }
  }
  return count;
}

/** Fills CODES, and returns the sum of their keys, whose last word is their number. */
function gather(lane: i32, keyPegs: i32, blacks: i32): v128 {
  const group = groupOf(keyPegs);
  const size = groupSize(keyPegs);
  let end = CODES;
  for (let index = 0, mark = blacksOf(keyPegs) + lane; index < size; index++, mark += WIDTH) {
    store<i32>(end, itemOf(group, index));
    end += 4 * usize(<i32>load<u8>(mark) === blacks);
  }
  addSteps(size / 2 + 8);
  return keyOf(end);
}

function keyOf(end: usize): v128 {
  let key = i32x4.splat(0);
  for (let next = CODES; next < end; next += 4) key = i32x4.add(key, v128.load(keys + load<i32>(next) * 16));
  return key;
}

/** A lower cap on a cell's merit. Other guesses make the same cell, so its range is kept under 96 bits of its key. */
function lowerCap(key: v128, cap: i32, floor: i32, widest: i32): i32 {
  const entry = ranges + (i32x4.extract_lane(key, 2) & (RANGE_ENTRIES - 1)) * 16;
  const range = entry + 12;
  if (load<i64>(entry) !== i64x2.extract_lane(key, 0) || load<i32>(entry, 8) !== i32x4.extract_lane(key, 2)) {
    v128.store(entry, key);
    startRange(range, cap);
  }
  if (mostOf(range) > max(floor, leastOf(range))) narrowRange(range, CODES, i32x4.extract_lane(key, 3), floor, widest);
  return min(cap, mostOf(range));
}

/**
 * For a guess of the block that was counted last, on a set whose merit is at most `merit`. It stops at `enough`.
 * The last steps down to a cell's merit cost the most, so the easy ones are first taken in every cell.
 */
export function shortfall(lane: i32, merit: i32, enough: i32): i32 {
  let total = shortfallByGroups(lane, merit);
  if (total >= enough) return total;
  const count = listCells(lane, merit);
  for (let round = 0; round < 2; round++) {
    const widest = round === 0 ? EASY_STEP : multisets;
    for (let cell = CELLS; cell < CELLS + count * 4; cell += 4) {
      const cap = <i32>load<u8>(cell);
      const lower = lowerCap(
        gather(lane, load<u8>(cell, 2), load<u8>(cell, 1)),
        cap,
        max(0, cap - (enough - total)),
        widest,
      );
      store<u8>(cell, lower);
      total += cap - lower;
      if (total >= enough) return total;
    }
  }
  return total;
}
