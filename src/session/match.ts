import { checkRange, InputError } from "../game/errors.ts";
import type { White } from "../game/feedback/rule.ts";
import { type Game, outcome } from "../game/game.ts";
import { sum } from "../game/lists.ts";

/** Two players who take turns as codemaker. Player 1 makes the first code. */
export interface Match {
  /** The same in each of its games. Release 1 stored none. */
  readonly id?: string | undefined;
  readonly games: number;
  /** The codemaker's points in each game finished. */
  readonly points: readonly number[];
}

export const MOST_GAMES = 98;

export function newMatch(games = 2): Match {
  checkRange("games", games, 2, MOST_GAMES);
  if (games % 2 === 1) throw new InputError({ kind: "odd-games", games });
  return { games, points: [] };
}

/** The codemaker scores a point a row, or one more than the turns if the code was not broken. */
export function afterGame(match: Match, game: Omit<Game<White>, "secret">): Match {
  return { ...match, points: [...match.points, outcome(game) === "won" ? game.rows.length : game.rules.turns + 1] };
}

export function isMatchOver({ games, points }: Match): boolean {
  return points.length >= games;
}

/** Each seat's player, 1 or 2. */
export function seatsOf({ points }: Match): { maker: number; breaker: number } {
  return { maker: 1 + (points.length % 2), breaker: 2 - (points.length % 2) };
}

export function scoresOf({ points }: Match): [first: number, second: number] {
  const scoreOf = (parity: number): number => sum(points.filter((_, game) => game % 2 === parity));
  return [scoreOf(0), scoreOf(1)];
}
