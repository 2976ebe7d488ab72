// Skill lost per game, over time. Each game takes a review, so this is worked out on request and only for the latest.

import { sum } from "../game/lists.ts";
import type { Session } from "./session.ts";

/** Of `pastGames`, the latest that show skill at guessing, oldest first. */
export function gamesForSkill(games: readonly Session[], count: number): Session[] {
  const showing = games.filter(
    ({ mode, match, replay, given, game }) =>
      mode !== "practice" && !match && !replay && given.length === 0 && game.rows.length > 0,
  );
  return showing.slice(0, count).reverse();
}

/** Fewer games than this in each half show no trend. */
const FEWEST_COMPARED = 3;

export interface Trend {
  readonly games: number;
  readonly mean: number;
  /** The means of the earlier half and of the rest, where there are enough games to compare. */
  readonly halves: { readonly games: number; readonly earlier: number; readonly later: number } | undefined;
}

/** The losses are in the order played. */
export function trendOf(losses: readonly number[]): Trend {
  const mean = (some: readonly number[]): number => sum(some) / some.length;
  const half = losses.length >> 1;
  return {
    games: losses.length,
    mean: mean(losses),
    halves:
      half < FEWEST_COMPARED
        ? undefined
        : { games: half, earlier: mean(losses.slice(0, half)), later: mean(losses.slice(half)) },
  };
}
