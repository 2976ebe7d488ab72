// The record of finished games: a line of JSON each, in files that are only ever appended to. So a writer needs no lock
// and reads nothing, and a crash can only tear the last line. A game may stand twice, and is read once.

import * as fs from "node:fs";
import { join } from "node:path";
import { attempt, InputError, locating } from "../game/errors.ts";
import type { Refusal } from "../game/refusals.ts";
import { checkFormat, finishedGame, keyOf, LARGEST_IMPORT, mayBeAttempt, parseJson } from "../session/record.ts";
import type { Session } from "../session/session.ts";
import { formatOf, toStored } from "../session/stored-game.ts";
import { causeOf } from "./system-errors.ts";
import { inPieces, linesIn, readPieces } from "./text-files.ts";

/** Releases 1 and 2 kept an export in `old`. Its games are copied to `migrated`, which is read first as they are older. */
const FILES = { old: "record.json", migrated: "migrated.jsonl", record: "record.jsonl" };
/** Every game's line starts like this, and nothing inside one does. */
const LINE_START = '{"format":';

/** All that is needed of a game to add it, in a fraction of a session's memory. */
interface Entry {
  readonly key: string;
  readonly line: string;
}

export class RecordFile {
  constructor(
    private readonly folder: string,
    private readonly warn: (damage: Refusal) => void,
  ) {}

  /** With an `attemptKey`, it may leave out the games that are no attempt at that daily or challenge. */
  async read(attemptKey?: string): Promise<Session[]> {
    const sessions: Session[] = [];
    await this.visit((session) => sessions.push(session), attemptKey);
    return sessions;
  }

  add(sessions: readonly Session[]): Promise<void> {
    return this.append(FILES.record, sessions.map(lineOf));
  }

  /** Adds the games of an export that the record lacks, and none of them unless all are sound. */
  async import(path: string): Promise<{ added: number; offered: number }> {
    const { readExport } = await import("./export-reader.ts");
    const { games, isWhole } = await readExport(
      readPieces(path, LARGEST_IMPORT, { kind: "record-too-large" }),
      entryOf,
    );
    if (!isWhole) throw new InputError({ kind: "not-a-record" });
    const entries = games.map((game, index) =>
      locating({ kind: "recorded-game", number: index + 1 }, () => {
        if (game instanceof InputError) throw game;
        return game;
      }),
    );
    const keys = await this.visit(() => {});
    const lines = entries.filter(({ key }) => !keys.has(key) && keys.add(key)).map(({ line }) => line);
    await this.append(FILES.record, lines);
    return { added: lines.length, offered: entries.length };
  }

  /** Passes each game to `take` once, and returns their keys. */
  private async visit(take: (session: Session) => void, attemptKey?: string): Promise<Set<string>> {
    const keys = new Set<string>();
    const isNew = (session: Session): boolean => {
      const isFirst = keys.size < keys.add(keyOf(session)).size;
      if (isFirst) take(session);
      return isFirst;
    };
    const damaged: string[] = [];
    const oldSize = this.sizeOf(FILES.old);
    // This line ends a migration. Without it the migration was cut short, or an old release has played since.
    const lastLine = JSON.stringify({ migrated: oldSize });
    let isMigrated = oldSize === undefined;
    const readLines = async (name: string, only?: string): Promise<void> => {
      if (this.sizeOf(name) === undefined) return;
      for await (const lines of linesIn(readPieces(join(this.folder, name))))
        for (const line of lines) {
          if (line.startsWith('{"migrated"')) isMigrated ||= line.trim() === lastLine;
          else if (mayBeAttempt(line, only)) damaged.push(...readLine(line, isNew));
        }
    };
    await readLines(FILES.migrated, attemptKey);
    // To know which games are still to be copied, all are needed.
    if (!isMigrated && attemptKey !== undefined) await readLines(FILES.migrated);
    if (!isMigrated) await this.migrate(isNew, lastLine);
    await readLines(FILES.record, attemptKey);
    this.reportDamage(damaged, keys);
    return keys;
  }

  /** The old file is never changed, so a migration that fails, is killed or runs twice at once loses nothing. */
  private async migrate(isNew: (session: Session) => boolean, lastLine: string): Promise<void> {
    const path = join(this.folder, FILES.old);
    const lines: string[] = [];
    const keep = (session: Session): void => void (isNew(session) && lines.push(lineOf(session)));
    const { readExport } = await import("./export-reader.ts");
    const { games, isWhole } = await readExport(readPieces(path), keep);
    // Those releases wrote a game to each line, so the ones after any damage can be read too.
    if (!isWhole)
      for await (const some of linesIn(readPieces(path)))
        for (const line of some) readLine(line.replace(/,\s*$/, ""), keep);
    if (!isWhole || games.some((game) => game instanceof InputError))
      this.warn({ kind: "old-record-damaged", path, games: lines.length });
    // A store that cannot be written is read like this each time.
    await this.append(FILES.migrated, [...lines, lastLine]).catch(() => {});
  }

  /** A line that was torn is no loss once its game has been added again, as it is from its save. */
  private reportDamage(damaged: readonly string[], keys: ReadonlySet<string>): void {
    if (damaged.length === 0) return;
    const ids = new Set([...keys].map((key) => key.slice(0, key.indexOf(" "))));
    const isLost = (line: string): boolean => {
      const id = /"id":"([\w-]+)"/.exec(line)?.[1];
      return id === undefined ? !line.startsWith(LINE_START.slice(0, line.length)) : !ids.has(id);
    };
    const lost = damaged.filter(isLost).length;
    if (lost > 0) this.warn({ kind: "lines-damaged", path: this.folder, lines: lost });
  }

  private sizeOf(name: string): number | undefined {
    try {
      return fs.statSync(join(this.folder, name), { throwIfNoEntry: false })?.size;
    } catch (error) {
      throw new InputError({ kind: "record-unreadable", path: this.folder, cause: causeOf(error) });
    }
  }

  /** Each write holds whole lines, and the system keeps the appends of several writers apart. */
  private async append(name: string, lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    let file: number | undefined;
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      file = fs.openSync(join(this.folder, name), "a+");
      for await (const piece of inPieces(lines.map((line) => `${line}\n`)))
        fs.writeFileSync(file, (isTorn(file) ? "\n" : "") + piece);
      fs.fsyncSync(file);
    } catch (error) {
      throw unsaved(this.folder, error);
    } finally {
      if (file !== undefined) fs.closeSync(file);
    }
  }
}

export function unsaved(folder: string, error: unknown): InputError {
  return error instanceof InputError
    ? error
    : new InputError({ kind: "folder-unwritable", path: folder, cause: causeOf(error) });
}

function lineOf(session: Session): string {
  return JSON.stringify({ format: formatOf(session), ...toStored(session) });
}

function entryOf(session: Session): Entry {
  return { key: keyOf(session), line: lineOf(session) };
}

/** Passes on a line's game, and returns what is damaged. A game may follow a torn one with no line break between. */
function readLine(line: string, take: (session: Session) => unknown): string[] {
  const value = parseJson(line);
  const next = value === undefined ? line.indexOf(LINE_START, 1) : -1;
  if (next > 0) return line.split(/(?=\{"format":)/).flatMap((part) => readLine(part, take));
  checkFormat(value);
  const session = attempt(() => finishedGame(value));
  if (session instanceof InputError) return line.trim() === "" ? [] : [line];
  take(session);
  return [];
}

function isTorn(file: number): boolean {
  const { size } = fs.fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== "\n";
}
