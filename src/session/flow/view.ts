// All that a front end draws and offers, worked out from the state so that no two front ends can differ on it.

import type { MisScore } from "../../coach/corrections.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { Code } from "../../game/code.ts";
import type { KnownFeedback, White } from "../../game/feedback/rule.ts";
import { type Outcome, turnsLeft } from "../../game/game.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import { type Draft, fullCode, isEmpty, nextSlot } from "../draft.ts";
import type { Match } from "../match.ts";
import {
  canPlayOn,
  cluesOf,
  isOver,
  nextInMatch,
  outcomeOf,
  type Session,
  type VisibleSession,
  visibleOf,
} from "../session.ts";
import type { Bookmark, PlayerAction } from "./actions.ts";
import { elapsedAt, isClockRunning } from "./clock.ts";
import { draftOf } from "./editing.ts";
import { canUndo, type HelperStatus, helperStatus, isHelperOver, isRiddle, misScoresOf } from "./helper.ts";
import { bookmarkOf } from "./opening.ts";
import { canResume } from "./saving.ts";
import type { GameState, HelperPosition, HelperRow, HelperState, Query, State } from "./state.ts";

export interface View {
  /** What is in front. The game stays behind a setter or a helper. */
  readonly screen: "game" | "setter" | "helper" | null;
  /** The board of what is in front. */
  readonly rules: Rules | null;
  readonly rows: readonly HelperRow[];
  /** The row being put together, if there is one, and the slot that the next color goes to. */
  readonly draft: Draft | null;
  readonly nextSlot: number | null;
  readonly tool: State["tool"];
  readonly game: GameView | null;
  readonly setter: SetterView | null;
  readonly helper: HelperView | null;
  readonly clock: { readonly seconds: number; readonly isRunning: boolean };
  /** What the coach is working on. */
  readonly waitingFor: Query["type"] | null;
  /** What to offer, besides opening another game. An action may still be refused for its arguments. */
  readonly actions: readonly PlayerAction["type"][];
  /** The store has what is in front, and there is something in it to come back to. */
  readonly canResume: boolean;
  /** The link that started what is in front, without its "#", or "". */
  readonly link: string;
}

export interface GameView {
  /** Its key in the store. */
  readonly key: string;
  /** The same object until the session changes. */
  readonly session: VisibleSession;
  readonly status: Outcome;
  readonly turnsLeft: number;
  /** The session with its secret, once the game is over. */
  readonly finished: Session | null;
  /** The match as it stands, if this game is over and another is to come. */
  readonly nextInMatch: Match | null;
  /** The hints taken since the last guess. */
  readonly hints: readonly HintStep[];
  readonly notes: readonly Fact[];
  /** The record does not have it yet. */
  readonly isUnrecorded: boolean;
  /** For `reopen`. */
  readonly bookmark: Bookmark;
}

export interface SetterView {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly match: Match | null;
  /** The challenge's link, once it is made. */
  readonly challenge: string | null;
}

export interface HelperView {
  readonly key: string;
  readonly position: HelperPosition;
  readonly status: HelperStatus;
  /** The code is solved or the turns have run out, so no row can be added. */
  readonly isOver: boolean;
  readonly proposal: Proposal | null;
  /** The rows came in all at once and leave one code, so the reasoning is part of the answer. */
  readonly isRiddle: boolean;
  /** The rows that the secret, if it was told, would not have given. */
  readonly misScores: readonly MisScore<White>[];
  /** Nothing is wrong and nothing is over, so the next thing to do is to score a guess. */
  readonly awaitsRow: boolean;
  /** The guess that the next feedback belongs to, and whether that is the player's own in place of the proposal. */
  readonly guess: Code | null;
  readonly isOwnGuess: boolean;
  /** The earlier row, or the secret, that the draft stands for. */
  readonly editing: number | "secret" | null;
  /** The key pegs picked for the draft. */
  readonly feedback: KnownFeedback | null;
}

