// The moves of a game in play: guesses and hints.

import type { HintStep } from "../../coach/hint-steps.ts";
import type { Code } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import { at, isEqual } from "../../game/lists.ts";
import { describeRow, endingInWords } from "../describe.ts";
import { enteredCode, keepHeld } from "../draft.ts";
import { checkFitsRows, cluesOf, isOver, submitGuess, withHint } from "../session.ts";
import { archive, saveGame, timed, updateGame } from "./saving.ts";
import type { SavedGame, State } from "./state.ts";
import type { Transition } from "./transition.ts";

export function submitToGame(transition: Transition, game: SavedGame, code: Code | string | undefined): void {
  const { session, draft } = game;
  const { rules, rows } = session.game;
  const guess = enteredCode(rules, draft, code);
  // With every peg held, the row is full again at once, and a double tap would play it twice.
  if (code === undefined && draft.held.length === rules.pegs && isEqual(rows.at(-1)?.guess, guess))
    throw new InputError("Every peg is held, so this would repeat the last row; change one first.");
  if (session.hard) checkFitsRows(cluesOf(session), guess);
  transition.set({ tool: null });
  if (session.mode === "adversary") transition.ask({ type: "adversary", rules, rows, guess });
  else playRow(transition, game, guess);
}

/** `secret` is the adversary's choice for this guess. */
export function playRow(transition: Transition, before: SavedGame, guess: Code, secret?: Code): void {
  const session = timed(transition, submitGuess(before.session, guess, secret));
  const unrecorded = isOver(session) && before.counts ? [...before.unrecorded, session] : before.unrecorded;
  const game = { ...before, session, unrecorded, draft: keepHeld(before.draft), hints: [] };
  saveGame(transition, game, true);
  if (transition.state.pending?.query.type === "hint") transition.set({ pending: null });
  const rows = cluesOf(session);
  const row = at(rows, rows.length - 1);
  transition.tell({ type: "row", number: rows.length, row, text: describeRow(session.game.rules, row, rows.length) });
  if (!isOver(session)) return;
  transition.tell({ type: "finished", text: endingInWords(session) });
  archive(transition, game);
}

export function askHint(transition: Transition, { session, hints, told }: SavedGame): void {
  const { game, given, hard } = session;
  const last = hints.at(-1);
  if (last?.isLast) transition.tell({ type: "hint", hint: last, text: last.text });
  else if (!transition.state.pending)
    transition.ask({
      type: "hint",
      request: { rules: game.rules, given, rows: game.rows, hard, step: hints.length, told },
    });
}

export function takeHint(transition: Transition, game: SavedGame, hint: HintStep): void {
  const told = [...game.told, ...(hint.facts ?? [])];
  updateGame(transition, { ...game, session: withHint(game.session), hints: [...game.hints, hint], told });
  transition.tell({ type: "hint", hint, text: hint.text });
}

/** The current game, which must take moves. */
export function gameInPlay({ game, setter, helper }: State): SavedGame {
  if (!game || setter || helper) throw new InputError("No game is being played.");
  if (isOver(game.session)) throw new InputError("The game is over; start another to play on.");
  return game;
}
