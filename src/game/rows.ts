import { type Board, type Code, checkBoard, checkCode } from "./code.ts";
import { checkRange, InputError } from "./errors.ts";
import { at, range } from "./lists.ts";
import { counted } from "./phrases.ts";
import { type Feedback, score } from "./score.ts";

/** Feedback whose white count is null where only the blacks are known. */
export interface KnownFeedback {
  readonly black: number;
  readonly white: number | null;
}

/** A guess and its feedback. */
export interface Row extends Feedback {
  readonly guess: Code;
}

/** A row that may give the blacks alone. */
export interface Clue extends KnownFeedback {
  readonly guess: Code;
}

/**
 * Whether a code could be the secret, given one clue.
 * @pre The code and the clue's guess have the same length.
 * @post True exactly if scoring the guess against the code gives the counts that the clue knows.
 */
export function fits(code: Code, clue: Clue): boolean {
  if (clue.white === undefined) throw new InputError("A clue needs a white count, or null if that is unknown.");
  const { black, white } = score(code, clue.guess);
  return black === clue.black && (clue.white === null || white === clue.white);
}

/** The number, from 1, of the first clue that rules a code out. */
export function contradictedRow(code: Code, clues: readonly Clue[]): number | null {
  return clues.findIndex((clue) => !fits(code, clue)) + 1 || null;
}

/** A repeated row tells nothing new. */
export function distinctClues(clues: readonly Clue[]): Clue[] {
  return [...new Map(clues.map((clue) => [`${clue.guess}=${clue.black},${clue.white}`, clue])).values()];
}

export function isWin({ guess, black }: Clue): boolean {
  return black === guess.length;
}

/** Why no pair of codes on the board gives this feedback, or null if some pair does. */
export function whyImpossible(board: Board, { black, white }: KnownFeedback): string | null {
  const { pegs, colors, repeats } = board;
  const keys = black + (white ?? 0);
  if (keys > pegs) return `a code has only ${counted(pegs, "peg")}`;
  if (white === null) {
    const possible = range(pegs - black + 1).some((some) => !whyImpossible(board, { black, white: some }));
    return possible ? null : "the last color would have no other slot to be in";
  }
  if (black === pegs - 1 && white === 1) return "the one misplaced peg would have no other slot to go to";
  if (!repeats && keys < 2 * pegs - colors) {
    return `any two codes here share at least ${counted(2 * pegs - colors, "color")}`;
  }
  if (colors === 2 && white % 2 === 1) return "with two colors, misplaced pegs come in pairs";
  return null;
}

/** Throws unless some pair of codes on the board gives this feedback. */
export function checkFeedback(board: Board, feedback: KnownFeedback): void {
  const { black, white } = feedback;
  const reason = whyImpossible(board, feedback);
  if (reason) {
    throw new InputError(`No guess can score ${black} black${white === null ? "" : ` and ${white} white`}: ${reason}.`);
  }
  checkRange("The black count", black, 0, board.pegs);
  if (white !== null) checkRange("The white count", white, 0, board.pegs);
}

/** Throws unless the board is valid and each clue, taken alone, could occur on it. */
export function checkClues(board: Board, clues: readonly Clue[]): void {
  checkBoard(board);
  for (const clue of clues) {
    checkCode(board, clue.guess);
    checkFeedback(board, clue);
  }
}

/** A row by its number, from 1, as a player gave it. */
export function rowAt<T extends Clue>(rows: readonly T[], number: number): T {
  if (rows.length === 0) throw new InputError("There are no rows yet.");
  checkRange("The row", number, 1, rows.length);
  return at(rows, number - 1);
}
