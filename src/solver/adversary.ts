import type { Board, Code } from "../game/code.ts";
import type { Row } from "../game/rows.ts";
import { checkListable } from "./code-list.ts";
import { splitFitting } from "./fitting/cells.ts";

export function checkAdversary(board: Board): void {
  checkListable(board, "The adversary");
}

/**
 * A secret that fits the rows, and answers the guess so that the most codes stay alive.
 * Among equals it gives the fewest blacks, so it concedes only when one code is left.
 */
export function evasiveSecret(board: Board, rows: readonly Row[], guess: Code): Code {
  checkAdversary(board);
  return splitFitting(board, rows, guess)[0].example;
}
