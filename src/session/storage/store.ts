import type { Revisioned } from "../flow/state.ts";
import { newGames } from "../record.ts";
import type { Session } from "../session.ts";
import { revisionOf } from "./saved-format.ts";
/**
 * Where games are kept. Saved games are small texts, read and written at once so that a page or a program that is
 * closing can still save. A method that fails throws, with an InputError if it has a reason for the player.
 */
export interface GameStore {
  keys(): string[];
  read(key: string): string | undefined;
  /** Replaces a key's text with what `change` makes of it, with no other writer in between. Undefined is no text. */
  update(key: string, change: (text: string | undefined) => string | undefined): void;
  /** Moves damaged text to where nothing writes over it, and returns the name of that place. */
  setAside(key: string): string;
  /** With an `attemptKey`, it may leave out the games that are no attempt at that daily or challenge. */
  readRecord(attemptKey?: string): Promise<readonly Session[]>;
  /** A game that is added twice must be read once. */
  addToRecord(sessions: readonly Session[]): Promise<unknown>;
}

/** A store that lasts as long as the program. */
export function memoryStore(): GameStore {
  const texts = new Map<string, string>();
  const record: Session[] = [];
  return {
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key),
    update(key, change) {
      const text = change(texts.get(key));
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
    },
    setAside(key) {
      texts.delete(key);
      return "memory";
    },
    readRecord: async () => [...record],
    addToRecord: async (sessions) => record.push(...newGames(record, sessions)),
  };
}

/** Compare and swap: writes, or removes for undefined, only if the store still has this revision. */
export function replaceRevision(store: GameStore, { key, revision }: Revisioned, text: string | undefined): boolean {
  let isCurrent = false;
  store.update(key, (stored) => {
    isCurrent = revisionOf(stored) === revision;
    return isCurrent ? text : stored;
  });
  return isCurrent;
}
