import { type Code, checkCode } from "../../game/code.ts";
import { type Clue, isWin, type Row } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { score } from "../../game/score.ts";
import { survey } from "../fitting/survey.ts";
import { bestVerdict, turnsLeftIn } from "./hint.ts";

/** The hint's guess. Where the budget finds no code that fits, the nearest miss, whose feedback will still help. */
export function nextGuess(rules: Rules, clues: readonly Clue[], hard: boolean, found = survey(rules, clues)): Code {
  if (found.sample.length === 0 && found.nearest) return found.nearest;
  return bestVerdict({ board: rules, clues, turns: turnsLeftIn(rules, clues), hard }, found).guess;
}

/** Yields the rows of a game that follows the hints, until it is won or out of turns. */
export function* solve(
  rules: Rules,
  secret: Code,
  options: { readonly hard?: boolean | undefined } = {},
): Generator<Row> {
  checkCode(rules, secret);
  const rows: Row[] = [];
  while (rows.length < rules.turns && !rows.some(isWin)) {
    const guess = nextGuess(rules, rows, options.hard ?? false);
    const row = { guess, ...score(secret, guess) };
    rows.push(row);
    yield row;
  }
}
