import { type Code, checkBoard, checkCode, LIMITS } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import type { White, WhiteOn } from "./feedback/rule.ts";
import { isWin, type Row, sameFeedback } from "./rows.ts";
import type { Rules } from "./rules.ts";
import { scoreOn } from "./score.ts";
import { feedbackOf } from "./variant.ts";

/** Plain data that never changes. Everything else about a game is derived from it. */
export interface Game<W extends White = number> {
  readonly rules: Rules;
  readonly secret: Code;
  readonly rows: readonly Row<W>[];
}

export type Outcome = "playing" | "won" | "lost";

/** Throws unless playing the rows' guesses in turn would give just this game. It copies nothing, so that it is quick. */
export function checkGame({ rules, secret, rows }: Game<White>): void {
  checkBoard(rules);
  checkRange("turns", rules.turns, LIMITS.turns.min, LIMITS.turns.max);
  checkCode(rules, secret, "secrets");
  rows.forEach((row, index) => {
    if (index === rules.turns || rows[index - 1]?.black === rules.pegs) throw new InputError({ kind: "game-over" });
    checkCode(rules, row.guess, "guesses");
    if (!sameFeedback(row, feedbackOf(rules, secret, row.guess)))
      throw new InputError({ kind: "row-misscored", row: index + 1 });
  });
}

/**
 * Starts a game.
 * @pre The secret is legal under the rules.
 * @post No row is played, and later changes to `secret` don't reach the game.
 */
export function newGame<R extends Rules>(rules: R, secret: Code): Game<WhiteOn<R>> {
  checkGame({ rules, secret, rows: [] });
  return Object.freeze({ rules, secret: Object.freeze([...secret]), rows: Object.freeze([]) });
}

/**
 * Plays one turn.
 * @pre The game is not over, and the guess is legal under its rules.
 * @post The result has one more row, the guess with its score, and `game` is not changed.
 */
export function playGuess<W extends White = number>(game: Game<W>, guess: Code): Game<W>;
export function playGuess(game: Game<White>, guess: Code): Game<White> {
  if (outcome(game) !== "playing") throw new InputError({ kind: "game-over" });
  const feedback = scoreOn(game.rules, game.secret, guess);
  const row = Object.freeze({ guess: Object.freeze([...guess]), ...feedback });
  return Object.freeze({ rules: game.rules, secret: game.secret, rows: Object.freeze([...game.rows, row]) });
}

/**
 * How a game stands.
 * @post "won" if the last guess was the secret, on the last turn too; else "lost" if no turn is left.
 */
export function outcome(game: Omit<Game<White>, "secret">): Outcome {
  const last = game.rows.at(-1);
  if (last && isWin(last)) return "won";
  return turnsLeft(game) > 0 ? "playing" : "lost";
}

/**
 * Counts the turns not yet used.
 * @post With the rows played, they add up to the rules' turns.
 */
export function turnsLeft(game: Omit<Game<White>, "secret">): number {
  return game.rules.turns - game.rows.length;
}
