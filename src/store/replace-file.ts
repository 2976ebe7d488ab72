// Replaces a file whole or not at all. `atomically` and its like take only a whole text, and a strategy's may not fit in memory.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { tolerating } from "./system-errors.ts";
import { inPieces } from "./text-files.ts";

/** Windows refuses a rename while any program has the target open, as a reader or a virus scanner briefly does. */
const BUSY = { codes: ["EPERM", "EACCES", "EBUSY"], tries: 25, ms: 20 };

export async function replaceFile(path: string, parts: Iterable<string>): Promise<void> {
  const target = behindLink(path);
  const temporary = join(dirname(target), `.mastermind-${randomUUID()}.tmp`);
  const remove = (): void => fs.rmSync(temporary, { force: true });
  process.once("exit", remove);
  try {
    fs.writeFileSync(temporary, "", { flag: "wx" });
    for await (const piece of inPieces(parts)) fs.appendFileSync(temporary, piece);
    moveIntoPlace(temporary, target);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** The file behind a link is replaced, and not the link. */
export function behindLink(path: string): string {
  return tolerating(["ENOENT"], () => fs.realpathSync(path)) ?? path;
}

/** A rename asks only the folder for leave, so it would replace a file that its owner has protected. */
export function checkNotReadOnly(stats: fs.Stats | undefined): void {
  if (stats && (stats.mode & 0o222) === 0) throw new Error("it is read-only");
}

/** The target keeps its mode. */
export function moveIntoPlace(temporary: string, target: string): void {
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  checkNotReadOnly(stats);
  const file = fs.openSync(temporary, "r+");
  try {
    // Some file systems have no modes.
    if (stats) tolerating(["EPERM", "ENOTSUP"], () => fs.fchmodSync(file, stats.mode));
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  for (let tries = 1; ; tries++) {
    if (tolerating(tries < BUSY.tries ? BUSY.codes : [], () => fs.renameSync(temporary, target) ?? true)) return;
    sleepSync(BUSY.ms);
  }
}

export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
