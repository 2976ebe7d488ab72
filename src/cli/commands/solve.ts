import { InputError, locating } from "../../game/errors.ts";
import { parseSecret } from "../../game/notation/code.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted } from "../../game/phrases.ts";
import { drawSecret, seededRandom } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin, rowOf } from "../../game/rows.ts";
import { optionsOf } from "../../game/rules.ts";
import { sameBoard } from "../../game/variant.ts";
import { checkChoices } from "../../session/choices.ts";
import type { Action } from "../../session/index.ts";
import type { Method } from "../../solver/strategy/methods.ts";
import { checkStrategyOptions } from "../../solver/strategy/strategy.ts";
import type { StrategyFile } from "../../solver/strategy/verify.ts";
import { guessInTree } from "../../solver/strategy/verify.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import type { PlanFor } from "../play/game-io.ts";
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

const OFF_TREE = "The strategy has no guess after these rows";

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
  const secret = secretText === undefined ? seeded : locating("The secret", () => parseSecret(rules, secretText));
  if (options.resume && clues.length > 0)
    throw new InputError("--resume goes on with the saved rows, so it cannot go with clues.");
  if (!secret) {
    const opening: Action = options.resume
      ? { type: "resumeHelper" }
      : { type: "openHelper", choices: { ...optionsOf(rules), hard }, rows: clues };
    const planFor: PlanFor = (query) => {
      if (!file) return method && { ...method, consistent: query.hard };
      const guess = sameBoard(file.rules, query.rules) ? guessInTree(file, query.rows) : undefined;
      if (!guess && !query.rows.some(isWin)) printError(`${OFF_TREE}, so the hints take over.`);
      return guess && { guess };
    };
    const planFlag = file ? "--strategy" : method && "--method";
    return (await import("../play/helper.ts")).helpAtBoard(opening, { ...options, planFor, planFlag });
  }
  if (clues.length > 0)
    throw new InputError(
      `Clues cannot go with ${seeded ? "--seed" : "--secret"} here; review --secret checks clues against a secret.`,
    );
  const rows: Clue[] = [];
  while ((file || method || rows.length < rules.turns) && !rows.some(isWin)) {
    const guess = file
      ? guessInTree(file, rows)
      : await (method
          ? runTask("Thinking", "guessByMethod", rules, rows, method)
          : runTask("Thinking", "nextGuess", rules, rows, hard ?? false));
    if (!guess) {
      printError(`${OFF_TREE}, so it never finds this secret.`);
      process.exitCode = EXIT.no;
      break;
    }
    const row = rowOf(rules, secret, guess);
    rows.push(row);
    if (!json)
      print(
        `${String(rows.length).padStart(2)}  ${drawCode(rules, guess)}  ${drawKeys(rules.pegs, row)}  ${feedbackInWords(rules, row)}`,
      );
  }
  const won = rows.some(isWin);
  if (json) printJson({ rows, won });
  else print(`${won ? "Solved" : "Not solved"} in ${counted(rows.length, "guess", "guesses")}.`);
}

async function loadStrategy(options: Options): Promise<StrategyFile | undefined> {
  const { strategy: path, method, hard, secret, seed } = options;
  if (path === undefined) return undefined;
  if (method || hard)
    throw new InputError(`--strategy fixes every guess, so it cannot go with ${method ? "--method" : "--hard"}.`);
  if (path === "-" && secret === undefined && seed === undefined)
    throw new InputError("The feedback is read from stdin, so the strategy must come from a file.");
  return runTask("Reading", "parseStrategyFile", await readStrategyText(path), options);
}
