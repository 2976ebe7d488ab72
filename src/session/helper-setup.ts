// Changing the helper's board while it has rows. A color is known by its name, so no peg changes color by accident.

import { cluesIn, rowsOfGame } from "../clues/answers.ts";
import type { FoundClues, Note } from "../clues/clue-file.ts";
import { findClues, parseClues } from "../clues/clue-file.ts";
import type { Code, Role } from "../game/code.ts";
import { attempt, InputError, locating } from "../game/errors.ts";
import { at, isEqual, range } from "../game/lists.ts";
import { checkLegal, formatCode, marksOf, nameOfColor } from "../game/notation/code.ts";
import { areStandardNames } from "../game/notation/colors.ts";
import { feedbackKey } from "../game/notation/feedback.ts";
import type { Rules } from "../game/rules.ts";
import { makeRules, optionsOf, presets } from "../game/rules.ts";
import { codeSetOf } from "../game/variant.ts";
import type { Choices } from "./choices.ts";
import type { HelperPosition } from "./flow/state.ts";

/** The rows as text, with the marks that their pegs have, for the player to edit and give back to `setUpPosition`. */
export function rowsAsText({ rules, rows }: HelperPosition): string {
  return rows.map((row) => `${inMarks(rules, row.guess)}=${feedbackKey(rules, row)}`).join("\n");
}

function inMarks(rules: Rules, code: Code): string {
  return code.map((color) => marksOf(rules)[color]).join(" ");
}

export function setUpPosition(before: HelperPosition, choices: Choices, text: string): HelperPosition {
  const rules = makeRules(choices);
  const oldGuesses = new Map(before.rows.map(({ guess }) => [inMarks(before.rules, guess), guess]));
  // A guess that still stands as `rowsAsText` wrote it is in the old board's labels. Any other is in the new one's.
  const oldGuessIn = (line: string): Code | undefined => oldGuesses.get(at(line.split("="), 0).trim());
  const lines = text.split("\n").map((line, index) => {
    const guess = oldGuessIn(line);
    if (!guess) return line;
    const moved = locating({ kind: "line-of-rows", number: index + 1 }, () =>
      moveCode(before.rules, rules, guess, "guesses"),
    );
    return [formatCode(rules, moved), ...line.split("=").slice(1)].join("=");
  });
  const clues = locating({ kind: "rows-so-far" }, () => parseClues(rules, lines.join("\n")));
  const isUnchanged = text.trim() === rowsAsText(before);
  const { secret } = before;
  const isSameGame = isUnchanged || text.split("\n").some((line) => oldGuessIn(line) !== undefined);
  return {
    rules,
    hard: choices.hard ?? false,
    rows:
      isUnchanged && rules.feedback === before.rules.feedback
        ? before.rows.map((row, index) => ({ ...row, ...clues[index] }))
        : clues,
    given: isSameGame && clues.length <= before.rows.length ? before.given : clues.length,
    secret:
      secret && isSameGame
        ? locating({ kind: "the-secret" }, () => moveCode(before.rules, rules, secret, "secrets"))
        : null,
  };
}

/** A pasted text's rows. It is read on the board that is set up if it can be, unless that came with a paste too. */
export function findPasted(before: HelperPosition, text: string, keys?: string, keepsBoard = false): FoundClues {
  const isOwn =
    keepsBoard ||
    (!isEqual(before.rules, presets.classic) && (before.given === 0 || !areStandardNames(before.rules.names)));
  const own = isOwn ? attempt(() => findClues(text, { ...optionsOf(before.rules), keys })) : undefined;
  if (keepsBoard && own instanceof InputError) throw own;
  const isFit =
    own && !(own instanceof InputError) && (keepsBoard || !own.games.flat().some(({ doubt }) => doubt?.wouldFit));
  const found = isFit ? own : findClues(text, { keys, fitRules: true });
  if (found.games.flat().length === 0) throw new InputError({ kind: "no-clues" });
  return found;
}

/** The same as a position, for a text that needs no question. */
export function pastedPosition(
  before: HelperPosition,
  text: string,
  keys?: string,
): { position: HelperPosition; notes: readonly Note[] } {
  const { rules, games, notes } = findPasted(before, text, keys);
  const clues = cluesIn(rowsOfGame(games));
  return { position: { rules, hard: before.hard, rows: clues, given: clues.length, secret: null }, notes };
}

/** The same colors, on another board. */
function moveCode(from: Rules, to: Rules, code: Code, role: Role): Code {
  if (code.length !== to.pegs) throw new InputError({ kind: "other-length", pegs: code.length, needed: to.pegs });
  const moved = code.map((color) => {
    const name = nameOfColor(from, color);
    const moved = range(codeSetOf(to, "guesses").colors).find((other) => nameOfColor(to, other) === name);
    if (moved === undefined) throw new InputError({ kind: "color-lacking", rules: from, color });
    return moved;
  });
  checkLegal(to, moved, role);
  return moved;
}
