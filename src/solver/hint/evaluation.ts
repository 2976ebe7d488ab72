import type { Board, Code } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";

export interface HintQuery {
  readonly board: Board;
  readonly clues: readonly Clue[];
  /** Guesses left, or UNLIMITED. */
  readonly turns: number;
  /** Only codes that fit may be guessed. */
  readonly hard: boolean;
  /** Scales the budgets. The default is 1. */
  readonly effort?: number | undefined;
  /** A guess to be valued beside the best one. */
  readonly played?: Code | undefined;
  /** Takes the share of the budget that is spent. */
  readonly report?: ((done: number) => void) | undefined;
}

export interface Evaluation {
  readonly guess: Code;
  /** The mean guesses still needed, this one included, playing on past the turn limit. */
  readonly expected: number;
  readonly winChance: number;
  /** The guess is proven best. */
  readonly exact: boolean;
  /** The same mean for the query's played guess, where it was worked out in the same way. */
  readonly playedExpected?: number | undefined;
  /** That is an estimate, though the best guess is proven: a proof refutes most guesses without solving them. */
  readonly isPlayedRough?: boolean | undefined;
}
