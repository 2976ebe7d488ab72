// Saved games and settings in localStorage, a key each. The record is in record-db.ts, which loads when it is needed.

import * as v from "valibot";
import { InputError } from "../game/errors.ts";
import type { RuleOptions } from "../game/rules.ts";
import { dailyKey } from "../session/first-attempts.ts";
import { isNewerFormat, NEWEST_FORMAT, readVersioned } from "../session/record.ts";
import type { Session } from "../session/session.ts";
import type { GameStore } from "../session/storage/store.ts";
import { storedRules } from "../session/stored-game.ts";

const PREFIX = "mastermind.";
const GAME_PREFIX = `${PREFIX}game.`;
/** The page has one helper for a physical board, which all its tabs share. */
export const HELPER_KEY = "helper";

/** Riddles have a helper of their own, so that solving one leaves a physical board as it is. */
export const RIDDLE_KEY = "helper-riddle";

export function storageKeyOf(key: string): string {
  return (key === HELPER_KEY ? PREFIX : GAME_PREFIX) + key;
}

export function storageError(error: unknown): InputError {
  return error instanceof InputError ? error : new InputError({ kind: "browser-storage-failed" });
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
    return isNewerFormat(error);
  }
}

/** The game that was in front last, and its rules, for when it is gone. */
export function readLatest(): { key: string; rules: RuleOptions } | undefined {
  const { slot, rules } = readSetting("latest") ?? {};
  return typeof slot === "string" ? { key: slot, rules: v.is(storedRules, rules) ? rules : {} } : undefined;
}

/** Until a game is finished there is no database, and its code need not be fetched. */
export async function dailiesOn(date: string): Promise<readonly Session[]> {
  if ((await (indexedDB as Partial<IDBFactory>).databases?.())?.length === 0) return [];
  return browserStore.readRecord(dailyKey(date));
}
