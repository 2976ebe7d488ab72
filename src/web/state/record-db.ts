// Finished games in IndexedDB, an entry each, so that adding one never rewrites another.
import { type IDBPDatabase, openDB } from "idb";
import { counted } from "../../game/phrases.ts";
import { keyOf, NewerFormatError, RECORD_FORMAT, soundGames } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { toStored } from "../../session/stored-game.ts";

const GAMES = "games";

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const upgrade = (created: IDBPDatabase): void => void created.createObjectStore(GAMES);
  const database = await openDB("mastermind", RECORD_FORMAT, { upgrade }).catch((error: unknown) => {
    throw error instanceof DOMException && error.name === "VersionError" ? new NewerFormatError() : error;
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** Adds the games that the record lacks, all or none, and says how many those were. */
export function addGames(sessions: readonly Session[]): Promise<number> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(GAMES, "readwrite");
    const unique = [...new Map(sessions.map((session) => [keyOf(session), session]))];
    const adding = unique.map(
      async ([key, session]) => (await store.count(key)) === 0 && store.add(toStored(session), key),
    );
    const [results] = await Promise.all([Promise.all(adding), done]);
    return results.filter(Boolean).length;
  });
}

/** Damaged entries are left where they are. */
export async function loadRecord(): Promise<{ record: Session[]; warning: string }> {
  const entries = await withDatabase((database) => database.getAll(GAMES));
  const record = soundGames(entries);
  const damaged = entries.length - record.length;
  return {
    record,
    warning:
      damaged > 0
        ? `${counted(damaged, "stored game is", "stored games are")} damaged and set aside; the rest are shown.`
        : "",
  };
}
