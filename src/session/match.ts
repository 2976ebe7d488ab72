import { checkRange, InputError } from "../game/errors.ts";
import type { White } from "../game/feedback/rule.ts";
import { type Game, outcome } from "../game/game.ts";
import { sum } from "../game/lists.ts";
import { counted } from "../game/phrases.ts";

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
  checkRange("The number of games", games, 2, MOST_GAMES);
  if (games % 2 === 1)
    throw new InputError(
      `The number of games must be even, so that both players make as many codes, and ${games} is not.`,
    );
  return { games, points: [] };
}

export function seatsOf({ points }: Match): { maker: string; breaker: string } {
  return { maker: `Player ${1 + (points.length % 2)}`, breaker: `Player ${2 - (points.length % 2)}` };
}

export function seatsInWords(match: Match): string {
  const { maker, breaker } = seatsOf(match);
  return `Game ${match.points.length + 1} of ${match.games}: ${maker} makes the code, and ${breaker} breaks it.`;
}

/** The codemaker scores a point a row, and one more if the code was not broken. */
export function afterGame(match: Match, game: Omit<Game<White>, "secret">): Match {
  return { ...match, points: [...match.points, game.rows.length + (outcome(game) === "won" ? 0 : 1)] };
}

export function isMatchOver({ games, points }: Match): boolean {
  return points.length >= games;
}

function scoresOf({ points }: Match): number[] {
  return [0, 1].map((player) => sum(points.filter((_, game) => game % 2 === player)));
}

/** The game that is being played, or is next, and the score before it. */
export function progressInWords(match: Match): string {
  const [first = 0, second = 0] = scoresOf(match);
  return `Game ${match.points.length + 1} of ${match.games}. Player 1 has ${first}, Player 2 has ${second}.`;
}

export function standingInWords(match: Match): string {
  const [first = 0, second = 0] = scoresOf(match);
  const standing = `Player 1 has ${counted(first, "point")}, Player 2 has ${counted(second, "point")}.`;
  if (!isMatchOver(match)) return `After game ${match.points.length} of ${match.games}: ${standing}`;
  return `${standing} ${first === second ? "The match is a draw." : `Player ${first > second ? 1 : 2} wins the match!`}`;
}
