// Games in progress, a small file each, so that starting one never reads the record.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { attempt, InputError } from "../../game/errors.ts";
import { RECORD_FORMAT, readVersioned } from "../../session/record.ts";
import { type Session, slotOf } from "../../session/session.ts";
import { fromStored, toStored } from "../../session/stored-game.ts";
import { printError } from "../terminal/output.ts";
import { homePath, makeFolder, setAside } from "./folder.ts";

const FOLDER = "unfinished";

function pathOf(session: Session): string {
  return homePath(FOLDER, `${slotOf(session)}.json`);
}

export function saveUnfinished(session: Session): void {
  makeFolder(FOLDER);
  writeFileAtomic.sync(pathOf(session), `${JSON.stringify({ format: RECORD_FORMAT, game: toStored(session) })}\n`);
}

export function dropUnfinished(session: Session): void {
  rmSync(pathOf(session), { force: true });
}

/** The attempt at this daily that is already under way. */
export function unfinishedDaily(fresh: Session): Session | undefined {
  return existsSync(pathOf(fresh)) ? load(pathOf(fresh)) : undefined;
}

export function latestUnfinished(): Session | undefined {
  const names = existsSync(homePath(FOLDER)) ? readdirSync(homePath(FOLDER)) : [];
  const files = names
    .filter((name) => name.endsWith(".json"))
    .map((name) => homePath(FOLDER, name))
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed);
  for (const { path } of files) {
    const session = load(path);
    if (session) return session;
  }
  return undefined;
}

function load(path: string): Session | undefined {
  const stored = readVersioned(readFileSync(path, "utf8"));
  const session = attempt(() => fromStored(stored?.game));
  if (!(session instanceof InputError)) return session;
  printError(`A saved game was damaged, and is now ${setAside(path)}.`);
  return undefined;
}
