import type { Board } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import { lowestBit } from "../code-list.ts";
import { type PackedClues, packClues } from "./packed-clues.ts";

/**
 * Finds every code that fits on a board too large to list, in no set order, by choosing the colors first and their
 * slots second. Black plus white depends only on the colors, and black only on the slots.
 */
export class ConstraintSearch {
  private readonly packed: PackedClues;
  private readonly count: number;
  /** For each color and clue, the slots in which the clue's guess has that color. */
  private readonly slotsOf: Int32Array;
  /** For each color, the slots that can never hold it, and the fewest pegs of it and the colors after it. */
  private readonly barred: Int32Array;
  private readonly owed: Int16Array;
  /** How many more pegs of each color may be placed. */
  private readonly stock: Int8Array;
  private readonly code: Uint8Array;
  /**
   * A frame for each depth: the open slots; for each color, the open slots that may take it; for each clue, the
   * blacks that it still needs; and for each clue, the open slots that could give it one.
   */
  private readonly frames: Int32Array;
  private readonly frameSize: number;
  private readonly needs: number;
  private readonly offers: number;
  /** Whether the stock is the code's exact colors. With few whites known, it is sooner to go straight to the slots. */
  private readonly colorsFirst: boolean;

  /** `visit` gets a reused array, and returns false to stop. */
  constructor(
    private readonly board: Board,
    clues: readonly Clue[],
    private readonly visit: (code: Uint8Array) => boolean,
    private stepsLeft: number,
  ) {
    this.packed = packClues(board, clues);
    const { allowed, least } = this.packed;
    const { pegs } = board;
    const colors = least.length;
    this.barred = Int32Array.from(least, (_, color) =>
      allowed.reduce((slots, mask, slot) => (mask & (1 << color) ? slots : slots | (1 << slot)), 0),
    );
    this.owed = Int16Array.from({ length: colors + 1 }, (_, first) => sum([...least.subarray(first)]));
    this.count = clues.length;
    this.slotsOf = new Int32Array(colors * this.count);
    for (const [clue, { guess }] of clues.entries()) {
      for (const [slot, color] of guess.entries()) this.slotsOf[color * this.count + clue] |= 1 << slot;
    }
    this.stock = new Int8Array(colors);
    this.code = new Uint8Array(pegs);
    this.needs = 1 + colors;
    this.offers = this.needs + this.count;
    this.frameSize = this.offers + this.count;
    this.frames = new Int32Array((pegs + 1) * this.frameSize);
    this.colorsFirst = clues.filter(({ white }) => white !== null).length * 2 > clues.length;
  }

  /** True if every code that fits was visited. */
  run(): boolean {
    const { pegs } = this.board;
    const colors = this.stock.length;
    if (!this.colorsFirst) {
      this.stock.set(this.packed.most);
      return this.startPlacing();
    }
    const later = new Int8Array((colors + 1) * this.count);
    for (let index = colors * this.count - 1; index >= 0; index--)
      later[index] = later[index + this.count] + this.packed.copiesOf[index];
    return this.chooseColors(0, pegs, new Int8Array(later.length), later);
  }

  /** By color and clue, `earned` has the key pegs from the colors before it, and `later` the guess's pegs from it on. */
  private chooseColors(color: number, left: number, earned: Int8Array, later: Int8Array): boolean {
    const { count } = this;
    const { commons, copiesOf, least, most } = this.packed;
    if (left < this.owed[color]) return true;
    if (left === 0) {
      this.stock.fill(0, color);
      return this.startPlacing();
    }
    const isLast = color + 1 === this.stock.length;
    const here = color * count;
    for (let copies = isLast ? left : least[color]; copies <= Math.min(left, most[color]); copies++) {
      let clue = 0;
      for (; clue < count; clue++) {
        const common = earned[here + clue] + Math.min(copies, copiesOf[here + clue]);
        const wanted = commons[clue];
        if (wanted >= 0 && (common > wanted || common + Math.min(left - copies, later[here + count + clue]) < wanted))
          break;
        earned[here + count + clue] = common;
      }
      this.stepsLeft -= clue + 4;
      this.stock[color] = copies;
      if (this.stepsLeft < 0 || (clue === count && !this.chooseColors(color + 1, left - copies, earned, later)))
        return false;
    }
    return true;
  }

  private startPlacing(): boolean {
    const { frames, stock, count } = this;
    const all = 2 ** this.board.pegs - 1;
    frames.fill(all, 0, this.frameSize);
    for (let clue = 0; clue < count; clue++) frames[this.needs + clue] = this.packed.blacks[clue];
    for (let color = 0; color < stock.length; color++) {
      const slots = stock[color] === 0 ? all : this.barred[color];
      if (slots) this.bar(0, color, slots);
    }
    for (let clue = 0; clue < count; clue++) if (frames[this.needs + clue] === 0) this.barGuess(0, clue);
    return this.fillSlots(0);
  }

