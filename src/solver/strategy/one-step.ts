import type { Measure } from "../kernel/measures.ts";
import type { Cache } from "../search/cache.ts";
import type { Explorer, Position } from "../search/explorer.ts";
import type { Chooser } from "./tree.ts";

/** Takes the best rating, then a guess that can be the secret, then the lowest code. Threads share choices in `cache`. */
export function oneStepChooser(explorer: Explorer, measure: Measure, cache?: Cache): Chooser {
  return (position) => {
    const { cell } = position;
    if (cell.size <= 2) return explorer.kernel.sets[cell.start];
    if (cache?.find(cell, 0)) return cache.value;
    const guess = choose(explorer, measure, position);
    cache?.store(cell, 0, guess, true, 0);
    return guess;
  };
}

function choose(explorer: Explorer, measure: Measure, position: Position): number {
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
