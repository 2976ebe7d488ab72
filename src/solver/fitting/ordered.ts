import type { Board } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";

/**
 * Visits the codes that fit, in ascending order, with each one's index in `listAll`. The array is reused.
 * Returns false if `visit` did, or if the steps ran out, before the last one.
 */
export function visitInOrder(
  board: Board,
  clues: readonly Clue[],
  visit: (code: Uint8Array, index: number) => boolean,
  steps = Number.POSITIVE_INFINITY,
): boolean {
  const { pegs, colors, repeats } = board;
  const count = clues.length;
  const { colorsAt, copiesOf, blacks, commons } = packClues(board, clues);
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

  const extend = (slot: number, before: number): boolean => {
    let index = before * (repeats ? colors : colors - slot) - 1;
    for (let color = 0; color < colors; color++) {
      if (!repeats && used[color] > 0) continue;
      index++;
      if (!canPlace(slot, color)) continue;
      code[slot] = color;
      used[color]++;
      const goesOn = slot + 1 === pegs ? visit(code, index) : stepsLeft > 0 && extend(slot + 1, index);
      used[color]--;
      if (!goesOn) return false;
    }
    return true;
  };
  return extend(0, 0);
}

/** The indexes of all codes that fit, on a board small enough to list. */
export function fittingIndexes(board: Board, clues: readonly Clue[]): Int32Array {
  const found: number[] = [];
  visitInOrder(board, clues, (_, index) => found.push(index) > 0);
  return Int32Array.from(found);
}

/** Clues as flat arrays, each ordered by slot or color and then by clue. */
export interface PackedClues {
  readonly colorsAt: Uint8Array;
  readonly copiesOf: Uint8Array;
  readonly blacks: Int8Array;
  /** Black plus white, or −1 where only the blacks are known. */
  readonly commons: Int8Array;
}

export function packClues({ pegs, colors }: Board, clues: readonly Clue[]): PackedClues {
  const colorsAt = new Uint8Array(pegs * clues.length);
  const copiesOf = new Uint8Array(colors * clues.length);
  for (const [clue, { guess }] of clues.entries()) {
    for (const [slot, color] of guess.entries()) {
      colorsAt[slot * clues.length + clue] = color;
      copiesOf[color * clues.length + clue]++;
    }
  }
  return {
    colorsAt,
    copiesOf,
    blacks: Int8Array.from(clues, ({ black }) => black),
    commons: Int8Array.from(clues, ({ black, white }) => (white === null ? -1 : black + white)),
  };
}
