import type { Board, Code } from "../../game/code.ts";
import type { Clue, Row } from "../../game/rows.ts";
import { type Feedback, score } from "../../game/score.ts";
import { checkListable, isListable } from "../code-list.ts";
import type { CandidateSummary } from "./candidates.ts";
import { visitInOrder } from "./ordered.ts";

/** A cell: the codes that would give one feedback to a guess. The cells of a guess partition the candidates. */
export interface CellSize extends Feedback {
  readonly size: number;
  /** The first of them that was met. */
  readonly example: Code;
}

/** How a guess splits some codes, largest cell first and then fewest blacks, then fewest whites. */
function splitCodes(guess: Code, visitAll: (visit: (code: Code) => void) => void): CellSize[] {
  const cells = new Map<number, Feedback & { size: number; example: Code }>();
  visitAll((example) => {
    const { black, white } = score(example, guess);
    const cell = cells.get(black * (guess.length + 1) + white);
    if (cell) cell.size++;
    else cells.set(black * (guess.length + 1) + white, { black, white, size: 1, example });
  });
  return [...cells.values()].sort((a, b) => b.size - a.size || a.black - b.black || a.white - b.white);
}

/** How a guess splits all the codes that fit, on a board small enough to list. */
export function splitFitting(board: Board, clues: readonly Clue[], guess: Code): CellSize[] {
  return splitCodes(guess, (visit) =>
    visitInOrder(board, clues, (packed) => {
      const code: number[] = [];
      for (let slot = 0; slot < packed.length; slot++) code.push(packed[slot]);
      visit(code);
      return true;
    }),
  );
}

export function splitSample(guess: Code, { sample }: CandidateSummary): CellSize[] {
  return splitCodes(guess, (visit) => sample.forEach(visit));
}

/** The cells as exactly as the board allows: beyond a list, the sample's are scaled up. */
export function splitCandidates(
  board: Board,
  clues: readonly Clue[],
  guess: Code,
  found: CandidateSummary,
): { cells: CellSize[]; exact: boolean } {
  const isWhole = found.sample.length === found.remaining;
  if (!isWhole && isListable(board)) return { cells: splitFitting(board, clues, guess), exact: true };
  return scaledSample(guess, found);
}

/** The sample's cells, scaled up to all the codes. */
export function scaledSample(guess: Code, found: CandidateSummary): { cells: CellSize[]; exact: boolean } {
  const scale = found.estimate / found.sample.length;
  return {
    cells: splitSample(guess, found).map((cell) => ({ ...cell, size: Math.round(cell.size * scale) })),
    exact: found.sample.length === found.remaining,
  };
}

/**
 * A secret that fits the rows, and answers the guess so that the most codes stay alive.
 * Among equals it gives the fewest blacks, so it concedes only when one code is left.
 */
export function adversarySecret(board: Board, rows: readonly Row[], guess: Code): Code {
  checkListable(board, "The adversary");
  return splitFitting(board, rows, guess)[0].example;
}
