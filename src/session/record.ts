// The record of finished games: one format for the terminal's store and for export and import on both front ends.

import { attempt, InputError } from "../game/errors.ts";
import { joined } from "../game/lists.ts";
import { counted } from "../game/phrases.ts";
import { formatFor } from "../game/variant.ts";
import { isOver, type Session } from "./session.ts";
import { fromStored, toStored } from "./stored-game.ts";

/**
 * Format 2 adds the rules of `VariantOptions`, and rows to match. Format 1 becomes format 2 by giving each of those rules
 * its default, which is also what leaving it out means, so one reader serves both.
 */
export const NEWEST_FORMAT = 2;
export const LARGEST_IMPORT = 128 * 2 ** 20;
export const TOO_LARGE_IMPORT = "A record may be at most 128 MiB, and this file is larger.";

/** Stored data that only a later release can read, and which must be left as it is. */
export class NewerFormatError extends InputError {
  constructor() {
    super("The stored games come from a newer version of Mastermind, so they are left untouched; upgrade to use them.");
  }
}

/** JSON with a game to each line, so that damage to one line loses no other. */
export function formatRecord(sessions: readonly Session[]): string {
  return [...recordParts(sessions)].join("");
}

/** The same text in parts, for a record too large to hold twice. It has the oldest format that holds all its games. */
export function recordParts(games: readonly (Session | RecordEntry)[]): Iterable<string> {
  const format = games.reduce(
    (newest, some) => Math.max(newest, "line" in some ? some.format : formatFor(some.game.rules)),
    1,
  );
  return joined(
    `{"format":${format},"games":[\n`,
    games,
    (some) => ("line" in some ? some.line : lineOf(some)),
    ",\n",
    "\n]}\n",
  );
}

export function lineOf(session: Session): string {
  return JSON.stringify(toStored(session));
}

/** All that is needed of a game to merge it into a record, in a fraction of a session's memory. */
export interface RecordEntry {
  readonly key: string;
  readonly line: string;
  readonly format: number;
}

export function entryOf(session: Session): RecordEntry {
  return { key: keyOf(session), line: lineOf(session), format: formatFor(session.game.rules) };
}

export function soundGames(values: readonly unknown[]): Session[] {
  return values
    .map((value) => attempt(() => finishedGame(value)))
    .filter((game): game is Session => !(game instanceof InputError));
}

export function finishedGame(value: unknown): Session {
  const session = fromStored(value);
  if (!isOver(session)) throw new InputError("It is not finished.");
  return session;
}

/** The fields of stored JSON in any format so far, or undefined if it is damaged. Throws for a newer format. */
export function readVersioned(text: string): Readonly<Record<string, unknown>> | undefined {
  const fields = (parseJson(text) ?? {}) as Record<string, unknown>;
  // A newer format need not even be one JSON value, so its start is read as text.
  const format =
    typeof fields.format === "number" ? fields.format : Number(/^\W*format\W+(\d+)/.exec(text.slice(0, 100))?.[1]);
  if (format > NEWEST_FORMAT) throw new NewerFormatError();
  return fields.format === 1 || fields.format === NEWEST_FORMAT ? fields : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** In release 1, two tabs could finish one game differently, and its records hold both endings. */
function keyOf({ id, game }: Session): string {
  return [id, ...game.rows.map(({ guess }) => String.fromCharCode(...guess))].join(" ");
}

/** Those of `incoming` that the record lacks. */
export function newGames(record: readonly Session[], incoming: readonly Session[]): Session[] {
  const ids = new Set(incoming.map(({ id }) => id));
  const keys = new Set(record.filter(({ id }) => ids.has(id)).map(keyOf));
  return incoming.filter((session) => !keys.has(keyOf(session)) && keys.add(keyOf(session)));
}

export function newestFirst(sessions: readonly Session[]): Session[] {
  return sessions.toReversed().sort((a, b) => b.playedAt - a.playedAt);
}

export function importInWords(added: number, offered: number): string {
  return `Added ${counted(added, "game")}${offered > added ? `; ${counted(offered - added, "was", "were")} in the record already` : ""}.`;
}
