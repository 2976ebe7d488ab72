// A person's answers about a text: which of its games is meant, and what a row's words say.

import { checkRange, InputError } from "../game/errors.ts";
import type { KnownFeedback } from "../game/feedback/rule.ts";
import { at } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import { checkWhitesFromLeft } from "../game/rows.ts";
import { folded } from "../game/rules.ts";
import type { FoundRow, Reading } from "./rows.ts";

/** A game's number, from 1, or all of them as one. */
export type GameChoice = number | "all";

export function rowsOfGame(games: Reading["games"], game?: GameChoice): readonly FoundRow[] {
  if (game === "all") return [...new Set(games.flat())].sort((a, b) => a.place.number - b.place.number);
  if (game === undefined && games.length > 1) throw new InputError({ kind: "several-games", games: games.length });
  checkRange("game", game ?? 1, 1, Math.max(1, games.length));
  return games[(game ?? 1) - 1] ?? [];
}

/** Gives a row its feedback, and so every row with the same words. */
export function withAnswer(rows: readonly FoundRow[], index: number, feedback: KnownFeedback): FoundRow[] {
  const keyOf = ({ words }: FoundRow): string => folded(words).replace(/(?<=\p{L})[.!;, ]+$/u, "");
  const answered = at(rows, index);
  return rows.map((row) => {
    if (row !== answered && (row.words === "" || keyOf(row) !== keyOf(answered))) return row;
    checkWhitesFromLeft({ guess: row.guess, ...feedback });
    return { place: row.place, guess: row.guess, words: row.words, feedback };
  });
}

/** Throws the first row's doubt, if any has one. */
export function cluesIn(rows: readonly FoundRow[]): Clue[] {
  return rows.map(({ guess, feedback, doubt }) => {
    if (!feedback) throw new InputError(doubt);
    return { guess, ...feedback };
  });
}
