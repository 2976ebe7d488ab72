// Only the command reads strategy files, so a page's worker leaves these out.
import type { Board } from "../game/code.ts";
import { type RuleOptions, rulesAround } from "../game/rules.ts";
import { boardOf, sameBoard } from "../game/variant.ts";
import { parseStrategyFile } from "../solver/strategy/file-reader.ts";
import { replayStrategy, type Verification } from "../solver/strategy/verify.ts";

export const FILE_TASKS = {
  parseStrategyFile,
  /** The file's board, and its replay unless that is not the board wanted. */
  verify(text: string, options: RuleOptions): { board: Board; result: Verification | undefined } {
    const file = parseStrategyFile(text, options);
    return {
      board: boardOf(file.rules),
      result: sameBoard(rulesAround(file.rules, options), file.rules) ? replayStrategy(file) : undefined,
    };
  },
};
