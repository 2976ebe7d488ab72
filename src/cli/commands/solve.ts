import { LIMITS } from "../../game/code.ts";
import { InputError, locating } from "../../game/errors.ts";
import { parseSecret } from "../../game/notation/code.ts";
import { drawSecret, seededRandom } from "../../game/random.ts";
import { isWin, rowOf } from "../../game/rows.ts";
import { optionsOf } from "../../game/rules.ts";
import { sameBoard } from "../../game/variant.ts";
import type { Action } from "../../session/index.ts";
import { checkChoices } from "../../session/index.ts";
import type { Method } from "../../solver/strategy/methods.ts";
import { checkStrategyOptions } from "../../solver/strategy/strategy.ts";
import type { StrategyFile } from "../../solver/strategy/verify.ts";
import { guessInTree } from "../../solver/strategy/verify.ts";
import { words } from "../../words/index.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import type { PlanFor } from "../play/game-io.ts";
import { GameIO } from "../play/game-io.ts";
import { readStrategyText, rulesForFile } from "../strategy-file.ts";
import { drawCode, drawKeys } from "../terminal/board.ts";
import { EXIT, print, printError, printJson } from "../terminal/output.ts";
import { runTask } from "../threads/tasks.ts";

interface Options extends ClueOptions {
  readonly secret?: string;
  readonly seed?: string;
  readonly method?: Method;
  readonly strategy?: string;
  readonly resume?: boolean;
  readonly save?: boolean;
}

export async function solveCommand(typed: readonly string[], options: Options): Promise<void> {
  checkChoices(options);
  const { secret: secretText, seed, json, hard } = options;
  const file = await loadStrategy(options);
  const { rules, clues } = await loadClues(
    typed,
    file ? { ...options, ...optionsOf(rulesForFile(file.rules, options)) } : options,
  );
  const method = options.method && { method: options.method, consistent: hard };
  if (method && !options.resume) checkStrategyOptions(rules, method);
  const seeded = seed === undefined ? undefined : drawSecret(rules, seededRandom(seed));
  const secret =
    secretText === undefined ? seeded : locating({ kind: "the-secret" }, () => parseSecret(rules, secretText));
  if (options.resume && clues.length > 0) throw new InputError(words.terminal.helper.resumeWithClues);
  let isOffTree = false;
  const planFor: PlanFor = (query) => {
    if (!file) return method && { ...method, consistent: query.hard };
    const guess = sameBoard(file.rules, query.rules) ? guessInTree(file, query.rows) : undefined;
    isOffTree = !guess && !query.rows.some(isWin);
    if (isOffTree) printError(words.terminal.helper.offTree(secret !== undefined));
    return guess && { guess };
  };
  const planFlag = file ? "--strategy" : method && "--method";
  const choices = { ...optionsOf(rules), hard };
  if (!secret) {
    const opening: Action = options.resume ? { type: "resumeHelper" } : { type: "openHelper", choices, rows: clues };
    return (await import("../play/helper.ts")).helpAtBoard(opening, { ...options, planFor, planFlag });
  }
  if (clues.length > 0) throw new InputError(words.terminal.helper.secretWithClues(seeded ? "--seed" : "--secret"));
  // The secret scores the helper's guesses. A strategy or a method is followed to its end, however long.
  const io = new GameIO({ save: false, planFor }, () => {});
  await io.open({ type: "openHelper", choices: { ...choices, turns: planFlag ? LIMITS.turns.max : rules.turns } });
  for (let { helper } = io.view; helper?.guess && !isOffTree; { helper } = io.view) {
    const [row, clue] = [helper.position.rows.length + 1, rowOf(rules, secret, helper.guess)];
    if (!json)
      print(
        `${String(row).padStart(2)}  ${drawCode(rules, clue.guess)}  ${drawKeys(rules.pegs, clue)}  ${words.rules.feedbackInWords(rules, clue)}`,
      );
    await io.open({ type: "setRow", row, clue });
  }
  if (isOffTree) process.exitCode = EXIT.no;
  const { rows } = io.view;
  const won = rows.some(isWin);
  if (json) printJson({ rows, won });
  else print(words.terminal.helper.result(won, rows.length));
}

async function loadStrategy(options: Options): Promise<StrategyFile | undefined> {
  const { strategy: path, method, hard, secret, seed } = options;
  if (path === undefined) return undefined;
  if (method || hard) throw new InputError(words.terminal.helper.strategyWith(method ? "--method" : "--hard"));
  if (path === "-" && secret === undefined && seed === undefined)
    throw new InputError(words.terminal.helper.strategyFromStdin);
  return runTask(words.play.waits.reading, "parseStrategyFile", await readStrategyText(path), options);
}
