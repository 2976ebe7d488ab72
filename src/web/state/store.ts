// Saved games and settings in localStorage, a key each. The record is in record-db.ts, which loads when it is needed.
import { InputError } from "../../game/errors.ts";
import { NEWEST_FORMAT, NewerFormatError, readVersioned } from "../../session/record.ts";
import type { GameStore } from "../../session/storage/store.ts";

const PREFIX = "mastermind.";
const GAME_PREFIX = `${PREFIX}game.`;
/** The page has one helper, which all its tabs share. */
export const HELPER_KEY = "helper";
export const STORAGE_FAILS = "This browser's storage is full or turned off, so games are not being saved.";

export function storageKeyOf(key: string): string {
  return (key === HELPER_KEY ? PREFIX : GAME_PREFIX) + key;
}

export function storageError(error: unknown): InputError {
  return error instanceof InputError ? error : new InputError(STORAGE_FAILS);
}

function rethrow(error: unknown): never {
  throw storageError(error);
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    return rethrow(error);
  }
}

export const browserStore: GameStore = {
  keys: () =>
    explained(() => Object.keys(localStorage))
      .filter((key) => key.startsWith(GAME_PREFIX))
      .map((key) => key.slice(GAME_PREFIX.length)),
  read: (key) => explained(() => localStorage.getItem(storageKeyOf(key)) ?? undefined),
  // localStorage has no lock, but a player acts in one tab at a time, and this takes far less time than a tap.
  update(key, change) {
    const before = browserStore.read(key);
    const text = change(before);
    if (text === undefined) explained(() => localStorage.removeItem(storageKeyOf(key)));
    else if (text !== before) explained(() => localStorage.setItem(storageKeyOf(key), text));
  },
  setAside(key) {
    const aside = `${PREFIX}damaged.${Date.now()}.${key}`;
    explained(() => localStorage.setItem(aside, browserStore.read(key) ?? ""));
    browserStore.update(key, () => undefined);
    return aside;
  },
  readRecord: (attemptKey) =>
    import("./record-db.ts").then(async ({ loadRecord }) => (await loadRecord(attemptKey)).record).catch(rethrow),
  addToRecord: (sessions) => import("./record-db.ts").then(({ addGames }) => addGames(sessions)).catch(rethrow),
};

/** Undefined if the setting is missing or cannot be read, which only means that its default holds. */
export function readSetting(name: string): Readonly<Record<string, unknown>> | undefined {
  try {
    return readVersioned(localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/** False if storage is full or turned off. A newer release's setting is left as it is. */
export function writeSetting(name: string, fields: object): boolean {
  try {
    readVersioned(localStorage.getItem(PREFIX + name) ?? "");
    localStorage.setItem(PREFIX + name, JSON.stringify({ format: NEWEST_FORMAT, ...fields }));
    return true;
  } catch (error) {
    return error instanceof NewerFormatError;
  }
}
