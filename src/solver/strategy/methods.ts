import type { Measure } from "../kernel/measures.ts";
import { ENTROPY, EXPECTED_SIZE, LARGEST_CELL, MOST_PARTS } from "../kernel/measures.ts";
import type { Explorer, Position } from "../search/explorer.ts";

/** The methods that look one guess ahead. A measure added here is a new `--method`. */
export const ONE_STEP_METHODS = {
  minimax: LARGEST_CELL,
  entropy: ENTROPY,
  "expected-size": EXPECTED_SIZE,
  "most-parts": MOST_PARTS,
} as const;

export type Method = "first-consistent" | keyof typeof ONE_STEP_METHODS | "optimal" | "search";

export const METHODS = ["first-consistent", ...Object.keys(ONE_STEP_METHODS), "optimal", "search"] as readonly Method[];

export const DEFAULT_WIDTH = 8;

/** Takes the best rating, then a guess that can be the secret, then the lowest code. */
export function chooseOneStep(explorer: Explorer, measure: Measure, position: Position): number {
  const { cell } = position;
  const { kernel } = explorer;
  // A guess that tells all the codes apart is the best by every measure, and counting parts finds it soonest.
  if (cell.size <= explorer.feedbacks) {
    const member = kernel.bestMember(cell);
    if (member.parts === cell.size) return member.guess;
    if (!explorer.consistent) {
      const all = explorer.panelFor(cell, undefined);
      const pairsOnly = member.parts === cell.size - 1;
      // A member with one pair has this merit too, so the kept guesses are checked.
      if (explorer.countParts(all, cell, pairsOnly ? undefined : cell.size, cell.size) === cell.size) {
        const perfect = kernel.keptGuesses(all).find((guess) => explorer.split(position, guess).count === cell.size);
        if (perfect !== undefined) return perfect;
      }
      if (pairsOnly && measure.kind !== "largest") return member.guess;
    }
  }
  const panel = explorer.distinctPanel(position);
  explorer.rate(panel, cell, measure);
  return kernel.firstKept(panel);
}
