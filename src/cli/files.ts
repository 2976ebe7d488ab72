import { accessSync, constants, createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError, printable } from "../game/errors.ts";
import { encodingOf } from "../game/notation/text-input.ts";
import { inPieces, replaceFile } from "./file-writer.ts";

/** "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return printable(getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
}

/** A file, or stdin for "-", as pieces of text from any Unicode encoding. It stops with `tooLarge` past `limit` bytes. */
export async function* readPieces(
  path: string,
  limit = Number.POSITIVE_INFINITY,
  tooLarge = "",
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  /** A first byte that came alone, which is too little to tell the encoding by. */
  let head = Buffer.alloc(0);
  let size = 0;
  try {
    if (path !== "-" && statSync(path).size > limit) throw new InputError(tooLarge);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 })) {
      size += chunk.length;
      if (size > limit) throw new InputError(tooLarge);
      head = decoder ? chunk : Buffer.concat([head, chunk]);
      if (size < 2) continue;
      decoder ??= new TextDecoder(encodingOf(head));
      yield decoder.decode(head, { stream: true });
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`"${printable(path)}" could not be read: ${causeOf(error)}.`);
  }
  yield decoder ? decoder.decode() : head.toString();
}

export async function readText(path: string, limit: number, tooLarge: string): Promise<string> {
  let text = "";
  for await (const piece of readPieces(path, limit, tooLarge)) text += piece;
  return text;
}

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

/** Writes all of a file or none of it. `parts` may be called more than once. */
export async function writeParts(path: string, parts: () => Iterable<string>): Promise<void> {
  try {
    // Swapping a finished file into place would replace a device or a pipe.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) await writeFile(path, inPieces(parts()));
    else await replaceFile(path, async () => parts());
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Prints a long text without holding all of it, or keeping a signal waiting. */
export async function printParts(parts: Iterable<string>): Promise<void> {
  for await (const piece of inPieces(parts)) await new Promise((resolve) => process.stdout.write(piece, resolve));
}

function unwritable(path: string, error: unknown): InputError {
  return new InputError(`"${printable(path)}" could not be written: ${causeOf(error)}.`);
}
