import type { HintRequest } from "../../coach/hint-steps.ts";
import { attempt, InputError } from "../../game/errors.ts";
import type { Refusal } from "../../game/refusals.ts";
import { isOver } from "../session.ts";
import type { Action, Effect, SessionEvent } from "./actions.ts";
import { elapsedAt } from "./clock.ts";
import { DRAFT_HANDLERS, editedRow, noteEdit, undoEdit } from "./editing.ts";
import { askProposal, catchUpHelper, helperStatus } from "./helper.ts";
import { HELPER_HANDLERS, submitToHelper, undoOnHelper } from "./helper-rows.ts";
import { OPENING_HANDLERS, openPuzzleGame, submitSecret } from "./opening.ts";
import { addNotes, askHint, gameInPlay, giveUp, markNote, playRow, submitToGame, takeHint } from "./play.ts";
import { catchUpGame, discard, noteArchived, noteRecord, saveClock, tidy } from "./saving.ts";
import type { Answer, PendingQuery, State } from "./state.ts";
import type { Handlers } from "./transition.ts";
import { Transition } from "./transition.ts";
export interface Step {
  readonly state: State;
  readonly effects: readonly Effect[];
}

/**
 * The whole flow of play: a game, a match, and help at a physical board.
 * @post Pure: `state` is not changed, and the same arguments give the same result. A bad action changes nothing but the
 * time, and gives a `refused` event.
 */
export function step(state: State, action: Action): Step {
  const { time = state.time } = action;
  const before = { ...state, time, elapsed: elapsedAt(state, time.uptime) };
  const transition = new Transition(before, action);
  const refusal = attempt(() => act(transition, action));
  const move = action.type === "conflict" ? action.move : action;
  if (!(refusal instanceof InputError)) {
    if (move.type !== "undo") noteEdit(transition, before);
    return { state: transition.state, effects: transition.effects };
  }
  return {
    state: before,
    effects: [{ type: "tell", event: refusedEvent(move, refusal.refusal) }],
  };
}

function refusedEvent({ type }: Action, says: Refusal): SessionEvent {
  return { type: "refused", action: type, says };
}

const HANDLERS: Handlers<Action> = {
  ...OPENING_HANDLERS,
  ...DRAFT_HANDLERS,
  ...HELPER_HANDLERS,
  submit(transition, { code, queryRepeat = false }) {
    const { state } = transition;
    if (state.helper) submitToHelper(transition, state.helper, editedRow(state).draft, code);
    else if (state.setter) submitSecret(transition, state.setter, code);
    else submitToGame(transition, gameInPlay(state), code, queryRepeat);
  },
  giveUp: (transition) => giveUp(transition, gameInPlay(transition.state)),
  undo(transition) {
    const { state } = transition;
    if (state.helper) undoOnHelper(transition, state.helper);
    else undoEdit(transition, gameInPlay(state));
  },
  hint: (transition) => askCoach(transition, "deduction"),
  bestGuess: (transition) => askCoach(transition, "guess"),
  mark: (transition, { color, slot, mark }) =>
    markNote(transition, gameInPlay(transition.state), { color, slot }, mark),
  note: (transition, { facts }) => addNotes(transition, gameInPlay(transition.state), facts),
  cancel: (transition) => transition.set({ pending: null }),
  tool(transition, { tool }) {
    gameInPlay(transition.state);
    transition.set({ tool });
  },
  pause(transition, { isPaused }) {
    transition.set({ isPaused });
    saveClock(transition);
  },
  discard: (transition, { key }) => discard(transition, key),
  refresh,
  tidy,
  answered(transition, { id, answer }) {
    const { pending } = transition.state;
    if (pending?.id === id) takeAnswer(transition, pending, answer);
  },
  unanswered(transition, action) {
    if (transition.state.pending?.id !== action.id) return;
    transition.set({ pending: null });
    transition.tell(refusedEvent(action, new InputError(action.reason).refusal));
  },
  conflict(transition, { key, move }) {
    if (catchUp(transition, key, move)) act(transition, move);
  },
  unsaved(transition, { key, revision }) {
    const { game, helper } = transition.state;
    if (game?.key === key) transition.set({ game: { ...game, revision } });
    if (helper?.key === key) transition.set({ helper: { ...helper, revision } });
  },
  archived: (transition, { key, ids }) => noteArchived(transition, key, ids),
  record: (transition, { record }) => noteRecord(transition, record),
};

function act(transition: Transition, action: Action): void {
  if (!Object.hasOwn(HANDLERS, action.type))
    throw new InputError({ kind: "no-such-action", name: String(action.type) });
  // TypeScript cannot tell that the handler looked up by an action's type takes that action.
  (HANDLERS[action.type] as (transition: Transition, action: Action) => void)(transition, action);
}

function askCoach(transition: Transition, wants: HintRequest["wants"]): void {
  const { state } = transition;
  if (state.helper) askProposal(transition, state.helper.position);
  else askHint(transition, gameInPlay(state), wants);
}

function takeAnswer(transition: Transition, pending: PendingQuery, answer: Answer): void {
  transition.set({ pending: null });
  const { state } = transition;
  if (answer.type === "hint") takeHint(transition, gameInPlay(state), answer.hint);
  else if (answer.type === "adversary") playRow(transition, gameInPlay(state), answer.guess, answer.secret);
  else if (answer.type === "puzzle") openPuzzleGame(transition, pending, answer.puzzle);
  else if (state.helper) {
    const { proposal } = answer;
    const { position } = state.helper;
    transition.set({ proposal });
    transition.tell({
      type: "proposal",
      proposal,
      says: { kind: "proposal", position, proposal, status: helperStatus(position, proposal) },
    });
  }
}

/** True once the state is current, and the move that the store refused can be made again. */
function catchUp(transition: Transition, key: string, move: Action): boolean {
  const { game, helper } = transition.state;
  if (helper?.key === key) return catchUpHelper(transition, helper, move);
  if (game?.key === key) return catchUpGame(transition, game, move);
  // These read the key before they write it, so they will now find what has appeared there.
  if (["start", "follow", "reopen", "resume", "playOn", "openHelper"].includes(move.type)) return true;
  throw new InputError({ kind: "id-taken" });
}

/** Catches up with what is in front. A finished game stays as it is, unless its match goes on. */
function refresh(transition: Transition): void {
  const { game, helper } = transition.state;
  if (helper) catchUpHelper(transition, helper);
  else if (game && game.revision > 0 && (!isOver(game.session) || game.session.match)) catchUpGame(transition, game);
}
