import { readFileSync } from "node:fs";
import { InputError, printable } from "../../game/errors.ts";
import { encodingOf } from "../../game/notation/text-input.ts";
import { salvageRecord } from "../../session/record.ts";
import { causeOf } from "../files.ts";
import { homePath, RECORD } from "./folder.ts";

/** Reading takes no lock, since the file is only ever replaced whole. */
export function readRecord(): ReturnType<typeof salvageRecord> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(homePath(RECORD));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return { sessions: [], isDamaged: false };
    throw new InputError(`The record in ${printable(homePath())} could not be read: ${causeOf(error)}.`);
  }
  return salvageRecord(new TextDecoder(encodingOf(bytes)).decode(bytes));
}
