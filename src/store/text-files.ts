// Long texts go in pieces, so that none is held twice and a signal can be heard between them.

import { createReadStream, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../game/errors.ts";
import type { Refusal } from "../game/refusals.ts";
import { causeOf } from "./system-errors.ts";

const PIECE_LENGTH = 2 ** 20;

/** A file, or stdin for "-", as pieces of text in the encoding that its byte order mark names. It stops with `tooLarge` past `limit` bytes. */
export async function* readPieces(
  path: string,
  limit = Number.POSITIVE_INFINITY,
  tooLarge: string | Refusal = "",
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  /** A first byte that came alone, which is too little to tell the encoding by. */
  let head = Buffer.alloc(0);
  let size = 0;
  try {
    if (path !== "-" && statSync(path).size > limit) throw new InputError(tooLarge);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: PIECE_LENGTH })) {
      size += chunk.length;
      if (size > limit) throw new InputError(tooLarge);
      head = decoder ? chunk : Buffer.concat([head, chunk]);
      if (size < 2) continue;
      decoder ??= new TextDecoder(getBOMEncoding(head) ?? "utf-8");
      yield decoder.decode(head, { stream: true });
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError({ kind: "file-unreadable", path, cause: causeOf(error) });
  }
  yield decoder ? decoder.decode() : head.toString();
}

export async function readText(path: string, limit: number, tooLarge: string | Refusal): Promise<string> {
  let text = "";
  for await (const piece of readPieces(path, limit, tooLarge)) text += piece;
  return text;
}

/** A text's lines, as many at a time as a piece holds. */
export async function* linesIn(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines;
  }
  yield [rest];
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