const DRAFTING = ["submit", "pickColor", "pickSlot", "moveCursor", "erase", "swap", "fill"] as const;

/**
 * @pre `uptime`, if it is given, is on the clock of the actions' `time`.
 * @post It is plain data, and holds no secret of a game that is still being played.
 */
export function viewOf(state: State, uptime = state.time.uptime): View {
  const { game, setter, pending, tool } = state;
  const helper = state.helper && helperView(state.helper, state.proposal);
  const isPlaying = game !== null && !setter && !helper && !isOver(game.session);
  const isDrafting = isPlaying || setter !== null || (helper !== null && (helper.editing !== null || !helper.isOver));
  const draft = (isDrafting && draftOf(state)) || null;
  const rows = helper?.position.rows ?? (game && !setter ? cluesOf(game.session) : []);
  const rules = helper?.position.rules ?? setter?.rules ?? game?.session.game.rules ?? null;
  const offers: [isOffered: unknown, ...actions: PlayerAction["type"][]][] = [
    [draft, ...DRAFTING],
    [draft && rows.length > 0, "copyRow"],
    [draft && rules && codeSetOf(rules, "guesses").repeatable > 0, "fillWithColor"],
    [isPlaying, "hint", "bestGuess", "mark", "note", "tool", "giveUp"],
    [isPlaying && state.edits?.length, "undo"],
    [game && !setter && !helper && canPlayOn(game.session), "playOn"],
    [game && !setter && !helper, "next"],
    [game && (setter || helper), "back"],
    [pending, "cancel"],
    [helper, "edit", "setRow", "secret", "setUp"],
    [helper && draft && helper.editing !== "secret", "feedback"],
    [helper && !helper.proposal && !pending, "hint"],
    [helper && rows.length > 0, "deleteRow", "clear"],
    [helper?.misScores.length, "correct"],
    [state.helper && canUndo(state.helper), "undo"],
    [state.helper?.redo.length, "redo"],
  ];
  return {
    screen: helper ? "helper" : setter ? "setter" : game && "game",
    rules,
    rows,
    draft,
    nextSlot: draft && nextSlot(draft),
    tool,
    game: game && gameView(game, state),
    setter: setter && { rules: setter.rules, hard: setter.hard, match: setter.match, challenge: setter.challenge },
    helper,
    clock: { seconds: Math.floor(elapsedAt(state, uptime) / 1000), isRunning: isClockRunning(state) },
    waitingFor: pending?.query.type ?? null,
    actions: offers.flatMap(([isOffered, ...actions]) => (isOffered ? actions : [])),
    canResume: state.helper
      ? state.helper.revision > 0 && rows.length > 0
      : game !== null && game.revision > 0 && canResume(game),
    link: setter?.link ?? pending?.link ?? game?.link ?? "",
  };
}

function gameView(game: GameState, { setter }: State): GameView {
  const { key, session, hints, notes, unrecorded } = game;

  return {
    key,
    session: visibleOf(session),
    status: outcomeOf(session),
    turnsLeft: turnsLeft(session.game),
    finished: isOver(session) ? session : null,
    nextInMatch: nextInMatch(session) ?? null,
    hints,
    notes,
    isUnrecorded: unrecorded.length > 0,
    bookmark: bookmarkOf(game, setter),
  };
}

function helperView({ key, position, entry, editing }: HelperState, proposal: Proposal | null): HelperView {
  const status = helperStatus(position, proposal);
  const isOver = isHelperOver(status);
  const misScores = misScoresOf(position);
  const isOwnGuess = !isEmpty(entry.draft);
  return {
    key,
    position,
    status,
    isOver,
    proposal,
    isRiddle: isRiddle(position, proposal),
    misScores,
    awaitsRow: status === "playing" && misScores.length === 0,
    guess: isOver ? null : isOwnGuess ? fullCode(entry.draft) : (proposal?.guess ?? null),
    isOwnGuess,
    editing: editing?.target ?? null,
    feedback: (editing ?? entry).feedback,
  };
}
