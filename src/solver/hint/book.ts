import { type Board, type Code, countCodes } from "../../game/code.ts";
import { range } from "../../game/lists.ts";
import { formatFeedback } from "../../game/notation/feedback.ts";
import { type Clue, distinctClues } from "../../game/rows.ts";
import { boardKey } from "../../game/variant.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";
import { OPENINGS } from "./openings.ts";

/** The book's key for the start of a game, for a first guess, or for a first guess and its feedback. */
export function openingKey(board: Board, first?: Code, clue?: Clue): string {
  return [boardKey(board), first?.join(""), clue && formatFeedback(clue)].filter(Boolean).join(": ");
}

/** The book's evaluation, where it has the position and its strategy is sure to end in time. */
export function evaluateFromBook(
  { board, clues, turns, hard, played }: HintQuery,
  remaining: number,
): Evaluation | undefined {
  const [clue] = clues;
  const form = clue && canonicalForm(board, clue.guess);
  const opening = OPENINGS[openingKey(board, form?.pattern, clue)];
  if (!opening || hard || distinctClues(clues).length > 1) return undefined;
  const [digits, total, worst, exact] = opening;
  if (worst > turns) return undefined;
  const guess = [...digits].map(Number);
  const playedTotal =
    played && !clue ? OPENINGS[openingKey(board, canonicalForm(board, played).pattern)]?.[1] : undefined;
  return {
    guess: form?.toPlayed(guess) ?? guess,
    expected: total / remaining,
    winChance: 1,
    exact,
    playedExpected: playedTotal && playedTotal / remaining,
  };
}

/**
 * The canonical form of a first guess. Any first guess is one of a few patterns, such as 0012, with its slots
 * reordered and its colors renamed. The book has the patterns, and `toPlayed` takes its replies back to
 * the guess that was played.
 */
export function canonicalForm({ pegs, colors }: Board, first: Code): { pattern: Code; toPlayed(code: Code): Code } {
  const copies = (color: number): number => first.filter((other) => other === color).length;
  const byUse = range(colors).sort((a, b) => copies(b) - copies(a));
  const slots = range(pegs).sort((a, b) => byUse.indexOf(first[a]) - byUse.indexOf(first[b]));
  return {
    pattern: slots.map((slot) => byUse.indexOf(first[slot])),
    toPlayed: (code) => range(pegs).map((slot) => byUse[code[slots.indexOf(slot)]]),
  };
}

/** The mean guesses of perfect play, on the boards for which the book has a proven strategy. */
export function perfectMean(board: Board): number | null {
  const [, total = 0, , exact] = OPENINGS[openingKey(board)] ?? [];
  return exact ? total / countCodes(board) : null;
}
