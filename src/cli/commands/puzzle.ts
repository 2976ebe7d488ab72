import { makePuzzle } from "../../coach/puzzle.ts";
import { makeRules } from "../../game/rules.ts";
import { randomFor } from "../../session/choices.ts";
import { openPuzzle } from "../../session/session.ts";
import { environment } from "../environment.ts";
import type { PlayOptions } from "../play/sitting.ts";
import { interruptible } from "../process.ts";
import { printError, printJson } from "../terminal/output.ts";
import { playOpened } from "./play.ts";

export async function puzzleCommand(options: PlayOptions & { readonly json?: boolean }): Promise<void> {
  const rules = makeRules(options);
  const puzzle = interruptible(() => makePuzzle(rules, randomFor(options, environment().random), options.level));
  if (puzzle.level !== options.level)
    printError(`No ${options.level} puzzle was found on this board, so this one is ${puzzle.level}.`);
  if (options.json) printJson(puzzle);
  else await playOpened(openPuzzle(rules, puzzle, environment(), options.turns), options);
}
