// How a game went, as a link carries it to a friend.

import { InputError } from "../game/errors.ts";
import { outcome } from "../game/game.ts";
import type { VisibleSession } from "./session.ts";

export interface Result {
  /** The guesses that it took, or null for a loss. */
  readonly turns: number | null;
  readonly seconds: number;
}

export function resultOf({ game, seconds, lostAfter }: VisibleSession): Result {
  return { turns: outcome(game) === "won" && !lostAfter ? game.rows.length : null, seconds };
}

/** "4-83s" is a win with guess 4 in 83 seconds, and "x-83s" a loss. */
export function parseResult(text: string): Result {
  const [, turns, seconds] = /^(x|[1-9]\d?)-(\d{1,9})s$/.exec(text) ?? [];
  if (!turns) throw new InputError({ kind: "challenge-damaged" });
  return { turns: turns === "x" ? null : Number(turns), seconds: Number(seconds) };
}

/** Fewer guesses win, and then less time. Two losses tie. */
export function compareResults(own: Result, other: Result): "better" | "faster" | "tied" | "slower" | "worse" {
  const [mine, theirs] = [own.turns ?? Number.POSITIVE_INFINITY, other.turns ?? Number.POSITIVE_INFINITY];
  if (mine !== theirs) return mine < theirs ? "better" : "worse";
  if (own.turns === null || own.seconds === other.seconds) return "tied";
  return own.seconds < other.seconds ? "faster" : "slower";
}
