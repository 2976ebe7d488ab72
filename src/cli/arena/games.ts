import { allCodes, type Code, countCodes, LIMITS } from "../../game/code.ts";
import { at, range } from "../../game/lists.ts";
import { drawSecret, type Random } from "../../game/random.ts";
import { type Clue, contradictedRow, isWin, rowOf } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { isListable } from "../../solver/code-list.ts";
import type { Bot } from "./bot.ts";
import { BotFault } from "./guess-reader.ts";

export const MOST_GUESSES = LIMITS.turns.max;

export interface BotGame {
  /** From 1. */
  readonly number: number;
  readonly secret: Code;
  readonly rows: readonly Clue[];
}

export interface Results {
  /** Item i counts the games won with guess i + 1. */
  readonly histogram: number[];
  /** The first of the longest games that were won. */
  worst?: BotGame;
  missed: number;
  firstMissed?: BotGame;
  guesses: number;
  /** The guesses that the feedback so far had ruled out as the secret. */
  inconsistent: number;
  hasGuessedFirstColor: boolean;
  /** What cut the run short, and the game so far. */
  fault?: { readonly cause: BotFault; readonly game: BotGame };
}

/** Different secrets, in a random order. */
export function drawSecrets(rules: Rules, count: number, random: Random): Code[] {
  if (isListable(rules) && 2 * count > countCodes(rules)) {
    const codes = [...allCodes(rules)];
    // Fisher and Yates's shuffle, as far as it is needed.
    return range(count).map((index) => {
      const pick = index + random(codes.length - index);
      const code = at(codes, pick);
      codes[pick] = at(codes, index);
      return code;
    });
  }
  const drawn = new Map<string, Code>();
  while (drawn.size < count) {
    const secret = drawSecret(rules, random);
    drawn.set(`${secret}`, secret);
  }
  return [...drawn.values()];
}

/** Plays each secret, and stops the bot. */
export async function playAll(
  rules: Rules,
  bot: Bot,
  secrets: readonly Code[],
  report: (done: number) => void,
): Promise<Results> {
  const results: Results = { histogram: [], missed: 0, guesses: 0, inconsistent: 0, hasGuessedFirstColor: false };
  for (const [index, secret] of secrets.entries()) {
    const rows: Clue[] = [];
    const game = { number: index + 1, secret, rows };
    await bot.newGame();
    try {
      while (rows.length < MOST_GUESSES && !rows.some(isWin)) {
        const row = rowOf(rules, secret, await bot.guess());
        results.guesses++;
        if (contradictedRow(row.guess, rows)) results.inconsistent++;
        results.hasGuessedFirstColor ||= row.guess.includes(0);
        rows.push(row);
        if (rows.length < MOST_GUESSES || isWin(row)) bot.tell(row);
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      results.fault = { cause: error, game };
      break;
    }
    count(results, game);
    report(game.number / secrets.length);
  }
  await bot.stop(!results.fault);
  return results;
}

function count(results: Results, game: BotGame): void {
  const { histogram } = results;
  const { length } = game.rows;
  if (!game.rows.some(isWin)) {
    results.missed++;
    results.firstMissed ??= game;
    return;
  }
  if (length > histogram.length) results.worst = game;
  while (histogram.length < length) histogram.push(0);
  histogram[length - 1] = at(histogram, length - 1) + 1;
}
