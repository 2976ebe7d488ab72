// The record of finished games: one file, which is only ever replaced whole, so that reading it needs no lock.
import { constants, copyFileSync, statSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
import { InputError, printable } from "../../game/errors.ts";
import { counted } from "../../game/phrases.ts";
import type { RecordEntry } from "../../session/record.ts";
import { entryOf, LARGEST_IMPORT, recordParts, TOO_LARGE_IMPORT } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { RecordReader } from "../../session/storage/record-reader.ts";
import { replaceFile } from "../file-writer.ts";
import { causeOf, readPieces } from "../files.ts";
import { printError } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { asidePath, homePath, makeFolder, storeError } from "./folder.ts";

const RECORD = "record.json";
const FULL_HEAP = 0.95;
/** The part of V8's limit that is kept for new objects. */
const YOUNG_HEAP = 48 * 2 ** 20;

async function readAll<T extends object>(
  pieces: AsyncIterable<string>,
  reader: RecordReader<T>,
): Promise<RecordReader<T>> {
  for await (const piece of pieces) {
    reader.push(piece);
    // A full heap on this thread cannot be caught, so it is seen coming.
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    if (used > FULL_HEAP * (limit - YOUNG_HEAP))
      throw new InputError("There is not enough memory for a record this large.");
  }
  return reader;
}

async function readRecord<T extends object>(
  keep: (session: Session) => T,
): Promise<{ games: T[]; isDamaged: boolean }> {
  const path = homePath(RECORD);
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return { games: [], isDamaged: false };
  } catch (error) {
    throw new InputError(`The record in ${printable(homePath())} could not be read: ${causeOf(error)}.`);
  }
  return (await readAll(readPieces(path), new RecordReader(keep))).salvage();
}

/** Every finished game. A damaged record is repaired on the way. */
export async function loadRecord(): Promise<Session[]> {
  const { games, isDamaged } = await withProgress("Reading the record", () => readRecord((session) => session));
  if (isDamaged)
    await addEntries([]).catch(() =>
      printError(`The record is damaged; ${counted(games.length, "game")} could be read.`),
    );
  return games;
}

/** Adds a file's games, all or none. */
export async function importFile(path: string): Promise<{ added: number; offered: number }> {
  const pieces = readPieces(path, LARGEST_IMPORT, TOO_LARGE_IMPORT);
  const entries = await withProgress("Checking the games", async () =>
    (await readAll(pieces, new RecordReader(entryOf))).whole(),
  );
  return { added: await addEntries(entries), offered: entries.length };
}

/** Adds the games that the record lacks, and returns how many those were. */
export async function addEntries(incoming: readonly RecordEntry[]): Promise<number> {
  const path = homePath(RECORD);
  let added: RecordEntry[] = [];
  let damage = "";
  const produce = async (): Promise<Iterable<string> | undefined> => {
    const { games, isDamaged } = await readRecord(entryOf);
    const keys = new Set(games.map(({ key }) => key));
    added = incoming.filter(({ key }) => !keys.has(key) && keys.add(key));
    if (isDamaged) {
      const aside = asidePath(path);
      copyFileSync(path, aside, constants.COPYFILE_EXCL);
      damage = `The record was damaged: ${counted(games.length, "game")} could be kept, and the old file is now ${printable(aside)}.`;
    }
    return isDamaged || added.length > 0 ? recordParts(games.concat(added)) : undefined;
  };
  try {
    makeFolder();
    await withProgress("Writing the record", () => replaceFile(path, produce));
  } catch (error) {
    throw storeError(error);
  }
  if (damage) printError(damage);
  return added.length;
}
