import { type Board, type Code, compareCodes, countCodes } from "../../game/code.ts";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { range } from "../../game/lists.ts";
import { formatFeedback } from "../../game/notation/feedback.ts";
import { PRESETS } from "../../game/presets.ts";
import { type Clue, distinctClues } from "../../game/rows.ts";
import { boardKey, sameBoard } from "../../game/variant.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";
import { OPENINGS } from "./openings.ts";

/** A guess, then how its strategy does from there: the total, a bound on the worst case, and whether it is proven best. */
type Opening = readonly [guess: string, total: number, worst: number, exact: boolean];

export type Book = Readonly<Record<string, Opening | undefined>>;

/** Super's book is large, so it waits in super-book.ts. Whoever gets this is to import that, and ask again. */
export class SuperBookNeeded extends Error {}

let superBook: Book | undefined;

export function setSuperBook(book: Book): void {
  superBook = book;
}

/** The key for the start of a game, for a first guess, or for the feedbacks to it and to the book's guesses after it. */
export function openingKey(board: Board, first?: Code, ...feedbacks: readonly KnownFeedback[]): string {
  return [boardKey(board), first?.join(""), feedbacks.map(formatFeedback).join(" ")].filter(Boolean).join(": ");
}

export function openingAt(board: Board, first?: Code, ...feedbacks: readonly KnownFeedback[]): Opening | undefined {
  const book = first && sameBoard(board, PRESETS.super) ? superBook : OPENINGS;
  if (!book) throw new SuperBookNeeded();
  return book[openingKey(board, first, ...feedbacks)];
}

/** The book's evaluation, where it has the position and its strategy is sure to end in time. */
export function evaluateFromBook(
  { board, clues, turns, hard, played }: HintQuery,
  remaining: number,
): Evaluation | undefined {
  if (hard) return undefined;
  const rows = distinctClues(clues);
  const form = rows.length > 0 ? canonicalForm(board, rows[0].guess) : undefined;
  const after = (count: number): Opening | undefined => openingAt(board, form?.pattern, ...rows.slice(0, count));
  const guessOf = ([digits]: Opening): Code => form?.toPlayed([...digits].map(Number)) ?? [...digits].map(Number);
  const opening = after(rows.length);
  const keptToBook = ({ guess }: Clue, index: number): boolean => {
    const advised = after(index);
    return index === 0 || (advised !== undefined && compareCodes(guessOf(advised), guess) === 0);
  };
  if (!opening || !rows.every(keptToBook)) return undefined;
  const [, total, worst, exact] = opening;
  if (worst > turns) return undefined;
  const own = played && !form ? openingAt(board, canonicalForm(board, played).pattern) : undefined;
  return {
    guess: guessOf(opening),
    expected: total / remaining,
    winChance: 1,
    exact,
    playedExpected: own && own[1] / remaining,
    isPlayedRough: own && !own[3],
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
  const [, total = 0, , exact] = openingAt(board) ?? [];
  return exact ? total / countCodes(board) : null;
}
