// Finished games as they are exported and imported, on both front ends.

import { attempt, InputError, locating } from "../game/errors.ts";
import { joined } from "../game/lists.ts";
import { isOver, type Session } from "./session.ts";
import { formatOf, fromStored, toStored } from "./stored-game.ts";

/**
 * Format 2 adds the rules of `VariantOptions`, and rows to match. Format 1 becomes format 2 by giving each of those rules
 * its default, which is also what leaving it out means. Format 3 adds `resigned` in the same way, so one reader serves all.
 */
export const NEWEST_FORMAT = 3;
export const LARGEST_IMPORT = 128 * 2 ** 20;

/** Stored data that only a later release can read must be left as it is. */
export function isNewerFormat(error: unknown): boolean {
  return error instanceof InputError && error.refusal.kind === "newer-format";
}

/** JSON with a game to each line, so that damage to one line loses no other. */
export function formatRecord(sessions: readonly Session[]): string {
  return [...recordParts(sessions)].join("");
}

/** The same text in parts, for a record too large to hold twice. It has the oldest format that holds all its games. */
export function recordParts(sessions: readonly Session[]): Iterable<string> {
  const format = sessions.reduce((newest, session) => Math.max(newest, formatOf(session)), 1);
  return joined(`{"format":${format},"games":[\n`, sessions, recordLine, ",\n", "\n]}\n");
}

export function recordLine(session: Session): string {
  return JSON.stringify(toStored(session));
}

/** Reads an export, which must be sound throughout. */
export function parseRecord(text: string): Session[] {
  const games = gamesOfExport(readVersioned(text));
  if (!games) throw new InputError({ kind: "not-a-record" });
  return games.map((game, index) => locating({ kind: "recorded-game", number: index + 1 }, () => finishedGame(game)));
}

/** Undefined if this JSON is no export. Throws for a newer format. */
export function gamesOfExport(json: unknown): unknown[] | undefined {
  const games = checkFormat(json)?.games;
  return Array.isArray(games) ? games : undefined;
}

/** False only if this stored line is no attempt at the daily or challenge of `attemptKey`. It parses nothing. */
export function mayBeAttempt(line: string, attemptKey: string | undefined): boolean {
  return attemptKey === undefined || attemptKey.split(/-(.*)/, 2).every((part) => line.includes(`"${part}"`));
}

export function soundGames(values: readonly unknown[]): Session[] {
  return values
    .map((value) => attempt(() => finishedGame(value)))
    .filter((game): game is Session => !(game instanceof InputError));
}

export function finishedGame(value: unknown): Session {
  const session = fromStored(value);
  if (!isOver(session)) throw new InputError({ kind: "game-unfinished" });
  return session;
}

/** The fields of stored JSON in any format so far, or undefined if it is damaged. Throws for a newer format. */
export function readVersioned(text: string): Readonly<Record<string, unknown>> | undefined {
  // A newer format need not even be one JSON value, so its start is read as text.
  checkFormat({ format: Number(/^\W*format\W+(\d+)/.exec(text.slice(0, 100))?.[1]) });
  return checkFormat(parseJson(text));
}

/** The same, for JSON that is already parsed. */
export function checkFormat(json: unknown): Readonly<Record<string, unknown>> | undefined {
  const fields = (json ?? {}) as Record<string, unknown>;
  if (typeof fields.format === "number" && fields.format > NEWEST_FORMAT)
    throw new InputError({ kind: "newer-format" });
  return Number.isInteger(fields.format) && Number(fields.format) >= 1 ? fields : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** In release 1, two tabs could finish one game differently, and its records hold both endings. */
export function keyOf({ id, game }: Session): string {
  return [id, ...game.rows.map(({ guess }) => String.fromCharCode(...guess))].join(" ");
}

/** Those of `incoming` that the record lacks. */
export function newGames(record: readonly Session[], incoming: readonly Session[]): Session[] {
  const ids = new Set(incoming.map(({ id }) => id));
  const keys = new Set(record.filter(({ id }) => ids.has(id)).map(keyOf));
  return incoming.filter((session) => !keys.has(keyOf(session)) && keys.add(keyOf(session)));
}
