import { accessSync, constants, createReadStream, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError, printable } from "../game/errors.ts";
import { encodingOf } from "../game/notation/text-input.ts";

/** "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return printable(getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
}

/** Reads a file, or stdin for "-", in any Unicode encoding. It stops with `tooLarge` as soon as it passes `limit` bytes. */
export async function readText(path: string, limit: number, tooLarge: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-" && statSync(path).size > limit) throw new InputError(tooLarge);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > limit) throw new InputError(tooLarge);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`"${printable(path)}" could not be read: ${causeOf(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Refuses a path that cannot be written, before the work whose result would go there. */
export function checkWritable(path: string): void {
  try {
    if (path === "" || statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Error("it is not a file's name");
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes all of a file or none of it. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    // Swapping a finished file into place would replace a device or a pipe.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else await (await import("write-file-atomic")).default(path, text);
  } catch (error) {
    throw unwritable(path, error);
  }
}

function unwritable(path: string, error: unknown): InputError {
  return new InputError(`"${printable(path)}" could not be written: ${causeOf(error)}.`);
}
