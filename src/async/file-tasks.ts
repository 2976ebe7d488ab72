// Only the command reads strategy files and ledgers, so a page's worker leaves these out.
import { parseClue } from "../clues/clue.ts";
import type { Board } from "../game/code.ts";
import { BOARD_CHOICES, optionsGiven } from "../game/options.ts";
import { makeRules, type RuleOptions, type Rules, rulesAround } from "../game/rules.ts";
import { boardOf, sameBoard } from "../game/variant.ts";
import { splitJob, startLedger } from "../solver/proof/changes.ts";
import { checkLedger } from "../solver/proof/check.ts";
import { treeOf } from "../solver/proof/tree.ts";
import { parseStrategyFile } from "../solver/strategy/file-reader.ts";
import { replayStrategy, type Verification } from "../solver/strategy/verify.ts";

export const FILE_TASKS = {
  parseStrategyFile,
  startLedger,
  splitJob,
  checkLedger,
  treeOf,
  /** The file's board, and its replay unless that is not the board wanted. */
  verify(
    text: string,
    options: RuleOptions,
    typed: readonly string[],
  ): { board: Board; rules: Rules; result: Verification | undefined } {
    const file = parseStrategyFile(text, options);
    const board = boardOf(file.rules);
    const rules = typed.length === 0 ? rulesAround(board, options) : rulesOfClues(board, options);
    if (!sameBoard(rules, board)) return { board, rules, result: undefined };
    const clues = typed.map((clue) => parseClue(rules, clue));
    return { board, rules, result: replayStrategy(file, clues) };
  },
};

/** As `strategy` read them. Flags with no preset count colors from 0, even on a board whose preset counts from 1. */
function rulesOfClues(board: Board, options: RuleOptions): Rules {
  const isCustom = options.preset === undefined && optionsGiven(options, BOARD_CHOICES).length > 0;
  return isCustom ? makeRules({ ...board, ...options }) : rulesAround(board, options);
}
