// One game as it is stored. docs/formats.md describes it; every later release must go on reading it.
import * as v from "valibot";
import { compareCodes } from "../game/code.ts";
import { InputError, printable } from "../game/errors.ts";
import { newGame } from "../game/game.ts";
import { checkClues, fits } from "../game/rows.ts";
import { makeRules, optionsOf, type Rules } from "../game/rules.ts";
import { checkDate } from "./calendar.ts";
import { dailySecret } from "./daily.ts";
import { MOST_GAMES } from "./match.ts";
import { MODES, type Session, submitGuess } from "./session.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// Codes and counts are checked when they are replayed.
const code = v.custom<readonly number[]>(Array.isArray);
const rows = v.array(v.object({ guess: code, black: v.number(), white: v.number() }));
const words = v.optional(v.array(v.string()));

export const storedRules = v.object({
  preset: v.optional(v.string()),
  pegs: v.number(),
  colors: v.number(),
  turns: v.number(),
  repeats: v.boolean(),
  labels: words,
  palette: words,
});

const storedGame = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  mode: v.picklist(MODES),
  hard: v.boolean(),
  rules: storedRules,
  secret: code,
  given: v.optional(rows, () => []),
  rows,
  date: v.string(),
  startedAt: count,
  playedAt: count,
  seconds: count,
  hints: v.array(count),
  match: v.optional(v.object({ games: v.pipe(count, v.maxValue(MOST_GAMES)), points: v.array(count) })),
});

export function toStored(session: Session): object {
  const { id, mode, hard, game, given, date, startedAt, playedAt, seconds, hints, match } = session;
  const puzzle = given.length > 0 ? { given } : {};
  const { secret, rows: played } = game;
  return {
    id,
    mode,
    hard,
    rules: optionsFor(game.rules),
    secret,
    ...puzzle,
    rows: played,
    date,
    startedAt,
    playedAt,
    seconds,
    hints,
    ...(match && { match }),
  };
}

/** Loads a game by playing it again, through the same checks as when it was first played. */
export function fromStored(value: unknown): Session {
  const {
    id,
    mode,
    hard,
    rules: options,
    secret,
    given,
    rows: played,
    date,
    startedAt,
    playedAt,
    seconds,
    hints,
    match,
  } = parseShape(storedGame, value);
  const rules = rulesFor(options);
  checkDate(date);
  let session: Session = {
    id,
    mode,
    hard,
    game: newGame(rules, secret),
    given,
    date,
    startedAt,
    playedAt,
    seconds,
    hints,
    match,
  };
  checkClues(rules, given);
  if (!given.every((row) => fits(secret, row))) throw new InputError("A row of the puzzle does not fit its secret.");
  if (mode === "daily" && compareCodes(dailySecret(date), secret) !== 0)
    throw new InputError(`Its secret is not the daily's for ${date}.`);
  for (const [index, { guess, black, white }] of played.entries()) {
    session = submitGuess(session, guess);
    const row = session.game.rows[index];
    if (row?.black !== black || row.white !== white)
      throw new InputError(`Row ${index + 1} has feedback that its secret does not give.`);
  }
  return session;
}

export function parseShape<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new InputError(path ? `Its "${printable(path)}" is missing or wrong.` : "It is not an object.");
}

// A record has thousands of games under a few rules, which are slow to make each time.
const madeRules = new Map<string, Rules>();
const madeOptions = new WeakMap<Rules, object>();
const MOST_REMEMBERED = 100;

function rulesFor(options: v.InferOutput<typeof storedRules>): Rules {
  const { preset, pegs, colors, turns, repeats, labels, palette } = options;
  const key = JSON.stringify([preset, pegs, colors, turns, repeats, labels, palette]);
  const rules = madeRules.get(key) ?? makeRules(options);
  if (madeRules.size < MOST_REMEMBERED) madeRules.set(key, rules);
  return rules;
}

function optionsFor(rules: Rules): object {
  const options = madeOptions.get(rules) ?? optionsOf(rules);
  madeOptions.set(rules, options);
  return options;
}
