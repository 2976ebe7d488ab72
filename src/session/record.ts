// The record of finished games: one format for the terminal's store and for export and import on both front ends.
import { attempt, InputError, locating } from "../game/errors.ts";
import { counted } from "../game/phrases.ts";
import { isOver, type Session } from "./session.ts";
import { fromStored, toStored } from "./stored-game.ts";

export const RECORD_FORMAT = 1;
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
  return `{"format":${RECORD_FORMAT},"games":[\n${sessions.map((session) => JSON.stringify(toStored(session))).join(",\n")}\n]}\n`;
}

/** Reads a record that must be sound throughout, as an import must. */
export function parseRecord(text: string): Session[] {
  const games = gamesIn(text);
  if (!games) throw new InputError('This is not a whole Mastermind record, which is JSON with "format" and "games".');
  return games.map((game, index) => locating(`Game ${index + 1} of the record`, () => finishedGame(game)));
}

/** Reads whatever is sound in a store. Throws only for a newer format. */
export function salvageRecord(text: string): { sessions: Session[]; isDamaged: boolean } {
  const games = gamesIn(text);
  const sessions = soundGames(games ?? text.split("\n").map((line) => parseJson(line.replace(/,\s*$/, ""))));
  return { sessions, isDamaged: sessions.length !== games?.length };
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

function gamesIn(text: string): unknown[] | undefined {
  const record = readVersioned(text);
  return Array.isArray(record?.games) ? record.games : undefined;
}

/** The fields of stored JSON in today's format, or undefined if it is damaged. Throws for a newer format. */
export function readVersioned(text: string): Readonly<Record<string, unknown>> | undefined {
  const fields = (parseJson(text) ?? {}) as Record<string, unknown>;
  // A newer format need not even be one JSON value, so its start is read as text.
  const format =
    typeof fields.format === "number" ? fields.format : Number(/^\W*format\W+(\d+)/.exec(text.slice(0, 100))?.[1]);
  if (format > RECORD_FORMAT) throw new NewerFormatError();
  return fields.format === RECORD_FORMAT ? fields : undefined;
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
  return `${id} ${game.rows.map(({ guess }) => guess.join()).join(" ")}`;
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
