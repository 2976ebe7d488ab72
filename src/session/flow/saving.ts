// When a game is saved, recorded or dropped, and what happens when another tab or process has changed it.

import { InputError } from "../../game/errors.ts";
import { isEqual } from "../../game/lists.ts";
import { emptyDraft, isEmpty } from "../draft.ts";
import { attemptKey, firstAttemptAt, firstAttempts, markReplays } from "../first-attempts.ts";
import { resultOf } from "../result.ts";
import type { Session } from "../session.ts";
import { isOver, nextInMatch, visibleOf } from "../session.ts";
import type { Action, Bookmark, Stored } from "./actions.ts";
import type { GameState, Saved } from "./state.ts";
import type { Transition } from "./transition.ts";

/** A save that holds nothing may still be open in another tab, so it is cleared out only after this long. */
const DAY_MS = 24 * 60 * 60 * 1000;

export function newGameState(session: Session, link = "", counts = true): GameState {
  return {
    // Sharing a key makes all attempts at a daily or a challenge, and all games of a match, one saved game.
    key: attemptKey(session) ?? session.match?.id ?? session.id,
    revision: 0,
    session,
    draft: emptyDraft(session.game.rules.pegs),
    notes: [],
    hints: [],
    told: [],
    link,
    counts,
    unrecorded: [],
    isDiscarded: false,
  };
}

export function isGame(saved: Saved): saved is GameState {
  return "session" in saved;
}

export function hasMoves({ session, draft, notes }: GameState): boolean {
  return session.game.rows.length + session.hints.length + notes.length > 0 || !isEmpty(draft);
}

/** There is something to come back to: whatever the player has entered or been given, or a match's next game. */
export function canResume(game: GameState): boolean {
  const { session } = game;
  if (isOver(session)) return nextInMatch(session) !== undefined;
  return hasMoves(game) || session.match !== undefined || session.mode === "practice";
}

/** The games that can be resumed, with the one last played first. */
export function unfinishedGames(saved: readonly Saved[]): GameState[] {
  return saved
    .filter(isGame)
    .filter((game) => canResume(game) && !game.isDiscarded)
    .sort((a, b) => b.revision - a.revision);
}

/** The session with its clock brought up to date. */
export function timed({ state }: Transition, session: Session): Session {
  return { ...session, seconds: Math.floor(state.elapsed / 1000), playedAt: Math.floor(state.time.now) };
}

/** Saves the current game in a new form. */
export function saveGame(transition: Transition, game: GameState, isMove: boolean): void {
  const session = isOver(game.session) ? game.session : timed(transition, game.session);
  transition.set({ game: { ...game, revision: transition.save({ ...game, session }, isMove) } });
}

/** Applies a move to the current game, and saves it once it holds anything. */
export function updateGame(transition: Transition, game: GameState): void {
  // A puzzle that has only been looked at outlasts a reload, but is not kept once it is left.
  if (game.revision > 0 || canResume(game) || game.session.given.length > 0 || game.unrecorded.length > 0)
    saveGame(transition, game, true);
  else transition.set({ game });
}

export function saveClock(transition: Transition): void {
  const { game } = transition.state;
  if (!game || game.revision === 0 || isOver(game.session)) return;
  const session = timed(transition, game.session);
  if (session.seconds > game.session.seconds) saveGame(transition, { ...game, session }, false);
}

function isDisposable(game: GameState): boolean {
  return !canResume(game) && game.unrecorded.length === 0;
}

/** Removing a daily or a challenge would be a way to a second first attempt. */
function canGiveUp({ session, unrecorded }: GameState): boolean {
  return (attemptKey(session) === undefined || session.replay === true) && unrecorded.length === 0;
}

export function leaveGame(transition: Transition, giveUp = false): void {
  const { game } = transition.state;
  if (!game) return;
  if (isDisposable(game) || (giveUp && canGiveUp(game))) transition.remove(game);
  else saveClock(transition);
  transition.set({ game: null });
}

export function discard(transition: Transition, key: string): void {
  if (transition.state.game?.key === key) throw new InputError({ kind: "discard-current" });
  const stored = transition.load(key);
  const game = stored && gameAt(transition, stored, key);
  if (game && canGiveUp(game)) transition.remove(game);
  else if (game) transition.save({ ...game, isDiscarded: true }, false);
}

export function archive(transition: Transition, { key, unrecorded }: GameState): void {
  if (unrecorded.length > 0) transition.emit({ type: "archive", key, sessions: unrecorded });
}

