import { accessSync, type BigIntStats, constants, fstatSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, printable } from "../game/errors.ts";
import { checkNotReadOnly, replaceFile } from "../store/replace-file.ts";
import { causeOf, tolerating } from "../store/system-errors.ts";
import { inPieces } from "../store/text-files.ts";
import { words } from "../words/index.ts";

/** "-" for another name of stdout, such as /dev/stdout, since the shell may have opened that file to append to it. */
export function outputPath(path: string): string {
  const [file, stdout] = [attemptStat(path), fstatSync(1, { bigint: true })];
  return file && file.ino !== 0n && file.ino === stdout.ino && file.dev === stdout.dev ? "-" : path;
}

function attemptStat(path: string): BigIntStats | undefined {
  return tolerating(["ENOENT", "ENOTDIR", "EACCES", "ELOOP", "ENAMETOOLONG"], () => statSync(path, { bigint: true }));
}

/** A device, a pipe, or a file that is open already. Swapping a finished file into its place would lose it. */
function isStream(path: string): boolean {
  return /^\/(dev\/(fd\/|std)|proc\/)/.test(path) || attemptStat(path)?.isFile() === false;
}

/** Refuses a path that cannot be written, before the work whose result would go there. */
export function checkWritable(path: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (path === "" || stats?.isDirectory()) throw new Error("it is not a file's name");
    checkNotReadOnly(stats);
    accessSync(isStream(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes all of a file or none of it. */
export async function writeParts(path: string, parts: Iterable<string>): Promise<void> {
  try {
    if (isStream(path)) await writeFile(path, inPieces(parts), { flag: "a" });
    else await replaceFile(path, parts);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Prints a long text without holding all of it, or keeping a signal waiting. */
export async function printParts(parts: Iterable<string>): Promise<void> {
  for await (const piece of inPieces(parts)) await new Promise((resolve) => process.stdout.write(piece, resolve));
}

function unwritable(path: string, error: unknown): InputError {
  return new InputError(words.terminal.io.notWritten(printable(path), causeOf(error)));
}
