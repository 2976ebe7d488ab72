import type { Code } from "../game/code.ts";
import { faultOf, LIMITS } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import type { White } from "../game/feedback/rule.ts";
import type { Outcome } from "../game/game.ts";
import { type Game, newGame, outcome, playGuess } from "../game/game.ts";
import { at } from "../game/lists.ts";
import type { Level } from "../game/presets.ts";
import type { Random } from "../game/random.ts";
import { randomDigits } from "../game/random.ts";
import type { Clue } from "../game/rows.ts";
import { contradictedRow, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackOf } from "../game/variant.ts";
import { afterGame, isMatchOver, type Match } from "./match.ts";
import type { Result } from "./result.ts";

export const MODES = ["standard", "daily", "puzzle", "adversary", "two-player", "challenge", "practice"] as const;

export type Mode = (typeof MODES)[number];

/** One game as a player lives it, in any mode and on either front end. */
export interface Session {
  readonly id: string;
  readonly mode: Mode;
  /** Each guess must fit all earlier rows. */
  readonly hard: boolean;
  readonly game: Game<White>;
  /** A puzzle's own rows, which come before the player's and use no turn. */
  readonly given: readonly Clue[];
  /** The player's date at the start, or the daily's own, as YYYY-MM-DD. */
  readonly date: string;
  /** Milliseconds since 1970: the start, and the last time that the game was touched. */
  readonly startedAt: number;
  readonly playedAt: number;
  /** The time taken so far, without the pauses. */
  readonly seconds: number;
  /** For each hint taken, how many rows had been played. */
  readonly hints: readonly number[];
  readonly match?: Match | undefined;
  /** A puzzle's level. */
  readonly level?: Level | undefined;
  /** A challenge's scrambled code, as its link has it. */
  readonly challenge?: string | undefined;
  /** This daily or challenge had been played before, so this attempt does not count. */
  readonly replay?: boolean | undefined;
  /** This daily was begun before its date. */
  readonly early?: boolean | undefined;
  /** This daily was begun after its date. */
  readonly late?: boolean | undefined;
  /** The player gave up, which ends the game as lost. */
  readonly resigned?: boolean | undefined;
  /** This goes on with a game that was lost after so many turns. */
  readonly lostAfter?: number | undefined;
  /** What a puzzle was made from, where those and its level make it again. */
  readonly seed?: string | undefined;
  readonly maker?: number | undefined;
  /** The result of the friend whose link this came from. */
  readonly rival?: Result | undefined;
}

/** A session without its secret. */
export type VisibleSession = Omit<Session, "game"> & { readonly game: Omit<Game<White>, "secret"> };

/** What a front end knows of the world. */
export interface Environment {
  readonly random: Random;
  readonly now: number;
  /** The player's local date, as YYYY-MM-DD. */
  readonly today: string;
}

export type Setup = { readonly rules: Rules; readonly secret: Code } & Partial<
  Pick<
    Session,
    "mode" | "hard" | "given" | "date" | "match" | "level" | "challenge" | "early" | "late" | "rival" | "seed" | "maker"
  >
>;

const ID_LENGTH = 12;
const PUZZLE_TRIES = 3;

export function openSession({ rules, secret, ...setup }: Setup, { random, now, today }: Environment): Session {
  const id = randomDigits(ID_LENGTH, random);
  const game = newGame(rules, secret);
  return {
    id,
    mode: "standard",
    hard: false,
    game,
    given: [],
    date: today,
    startedAt: now,
    playedAt: now,
    seconds: 0,
    hints: [],
    ...setup,
  };
}

export function openPuzzle(
  rules: Rules,
  puzzle: {
    clues: readonly Clue[];
    solution: Code;
    level: Level;
    seed: string | undefined;
    maker: number | undefined;
    rival: Result | undefined;
  },
  environment: Environment,
  turns = PUZZLE_TRIES,
): Session {
  return openSession(
    {
      rules: { ...rules, turns },
      secret: puzzle.solution,
      mode: "puzzle",
      given: puzzle.clues,
      level: puzzle.level,
      seed: puzzle.seed,
      maker: puzzle.maker,
      rival: puzzle.rival,
    },
    environment,
  );
}

/** The same secret again, with the first `kept` rows already played. It is recorded apart, as practice. */
export function retry({ game, given, hard }: Session, kept: number, environment: Environment): Session {
  const fresh = openSession({ rules: game.rules, secret: game.secret, mode: "practice", hard, given }, environment);
  return game.rows.slice(0, kept).reduce((session, { guess }) => submitGuess(session, guess), fresh);
}

/** Every row on the board, a puzzle's own first. */
export function cluesOf({ given, game }: VisibleSession): Clue[] {
  return [...given, ...game.rows];
}

export function outcomeOf({ game, resigned }: VisibleSession): Outcome {
  return resigned ? "lost" : outcome(game);
}

export function isOver(session: VisibleSession): boolean {
  return outcomeOf(session) !== "playing";
}

/** The turns have run out. In a match the other player is waiting. */
export function canPlayOn({ game, match }: VisibleSession): boolean {
  return outcome(game) === "lost" && !match && game.rules.turns < LIMITS.turns.max;
}

/** A lost game again, with as many turns more as it had at first. */
export function withMoreTurns(lost: Session, environment: Environment): Session {
  const { rules, rows } = lost.game;
  const { lostAfter = rules.turns } = lost;
  const game = { ...lost.game, rules: { ...rules, turns: Math.min(rules.turns + lostAfter, LIMITS.turns.max) } };
  return { ...retry({ ...lost, game }, rows.length, environment), lostAfter, seconds: lost.seconds };
}

/** The match as it stands, with this game's points once it is over. */
export function standingOf(session: VisibleSession): Match | undefined {
  return session.match && isOver(session) ? afterGame(session.match, session.game) : session.match;
}

/** The match as it stands after this game, if the game is over and the match is not. */
export function nextInMatch(session: VisibleSession): Match | undefined {
  const match = isOver(session) ? standingOf(session) : undefined;
  return match && !isMatchOver(match) ? match : undefined;
}

/** The one move of every mode. An adversary passes the `secret` that it now claims, which must fit the rows so far. */
export function submitGuess(session: Session, guess: Code, secret?: Code): Session {
  const { game } = session;
  if (session.hard) checkFitsRows(game.rules, cluesOf(session), guess);
  return { ...session, game: playGuess(secret ? { ...game, secret } : game, guess) };
}

export function checkFitsRows(rules: Rules, rows: readonly Clue[], guess: Code): void {
  if (faultOf(rules, guess, "secrets")) throw new InputError({ kind: "hard-no-secret", rules, guess });
  const number = contradictedRow(guess, rows);
  if (number === null) return;
  const row = at(rows, number - 1);

  throw new InputError({
    kind: "hard-unfit",
    board: rules,
    row: number,
    would: feedbackOf(rules, guess, row.guess),
    earned: plainFeedback(row),
  });
}

export function withHint(session: Session): Session {
  return { ...session, hints: [...session.hints, session.game.rows.length] };
}

/** A page draws again only what has changed, which it tells by identity. */
const visibleSessions = new WeakMap<Session, VisibleSession>();

export function visibleOf(session: Session): VisibleSession {
  const { rules, rows } = session.game;
  const visible = visibleSessions.get(session) ?? { ...session, game: { rules, rows } };
  visibleSessions.set(session, visible);
  return visible;
}
