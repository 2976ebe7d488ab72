import { constants, copyFileSync, readFileSync } from "node:fs";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { encodingOf } from "../../game/encoding.ts";
import { InputError, printable } from "../../game/errors.ts";
import { counted } from "../../game/phrases.ts";
import { formatRecord, newGames, salvageRecord } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { causeOf } from "../files.ts";
import { complain } from "../terminal/output.ts";
import { asidePath, homePath, makeFolder } from "./folder.ts";

const RECORD = "record.json";
/** A lock untouched for this long was left by a process that died. Waiting goes on for several times as long. */
const STALE_MS = 10_000;
const RETRIES = { retries: 400, factor: 1.3, minTimeout: 10, maxTimeout: 200, randomize: true };

function read(): ReturnType<typeof salvageRecord> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(homePath(RECORD));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return { sessions: [], isDamaged: false };
    throw new InputError(`The record in ${printable(homePath())} could not be read: ${causeOf(error)}.`);
  }
  return salvageRecord(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** Every finished game. Reading takes no lock, since the file is only ever replaced whole. */
export async function loadRecord(): Promise<Session[]> {
  const { sessions, isDamaged } = read();
  if (isDamaged)
    await addGames([]).catch(() =>
      complain(`The record is damaged; ${counted(sessions.length, "game")} could be read.`),
    );
  return sessions;
}

/** Adds the games that the record lacks. Returns the whole record, and how many those were. */
export async function addGames(incoming: readonly Session[]): Promise<{ record: Session[]; added: number }> {
  const path = homePath(RECORD);
  makeFolder();
  let isLockLost = false;
  const onCompromised = (): void => {
    isLockLost = true;
  };
  const release = await lock(path, { realpath: false, stale: STALE_MS, retries: RETRIES, onCompromised });
  try {
    const { sessions, isDamaged } = read();
    const added = newGames(sessions, incoming);
    const record = sessions.concat(added);
    const aside = asidePath(path);
    if (isDamaged) copyFileSync(path, aside, constants.COPYFILE_EXCL);
    if (isDamaged || added.length > 0) await writeFileAtomic(path, formatRecord(record));
    if (isDamaged)
      complain(
        `The record was damaged: ${counted(sessions.length, "game")} could be kept, and the old file is now ${printable(aside)}.`,
      );
    // Another writer may then have replaced our file, and adding twice adds nothing.
    return isLockLost ? await addGames(incoming) : { record, added: added.length };
  } finally {
    await release().catch(() => {});
  }
}
