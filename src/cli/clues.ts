import { locating } from "../game/errors.ts";
import { parseClue } from "../game/notation/clue.ts";
import { parseClues } from "../game/notation/clue-file.ts";
import { checkClueCount, LARGEST_CLUE_FILE, TOO_LARGE_CLUE_FILE } from "../game/notation/text-input.ts";
import type { Clue } from "../game/rows.ts";
import type { RuleOptions, Rules } from "../game/rules.ts";
import { readText } from "./files.ts";

/** The flags of every command that takes clues. */
export interface ClueOptions extends RuleOptions {
  readonly file?: string;
  readonly hard?: boolean;
  readonly json?: boolean;
}

/** The file's clues, and then those on the command line. */
export async function readClues(rules: Rules, typed: readonly string[], file: string | undefined): Promise<Clue[]> {
  const filed =
    file === undefined ? [] : parseClues(rules, await readText(file, LARGEST_CLUE_FILE, TOO_LARGE_CLUE_FILE));
  checkClueCount(filed.length + typed.length);
  return [...filed, ...typed.map((text, index) => locating(`Clue ${index + 1}`, () => parseClue(rules, text)))];
}
