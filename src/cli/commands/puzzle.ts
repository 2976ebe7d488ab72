import { randomUUID } from "node:crypto";
import type { Puzzle } from "../../coach/puzzle.ts";
import type { SeededPuzzle } from "../../coach/puzzle-set.ts";
import { InputError, printable } from "../../game/errors.ts";
import type { White } from "../../game/feedback/rule.ts";
import type { Level } from "../../game/presets.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import { checkChoices, formatAddress, makerOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { sheetPage } from "../../words/sheet.ts";
import { puzzleWithText } from "../../words/with-text.ts";
import { checkWritable, printParts, writeParts } from "../files.ts";
import { drawBoard } from "../terminal/board.ts";
import { print, printJson, printRemark } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { runTask } from "../threads/tasks.ts";
import { type PlayOptions, play } from "./play.ts";

interface Options extends PlayOptions {
  readonly level: Level;
  readonly count?: number;
  readonly sheet?: string;
  readonly json?: boolean;
}

const USUAL_SHEET = 6;

export async function puzzleCommand(options: Options): Promise<void> {
  const { level, seed = randomUUID().slice(0, 8), count, sheet, json } = options;
  const isSet = count !== undefined || sheet !== undefined;
  if (!json && !isSet) return play({ ...options, puzzle: true });
  checkChoices({ ...options, puzzle: true });
  const rules = makeRules(options);
  const maker = isSet ? 2 : makerOf(options);
  const linked = (puzzle: Puzzle<White>, own: string): object => ({
    ...puzzleWithText(words, rules, puzzle),
    link: formatAddress({ puzzle: true, seed: own, level, maker, ...optionsOf(rules), turns: undefined }),
  });
  const noteLevels = (puzzles: readonly Puzzle<White>[]): void => {
    const other = puzzles.find((puzzle) => puzzle.level !== level);
    if (other) printRemark({ kind: "level-missed", wanted: level, found: other.level });
  };
  if (!isSet) {
    const answer = await runTask(words.play.waits.puzzle, "answerQuery", { type: "puzzle", rules, seed, level, maker });
    if (answer.type !== "puzzle") return;
    noteLevels([answer.puzzle]);
    return printJson(linked(answer.puzzle, seed));
  }
  if (sheet === "-" && json) throw new InputError(words.terminal.puzzles.twoOnStdout);
  if (sheet !== undefined && sheet !== "-") checkWritable(sheet);
  const puzzles: SeededPuzzle<White>[] = await runTask(
    words.play.waits.puzzle,
    "makePuzzles",
    rules,
    seed,
    level,
    count ?? USUAL_SHEET,
  );
  noteLevels(puzzles);
  if (sheet === "-") return printParts([sheetPage(rules, puzzles)]);
  if (sheet !== undefined) await writeParts(sheet, [sheetPage(rules, puzzles)]);
  if (json) return printJson({ puzzles: puzzles.map((puzzle) => linked(puzzle, puzzle.seed)) });
  if (sheet !== undefined) return print(words.terminal.puzzles.wrote(puzzles.length, printable(sheet)));
  for (const [index, puzzle] of puzzles.entries())
    print(
      styled("bold", words.coach.sheet.puzzle(index + 1, puzzle.level)),
      drawBoard(rules, puzzle.clues),
      words.terminal.puzzles.play(printable(puzzle.seed), level),
      "",
    );
}
