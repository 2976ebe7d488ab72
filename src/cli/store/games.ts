// Games in progress, a small file each, so that starting one never reads the record.
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError, printable } from "../../game/errors.ts";
import type { GameStore } from "../../session/storage/store.ts";
import { causeOf } from "../files.ts";
import { asidePath, homePath, makeFolder, unlessMissing } from "./folder.ts";

const FOLDER = "unfinished";
const EXTENSION = ".json";
/** A save takes milliseconds, so a lock this old was left by a process that died. */
const STALE_MS = 2000;
const RETRY_MS = 10;
const MOST_RETRIES = 500;

// A save may come as the process exits, where `import()` would be too late, and the greeting must not wait for these.
const load = createRequire(import.meta.url);

export const fileStore: GameStore = {
  keys: () =>
    explained(() => unlessMissing(() => readdirSync(homePath(FOLDER))) ?? [])
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length)),
  read: (key) => explained(() => unlessMissing(() => readFileSync(pathOf(key), "utf8"))),
  update: (key, change) =>
    explained(() => {
      makeFolder(FOLDER);
      const release = lock(pathOf(key));
      try {
        const before = fileStore.read(key);
        const text = change(before);
        if (text === undefined) rmSync(pathOf(key), { force: true });
        else if (text !== before)
          (load("write-file-atomic") as typeof import("write-file-atomic")).sync(pathOf(key), text);
      } finally {
        release();
      }
    }),
  setAside: (key) =>
    explained(() => {
      const aside = asidePath(pathOf(key));
      renameSync(pathOf(key), aside);
      return printable(aside);
    }),
  readRecord: async () => (await import("./record.ts")).loadRecord(),
  addToRecord: async (sessions) =>
    (await import("./record.ts")).addGames(sessions).catch((error: unknown) => {
      throw storeError(error);
    }),
};

function pathOf(key: string): string {
  return homePath(FOLDER, key + EXTENSION);
}

function lock(path: string): () => void {
  const { lockSync } = load("proper-lockfile") as typeof import("proper-lockfile");
  for (let retries = 0; ; retries++) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || retries === MOST_RETRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw storeError(error);
  }
}

function storeError(error: unknown): InputError {
  return error instanceof InputError
    ? error
    : new InputError(`Games cannot be saved in ${printable(homePath())}: ${causeOf(error)}.`);
}
