// Games in progress, a small file each, so that starting one never reads the record.
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { printable } from "../../game/errors.ts";
import { entryOf } from "../../session/record.ts";
import type { GameStore } from "../../session/storage/store.ts";
import { tolerating, updateFileSync } from "../file-writer.ts";
import { asidePath, homePath, makeFolder, storeError } from "./folder.ts";

const FOLDER = "unfinished";
const EXTENSION = ".json";
const LOCK = ".lock";

export const fileStore: GameStore = {
  keys: () =>
    explained(() => tolerating(["ENOENT"], () => readdirSync(homePath(FOLDER))) ?? [])
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length)),
  read: (key) => explained(() => tolerating(["ENOENT"], () => readFileSync(pathOf(key), "utf8"))),
  update: (key, change) =>
    explained(() => {
      makeFolder(FOLDER);
      updateFileSync(pathOf(key), homePath(FOLDER, LOCK), change);
    }),
  setAside: (key) =>
    explained(() => {
      const aside = asidePath(pathOf(key));
      renameSync(pathOf(key), aside);
      return printable(aside);
    }),
  readRecord: async () => (await import("./record.ts")).loadRecord(),
  addToRecord: async (sessions) => (await import("./record.ts")).addEntries(sessions.map(entryOf)),
};

function pathOf(key: string): string {
  return homePath(FOLDER, key + EXTENSION);
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw storeError(error);
  }
}
