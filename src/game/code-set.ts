// The codes that may be the secret, or may be guessed. Sets of colors are bit masks here.
import type { Code, Color } from "./code.ts";
import { range, sum } from "./lists.ts";

export interface CodeSet {
  readonly pegs: number;
  /** The blank counts as one more, where these codes may have it. */
  readonly colors: number;
  /** The colors that a code may have more than once. */
  readonly repeatable: number;
  /** The colors that may stand in slot 1. */
  readonly leading: number;
}

/** The lowest `count` colors or slots. */
export function maskOf(count: number): number {
  return (1 << count) - 1;
}

/** The colors that may stand in a slot, after the slots before it have `used` these. */
export function colorsAfter({ colors, repeatable, leading }: CodeSet, slot: number, used: number): number {
  return slot === 0 ? leading : maskOf(colors) & (repeatable | ~used);
}

/** The first slot whose color keeps a code out of the set, or −1. */
export function faultySlot(set: CodeSet, code: Code): number {
  let used = 0;
  return code.findIndex((color, slot) => {
    const isAllowed = colorsAfter(set, slot, used) & (1 << color);
    used |= 1 << color;
    return !isAllowed;
  });
}

export function colorsIn(mask: number): Color[] {
  return range(32 - Math.clz32(mask)).filter((color) => mask & (1 << color));
}

/** The ways to fill the last `slots` slots, once `spent` of the colors that cannot repeat are used. */
export function countEndings({ colors, repeatable }: CodeSet, slots: number, spent: number): number {
  const free = colorsIn(repeatable).length;
  const once = colors - free - spent;
  // Item i counts the endings so far that have i of the colors that cannot repeat.
  let ways = [1];
  for (let slot = 0; slot < slots; slot++)
    ways = [...ways, 0].map((count, index) => count * free + (ways[index - 1] ?? 0) * Math.max(0, once - index + 1));
  return sum(ways);
}

export function countIn(set: CodeSet): number {
  const { pegs, repeatable, leading } = set;
  const starting = (colors: number, spent: number): number =>
    colorsIn(colors).length * countEndings(set, pegs - 1, spent);
  return starting(leading & repeatable, 0) + starting(leading & ~repeatable, 1);
}

/** In ascending order. */
export function* codesIn(set: CodeSet, start: Code = [], used = 0): Generator<Code> {
  const allowed = colorsAfter(set, start.length, used);
  for (let color = 0; color < set.colors; color++) {
    if (!(allowed & (1 << color))) continue;
    const longer = [...start, color];
    if (longer.length === set.pegs) yield longer;
    else yield* codesIn(set, longer, used | (1 << color));
  }
}
