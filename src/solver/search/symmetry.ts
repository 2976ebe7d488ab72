import type { Board, Code } from "../../game/code.ts";
import { range } from "../../game/lists.ts";
import type { CodeList } from "../code-list.ts";
import { lowestBit } from "../code-list.ts";

/** A reordering of the slots, with a renaming of the played colors, that leaves every past guess as it was. */
interface Permutation {
  /** Slot i takes its peg from `slots[i]`. */
  readonly slots: readonly number[];
  /** What each played color becomes. */
  readonly colors: readonly number[];
}

/** Past this there are too many orders to try them all, and swaps of two slots stand in for them. */
const MOST_PERMUTED_PEGS = 6;

/**
 * Which guesses are as good as each other, so that only the lowest of each class need be tried.
 *
 * A permutation maps the codes that fit onto themselves, so a guess and its image cost the same. So do guesses that
 * differ only in which unplayed colors they use, or which dead ones (colors in no remaining code). The lowest guess
 * of a class is its canonical one. Knowing only some permutations is sound: it has no lower image under any of them.
 */
export class Symmetry {
  private constructor(
    private readonly board: Board,
    private readonly permutations: readonly Permutation[],
    /** A bit for each color that no guess has used. */
    readonly unplayed: number,
  ) {}

  static of(board: Board): Symmetry {
    const orders = board.pegs <= MOST_PERMUTED_PEGS ? slotOrders(range(board.pegs)) : swaps(board.pegs);
    return new Symmetry(
      board,
      orders.map((slots) => ({ slots, colors: [] })),
      2 ** board.colors - 1,
    );
  }

  /** Whether only dead colors can still make two guesses alike. */
  get isTrivial(): boolean {
    return this.permutations.length === 1 && (this.unplayed & (this.unplayed - 1)) === 0;
  }

  after(guess: Code): Symmetry {
    if (this.isTrivial) return this;
    const permutations: Permutation[] = [];
    for (const permutation of this.permutations) {
      const colors = this.extend(permutation, guess);
      if (colors) permutations.push({ slots: permutation.slots, colors });
    }
    return new Symmetry(
      this.board,
      permutations,
      guess.reduce((unplayed, color) => unplayed & ~(1 << color), this.unplayed),
    );
  }

  isCanonical({ bytes }: CodeList, guess: number, dead: number): boolean {
    const { pegs, repeats } = this.board;
    const first = guess * pegs * 2;
    const fresh = this.unplayed & ~dead;
    for (const { slots, colors } of this.permutations) {
      let deadLeft = dead;
      let freshLeft = fresh;
      let renamed = 0;
      // The image takes the lowest dead and unplayed colors that it can, in order of first use.
      for (let slot = 0; slot < pegs; slot++) {
        const color = bytes[first + slots[slot]];
        let image: number;
        if (dead & (1 << color)) {
          image = lowestBit(deadLeft);
          if (!repeats) deadLeft &= deadLeft - 1;
        } else if (fresh & (1 << color)) {
          if (!(renamed & (1 << color))) {
            renaming[color] = lowestBit(freshLeft);
            freshLeft &= freshLeft - 1;
            renamed |= 1 << color;
          }
          image = renaming[color];
        } else image = colors[color];
        if (image < bytes[first + slot]) return false;
        if (image > bytes[first + slot]) break;
      }
    }
    return true;
  }

  /** The permutation's renaming, extended so that it keeps `guess` too, if it can be. */
  private extend({ slots, colors }: Permutation, guess: Code): number[] | undefined {
    const extended = [...colors];
    let free = this.unplayed;
    for (let slot = 0; slot < guess.length; slot++) {
      const from = guess[slots[slot]];
      const to = guess[slot];
      if (extended[from] === undefined && free & (1 << to)) {
        extended[from] = to;
        free &= ~(1 << to);
      } else if (extended[from] !== to) return undefined;
    }
    return extended;
  }
}

const renaming = new Uint8Array(32);

/** In order, the codes that use the lowest `dead` colors that they can, and the lowest `unplayed` ones. */
export function canonicalGuesses({ pegs, colors, repeats }: Board, dead: number, unplayed: number): Int32Array {
  const found = new Int32Array(countCanonical({ pegs, colors, repeats }, dead));
  let count = 0;
  const extend = (slot: number, index: number, used: number): void => {
    const deadLeft = repeats ? dead : dead & ~used;
    const freshLeft = unplayed & ~dead & ~used;
    const barred = (deadLeft & (deadLeft - 1)) | (freshLeft & (freshLeft - 1));
    let next = index * (repeats ? colors : colors - slot);
    for (let color = 0; color < colors; color++) {
      if (!repeats && used & (1 << color)) continue;
      if (!(barred & (1 << color))) {
        if (slot + 1 === pegs) found[count++] = next;
        else extend(slot + 1, next, used | (1 << color));
      }
      next++;
    }
  };
  extend(0, 0, 0);
  return found.subarray(0, count);
}

/** How many codes `canonicalGuesses` gives when no color is unplayed. */
export function countCanonical({ pegs, colors, repeats }: Board, dead: number): number {
  let deadCount = 0;
  for (let rest = dead; rest; rest &= rest - 1) deadCount++;
  if (repeats) return (colors - Math.max(deadCount - 1, 0)) ** pegs;
  const ways = (slots: number, live: number, deadLeft: number): number =>
    slots === 0
      ? 1
      : (live ? live * ways(slots - 1, live - 1, deadLeft) : 0) + (deadLeft ? ways(slots - 1, live, deadLeft - 1) : 0);
  return ways(pegs, colors - deadCount, deadCount);
}

function slotOrders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => slotOrders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

/** The order that changes nothing, and every swap of two slots. */
function swaps(pegs: number): number[][] {
  const slots = range(pegs);
  return [slots, ...slots.flatMap((a) => range(a).map((b) => slots.with(a, b).with(b, a)))];
}
