import type { Board } from "../../game/code.ts";
import { maskOf } from "../../game/code-set.ts";
import type { Clue } from "../../game/rows.ts";
import { variantOf } from "../../game/variant.ts";

/** Clues as flat arrays. A code fits exactly if it has these counts and keeps within these limits. */
export interface PackedClues {
  /** The secret's colors. A guess may have one more, the blank. */
  readonly colors: number;
  /** Ordered by slot or color, and then by clue. */
  readonly colorsAt: Uint8Array;
  readonly copiesOf: Uint8Array;
  readonly blacks: Int8Array;
  /** Black plus white, or −1 where only the blacks are known. */
  readonly commons: Int8Array;
  /** From the rules and any marks: the colors that each slot can hold, and the fewest and most pegs of each color. */
  readonly allowed: Int32Array;
  readonly least: Int8Array;
  readonly most: Int8Array;
}

export function packClues(board: Board, clues: readonly Clue[]): PackedClues {
  const { pegs, secrets, guesses } = variantOf(board);
  const { colors, repeatable, leading } = secrets;
  const colorsAt = new Uint8Array(pegs * clues.length);
  const copiesOf = new Uint8Array(guesses.colors * clues.length);
  for (const [clue, { guess }] of clues.entries()) {
    for (const [slot, color] of guess.entries()) {
      colorsAt[slot * clues.length + clue] = color;
      copiesOf[color * clues.length + clue]++;
    }
  }
  const packed = {
    colors,
    colorsAt,
    copiesOf,
    blacks: Int8Array.from(clues, ({ black }) => black),
    commons: Int8Array.from(clues, ({ black, white }) => (white === null ? -1 : black + white)),
    allowed: new Int32Array(pegs).fill(maskOf(colors)).fill(leading, 0, 1),
    least: new Int8Array(guesses.colors),
    most: new Int8Array(guesses.colors).map((_, color) =>
      color === colors ? 0 : repeatable & (1 << color) ? pegs : 1,
    ),
  };
  for (const clue of clues) addMarks(packed, clue);
  return packed;
}

/** A color's key pegs are the fewest that the secret has of it, and all that it has if one of its pegs earned none. */
function addMarks({ allowed, least, most }: PackedClues, { guess, marks }: Clue): void {
  if (!marks) return;
  for (const [slot, color] of guess.entries()) allowed[slot] &= marks[slot] === "B" ? 1 << color : ~(1 << color);
  for (const [slot, color] of guess.entries()) {
    const earned = guess.filter((other, place) => other === color && marks[place] !== ".").length;
    least[color] = Math.max(least[color], earned, allowed.filter((mask) => mask === 1 << color).length);
    if (marks[slot] === ".") most[color] = Math.min(most[color], earned);
  }
}
