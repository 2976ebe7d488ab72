// A batch holds guesses side by side. Each strip has a plane for each slot (its color) and for each color (its count).
import { codeAddress, colors, feedbacks, itemOf, pegs, Rule, rule, STRIP } from "./board";
import { scoreStripByRule } from "./other-rules";

/** Byte lanes can count this many secrets. */
export const CHUNK: i32 = 255;

/** n(n + 1) / 2 for n from 1: where the feedbacks with n key pegs start. */
const TRIANGLES = memory.data<u8>([1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136], 16);
const TILE = memory.data(CHUNK * STRIP, 64);
/** For each secret of the chunk at hand, where its feedbacks are. */
export const ROWS = memory.data(CHUNK * 4, 16);

function stripAddress(planes: usize, column: i32): usize {
  return planes + <usize>(column * (pegs + colors));
}

/** The last strip is padded with the last guess, so that no lane holds a false result. */
export function loadBatch(planes: usize, guesses: usize, columns: i32): void {
  const padded = (columns + STRIP - 1) & -STRIP;
  memory.fill(planes, 0, padded * (pegs + colors));
  for (let column = 0; column < padded; column++) {
    const guess = codeAddress(itemOf(guesses, min(column, columns - 1)));
    const lane = stripAddress(planes, column & -STRIP) + (column & (STRIP - 1));
    for (let slot = 0; slot < pegs; slot++) {
      const color = <i32>load<u8>(guess + slot);
      store<u8>(lane + slot * STRIP, color);
      store<u8>(lane + (pegs + color) * STRIP, load<u8>(guess + pegs + slot) + 1);
    }
  }
}

/** Scores one secret against a strip. A secret's nth peg of a color earns a key peg if the guess has n of them. */
function scoreStrip(strip: usize, secret: usize, out: usize): void {
  const width = pegs;
  const countPlanes = strip + width * STRIP;
  let black0 = i8x16.splat(0);
  let black1 = black0;
  let black2 = black0;
  let black3 = black0;
  // These start at −1, which the table of triangles maps to 0.
  let common0 = i8x16.splat(-1);
  let common1 = common0;
  let common2 = common0;
  let common3 = common0;
  for (let slot = 0; slot < width; slot++) {
    const color = v128.load8_splat(secret + slot);
    const earlier = v128.load8_splat(secret + width + slot);
    const placed = strip + slot * STRIP;
    const counts = countPlanes + <usize>load<u8>(secret + slot) * STRIP;
    // A true comparison is −1, so subtracting it counts.
    black0 = i8x16.sub(black0, i8x16.eq(v128.load(placed, 0), color));
    black1 = i8x16.sub(black1, i8x16.eq(v128.load(placed, 16), color));
    black2 = i8x16.sub(black2, i8x16.eq(v128.load(placed, 32), color));
    black3 = i8x16.sub(black3, i8x16.eq(v128.load(placed, 48), color));
    common0 = i8x16.sub(common0, i8x16.gt_s(v128.load(counts, 0), earlier));
    common1 = i8x16.sub(common1, i8x16.gt_s(v128.load(counts, 16), earlier));
    common2 = i8x16.sub(common2, i8x16.gt_s(v128.load(counts, 32), earlier));
    common3 = i8x16.sub(common3, i8x16.gt_s(v128.load(counts, 48), earlier));
  }
  const triangles = v128.load(TRIANGLES);
  const win = i8x16.splat(<i8>(feedbacks - 1));
  v128.store(out, i8x16.min_u(i8x16.add(i8x16.swizzle(triangles, common0), black0), win), 0);
  v128.store(out, i8x16.min_u(i8x16.add(i8x16.swizzle(triangles, common1), black1), win), 16);
  v128.store(out, i8x16.min_u(i8x16.add(i8x16.swizzle(triangles, common2), black2), win), 32);
  v128.store(out, i8x16.min_u(i8x16.add(i8x16.swizzle(triangles, common3), black3), win), 48);
}

export function fillMatrix(planes: usize, columns: i32, matrix: usize, set: usize, size: i32): void {
  for (let first = 0; first < size; first += 16) {
    const end = min(first + 16, size);
    for (let column = 0; column < columns; column += STRIP) {
      const strip = stripAddress(planes, column);
      if (rule !== Rule.Counts) {
        for (let index = first; index < end; index++)
          scoreStripByRule(strip, codeAddress(itemOf(set, index)), itemOf(matrix, itemOf(set, index)) + column);
        continue;
      }
      for (let index = first; index < end; index++) {
        const code = itemOf(set, index);
        inline.always(scoreStrip(strip, codeAddress(code), itemOf(matrix, code) + column));
      }
    }
  }
}

/** Points ROWS at a chunk's rows of the matrix or, if there is no matrix, of the tile. */
export function findRows(matrix: usize, set: usize, size: i32): void {
  for (let index = 0; index < size; index++) {
    store<usize>(ROWS + index * 4, matrix ? <usize>itemOf(matrix, itemOf(set, index)) : TILE + index * STRIP);
  }
}

/** Makes a chunk's feedbacks for one strip ready, and returns their offset within the ROWS. */
export function openStrip(planes: usize, matrix: usize, column: i32, set: usize, size: i32): usize {
  if (matrix) return column;
  const strip = stripAddress(planes, column);
  if (rule !== Rule.Counts) {
    for (let index = 0; index < size; index++)
      scoreStripByRule(strip, codeAddress(itemOf(set, index)), TILE + index * STRIP);
    return 0;
  }
  for (let index = 0; index < size; index++) {
    inline.always(scoreStrip(strip, codeAddress(itemOf(set, index)), TILE + index * STRIP));
  }
  return 0;
}
