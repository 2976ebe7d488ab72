/** Work is counted in pairs rated from a matrix, so that a budget gives the same answer however fast the machine. */
export const WORK = {
  countedFeedback: 1 / 16,
  scoredPeg: 0.2,
  ratedGuess: 6,
  listedGuess: 150,
  keptGuess: 200,
  split: 1500,
  splitCode: 25,
  node: 20_000,
  multisetStep: 14,
} as const;

const WORK_BETWEEN_CALLS = 2 ** 23;

class OutOfBudget extends Error {}

export class WorkMeter {
  private spent = 0;
  private limit = Number.POSITIVE_INFINITY;
  private nextCall = WORK_BETWEEN_CALLS;

  /** `onWork` is called now and then, with the work so far. */
  constructor(private readonly onWork?: (work: number) => void) {}

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfBudget();
    if (this.spent < this.nextCall) return;
    this.nextCall = this.spent + WORK_BETWEEN_CALLS;
    this.onWork?.(this.spent);
  }

  /** Runs `task`, and abandons it where it passes the budget. */
  within(budget: number, task: () => void): void {
    this.limit = this.spent + budget;
    try {
      task();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
    } finally {
      this.limit = Number.POSITIVE_INFINITY;
    }
  }
}
