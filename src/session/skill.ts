// Skill lost per game, over time. Each game takes a review, so this is worked out on request and only for the latest.

import { sum } from "../game/lists.ts";
import { counted } from "../game/phrases.ts";
import type { Session } from "./session.ts";

export const SKILL_KEY =
  "Skill lost is how many more guesses your choices cost, on average, than the best ones. Luck plays no part, and 0 is perfect.";

/** Of games that are newest first and marked as replays, the latest that show skill at guessing, oldest first. */
export function gamesForSkill(games: readonly Session[], count: number): Session[] {
  const showing = games.filter(({ mode, replay, given }) => mode !== "practice" && !replay && given.length === 0);
  return showing.slice(0, count).reverse();
}

/** Fewer games than this in each half show no trend. */
const FEWEST_COMPARED = 3;

/** The mean, and the later half beside the earlier. The losses are in the order played. */
export function trendInWords(losses: readonly number[]): string {
  const mean = (some: readonly number[]): string => (sum(some) / some.length).toFixed(2);
  const half = losses.length >> 1;
  if (losses.length === 1) return `Your choices cost ${mean(losses)} extra guesses in your last game.`;
  const overall = `Your choices cost ${mean(losses)} extra guesses a game over your last ${counted(losses.length, "game")}`;
  if (half < FEWEST_COMPARED) return `${overall}.`;
  return `${overall}: ${mean(losses.slice(0, half))} in the first ${half}, and ${mean(losses.slice(half))} since.`;
}
