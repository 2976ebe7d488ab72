import type { Board } from "../game/code.ts";
import type { KnownFeedback } from "../game/feedback/rule.ts";
import { at, groupBy, range, sum } from "../game/lists.ts";
import { formatFeedback } from "../game/notation/feedback.ts";
import { type Clue, checkClues, isPartial, isWin, plainFeedback } from "../game/rows.ts";
import { noneFit, summarizeCandidates } from "../solver/fitting/candidates.ts";
import { splitCandidates } from "../solver/fitting/cells.ts";
import { canIndexExclusions, ExclusionIndex } from "../solver/fitting/exclusions.ts";
import type { Repair } from "./corrections.ts";
import { rowNumbers, smallestHittingSet } from "./hitting-set.ts";

export interface Diagnosis {
  /** Likeliest first. */
  readonly repairs: readonly Repair[];
  /** Rows that no code fits together: a smallest such set, on boards of up to 2^21 codes and with up to 30 rows. */
  readonly conflict: readonly number[];
  /** False where the board is too large to be sure that every repair was found. */
  readonly complete: boolean;
}

/** How much less likely each further key peg of error is taken to be. */
const SLIP_ODDS = 0.2;
/** A secret is shown when it is found, so any other slip is likelier than a false win. */
const FALSE_WIN_ODDS = 1e-30;

/** Whether no code fits some clues, though one fits another reading of them. */
export function fitsInstead(board: Board, clues: readonly Clue[], others: readonly Clue[]): boolean {
  return summarizeCandidates(board, clues).remaining === 0 && summarizeCandidates(board, others).sample.length > 0;
}

/** Finds what may be wrong with rows that no code fits. Null if some code fits, or may. */
export function diagnose(board: Board, clues: readonly Clue[]): Diagnosis | null {
  checkClues(board, clues);
  return summarizeCandidates(board, clues).remaining === 0 ? diagnoseConflict(board, clues) : null;
}

/** For rows already proven to have no code. */
export function diagnoseConflict(board: Board, clues: readonly Clue[]): Diagnosis {
  const conflict = conflictingRows(board, clues);
  let complete = true;
  // Changing a row outside a conflict leaves that conflict as it was.
  const weighed = conflict.flatMap((row) => {
    const clue = at(clues, row - 1);
    const others = clues.toSpliced(row - 1, 1);
    const found = summarizeCandidates(board, others, 1 / conflict.length);
    const { cells, exact } = splitCandidates(board, others, clue.guess, found);
    complete &&= exact;
    const asTold = (cell: KnownFeedback): KnownFeedback =>
      plainFeedback(isPartial(board, clue) ? { ...cell, white: null } : cell);
    const byFeedback = groupBy(cells, (cell) => formatFeedback(asTold(cell)));
    return [...byFeedback.values()].map((alike) => {
      const size = sum(alike.map((cell) => cell.size));
      const repair = { row, ...asTold(at(alike, 0)), remaining: exact ? size : null };
      return { repair, likelihood: (isWin(clue) ? FALSE_WIN_ODDS : 1) * size * SLIP_ODDS ** slips(clue, repair) };
    });
  });
  const repairs = weighed.sort((a, b) => b.likelihood - a.likelihood).map(({ repair }) => repair);
  return { repairs, conflict, complete };
}

/** One key peg too many or too few, one of the wrong color, and the two counts swapped are each one slip. */
function slips(given: KnownFeedback, right: KnownFeedback): number {
  if (given.marks) return [...given.marks].filter((mark, slot) => mark !== right.marks?.[slot]).length;
  if (given.black === right.white && given.white === right.black) return 1;
  const black = given.black - right.black;
  const white = (given.white ?? 0) - (right.white ?? 0);
  return Math.max(Math.abs(black), Math.abs(white), Math.abs(black + white));
}

function conflictingRows(board: Board, clues: readonly Clue[]): number[] {
  if (canIndexExclusions(board, clues)) {
    return rowNumbers(smallestHittingSet([...new ExclusionIndex(board).countByRows(clues).keys()]) ?? 0);
  }
  // A minimal conflict by binary search: find the shortest prefix of the rows that conflicts. Its last row is needed,
  // so keep that row, and search again among the rows before it.
  const needed: number[] = [];
  const conflicts = (length: number): boolean =>
    noneFit(
      board,
      [...needed, ...range(length)].map((row) => at(clues, row)),
      1 / 8,
    );
  for (let length = clues.length; length > 0; ) {
    let fitting = -1;
    while (length - fitting > 1) {
      const middle = (fitting + length) >> 1;
      if (conflicts(middle)) length = middle;
      else fitting = middle;
    }
    if (length > 0) needed.unshift(--length);
  }
  return needed.map((row) => row + 1);
}
