import type { Board, Code, Color } from "../../game/code.ts";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import type { Clue } from "../../game/rows.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import { checkListable, isListable } from "../code-list.ts";
import type { CandidateSummary } from "./candidates.ts";
import { visitInOrder } from "./ordered.ts";

/** A cell: the codes that would give one feedback to a guess. The cells of a guess partition the candidates. */
export interface CellSize extends KnownFeedback {
  readonly size: number;
  /** The first of them that was met. */
  readonly example: Code;
}

/** How a guess splits some codes, largest cell first and then fewest blacks, then fewest whites. */
function splitCodes(
  board: Board,
  guess: Code,
  visitAll: (visit: (code: ArrayLike<Color>) => void) => void,
): CellSize[] {
  const rule = feedbackRuleOf(board);
  const cells = new Map<number, KnownFeedback & { size: number; example: Code }>();
  visitAll((code) => {
    const index = rule.indexOf(code, guess);
    const cell = cells.get(index);
    if (cell) cell.size++;
    else cells.set(index, { ...rule.feedbackAt(board.pegs, index), size: 1, example: Array.from(code) });
  });
  return [...cells.values()].sort((a, b) => b.size - a.size || a.black - b.black || (a.white ?? 0) - (b.white ?? 0));
}

/** How a guess splits all the codes that fit, on a board small enough to list. */
export function splitFitting(board: Board, clues: readonly Clue[], guess: Code): CellSize[] {
  return splitCodes(board, guess, (visit) =>
    visitInOrder(board, clues, (code) => {
      visit(code);
      return true;
    }),
  );
}

export function splitSample(board: Board, guess: Code, { sample }: CandidateSummary): CellSize[] {
  return splitCodes(board, guess, (visit) => sample.forEach(visit));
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
  return scaledSample(board, guess, found);
}

/** The sample's cells, scaled up to all the codes. */
export function scaledSample(
  board: Board,
  guess: Code,
  found: CandidateSummary,
): { cells: CellSize[]; exact: boolean } {
  const scale = found.estimate / found.sample.length;
  return {
    cells: splitSample(board, guess, found).map((cell) => ({ ...cell, size: Math.round(cell.size * scale) })),
    exact: found.sample.length === found.remaining,
  };
}

/**
 * A secret that fits the rows, and answers the guess so that the most codes stay alive.
 * Among equals it gives the fewest blacks, so it concedes only when one code is left.
 */
export function adversarySecret(board: Board, rows: readonly Clue[], guess: Code): Code {
  checkListable(board, "adversary");
  return splitFitting(board, rows, guess)[0].example;
}
