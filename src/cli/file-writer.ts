// Replaces a file whole or not at all, one writer at a time.
//
// A writer makes its temporary file in a lock folder, named by its process id, and has the lock while that is the only
// file there. It then reads, writes, and renames its file into place. To break a lock is to delete the holder's file, so
// a writer that was only suspended fails at its rename and starts again: it can never overwrite newer data. Lock
// libraries judge by a lock's age alone and have no such fence, which is why none is used.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "../game/errors.ts";
import { printError } from "./terminal/output.ts";

/** The writer that was in the way has already gone. */
const UNKNOWN_HOLDER = 0;
const RETRY_MS = 20;
/** Windows refuses a rename while any program has the target open, as a reader or a virus scanner briefly does. */
const RENAME_TRIES = 25;
const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
/** Text is written in pieces of about this size, between which a signal can be heard. */
const PIECE_LENGTH = 2 ** 20;

const unreleased = new Set<FileWriter>();
process.on("exit", () => {
  for (const writer of unreleased) writer.release();
});

class FileWriter {
  private readonly name = `${process.pid}-${randomUUID()}`;
  private file: number | undefined;
  /** For each other writer, the last sign of life seen, and when. */
  private readonly seen = new Map<string, { sign: number | undefined; at: number }>();

  constructor(
    private readonly lock: string,
    /** How long a live writer may show no sign of life before its lock is broken. */
    private readonly patienceMs: number,
  ) {}

  /** Takes the lock, or else returns the id of a process to wait for. */
  tryLock(): number | undefined {
    const holder = this.others().find((name) => !this.breakIfStale(name));
    if (holder) return Number.parseInt(holder, 10);
    unreleased.add(this);
    tolerating(["EEXIST"], () => fs.mkdirSync(this.lock));
    // The last writer may be removing the folder just now, and another may be taking the lock just now.
    this.file = tolerating(["ENOENT"], () => fs.openSync(join(this.lock, this.name), "wx"));
    const [rival] = this.others();
    if (this.file !== undefined && !rival) return undefined;
    this.release();
    return rival ? Number.parseInt(rival, 10) : UNKNOWN_HOLDER;
  }

  write(text: string): void {
    if (this.file !== undefined) fs.writeFileSync(this.file, text);
  }

  showLife(): void {
    if (this.file !== undefined) fs.futimesSync(this.file, new Date(), new Date());
  }

  holdsLock(): boolean {
    return fs.existsSync(join(this.lock, this.name));
  }

  /** Puts what was written in the target's place. False if the lock was broken meanwhile. */
  commit(target: string): boolean {
    const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
    if (this.file === undefined) return false;
    // Some file systems have no modes.
    if (mode !== undefined) tolerating(["EPERM", "ENOTSUP"], () => fs.fchmodSync(this.file ?? 0, mode));
    fs.fsyncSync(this.file);
    this.close();
    for (let tries = 1; this.holdsLock(); tries++) {
      const codes = tries < RENAME_TRIES ? ["ENOENT", ...BUSY_CODES] : [];
      if (tolerating(codes, () => fs.renameSync(join(this.lock, this.name), target) ?? true)) return true;
      sleepSync(RETRY_MS);
    }
    return false;
  }

  release(): void {
    unreleased.delete(this);
    try {
      this.close();
      fs.rmSync(join(this.lock, this.name), { force: true });
      fs.rmdirSync(this.lock);
    } catch {
      // The folder is another writer's by now, or the next writer will clear it.
    }
  }

  private close(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) fs.closeSync(file);
  }

  private others(): string[] {
    return (tolerating(["ENOENT"], () => fs.readdirSync(this.lock)) ?? []).filter((name) => name !== this.name);
  }

  /** Dates are only compared with each other, so a wrong clock cannot make a lock last. */
  private breakIfStale(name: string): boolean {
    const path = join(this.lock, name);
    const sign = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    const last = this.seen.get(name);
    const at = last && last.sign === sign ? last.at : performance.now();
    this.seen.set(name, { sign, at });
    if (isAlive(Number.parseInt(name, 10)) && performance.now() - at < this.patienceMs) return false;
    fs.rmSync(path, { force: true, recursive: true });
    return true;
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** What `work` gives, or undefined if it fails with one of these codes. */
export function tolerating<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** A small file takes milliseconds to write, and the wait for it blocks, so it is short. */
const SMALL_PATIENCE_MS = 400;
const PATIENCE_MS = 5000;
const NOTICEABLE_MS = 1000;

/** Replaces a small file's text with what `change` makes of it, where undefined is no file. It may call `change` again. */
export function updateFileSync(
  path: string,
  lock: string,
  change: (text: string | undefined) => string | undefined,
): void {
  for (;;) {
    const writer = new FileWriter(lock, SMALL_PATIENCE_MS);
    try {
      while (writer.tryLock() !== undefined) sleepSync(Math.random() * RETRY_MS);
      const before = tolerating(["ENOENT"], () => fs.readFileSync(path, "utf8"));
      const text = change(before);
      if (text === before) return;
      if (text !== undefined) writer.write(text);
      else if (writer.holdsLock()) fs.rmSync(path, { force: true });
      if (text === undefined ? writer.holdsLock() : writer.commit(path)) return;
    } finally {
      writer.release();
    }
  }
}

/**
 * Replaces a file with the text that `produce` gives, in any number of parts, or leaves it for undefined. `produce` runs
 * under the lock, and again if that is broken.
 */
export async function replaceFile(path: string, produce: () => Promise<Iterable<string> | undefined>): Promise<void> {
  // The file behind a link is replaced, not the link.
  const target = tolerating(["ENOENT"], () => fs.realpathSync(path)) ?? path;
  for (;;) {
    const writer = new FileWriter(`${target}.lock`, PATIENCE_MS);
    const heartbeat = setInterval(() => tolerating(["EPERM"], () => writer.showLife()), NOTICEABLE_MS);
    try {
      await waitForLock(writer, target);
      const parts = await produce();
      if (!parts) return;
      for await (const piece of inPieces(parts)) writer.write(piece);
      if (writer.commit(target)) return;
    } finally {
      clearInterval(heartbeat);
      writer.release();
    }
  }
}

async function waitForLock(writer: FileWriter, target: string): Promise<void> {
  let sayAt = performance.now() + NOTICEABLE_MS;
  for (let pid = writer.tryLock(); pid !== undefined; pid = writer.tryLock()) {
    if (performance.now() > sayAt && pid !== UNKNOWN_HOLDER) {
      printError(`Waiting for process ${pid}, which is writing ${printable(target)}.`);
      sayAt = Number.POSITIVE_INFINITY;
    }
    await sleep(Math.random() * 2 * RETRY_MS);
  }
}

/** Joins small parts into pieces, and lets the event loop turn between them. */
export async function* inPieces(parts: Iterable<string>): AsyncGenerator<string> {
  let piece = "";
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
    await new Promise(setImmediate);
  }
  yield piece;
}
