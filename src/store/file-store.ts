import { mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { InputError, printable } from "../game/errors.ts";
import type { Refusal } from "../game/refusals.ts";
import type { GameStore } from "../session/storage/store.ts";
import { RecordFile, unsaved } from "./record-file.ts";
import { tolerating } from "./system-errors.ts";
import { updateFile } from "./update-file.ts";

const EXTENSION = ".json";

export function homeFolder(): string {
  return process.env.MASTERMIND_HOME || envPaths("mastermind", { suffix: "" }).data;
}

/**
 * Games in a folder, which any number of processes may share. Each game in progress is a small file of its own.
 * `warn` hears of damage in the record, which stops nothing.
 */
export function storeIn(folder: string, warn: (damage: Refusal) => void): GameStore {
  const saves = join(folder, "unfinished");
  const record = new RecordFile(folder, warn);
  const pathOf = (key: string): string => {
    if (/[/\\]/.test(key)) throw new InputError({ kind: "key-with-slash" });
    return join(saves, key + EXTENSION);
  };
  const explained = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw unsaved(folder, error);
    }
  };
  return {
    keys: () =>
      explained(() => tolerating(["ENOENT"], () => readdirSync(saves)) ?? [])
        // macOS writes a "._" file beside each on some disks.
        .filter((name) => name.endsWith(EXTENSION) && !name.startsWith("."))
        .map((name) => name.slice(0, -EXTENSION.length)),
    read: (key) => explained(() => tolerating(["ENOENT"], () => readFileSync(pathOf(key), "utf8"))),
    update: (key, change) =>
      explained(() => {
        mkdirSync(saves, { recursive: true });
        updateFile(pathOf(key), join(saves, ".lock"), change);
      }),
    setAside: (key) =>
      explained(() => {
        const aside = `${pathOf(key)}.damaged-${Date.now()}-${process.pid}`;
        renameSync(pathOf(key), aside);
        return printable(aside);
      }),
    readRecord: (attemptKey) => record.read(attemptKey),
    addToRecord: (sessions) => record.add(sessions),
  };
}
