import type { Code, Color } from "../game/code.ts";
import type { Clue } from "../game/rows.ts";

export interface ReviewedRow extends Clue {
  readonly row: number;
  /** The codes that fit before and after this row, or null where they could not be counted. */
  readonly before: number | null;
  readonly after: number | null;
  /** The same two, with rough figures in place of null. */
  readonly estimates: { readonly before: number; readonly after: number };
  /** The first earlier row that rules this guess out as the secret. */
  readonly contradicts: number | null;
  /** The mean guesses from here with this guess, and best play after it. */
  readonly expected: number;
  /** False where `expected`, `best`, `skillLost` and `luck` are estimates. */
  readonly exact: boolean;
  readonly best: { readonly guess: Code; readonly expected: number };
  /** In guesses, and never negative. */
  readonly skillLost: number;
  /** The guesses that the feedback saved, against what this guess could expect. Null where only the blacks are known. */
  readonly luck: number | null;
  /** The colors that each slot can still be after this row. Where `after` is null, those seen in a sample. */
  readonly slots: readonly (readonly Color[])[];
  /** The codes that fit after this row, where they are few. */
  readonly codes: readonly Code[] | null;
  readonly text: string;
}

export interface Review {
  readonly rows: readonly ReviewedRow[];
  /** The number of the row that mattered most, by skill lost or else by luck. Null if there are no rows. */
  readonly turningPoint: number | null;
  /** One sentence that names the turning point. */
  readonly summary: string;
}
