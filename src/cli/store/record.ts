// The record of finished games: one file, which is only ever replaced whole, so that reading it needs no lock.
import { constants, copyFileSync, readFileSync } from "node:fs";
import { InputError, printable } from "../../game/errors.ts";
import { encodingOf } from "../../game/notation/text-input.ts";
import { counted } from "../../game/phrases.ts";
import { formatRecord, newGames, salvageRecord } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { causeOf } from "../files.ts";
import { printError } from "../terminal/output.ts";
import { asidePath, homePath, makeFolder, unlessMissing } from "./folder.ts";

const RECORD = "record.json";
/** A lock untouched for this long was left by a process that died. Waiting goes on for several times as long. */
const STALE_MS = 10_000;
const RETRIES = { retries: 400, factor: 1.3, minTimeout: 10, maxTimeout: 200, randomize: true };

function readRecord(): ReturnType<typeof salvageRecord> {
  let bytes: Buffer | undefined;
  try {
    bytes = unlessMissing(() => readFileSync(homePath(RECORD)));
  } catch (error) {
    throw new InputError(`The record in ${printable(homePath())} could not be read: ${causeOf(error)}.`);
  }
  return bytes ? salvageRecord(new TextDecoder(encodingOf(bytes)).decode(bytes)) : { sessions: [], isDamaged: false };
}

/** Every finished game. A damaged record is mended on the way. */
export async function loadRecord(): Promise<Session[]> {
  const { sessions, isDamaged } = readRecord();
  if (isDamaged)
    await addGames([]).catch(() =>
      printError(`The record is damaged; ${counted(sessions.length, "game")} could be read.`),
    );
  return sessions;
}

/** Adds the games that the record lacks, and returns how many those were. */
export async function addGames(incoming: readonly Session[]): Promise<number> {
  // These are loaded only when there is something to write.
  const { lock } = await import("proper-lockfile");
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const path = homePath(RECORD);
  makeFolder();
  let isLockLost = false;
  const onCompromised = (): void => {
    isLockLost = true;
  };
  const release = await lock(path, { realpath: false, stale: STALE_MS, retries: RETRIES, onCompromised });
  try {
    const { sessions, isDamaged } = readRecord();
    const added = newGames(sessions, incoming);
    const aside = asidePath(path);
    if (isDamaged) copyFileSync(path, aside, constants.COPYFILE_EXCL);
    if (isDamaged || added.length > 0) await writeFileAtomic(path, formatRecord(sessions.concat(added)));
    if (isDamaged)
      printError(
        `The record was damaged: ${counted(sessions.length, "game")} could be kept, and the old file is now ${printable(aside)}.`,
      );
    // Another writer may then have replaced our file, and adding twice adds nothing.
    return isLockLost ? await addGames(incoming) : added.length;
  } finally {
    await release().catch(() => {});
  }
}
