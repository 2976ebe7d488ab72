// Asks at the terminal which game of a text is meant, and what each row that was not understood says.

import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { GameChoice } from "../clues/answers.ts";
import { rowsOfGame, withAnswer } from "../clues/answers.ts";
import type { FoundClues } from "../clues/clue-file.ts";
import { parseFeedback } from "../clues/feedback-reader.ts";
import type { FoundRow } from "../clues/rows.ts";
import { attempt, checkRange, InputError, printable } from "../game/errors.ts";
import { at } from "../game/lists.ts";
import { formatCode } from "../game/notation/code.ts";
import { parseWholeNumber } from "../game/options.ts";
import type { Rules } from "../game/rules.ts";
import { words } from "../words/index.ts";
import { feedbackExample } from "./play/helper-commands.ts";

import type { Lines } from "./terminal/lines.ts";
import { printAside, printError, printRemark } from "./terminal/output.ts";

/** Where the text came on stdin, the answers come from the terminal itself. */
export async function askAbout(
  found: FoundClues,
  chosen: GameChoice | undefined,
  keys: string | undefined,
  isStdinUsed: boolean,
): Promise<{ game: GameChoice | undefined; rows: readonly FoundRow[] }> {
  const { rules, games } = found;
  let terminal: ReadStream | undefined;
  let lines: Lines | undefined;
  const ask = async <T>(prompt: string, read: (text: string) => T): Promise<T | undefined> => {
    terminal ??= isStdinUsed
      ? new ReadStream(openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r+"))
      : undefined;
    lines ??= (await import("./terminal/edited-lines.ts")).editedLines(terminal);
    for (;;) {
      const line = await lines.read(prompt);
      const answer = typeof line === "string" ? attempt(() => read(line.trim().toLowerCase())) : line;
      if (!(answer instanceof InputError)) return answer;
      printRemark(answer.refusal);
    }
  };
  try {
    const game =
      chosen ??
      (games.length > 1
        ? await ask(words.terminal.clues.whichGame(games.length), (text) => gameIn(text, games.length))
        : undefined);
    let rows = rowsOfGame(games, game);
    const [doubt] = rows.flatMap((row) => row.doubt ?? []);
    if (doubt?.wouldFit || doubt?.kind === "unknown-column") printRemark(doubt);
    if (doubt) {
      printAside(...drawFoundRows(rules, rows, true));
      printError(words.terminal.clues.howToAnswer(...feedbackExample(rules)));
    }
    while (rows.some((row) => row.doubt)) {
      const index = rows.findIndex((row) => row.doubt);
      printAside("", at(drawFoundRows(rules, rows, true), index));
      const answered = await ask(words.terminal.helper.askFeedback, (text) =>
        afterAnswer(rules, rows, index, text, keys),
      );
      if (!answered) break;
      rows = answered;
    }
    return { game, rows };
  } finally {
    lines?.close();
    terminal?.destroy();
  }
}

export function parseGame(text: string): GameChoice {
  return text === "all" ? text : parseWholeNumber("--game", text);
}

function gameIn(text: string, games: number): GameChoice {
  const game = parseGame(text);
  if (game !== "all") checkRange("game", game, 1, games);
  return game;
}

function afterAnswer(
  rules: Rules,
  rows: readonly FoundRow[],
  index: number,
  text: string,
  keys: string | undefined,
): FoundRow[] {
  if (text === "skip") return rows.toSpliced(index, 1);
  const [, row = index + 1, feedback = text] = /^edit (\d+):? (.*)/.exec(text) ?? [];
  checkRange("row", Number(row), 1, rows.length);
  return withAnswer(rows, Number(row) - 1, parseFeedback(rules, feedback, { keys }));
}

export function drawFoundRows(rules: Rules, rows: readonly FoundRow[], withWords = false): string[] {
  return rows.map(({ guess, feedback, words: said }, index) => {
    const read = feedback ? words.rules.feedbackInWords(rules, feedback) : "?";
    return `${String(index + 1).padStart(3)}  ${formatCode(rules, guess)}  ${read}${withWords && said ? `  (${printable(said)})` : ""}`;
  });
}

export function drawGames({ rules, games }: FoundClues): string[] {
  return games.map((rows, index) => words.clues.gameInWords(rules, index + 1, rows));
}
