import { constants, copyFileSync } from "node:fs";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { printable } from "../../game/errors.ts";
import { counted } from "../../game/phrases.ts";
import { formatRecord, newGames } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { printError } from "../terminal/output.ts";
import { asidePath, homePath, makeFolder, RECORD } from "./folder.ts";
import { readRecord } from "./record-reader.ts";

/** A lock untouched for this long was left by a process that died. Waiting goes on for several times as long. */
const STALE_MS = 10_000;
const RETRIES = { retries: 400, factor: 1.3, minTimeout: 10, maxTimeout: 200, randomize: true };

/** Adds the games that the record lacks. Returns the whole record, and how many those were. */
export async function writeGames(incoming: readonly Session[]): Promise<{ record: Session[]; added: number }> {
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
    const record = sessions.concat(added);
    const aside = asidePath(path);
    if (isDamaged) copyFileSync(path, aside, constants.COPYFILE_EXCL);
    if (isDamaged || added.length > 0) await writeFileAtomic(path, formatRecord(record));
    if (isDamaged)
      printError(
        `The record was damaged: ${counted(sessions.length, "game")} could be kept, and the old file is now ${printable(aside)}.`,
      );
    // Another writer may then have replaced our file, and adding twice adds nothing.
    return isLockLost ? await writeGames(incoming) : { record, added: added.length };
  } finally {
    await release().catch(() => {});
  }
}
