import { mix } from "../../game/random.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { KEY_WORDS } from "../kernel/routines.ts";

/**
 * A partition class: the codes that give one feedback to a guess, and what is known of their cost.
 * These objects are reused, since a search visits millions.
 */
export class Cell {
  start = 0;
  size = 0;
  feedback = 0;
  /** Its Zobrist hash: the sum of a random key for each of its codes, which their order does not change. */
  key1 = 0;
  key2 = 0;
  key3 = 0;
  /** Its cost is at least this, and exactly this if `exact`. */
  bound = 0;
  exact = false;
  /** The most branches that a tree can have here: no guess splits it, or a subset, into more losing cells. */
  branching = 0;
  /** Whether `bound` already counts what the best next guess can do. */
  scanned = false;
}

/** Gives the secrets their Zobrist keys, and lays them out at the start of the kernel's sets. */
export function rootCell({ sets, keys, list }: Kernel, secrets: Int32Array): Cell {
  const cell = new Cell();
  sets.set(secrets);
  cell.size = secrets.length;
  cell.branching = list.variant.feedbacks - 1;
  for (const code of secrets) {
    const key = code * KEY_WORDS;
    for (let word = 0; word < KEY_WORDS - 1; word++) keys[key + word] = mix(mix(key + word + 1) + word);
    keys[key + 3] = 1;
    cell.key1 = (cell.key1 + keys[key]) | 0;
    cell.key2 = (cell.key2 + keys[key + 1]) | 0;
    cell.key3 = (cell.key3 + keys[key + 2]) | 0;
  }
  return cell;
}

/** The cells into which one guess splits a set. There is one of these for each depth of a search. */
export class Split {
  /** The first `count` are the cells other than the win, largest first. */
  readonly cells: Cell[];
  count = 0;
  wins = 0;
  guess = 0;
  /** Where the next depth may lay out its cells. */
  end = 0;
  private readonly byFeedback: Cell[];

  constructor(private readonly kernel: Kernel) {
    this.byFeedback = Array.from({ length: kernel.list.variant.feedbacks }, () => new Cell());
    this.cells = [...this.byFeedback];
  }

  /** Finds the cells' sizes and keys. That is enough to refute most guesses, so their codes wait for `layOut`. */
  measure(set: Cell, guess: number): void {
    const { cells } = this;
    const { tallies } = this.kernel;
    this.kernel.tally(guess, set);
    const win = cells.length - 1;
    let count = 0;
    this.wins = tallies[win * KEY_WORDS + 3];
    for (let feedback = 0; feedback < win; feedback++) {
      const tally = feedback * KEY_WORDS;
      if (tallies[tally + 3] === 0) continue;
      const cell = this.byFeedback[feedback];
      cell.feedback = feedback;
      cell.key1 = tallies[tally];
      cell.key2 = tallies[tally + 1];
      cell.key3 = tallies[tally + 2];
      cell.size = tallies[tally + 3];
      cell.branching = set.branching;
      let place = count++;
      for (; place > 0 && cells[place - 1].size < cell.size; place--) cells[place] = cells[place - 1];
      cells[place] = cell;
    }
    this.count = count;
    this.guess = guess;
  }

  /** Writes each cell's codes, in the set's order, from `free` on. No other split may come after `measure`. */
  layOut(set: Cell, free: number): void {
    const { cells, byFeedback } = this;
    const { sets, feedbacks } = this.kernel;
    const win = cells.length - 1;
    if (free + set.size > sets.length) throw new RangeError("The search is deeper than its memory allows.");
    this.end = free;
    for (let index = 0; index < this.count; index++) {
      this.end += cells[index].size;
      cells[index].start = this.end;
    }
    for (let index = set.size - 1; index >= 0; index--) {
      if (feedbacks[index] !== win) sets[--byFeedback[feedbacks[index]].start] = sets[set.start + index];
    }
  }

  /** The same for any two guesses whose cells have the same sizes, feedback by feedback. */
  shape(): number {
    let shape = this.wins;
    for (let index = 0; index < this.count; index++)
      shape ^= mix(this.cells[index].size * 256 + this.cells[index].feedback);
    return shape;
  }
}
