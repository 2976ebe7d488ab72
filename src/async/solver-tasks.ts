import type { Board, Code } from "../game/code.ts";
import type { Clue } from "../game/rows.ts";
import { packCodes } from "../solver/code-list.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import type { BoardWithTurns, Hint, HintOptions, Played } from "../solver/hint/hint.ts";
import { hintWithProgress, valueGuess } from "../solver/hint/hint.ts";
import type { PackedStrategy, SharedMemory, StrategyOptions } from "../solver/strategy/strategy.ts";
import { runStrategy, runStrategyWorker, tallyWithin } from "../solver/strategy/strategy.ts";

const PLAIN = {
  runStrategyWorker,
  tallyWithin,
  /** For a position that some code fits. */
  valueGuess: (board: Board, clues: readonly Clue[], guess?: Code): Played =>
    valueGuess(board, clues, false, summarizeCandidates(board, clues), guess),
};

interface Reporting {
  /** The candidates come as one run of colors, since millions of arrays would stall the thread that receives them. */
  hint(rules: BoardWithTurns, clues: readonly Clue[], options: HintOptions): { hint: Hint; colors: Uint8Array };
  strategy(board: Board, options: StrategyOptions, shared?: SharedMemory): PackedStrategy | null;
}

export function solverTasks(report: (done: number) => void): typeof PLAIN & Reporting {
  return {
    ...PLAIN,
    hint(rules, clues, options) {
      const result = hintWithProgress(rules, clues, options, report);
      return { hint: { ...result, candidates: [] }, colors: packCodes(rules, result.candidates) };
    },
    strategy: (board, options, shared) =>
      runStrategy(board, options, { shared, onProgress: ({ done }) => report(done) }),
  };
}
