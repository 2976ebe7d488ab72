// Finished games in IndexedDB, as lines of JSON in a few entries. An entry a game would be several times slower to read.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type IDBPDatabase, openDB } from "idb";
import { InputError } from "../game/errors.ts";
import { groupBy, sum } from "../game/lists.ts";
import {
  LARGEST_IMPORT,
  mayBeAttempt,
  NEWEST_FORMAT,
  newGames,
  parseJson,
  parseRecord,
  soundGames,
} from "../session/record.ts";
import type { Session } from "../session/session.ts";
import { toStored } from "../session/stored-game.ts";

const GAMES = "games";

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  // Older lines are sound as they stand. A new version only keeps an older release from misreading the rest.
  const upgrade = (opened: IDBPDatabase, from: number): void => void (from === 0 && opened.createObjectStore(GAMES));
  const database = await openDB("mastermind", NEWEST_FORMAT, { upgrade }).catch((error: unknown) => {
    throw error instanceof DOMException && error.name === "VersionError"
      ? new InputError({ kind: "newer-format" })
      : error;
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** Only the lines that are wanted are parsed, which is quick however long the record is. */
function gamesIn(entry: unknown, isWanted: (line: string) => boolean): unknown[] {
  return typeof entry === "string"
    ? entry
        .split("\n")
        .filter((line) => line !== "" && isWanted(line))
        .map(parseJson)
    : [entry];
}

/** Adds the games that the record lacks, all or none, and says how many those were. One transaction keeps tabs apart. */
export function addGames(sessions: readonly Session[]): Promise<number> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(GAMES, "readwrite");
    // A game's entry follows from its id, so only that entry can hold it already.
    const adding = [...groupBy(sessions, ({ id }) => id.slice(-1))].map(async ([key, incoming]) => {
      const entry: unknown = (await store.get(key)) ?? "";
      const ids = new Set(incoming.map(({ id }) => id));
      const namesakes = gamesIn(entry, (line) => ids.has(/"id":"([\w-]+)"/.exec(line)?.[1] ?? ""));
      const added = newGames(soundGames(namesakes), incoming);
      if (added.length === 0) return 0;
      const kept = typeof entry === "string" ? entry : JSON.stringify(entry);
      await store.put([kept, ...added.map((session) => JSON.stringify(toStored(session)))].join("\n"), key);
      return added.length;
    });
    const [counts] = await Promise.all([Promise.all(adding), done]);

    return sum(counts);
  });
}

/** Damaged lines are left where they are. */
export async function loadRecord(attemptKey?: string): Promise<{ record: Session[]; damaged: number }> {
  const games = (await withDatabase((database) => database.getAll(GAMES))).flatMap((entry) =>
    gamesIn(entry, (line) => mayBeAttempt(line, attemptKey)),
  );
  const record = soundGames(games);
  return { record, damaged: games.length - record.length };
}

/** Adds the games of an export that the record lacks, and none of them unless all are sound. */
export async function importFile(file: File): Promise<{ added: number; offered: number }> {
  if (file.size > LARGEST_IMPORT) throw new InputError({ kind: "record-too-large" });
  const offered = parseRecord(legacyHookDecode(await file.arrayBuffer()));
  return { added: await addGames(offered), offered: offered.length };
}
