// One game as it is stored. docs/formats.md describes it; every later release must go on reading it.

import * as v from "valibot";
import { compareCodes, LIMITS } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import { checkGame, outcome } from "../game/game.ts";
import { LEVELS } from "../game/presets.ts";
import type { Clue } from "../game/rows.ts";
import { checkClues, sameFeedback } from "../game/rows.ts";
import { makeRules, optionsOf, type Rules } from "../game/rules.ts";
import { FEEDBACK_NAMES, feedbackOf, formatFor } from "../game/variant.ts";
import { checkDate } from "./calendar.ts";
import { dailySecret } from "./daily.ts";
import { MOST_GAMES } from "./match.ts";
import { checkFitsRows, MODES, type Session } from "./session.ts";

// A record has thousands of games, so their parts are checked in place, where a nested schema would copy them.
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const count = v.custom<number>(isCount);
const counts = v.custom<readonly number[]>((list) => Array.isArray(list) && list.every(isCount));
// What is inside codes and rows is checked when they are replayed.
const code = v.custom<readonly number[]>(Array.isArray);
const rows = v.custom<readonly Clue[]>(
  (list) =>
    Array.isArray(list) &&
    list.every((row) => (typeof row?.white === "number" || row?.white === null) && typeof row.black === "number"),
);
const identifier = v.custom<string>((id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id));
const words = v.optional(v.array(v.string()));

export const storedRules = v.object({
  preset: v.optional(v.string()),
  pegs: v.number(),
  colors: v.number(),
  turns: v.number(),
  repeats: v.boolean(),
  leadingZero: v.optional(v.boolean()),
  freeGuesses: v.optional(v.boolean()),
  blankGuesses: v.optional(v.boolean()),
  blankSecrets: v.optional(v.boolean()),
  feedback: v.optional(v.picklist(FEEDBACK_NAMES)),
  labels: words,
  palette: words,
});

const storedGame = v.object({
  id: identifier,
  mode: v.picklist(MODES),
  hard: v.boolean(),
  rules: storedRules,
  secret: code,
  given: v.optional(rows),
  rows,
  date: v.string(),
  startedAt: count,
  playedAt: count,
  seconds: count,
  hints: counts,
  level: v.optional(v.picklist(LEVELS)),
  challenge: v.optional(identifier),
  replay: v.optional(v.boolean()),
  early: v.optional(v.boolean()),
  late: v.optional(v.boolean()),
  resigned: v.optional(v.boolean()),
  lostAfter: v.optional(v.pipe(count, v.minValue(1), v.maxValue(LIMITS.turns.max))),
  seed: v.optional(v.string()),
  maker: v.optional(count),
  rival: v.optional(v.object({ turns: v.nullable(count), seconds: count })),
  match: v.optional(
    v.object({ id: v.optional(identifier), games: v.pipe(count, v.maxValue(MOST_GAMES)), points: counts }),
  ),
});

/** The oldest format that holds a game. A reader of format 2 would take one that was given up for unfinished. */
export function formatOf({ game, resigned }: Session): number {
  return resigned ? 3 : formatFor(game.rules);
}

export function toStored({ id, game, given, match, ...details }: Session): object {
  const { rules, secret, rows: played } = game;
  return {
    id,
    ...details,
    rules: optionsFor(rules),
    secret,
    ...(given.length > 0 && { given }),
    rows: played,
    ...(match && { match }),
  };
}

/** Loads a game by playing it again, against the same rules as when it was first played. */
export function fromStored(value: unknown): Session {
  const { rules, secret, rows, given = [], ...details } = parseShape(storedGame, value);
  const { mode, hard, date } = details;
  const game = { rules: rulesFor(rules), secret, rows };
  checkDate(date);
  checkGame(game);
  checkClues(game.rules, given);
  if (!given.every((row) => sameFeedback(row, feedbackOf(game.rules, secret, row.guess))))
    throw new InputError({ kind: "puzzle-row-unfit" });
  if (mode === "daily" && compareCodes(dailySecret(date), secret) !== 0)
    throw new InputError({ kind: "not-the-daily", date });
  if (hard)
    for (const [index, { guess }] of game.rows.entries())
      checkFitsRows(game.rules, [...given, ...game.rows.slice(0, index)], guess);
  if (details.resigned && outcome(game) !== "playing") throw new InputError({ kind: "bad-field", path: "resigned" });
  return { ...details, game, given };
}

export function parseShape<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new InputError({ kind: "bad-field", path });
}

// Many games share a few rules, which are slow to make each time.
const madeRules = new Map<string, Rules>();
const madeOptions = new WeakMap<Rules, object>();
const MOST_REMEMBERED = 100;

function rulesFor(options: v.InferOutput<typeof storedRules>): Rules {
  const key = JSON.stringify(options);
  const rules = madeRules.get(key) ?? makeRules(options);
  if (madeRules.size < MOST_REMEMBERED) madeRules.set(key, rules);
  return rules;
}

function optionsFor(rules: Rules): object {
  const options = madeOptions.get(rules) ?? optionsOf(rules);
  madeOptions.set(rules, options);
  return options;
}
