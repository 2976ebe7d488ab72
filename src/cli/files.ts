import { accessSync, constants, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, printable } from "../game/errors.ts";
import { replaceFile } from "../store/replace-file.ts";
import { causeOf } from "../store/system-errors.ts";
import { inPieces } from "../store/text-files.ts";
import { words } from "../words/index.ts";

/** Refuses a path that cannot be written, before the work whose result would go there. */
export function checkWritable(path: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (path === "" || stats?.isDirectory()) throw new Error("it is not a file's name");
    accessSync(stats?.isFile() === false ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes all of a file or none of it. */
export async function writeParts(path: string, parts: Iterable<string>): Promise<void> {
  try {
    // Swapping a finished file into place would replace a device or a pipe.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) await writeFile(path, inPieces(parts));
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
