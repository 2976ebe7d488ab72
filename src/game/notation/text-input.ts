// The limits and encodings of text that is read. The limits on the rules are in ../code.ts.

import { InputError } from "../errors.ts";

export const LONGEST_LINE = 2 ** 12;

export const LARGEST_CLUE_FILE = 2 ** 20;

export const MOST_CLUES = 1000;

export function checkClueCount(count: number): void {
  if (count > MOST_CLUES) throw new InputError({ kind: "too-many-clues", most: MOST_CLUES });
}

/** The encoding of a text file, as `TextDecoder` names it. Without a BOM, UTF-16 shows in its zero bytes. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
