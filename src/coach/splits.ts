// Why one guess is better than another, as far as their splits show it.

import type { Code } from "../game/code.ts";

/** How a guess divides the codes that fit, by the feedback that each would give. */
export interface Split {
  readonly groups: number;
  readonly largest: number;
  /** The guess fits the rows, so it could be the secret. */
  readonly canWin: boolean;
  /** False where the two figures come from a sample. */
  readonly exact: boolean;
}

/**
 * finer: no worse in either figure, and better in one. could-win: only it could be the secret. more-groups,
 * smaller-groups: better in that figure, and worse in the other. easier-groups: none of these, so it is in the later play.
 */
export type Advantage = "finer" | "could-win" | "more-groups" | "smaller-groups" | "easier-groups";

/** A guess that could win, beside a better one that cannot. */
export interface Rival {
  readonly guess: Code;
  readonly split: Split;
  readonly advantage: Advantage;
}

export function splitOf(
  { cells, exact }: { cells: readonly { size: number }[]; exact: boolean },
  canWin: boolean,
): Split {
  return { groups: cells.length, largest: cells[0]?.size ?? 0, canWin, exact };
}

/** What the better of two guesses has over the other. */
export function advantageOf(better: Split, other: Split): Advantage {
  const more = Math.sign(better.groups - other.groups);
  const smaller = Math.sign(other.largest - better.largest);
  if (more + smaller > 0) return "finer";
  if (better.canWin && !other.canWin) return "could-win";
  return more > 0 ? "more-groups" : smaller > 0 ? "smaller-groups" : "easier-groups";
}
