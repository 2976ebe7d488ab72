// One game against the program, and what can be read off it.
import { type Code, LIMITS } from "../../game/code.ts";
import { at } from "../../game/lists.ts";
import { isWin, type Row, sameFeedback } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { score } from "../../game/score.ts";
import type { Ending } from "../child/connection.ts";
import { type Line, linesOf } from "./transcript.ts";

export interface Trial {
  readonly guesses: readonly Code[];
  readonly lines: readonly Line[];
  /**
   * The program's own end, or else why it was ended: it neither answered nor ended, it printed without end, the check
   * ran out of time, or there was no more to see.
   */
  readonly end: Ending | "silent" | "flood" | "unfinished" | "left";
  /** The last of it. */
  readonly stderr: string;
  /** By the wall clock, in seconds: when it was started, when it had drawn its secret at the latest, and the end. */
  readonly times: { readonly start: number; readonly drawn: number; readonly end: number };
  readonly plan: Plan;
}

export interface Plan {
  /** The first turn on which to try for a win. */
  readonly winFrom: number;
  /** Waits for the program to end by itself. */
  readonly awaitsExit: boolean;
  /** Where the game should be over, waits the whole timeout before it tries one more guess. */
  readonly isPatient: boolean;
  /** Lets over a second pass after the first guess, so that the game's clock has something to show. */
  readonly isSlow: boolean;
}

type Played = Pick<Trial, "guesses" | "lines">;

export type AnsweredRow = Row & { readonly line: Line<"feedback"> };

export function rowsOf({ guesses, lines }: Played): AnsweredRow[] {
  return linesOf(lines, "feedback")
    .slice(0, guesses.length)
    .map((line, index) => ({ guess: at(guesses, index), black: line.black, white: line.white, line }));
}

export function lineOf<Kind extends Line["kind"]>({ lines }: Played, kind: Kind): Line<Kind> | undefined {
  return linesOf(lines, kind)[0];
}

/** The line with which the program says that the game is over. */
export function verdictOf({ lines }: Played): Line | undefined {
  return lines.find(({ kind }) => kind === "win" || kind === "loss" || kind === "reveal");
}

/** The rows answered before this line, or all of them. */
export function rowsBefore(trial: Played, line: Line | undefined): AnsweredRow[] {
  return rowsOf({ ...trial, lines: trial.lines.slice(0, line && trial.lines.indexOf(line)) });
}

export function shouldBeOver(rules: Rules, rows: readonly Row[]): boolean {
  return rows.length >= rules.turns || rows.some(isWin);
}

/** The program said that the game was over only after another guess. It may have read that, or just be slow. */
export function isVerdictLate(rules: Rules, trial: Played): boolean {
  const verdict = verdictOf(trial);
  const rows = rowsBefore(trial, verdict);
  return verdict !== undefined && verdict.typed > rows.length && shouldBeOver(rules, rows);
}

export function hasOnlyColors({ colors }: Pick<Rules, "colors">, code: Code): boolean {
  return code.every((color) => color >= 0 && color < colors);
}

/** The secret by the program's own word: the code that it revealed, or the guess that it said had won. */
export function secretOf(rules: Rules, trial: Played): Code | undefined {
  const rows = rowsOf(trial);
  const code = lineOf(trial, "reveal")?.code;
  if (!code) return lineOf(trial, "win") && rows.find(isWin)?.guess;
  if (code.length !== rules.pegs || !hasOnlyColors({ colors: LIMITS.colors.max + 1 }, code)) return undefined;
  // A number outside the colors was either drawn, and then the rows agree with it, or written over the secret.
  return hasOnlyColors(rules, code) || rows.every((row) => sameFeedback(row, score(code, row.guess)))
    ? code
    : undefined;
}
