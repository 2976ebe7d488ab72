// One guess against many secrets, with a peg to each lane.
import { codeAddress, colors, feedbacks, itemOf, MOST_FEEDBACKS, pegs, Rule, rule } from "./board";
import { scoreSetByRule } from "./other-rules";

const COLOR_COUNTS = memory.data(32, 16);
const MEMBER_FEEDBACKS = memory.data(MOST_FEEDBACKS);
const SEEN_BY = memory.data(MOST_FEEDBACKS);

function addKey(sums: usize, feedback: i32, keys: usize, code: i32): void {
  const sum = sums + feedback * 16;
  v128.store(sum, i32x4.add(v128.load(sum), v128.load(keys + code * 16)));
}

/** Writes each secret's feedback to `out`. With `keys`, it adds each one's key to that feedback's sum too. */
function scoreSet(guess: i32, set: usize, size: i32, out: usize, keys: usize, sums: usize): void {
  const width = pegs;
  const win = feedbacks - 1;
  const guessAddress = codeAddress(guess);
  v128.store(COLOR_COUNTS, i8x16.splat(0));
  v128.store(COLOR_COUNTS, i8x16.splat(0), 16);
  for (let slot = 0; slot < width; slot++) {
    store<u8>(COLOR_COUNTS + load<u8>(guessAddress + slot), load<u8>(guessAddress + width + slot) + 1);
  }
  const guessColors = v128.load(guessAddress);
  const lowCounts = v128.load(COLOR_COUNTS);
  const hasHighColors = colors > 16;
  const slots = (1 << width) - 1;
  const firstCode = codeAddress(0);
  for (let index = 0; index < size; index++) {
    const code = itemOf(set, index);
    const secret = firstCode + code * width * 2;
    const secretColors = v128.load(secret);
    let copies = i8x16.swizzle(lowCounts, secretColors);
    if (hasHighColors)
      copies = v128.or(copies, i8x16.swizzle(v128.load(COLOR_COUNTS, 16), i8x16.sub(secretColors, i8x16.splat(16))));
    const black = popcnt(i8x16.bitmask(i8x16.eq(secretColors, guessColors)) & slots);
    const common = popcnt(i8x16.bitmask(i8x16.gt_s(copies, v128.load(secret + width))) & slots);
    const feedback = black === width ? win : ((common * (common + 1)) >> 1) + black;
    store<u8>(out + index, feedback);
    if (keys) inline.always(addKey(sums, feedback, keys, code));
  }
}

export function tallySet(guess: i32, set: usize, size: i32, out: usize, keys: usize, sums: usize): void {
  for (let feedback = 0; feedback < feedbacks; feedback++) v128.store(sums + feedback * 16, i32x4.splat(0));
  if (rule === Rule.Counts) inline.always(scoreSet(guess, set, size, out, keys, sums));
  else {
    scoreSetByRule(codeAddress(guess), set, size, out);
    for (let index = 0; index < size; index++)
      inline.always(addKey(sums, load<u8>(out + index), keys, itemOf(set, index)));
  }
}

export function bestMember(set: usize, size: i32): i32 {
  for (let offset = 0; offset < feedbacks; offset += 8) store<u64>(SEEN_BY + offset, 0);
  let best = 0;
  let mostCells = 0;
  for (let member = 0; member < size && mostCells < size; member++) {
    if (rule === Rule.Counts) scoreSet(itemOf(set, member), set, size, MEMBER_FEEDBACKS, 0, 0);
    else scoreSetByRule(codeAddress(itemOf(set, member)), set, size, MEMBER_FEEDBACKS);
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
