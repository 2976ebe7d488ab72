import type { Board } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import { BOARD_CHOICES, optionsGiven } from "../game/options.ts";
import { type RuleOptions, type Rules, rulesAround } from "../game/rules.ts";
import { sameBoard } from "../game/variant.ts";
import { readText } from "../store/text-files.ts";
import { words } from "../words/index.ts";
import { withFlags } from "./terminal/output.ts";

const LARGEST_FILE = 256 * 2 ** 20;

export function readStrategyText(path: string): Promise<string> {
  return readText(path, LARGEST_FILE, words.terminal.helper.strategyTooLarge);
}

/** The file's board, written as the flags ask. Throws if they ask for another board. */
export function rulesForFile(board: Board, options: RuleOptions): Rules {
  const rules = rulesAround(board, options);
  if (!sameBoard(rules, board)) throw otherBoard(board, options);
  return rules;
}

export function otherBoard(board: Board, options: RuleOptions): InputError {
  const flags = optionsGiven(options, BOARD_CHOICES).map((option) => withFlags([option]));
  return new InputError(words.terminal.helper.otherBoard(board, flags));
}
