// One guess against many secrets, with a peg to each lane.
import { codeAddress, feedbacks, itemOf, MOST_FEEDBACKS, pegs, Rule, rule } from "./board";
import { scoreSetByRule } from "./other-rules";

const COLOR_COUNTS = memory.data(32, 16);
const MEMBER_FEEDBACKS = memory.data(MOST_FEEDBACKS);
const SEEN_BY = memory.data(MOST_FEEDBACKS);

function scoreSet(guess: i32, set: usize, size: i32, out: usize): void {
  const width = pegs;
  const win = feedbacks - 1;
  const guessAddress = codeAddress(guess);
  if (rule !== Rule.Counts) {
    scoreSetByRule(guessAddress, set, size, out);
    return;
  }
  v128.store(COLOR_COUNTS, i8x16.splat(0));
  v128.store(COLOR_COUNTS, i8x16.splat(0), 16);
  for (let slot = 0; slot < width; slot++) {
    store<u8>(COLOR_COUNTS + load<u8>(guessAddress + slot), load<u8>(guessAddress + width + slot) + 1);
  }
  const guessColors = v128.load(guessAddress);
  const lowCounts = v128.load(COLOR_COUNTS);
  const highCounts = v128.load(COLOR_COUNTS, 16);
  const sixteen = i8x16.splat(16);
  const slots = (1 << width) - 1;
  for (let index = 0; index < size; index++) {
    const secret = codeAddress(itemOf(set, index));
    const secretColors = v128.load(secret);
    const copies = v128.or(
      i8x16.swizzle(lowCounts, secretColors),
      i8x16.swizzle(highCounts, i8x16.sub(secretColors, sixteen)),
    );
    const black = popcnt(i8x16.bitmask(i8x16.eq(secretColors, guessColors)) & slots);
    const common = popcnt(i8x16.bitmask(i8x16.gt_s(copies, v128.load(secret + width))) & slots);
    store<u8>(out + index, min(((common * (common + 1)) >> 1) + black, win));
  }
}

export function tallySet(guess: i32, set: usize, size: i32, out: usize, keys: usize, tallies: usize): void {
  inline.always(scoreSet(guess, set, size, out));
  for (let feedback = 0; feedback < feedbacks; feedback++) v128.store(tallies + feedback * 16, i32x4.splat(0));
  for (let index = 0; index < size; index++) {
    const tally = tallies + <usize>load<u8>(out + index) * 16;
    v128.store(tally, i32x4.add(v128.load(tally), v128.load(keys + itemOf(set, index) * 16)));
  }
}

export function bestMember(set: usize, size: i32): i32 {
  for (let offset = 0; offset < feedbacks; offset += 8) store<u64>(SEEN_BY + offset, 0);
  let best = 0;
  let mostCells = 0;
  for (let member = 0; member < size && mostCells < size; member++) {
    scoreSet(itemOf(set, member), set, size, MEMBER_FEEDBACKS);
    let cellCount = 0;
    for (let index = 0; index < size; index++) {
      const mark = SEEN_BY + load<u8>(MEMBER_FEEDBACKS + index);
      cellCount += i32(<i32>load<u8>(mark) !== member + 1);
      store<u8>(mark, member + 1);
    }
    if (cellCount > mostCells) {
      mostCells = cellCount;
      best = member;
    }
  }
  return (best << 8) | mostCells;
}
