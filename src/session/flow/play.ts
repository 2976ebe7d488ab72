// The moves of a game in play: guesses, hints and notes.

import type { HintRequest, HintStep } from "../../coach/hint-steps.ts";
import type { Fact } from "../../coach/reasoning/facts.ts";
import { checkFacts } from "../../coach/reasoning/facts.ts";
import type { Code, Color } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import { at, isEqual } from "../../game/lists.ts";
import { secretColors } from "../../game/variant.ts";
import { enteredCode, keepHeld } from "../draft.ts";
import type { Mark, NoteCell } from "../notes.ts";
import { markAt, withMark, withNotes } from "../notes.ts";
import type { Session } from "../session.ts";
import { checkFitsRows, cluesOf, isOver, submitGuess, withHint } from "../session.ts";
import { archive, saveGame, timed, updateGame } from "./saving.ts";
import type { GameState, State } from "./state.ts";
import type { Transition } from "./transition.ts";

export function submitToGame(
  transition: Transition,
  game: GameState,
  code: Code | string | undefined,
  queryRepeat: boolean,
): void {
  const { session, draft } = game;
  const { rules, rows } = session.game;
  const guess = enteredCode(rules, draft, code, "guesses");
  // With every peg held, the row is full again at once, and a double tap would play it twice.
  if (code === undefined && draft.held.length === rules.pegs && isEqual(rows.at(-1)?.guess, guess))
    throw new InputError({ kind: "all-held" });
  if (session.hard) checkFitsRows(rules, cluesOf(session), guess);
  const row = cluesOf(session).findIndex((some) => isEqual(some.guess, guess)) + 1;
  if (queryRepeat && row > 0 && !isEqual(transition.state.queried, guess)) {
    transition.set({ queried: guess });
    transition.tell({ type: "refused", action: "submit", says: { kind: "repeats-row", row } });
    return;
  }
  transition.set({ tool: null });
  if (session.mode === "adversary") transition.ask({ type: "adversary", rules, rows, guess });
  else playRow(transition, game, guess);
}

/** `secret` is the adversary's choice for this guess. */
export function playRow(transition: Transition, before: GameState, guess: Code, secret?: Code): void {
  const game = saveMove(transition, before, submitGuess(before.session, guess, secret));
  const { session } = game;
  const rows = cluesOf(session);
  const row = at(rows, rows.length - 1);
  const number = rows.length;
  transition.tell({ type: "row", number, row, says: { kind: "row-played", rules: session.game.rules, row, number } });
  if (isOver(session)) finish(transition, game);
}

export function giveUp(transition: Transition, game: GameState): void {
  transition.set({ pending: null, tool: null });
  finish(transition, saveMove(transition, game, { ...game.session, resigned: true }));
}

function saveMove(transition: Transition, before: GameState, moved: Session): GameState {
  const session = timed(transition, moved);
  const unrecorded = isOver(session) && before.counts ? [...before.unrecorded, session] : before.unrecorded;
  const game = { ...before, session, unrecorded, draft: keepHeld(before.draft), hints: [] };
  saveGame(transition, game, true);
  if (transition.state.pending?.query.type === "hint") transition.set({ pending: null });
  return game;
}

function finish(transition: Transition, game: GameState): void {
  transition.tell({ type: "finished", says: { kind: "ended", session: game.session } });
  archive(transition, game);
}

export function askHint(
  transition: Transition,
  { session, hints, told, notes }: GameState,
  wants: HintRequest["wants"],
): void {
  transition.set({ tool: null });
  if (transition.state.pending) return;
  const { game, hard } = session;
  transition.ask({
    type: "hint",
    request: {
      rules: game.rules,
      clues: cluesOf(session),
      given: session.given.length,
      hard,
      wants,
      taken: hints,
      told,
      notes,
    },
  });
}

/** A hint that says nothing new moves to the end of the list, and is not counted again. */
export function takeHint(transition: Transition, game: GameState, hint: HintStep): void {
  const isRepeat = (other: HintStep): boolean =>
    hint.advice ? other.advice !== undefined : hint.plan ? other.plan !== undefined : hint.isLast && other.isLast;
  const hints = [...game.hints.filter((other) => !isRepeat(other)), hint];
  const told = [...game.told, ...(hint.steps ?? []).flatMap(({ facts }) => facts)];
  updateGame(transition, {
    ...game,
    session: game.hints.some(isRepeat) ? game.session : withHint(game.session),
    hints,
    told,
  });
  transition.tell({ type: "hint", hint, says: { kind: "hint", rules: game.session.game.rules, hint } });
}

export function markNote(transition: Transition, game: GameState, cell: NoteCell, mark: Mark): void {
  const { rules } = game.session.game;
  const { color, slot } = cell;
  checkFacts(rules, [{ kind: "at", color, slot: slot ?? 0 }]);
  updateGame(transition, { ...game, notes: withMark(game.notes, cell, mark) });
  transition.tell({ type: "draft", says: { kind: "marked", rules, cell, mark } });
}

export function crossOff(transition: Transition, game: GameState, color: Color): void {
  if (color >= secretColors(game.session.game.rules)) throw new InputError({ kind: "note-on-blank" });
  markNote(transition, game, { color }, markAt(game.notes, { color }) === "out" ? null : "out");
}

export function addNotes(transition: Transition, game: GameState, facts: readonly Fact[] | null): void {
  checkFacts(game.session.game.rules, facts ?? []);
  updateGame(transition, { ...game, notes: facts ? withNotes(game.notes, facts) : [] });
  transition.tell({ type: "draft", says: { kind: facts ? "noted" : "notes-cleared" } });
}

/** The current game, which must take moves. */
export function gameInPlay({ game, setter, helper }: State): GameState {
  if (!game || setter || helper) throw new InputError({ kind: "no-game" });
  if (isOver(game.session)) throw new InputError({ kind: "game-ended" });
  return game;
}
