// The arena's side of the protocol, which docs/bots.md describes.
import { allCodes, type Code, countCodes, faultOf, LIMITS } from "../../game/code.ts";
import { quote } from "../../game/errors.ts";
import { at, range } from "../../game/lists.ts";
import { feedbackKey } from "../../game/notation/feedback.ts";
import { counted } from "../../game/phrases.ts";
import { drawSecret, type Random } from "../../game/random.ts";
import { type Clue, isWin, rowOf } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import { isListable } from "../../solver/code-list.ts";
import { type Bot, BotFault } from "./bot.ts";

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
  /** What cut the run short, as it goes on from "The bot", and the game so far. */
  fault?: { readonly cause: string; readonly game: BotGame };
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
  const results: Results = { histogram: [], missed: 0 };
  // A win's feedback goes with the next game's opening, in one write.
  let unsent = "";
  for (const [index, secret] of secrets.entries()) {
    const rows: Clue[] = [];
    const game = { number: index + 1, secret, rows };
    unsent += `new ${rules.pegs} ${rules.colors} ${Number(rules.repeats)}\n`;
    try {
      while (rows.length < MOST_GUESSES && !rows.some(isWin)) {
        const row = rowOf(rules, secret, readGuess(rules, await bot.ask(unsent)));
        rows.push(row);
        unsent = rows.length < MOST_GUESSES || isWin(row) ? `${feedbackKey(rules, row).replace(",", " ")}\n` : "";
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      results.fault = { cause: error.message, game };
      break;
    }
    count(results, game);
    report(game.number / secrets.length);
  }
  await bot.stop(unsent, !results.fault);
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

function readGuess(rules: Rules, line: string): Code {
  const { pegs, colors } = codeSetOf(rules, "guesses");
  const guess = line.split(/\s+/).map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  if (guess.length !== pegs || !guess.every((color) => color < colors))
    throw new BotFault(
      `wrote ${quote(line)}, but a guess is ${counted(pegs, "number")} from 0 to ${colors - 1}, with spaces between them`,
    );
  const fault = faultOf(rules, guess, "guesses");
  if (fault)
    throw new BotFault(
      `guessed ${quote(line)}, but under these rules a guess may not ${fault.kind === "leading" ? "start with" : "repeat"} ${fault.color}`,
    );
  return guess;
}
