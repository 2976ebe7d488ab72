import { MISS } from "./bounds.ts";

export interface Progress {
  /** How many positions have had their guesses tried, which a fixed search always repeats on one thread. */
  readonly nodes: number;
  /** A rough share of the whole, from 0 to 1. */
  readonly done: number;
  /** The cost of the best first guess so far, or MISS or more while there is none. */
  readonly best: number;
}

/** Notes how far a search has come, from the first guesses tried and the cells solved after them. */
export class ProgressMeter {
  private nodes = 0;
  private done = 0;
  private firstGuess = { before: 0, share: 1, best: MISS };

  read(): Progress {
    return { nodes: this.nodes, done: this.done, best: this.firstGuess.best };
  }

  enter(): void {
    this.nodes++;
  }

  /** The guesses `before` this one are that share of them all, and it is this `share`. */
  startFirstGuess(before: number, share: number, best: number): void {
    this.firstGuess = { before, share, best };
  }

  finishCells(share: number): void {
    // The large cells come last, and take most of the time.
    this.done = Math.max(this.done, this.firstGuess.before + this.firstGuess.share * share ** 8);
  }
}
