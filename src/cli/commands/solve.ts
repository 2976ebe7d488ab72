import { InputError, locating } from "../../game/errors.ts";
import { parseSecret } from "../../game/notation/code.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted } from "../../game/phrases.ts";
import { drawSecret, seededRandom } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin, rowOf } from "../../game/rows.ts";
import { optionsOf } from "../../game/rules.ts";
import { checkChoices } from "../../session/choices.ts";
import type { Action } from "../../session/flow/actions.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import { drawCode, drawKeys } from "../terminal/board.ts";
import { print, printJson } from "../terminal/output.ts";
import { runTask } from "../threads/tasks.ts";

export async function solveCommand(
  typed: readonly string[],
  options: ClueOptions & { secret?: string; seed?: string; resume?: boolean; save?: boolean },
): Promise<void> {
  checkChoices(options);
  const { secret: secretText, seed, json, hard } = options;
  const { rules, clues } = await loadClues(typed, options);
  const seeded = seed === undefined ? undefined : drawSecret(rules, seededRandom(seed));
  const secret = secretText === undefined ? seeded : locating("The secret", () => parseSecret(rules, secretText));
  if (options.resume && clues.length > 0)
    throw new InputError("--resume goes on with the saved rows, so it cannot go with clues.");
  if (!secret) {
    const opening: Action = options.resume
      ? { type: "resumeHelper" }
      : { type: "openHelper", choices: { ...optionsOf(rules), hard }, rows: clues };
    return (await import("../play/helper.ts")).helpAtBoard(opening, options);
  }
  if (clues.length > 0)
    throw new InputError(
      `Clues cannot go with ${seeded ? "--seed" : "--secret"} here; review --secret checks clues against a secret.`,
    );
  const rows: Clue[] = [];
  while (rows.length < rules.turns && !rows.some(isWin)) {
    const guess = await runTask("Thinking", "nextGuess", rules, rows, hard ?? false);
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
