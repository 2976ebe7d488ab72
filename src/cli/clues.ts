import type { ClueText } from "../clues/clue-file.ts";
import { readClues } from "../clues/clue-file.ts";
import type { KeysOption } from "../clues/keys.ts";
import { formatCode } from "../game/notation/code.ts";
import { LARGEST_CLUE_FILE } from "../game/notation/text-input.ts";
import type { RuleOptions } from "../game/rules.ts";
import { readText } from "../store/text-files.ts";
import { words } from "../words/index.ts";
import { printError, printRemark, textOf } from "./terminal/output.ts";

/** The flags of every command that takes clues. */
export interface ClueOptions extends RuleOptions, KeysOption {
  readonly file?: string;
  readonly hard?: boolean;
  readonly json?: boolean;
}

/** The file's clues, and then those on the command line. Where anything was assumed, stderr shows the rows as read. */
export async function loadClues(args: readonly string[], options: ClueOptions): Promise<ClueText> {
  const { file } = options;
  // A whole text may be pasted as one argument.
  const pasted = file === undefined && /\n.|^\s*\{/.test(args[0] ?? "") ? args[0] : undefined;
  const text = file === undefined ? pasted : await readText(file, LARGEST_CLUE_FILE, { kind: "clue-file-too-large" });
  const typed = args.slice(pasted === undefined ? 0 : 1);
  const reading = readClues(text ?? "", { ...options, typed });
  const { rules, clues, notes } = reading;
  if (text !== undefined && clues.length === typed.length) printRemark({ kind: "no-clues" });
  if (notes.length === 0) return reading;
  const rows = clues.map(
    (clue, index) =>
      `${String(index + 1).padStart(3)}  ${formatCode(rules, clue.guess)}  ${words.rules.feedbackInWords(rules, clue)}`,
  );
  printError(...notes.map(textOf), ...(rows.length > 0 ? [words.terminal.io.asRead, ...rows] : []));
  return reading;
}