export function noteArchived(transition: Transition, key: string, ids: readonly string[]): void {
  const current = transition.state.game;
  const saved =
    current?.key === key
      ? current
      : transition
          .load(key)
          ?.saved.filter(isGame)
          .find((some) => some.key === key);
  if (!saved?.unrecorded.some(({ id }) => ids.includes(id))) return;
  const game = { ...saved, unrecorded: saved.unrecorded.filter(({ id }) => !ids.includes(id)) };
  if (saved === current) {
    saveGame(transition, game, false);
    checkAttempt(transition, game);
  } else if (isDisposable(game)) transition.remove(game);
  else transition.save(game, false);
}

export function tidy(transition: Transition): void {
  const { game: current, time } = transition.state;
  for (const game of transition.load()?.saved.filter(isGame) ?? []) {
    archive(transition, game);
    if (game.key !== current?.key && isDisposable(game) && game.revision < time.now - DAY_MS) transition.remove(game);
  }
}

/** Asks whether the record has an earlier attempt at this daily or challenge. */
export function checkAttempt(transition: Transition, { session }: GameState): void {
  const key = attemptKey(session);
  if (key !== undefined && !session.replay) transition.emit({ type: "readRecord", attemptKey: key });
}

export function noteRecord(transition: Transition, record: readonly Session[]): void {
  const { game } = transition.state;
  const first = game && firstAttemptAt(game.session, record);
  if (!game || !first || game.session.replay || first.id === game.session.id) return;
  const replay = { ...game, session: { ...game.session, replay: true } };
  saveGame(transition, replay, false);
  warnOfAttempt(transition, replay);
  tellComparison(transition, first, game.session);
}

/** A friend's link has led to a replay, so their result is set against the attempt that counts. */
export function tellComparison(transition: Transition, first: Session, { rival }: Session): void {
  if (rival) transition.tell({ type: "notice", says: { kind: "compared", own: resultOf(first), rival } });
}

export function warnOfAttempt(transition: Transition, { session }: GameState): void {
  if (session.replay || session.early)
    transition.tell({ type: "warning", says: { kind: "counts-for-less", session: visibleOf(session) } });
}

/** The game under a key. The copy in hand is preferred if it is current, since a store that fails may be behind it. */
export function gameAt({ state: { game } }: Transition, { saved }: Stored, key: string): GameState | undefined {
  const stored = saved.filter(isGame).find((some) => some.key === key);
  return game?.key === key && game.revision === (stored?.revision ?? 0) ? game : stored;
}

/** What has become of a game: its latest save, or its ending in the record. */
export function findLatest(
  transition: Transition,
  { key, id, link }: Omit<Bookmark, "otherwise">,
  isReplay = false,
): GameState | "gone" | "loading" {
  const stored = transition.load(key);
  if (!stored) return "loading";
  const saved = gameAt(transition, stored, key);
  if (id === undefined || saved?.session.id === id || saved?.session.match) return saved ?? "gone";
  const record = transition.load(key, true)?.record;
  if (!record) return "loading";
  const gamesPlayed = ({ match }: Session): number => match?.points.length ?? 0;
  const [ending = isReplay ? undefined : firstAttempts(record).get(key)] = markReplays(record)
    .filter((session) => session.id === id || session.match?.id === key)
    .sort((a, b) => gamesPlayed(b) - gamesPlayed(a));
  return ending ? { ...newGameState(ending, link), key } : (saved ?? "gone");
}

/**
 * Brings the current game up to date with the store. `move` is the action that the store refused, if there was one.
 * Returns whether that move still makes sense, which it does if no row has been played elsewhere.
 */
export function catchUpGame(transition: Transition, own: GameState, move?: Action): boolean {
  const { id, replay } = own.session;
  const latest = findLatest(transition, { ...own, id }, replay);
  if (latest === "loading") return false;
  if (latest === "gone") {
    // It was dropped elsewhere with no result, so a move here saves it anew.
    if (move) transition.set({ game: { ...own, revision: 0 } });
    return true;
  }
  const isSameGame = latest.session.id === id;
  const draft = move && isSameGame ? own.draft : latest.draft;
  const elapsed = Math.max(
    latest.session.seconds * 1000,
    isSameGame && !isOver(latest.session) ? transition.state.elapsed : 0,
  );
  transition.set({ game: { ...latest, draft, link: own.link }, elapsed });
  const movesOf = ({ session }: GameState): unknown => [session.game.rows, session.resigned];
  if (isSameGame && isEqual(movesOf(latest), movesOf(own))) return true;
  const { setter, pending } = transition.state;
  const isAboutGame = pending?.query.type === "hint" || pending?.query.type === "adversary";
  transition.set({ setter: setter?.match?.id === own.key ? null : setter, pending: isAboutGame ? null : pending });
  transition.tell({
    type: "superseded",
    says: { kind: "superseded", what: "game", isMoveRefused: move !== undefined },
  });
  if (isOver(latest.session)) transition.tell({ type: "finished", says: { kind: "ended", session: latest.session } });
  archive(transition, latest);
  return false;
}
