// Scoring under the rules other than counts, which batch.ts and pairs.ts keep apart from their own hot loops.
import { codeAddress, itemOf, LANES, pegs, Rule, rule, STRIP } from "./board";

/** For each slot of the secret and each guess, the slot's color, or −1 once it has earned a key peg. */
const UNPAIRED = memory.data(16 * LANES, 16);

/** `planes` has sixteen guesses' colors, a slot to each STRIP. A true comparison is −1, so subtracting it counts. */
function blacksOfLanes(planes: usize, secret: usize): v128 {
  let blacks = i8x16.splat(0);
  for (let slot = 0; slot < pegs; slot++)
    blacks = i8x16.sub(blacks, i8x16.eq(v128.load(planes + slot * STRIP), v128.load8_splat(secret + slot)));
  return blacks;
}

function marksOfLanes(planes: usize, secret: usize): v128 {
  const width = pegs;
  for (let slot = 0; slot < width; slot++) {
    const color = v128.load8_splat(secret + slot);
    v128.store(UNPAIRED + slot * LANES, v128.or(color, i8x16.eq(v128.load(planes + slot * STRIP), color)));
  }
  let index = i8x16.splat(0);
  for (let slot = 0; slot < width; slot++) {
    const color = v128.load(planes + slot * STRIP);
    const isBlack = i8x16.eq(color, v128.load8_splat(secret + slot));
    let hasKey = isBlack;
    for (let other = 0; other < width; other++) {
      const unpaired = v128.load(UNPAIRED + other * LANES);
      const pairs = v128.andnot(i8x16.eq(unpaired, color), hasKey);
      v128.store(UNPAIRED + other * LANES, v128.or(unpaired, pairs));
      hasKey = v128.or(hasKey, pairs);
    }
    index = i8x16.sub(i8x16.add(index, i8x16.add(index, index)), i8x16.add(hasKey, isBlack));
  }
  return index;
}

export function scoreStripByRule(strip: usize, secret: usize, out: usize): void {
  for (let lanes = 0; lanes < STRIP; lanes += LANES) {
    const planes = strip + lanes;
    if (rule === Rule.Black) v128.store(out + lanes, inline.always(blacksOfLanes(planes, secret)));
    else v128.store(out + lanes, inline.always(marksOfLanes(planes, secret)));
  }
}

export function scoreSetByRule(guess: usize, set: usize, size: i32, out: usize): void {
  const width = pegs;
  const slots = (1 << width) - 1;
  const guessColors = v128.load(guess);
  for (let item = 0; item < size; item++) {
    const secret = v128.load(codeAddress(itemOf(set, item)));
    const blacks = i8x16.bitmask(i8x16.eq(secret, guessColors)) & slots;
    let unpaired = slots & ~blacks;
    let index = 0;
    if (rule === Rule.Black) index = popcnt(blacks);
    else {
      for (let slot = 0; slot < width; slot++) {
        const isBlack = (blacks >> slot) & 1;
        const partners = i8x16.bitmask(i8x16.eq(secret, v128.load8_splat(guess + slot))) & unpaired & (isBlack - 1);
        unpaired ^= partners & -partners;
        index = 3 * index + 2 * isBlack + i32(partners !== 0);
      }
    }
    store<u8>(out + item, index);
  }
}
