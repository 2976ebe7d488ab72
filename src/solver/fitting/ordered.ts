import type { Board } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import type { CodeList } from "../code-list.ts";
import { indexOfCode } from "../code-list.ts";
import { packClues } from "./packed-clues.ts";

/**
 * Visits the codes that fit, in ascending order. The array is reused.
 * Returns false if `visit` did, or if the steps ran out, before the last one.
 */
export function visitInOrder(
  board: Board,
  clues: readonly Clue[],
  visit: (code: Uint8Array) => boolean,
  steps = Number.POSITIVE_INFINITY,
): boolean {
  const { pegs } = board;
  const count = clues.length;
  const { colors, colorsAt, copiesOf, blacks, commons, allowed, least, most } = packClues(board, clues);
  const code = new Uint8Array(pegs);
  const used = new Uint8Array(colors);
  // For each slot and clue, the blacks and the key pegs that the slots before it have earned.
  const blackSoFar = new Uint8Array((pegs + 1) * count);
  const commonSoFar = new Uint8Array((pegs + 1) * count);
  let stepsLeft = steps;

  const canPlace = (slot: number, color: number): boolean => {
    const open = pegs - slot - 1;
    for (let clue = 0; clue < count; clue++) {
      stepsLeft--;
      const black = blackSoFar[slot * count + clue] + (colorsAt[slot * count + clue] === color ? 1 : 0);
      const common = commonSoFar[slot * count + clue] + (copiesOf[color * count + clue] > used[color] ? 1 : 0);
      if (black > blacks[clue] || black + open < blacks[clue]) return false;
      if (commons[clue] >= 0 && (common > commons[clue] || common + open < commons[clue])) return false;
      blackSoFar[(slot + 1) * count + clue] = black;
      commonSoFar[(slot + 1) * count + clue] = common;
    }
    return true;
  };

  // `owed` is the pegs that the colors still lack of their fewest.
  const extend = (slot: number, owed: number): boolean => {
    for (let color = 0; color < colors; color++) {
      if (used[color] >= most[color] || !(allowed[slot] & (1 << color))) continue;
      const stillOwed = used[color] < least[color] ? owed - 1 : owed;
      if (stillOwed >= pegs - slot || !canPlace(slot, color)) continue;
      code[slot] = color;
      used[color]++;
      const goesOn = slot + 1 === pegs ? visit(code) : stepsLeft > 0 && extend(slot + 1, stillOwed);
      used[color]--;
      if (!goesOn) return false;
    }
    return true;
  };
  return extend(0, sum([...least]));
}

/** The indexes of all codes that fit, in a list that has every secret in order. */
export function fittingIndexes(list: CodeList, board: Board, clues: readonly Clue[]): Int32Array {
  const found: number[] = [];
  visitInOrder(board, clues, (code) => found.push(indexOfCode(list, code)) > 0);
  return Int32Array.from(found);
}
