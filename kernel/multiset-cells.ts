// The sizes of the cells that one multiset's guesses make, a group at a time.
import { CHUNK } from "./batch";
import { codeAddress, itemOf, LANES, PASS, pegs } from "./board";
import { addSteps, keyPegsOf, scoreBlacks, spare, WIDTH } from "./multisets";

/** For each number of blacks and each guess of a block, the size of that cell of a group, in 16 bits. */
export const CELLS = memory.data(PASS * WIDTH * 2, 32);
/** For each group, where its codes' addresses start and end. */
const GROUPS = memory.data(PASS * 8, 16);
const BLACKS = memory.data(CHUNK * WIDTH, 32);

export function sortIntoGroups(multiset: i32, set: usize, size: i32): void {
  for (let keys = 0; keys <= pegs; keys++) {
    store<usize>(GROUPS + keys * 8, spare + keys * size * 4);
    store<usize>(GROUPS + keys * 8, spare + keys * size * 4, 4);
  }
  for (let index = 0; index < size; index++) {
    const code = itemOf(set, index);
    const group = GROUPS + inline.always(keyPegsOf(code, multiset)) * 8;
    const end = load<usize>(group, 4);
    store<usize>(end, inline.always(codeAddress(code)));
    store<usize>(group, end + 4, 4);
  }
}

export function groupSize(keys: i32): i32 {
  return (load<i32>(GROUPS + keys * 8, 4) - load<i32>(GROUPS + keys * 8)) >> 2;
}

/** Moves some codes from the cell with no black to another. */
function moveToCell(lanes: usize, cell: usize, counts: v128, isFirst: bool): void {
  v128.store(CELLS + lanes, i16x8.sub(v128.load(CELLS + lanes), counts));
  v128.store(cell + lanes, isFirst ? counts : i16x8.add(counts, v128.load(cell + lanes)));
}

/** Fills CELLS up to `keys` blacks, for a group that is not empty. */
export function countCells(block: i32, keys: i32): void {
  const size = groupSize(keys);
  const group = load<usize>(GROUPS + keys * 8);
  addSteps((size + 4) * 3);
  for (let lanes = 0; lanes < WIDTH * 2; lanes += LANES) v128.store(CELLS + lanes, i16x8.splat(<i16>size));
  for (let first = 0; first < size && keys > 0; first += CHUNK) {
    const end = BLACKS + min(CHUNK, size - first) * WIDTH;
    for (let out = BLACKS, next = group + first * 4; out < end; out += WIDTH, next += 4)
      inline.always(scoreBlacks(block, load<usize>(next), out));
    for (let blacks = 1; blacks <= keys; blacks++) {
      const wanted = i8x16.splat(<i8>blacks);
      let low = i8x16.splat(0);
      let high = low;
      for (let next = BLACKS; next < end; next += WIDTH) {
        low = i8x16.sub(low, i8x16.eq(wanted, v128.load(next)));
        high = i8x16.sub(high, i8x16.eq(wanted, v128.load(next, LANES)));
      }
      const cell = CELLS + blacks * WIDTH * 2;
      inline.always(moveToCell(0, cell, i16x8.extend_low_i8x16_u(low), first === 0));
      inline.always(moveToCell(16, cell, i16x8.extend_high_i8x16_u(low), first === 0));
      inline.always(moveToCell(32, cell, i16x8.extend_low_i8x16_u(high), first === 0));
      inline.always(moveToCell(48, cell, i16x8.extend_high_i8x16_u(high), first === 0));
    }
  }
}
