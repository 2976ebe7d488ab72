/** How far a search has come. */
export class SearchProgress {
  /** How many positions have had their guesses tried. */
  nodes = 0;
  /** A rough share of the work that is done, from the first guesses tried and the cells solved after them. */
  done = 0;
  private started = 0;
  private firstGuesses = 1;

  enter(): void {
    this.nodes++;
  }

  startFirstGuess(count: number): void {
    this.started = Math.min(count, this.started + 1);
    this.firstGuesses = count;
  }

  finishCells(share: number): void {
    // The large cells come last, and take most of the time.
    this.done = Math.max(this.done, (Math.max(0, this.started - 1) + share ** 8) / this.firstGuesses);
  }
}
