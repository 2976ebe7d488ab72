// The limits on text that is read. The limits on the rules are in ../code.ts.

import { InputError } from "../errors.ts";

export const LONGEST_LINE = 2 ** 12;

export const LARGEST_CLUE_FILE = 2 ** 20;

export const MOST_CLUES = 1000;

export function checkClueCount(count: number): void {
  if (count > MOST_CLUES) throw new InputError({ kind: "too-many-clues", most: MOST_CLUES });
}
