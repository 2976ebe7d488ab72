import { type Code, checkBoard, checkCode, LIMITS } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import { isWin, type Row } from "./rows.ts";
import type { Rules } from "./rules.ts";
import { score } from "./score.ts";

/** Plain data that never changes. Everything else about a game is derived from it. */
export interface Game {
  readonly rules: Rules;
  readonly secret: Code;
  readonly rows: readonly Row[];
}

export type Outcome = "playing" | "won" | "lost";

const GAME_OVER = "The game is over, so it takes no more guesses.";

/** Throws unless playing the rows' guesses in turn would give just this game. It copies nothing, so that it is quick. */
export function checkGame({ rules, secret, rows }: Game): void {
  checkBoard(rules);
  checkRange("The number of turns", rules.turns, LIMITS.turns.min, LIMITS.turns.max);
  checkCode(rules, secret, "secrets");
  rows.forEach((row, index) => {
    if (index === rules.turns || rows[index - 1]?.black === rules.pegs) throw new InputError(GAME_OVER);
    checkCode(rules, row.guess, "guesses");
    const { black, white } = score(secret, row.guess);
    if (row.black !== black || row.white !== white)
      throw new InputError(`Row ${index + 1} has feedback that its secret does not give.`);
  });
}

/**
 * Starts a game.
 * @pre The secret is legal under the rules.
 * @post No row is played, and later changes to `secret` don't reach the game.
 */
export function newGame(rules: Rules, secret: Code): Game {
  checkGame({ rules, secret, rows: [] });
  return Object.freeze({ rules, secret: Object.freeze([...secret]), rows: Object.freeze([]) });
}

/**
 * Plays one turn.
 * @pre The game is not over, and the guess is legal under its rules.
 * @post The result has one more row, the guess with its score, and `game` is not changed.
 */
export function playGuess(game: Game, guess: Code): Game {
  if (outcome(game) !== "playing") throw new InputError(GAME_OVER);
  checkCode(game.rules, guess, "guesses");
  const { black, white } = score(game.secret, guess);
  const row = Object.freeze({ guess: Object.freeze([...guess]), black, white });
  return Object.freeze({ rules: game.rules, secret: game.secret, rows: Object.freeze([...game.rows, row]) });
}

/**
 * How a game stands.
 * @post "won" if the last guess was the secret, on the last turn too; else "lost" if no turn is left.
 */
export function outcome(game: Game): Outcome {
  const last = game.rows.at(-1);
  if (last && isWin(last)) return "won";
  return turnsLeft(game) > 0 ? "playing" : "lost";
}

/**
 * Counts the turns not yet used.
 * @post With the rows played, they add up to the rules' turns.
 */
export function turnsLeft(game: Game): number {
  return game.rules.turns - game.rows.length;
}