  /** Backtracking, most constrained choice first: tries one color in one slot, and then goes on with that pair barred. */
  private fillSlots(frame: number): boolean {
    const { frames, stock, frameSize } = this;
    for (;;) {
      this.stepsLeft -= 2 * frameSize;
      if (this.stepsLeft < 0) return false;
      const choice = this.tightestChoice(frame);
      if (choice === DEAD_END) return true;
      if (choice === FILLED) return !this.hasRightCommons() || this.visit(this.code);
      const slot = choice >> 5;
      const color = choice & 31;
      const next = frame + frameSize;
      for (let index = 0; index < frameSize; index++) frames[next + index] = frames[frame + index];
      stock[color]--;
      this.place(next, slot, color);
      const goesOn = this.fillSlots(next);
      stock[color]++;
      if (!goesOn) return false;
      this.bar(frame, color, 1 << slot);
    }
  }

  /** A slot times 32 plus a color, for the clue or color that has the fewest ways left to be satisfied. */
  private tightestChoice(frame: number): number {
    const { frames, stock, count } = this;
    const open = frames[frame];
    let fewest = Number.POSITIVE_INFINITY;
    let choice = FILLED;
    for (let clue = 0; clue < count; clue++) {
      const need = frames[frame + this.needs + clue];
      if (need === 0) continue;
      const offers = frames[frame + this.offers + clue];
      const ways = waysToChoose(need, offers);
      if (ways === 0) return DEAD_END;
      if (ways >= fewest) continue;
      fewest = ways;
      choice = lowestBit(offers) * 32 + this.packed.colorsAt[lowestBit(offers) * count + clue];
    }
    let covered = 0;
    for (let color = 0; color < stock.length; color++) {
      const slots = frames[frame + 1 + color];
      covered |= slots;
      if (!this.colorsFirst || stock[color] === 0) continue;
      const ways = waysToChoose(stock[color], slots);
      if (ways === 0) return DEAD_END;
      if (ways >= fewest) continue;
      fewest = ways;
      choice = lowestBit(slots) * 32 + color;
    }
    if (covered !== open) return DEAD_END;
    if (choice !== FILLED || open === 0) return choice;
    let color = 0;
    while (!(frames[frame + 1 + color] & open & -open)) color++;
    return lowestBit(open) * 32 + color;
  }

  private place(frame: number, slot: number, color: number): void {
    const { frames, count } = this;
    const others = ~(1 << slot);
    this.code[slot] = color;
    for (let index = 0; index < this.needs; index++) frames[frame + index] &= others;
    for (let clue = 0; clue < count; clue++) {
      frames[frame + this.offers + clue] &= others;
      if (this.packed.colorsAt[slot * count + clue] === color && --frames[frame + this.needs + clue] === 0)
        this.barGuess(frame, clue);
    }
    if (this.stock[color] === 0) this.bar(frame, color, frames[frame]);
  }

  /** A clue that has all its blacks can have no more. */
  private barGuess(frame: number, clue: number): void {
    for (let slots = this.frames[frame + this.offers + clue]; slots; slots &= slots - 1) {
      this.bar(frame, this.packed.colorsAt[lowestBit(slots) * this.count + clue], slots & -slots);
    }
  }

  private bar(frame: number, color: number, slots: number): void {
    const { frames, count, slotsOf } = this;
    const offers = frame + this.offers;
    this.stepsLeft -= count;
    frames[frame + 1 + color] &= ~slots;
    for (let clue = 0; clue < count; clue++) frames[offers + clue] &= ~(slots & slotsOf[color * count + clue]);
  }

  private hasRightCommons(): boolean {
    if (this.colorsFirst) return true;
    const { most } = this.packed;
    return this.packed.commons.every((wanted, clue) => {
      if (wanted < 0) return true;
      this.stepsLeft -= 4 * this.stock.length;
      return (
        wanted ===
        this.stock.reduce(
          (common, left, color) =>
            common + Math.min(most[color] - left, this.packed.copiesOf[color * this.count + clue]),
          0,
        )
      );
    });
  }
}

const DEAD_END = -1;
const FILLED = -2;

/** The bits set in each byte. A table of whole masks would slow the start of every worker. */
const BITS = new Uint8Array(256);
for (let mask = 1; mask < BITS.length; mask++) BITS[mask] = BITS[mask >> 1] + (mask & 1);

/** At n × 32 + k, the ways to choose k of n. */
const WAYS = new Int32Array(17 * 32);
for (let n = 0; n <= 16; n++) {
  for (let k = 0; k <= n; k++) WAYS[n * 32 + k] = k === 0 ? 1 : WAYS[(n - 1) * 32 + k - 1] + WAYS[(n - 1) * 32 + k];
}

/** The ways to choose so many of a mask's slots. */
function waysToChoose(count: number, slots: number): number {
  return WAYS[(BITS[slots & 255] + BITS[slots >> 8]) * 32 + count];
}
