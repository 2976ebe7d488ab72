// Every way in which a game, or the setting of its code, comes to the front.

import type { Puzzle } from "../../coach/puzzle.ts";
import type { Code } from "../../game/code.ts";
import { attempt, checkRange, InputError } from "../../game/errors.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual } from "../../game/lists.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import { checkListable } from "../../solver/code-list.ts";
import { challengeLink, parseAddress } from "../address.ts";
import { formatChallenge } from "../challenge.ts";
import type { Choices } from "../choices.ts";
import { checkChoices, choicesLike, makerOf, openChosen, rivalIn } from "../choices.ts";
import { emptyDraft, enteredCode } from "../draft.ts";
import { attemptKey } from "../first-attempts.ts";
import { newMatch } from "../match.ts";
import {
  canPlayOn,
  isOver,
  nextInMatch,
  openPuzzle,
  openSession,
  retry,
  visibleOf,
  withMoreTurns,
} from "../session.ts";
import type { Bookmark, OpeningAction } from "./actions.ts";
import { closeHelper, openHelper, resumeHelper } from "./helper.ts";
import {
  archive,
  canResume,
  checkAttempt,
  findLatest,
  gameAt,
  isGame,
  leaveGame,
  newGameState,
  saveClock,
  saveGame,
  tellComparison,
  unfinishedGames,
  updateGame,
  warnOfAttempt,
} from "./saving.ts";
import type { GameState, PendingQuery, Setter } from "./state.ts";
import type { Handlers, Transition } from "./transition.ts";

export const OPENING_HANDLERS: Handlers<OpeningAction> = {
  start: (transition, { choices = {} }) => start(transition, choices),
  follow: (transition, { link }) => follow(transition, link),
  resume: (transition, { key, otherwise }) => resume(transition, key, otherwise),
  reopen: (transition, { bookmark }) => reopen(transition, bookmark),
  next: startNext,
  practice(transition, { session, kept }) {
    if (!isOver(session)) throw new InputError({ kind: "practice-unfinished" });
    checkRange("kept", kept, 0, session.game.rows.length - 1);
    openNewGame(transition, newGameState(retry(session, kept, transition.environment())));
  },
  playOn(transition) {
    const { game } = transition.state;
    if (!game || !canPlayOn(game.session)) throw new InputError({ kind: "no-more-turns" });
    const { notes, told, session } = game;
    const key = `${session.id}-more`;
    const stored = transition.load(key);
    if (!stored) return;
    const begun = gameAt(transition, stored, key);
    if (begun && canResume(begun)) openGame(transition, begun);
    else
      openNewGame(transition, {
        ...newGameState(withMoreTurns(session, transition.environment()), "", false),
        key,
        revision: begun?.revision ?? 0,
        notes,
        told,
      });
  },
  setChallenge: (transition, { choices = {} }) =>
    openSetter(transition, { rules: makeRules(choices), hard: choices.hard ?? false, match: null, link: "" }),
  openHelper,
  resumeHelper,
  back: (transition) => transition.bringToFront({}),
  close(transition, { giveUp }) {
    closeHelper(transition);
    leaveGame(transition, giveUp);
    transition.bringToFront({});
  },
};

function openGame(transition: Transition, game: GameState): void {
  const { game: current, elapsed } = transition.state;
  const { session } = game;
  if (current?.key !== game.key) leaveGame(transition);
  const isRunning = current?.session.id === session.id && !isOver(session);
  transition.bringToFront({
    game: { ...game, isDiscarded: false },
    elapsed: Math.max(session.seconds * 1000, isRunning ? elapsed : 0),
  });
  transition.tell({ type: "opened", says: { kind: "opened", session: visibleOf(session) } });
  if (isOver(session)) transition.tell({ type: "finished", says: { kind: "ended", session } });
  else checkAttempt(transition, game);
  warnOfAttempt(transition, game);
  archive(transition, game);
}

function openNewGame(transition: Transition, game: GameState): void {
  openGame(transition, game);
  // A daily or a challenge is saved at once, so that another tab or process joins this attempt.
  if (attemptKey(game.session) === undefined) updateGame(transition, game);
  else saveGame(transition, game, true);
}

function start(transition: Transition, choices: Choices, link = ""): void {
  checkChoices(choices);
  const rules = makeRules(choices);
  const { hard = false, level = "medium", turns } = choices;
  if (choices.adversary) checkListable(rules, "adversary");
  if (choices.resume) resume(transition);
  else if (choices.twoPlayer)
    openSetter(transition, { rules, hard, link, match: { ...newMatch(choices.games), id: transition.newId() } });
  else if (choices.puzzle)
    transition.ask(
      { type: "puzzle", rules, level, seed: choices.seed ?? transition.newId(), maker: makerOf(choices) },
      { link, turns, rival: rivalIn(choices) },
    );
  else
    startAttempt(
      transition,
      newGameState(openChosen(choices, transition.environment()), link, choices.secret === undefined),
    );
}

function startAttempt(transition: Transition, fresh: GameState): void {
  const isShared = attemptKey(fresh.session) !== undefined;
  const stored = isShared ? transition.load(fresh.key) : { saved: [] };
  if (!stored) return;
  const earlier = gameAt(transition, stored, fresh.key);
  if (!earlier) openNewGame(transition, fresh);
  else if (canResume(earlier))
    openGame(transition, {
      ...earlier,
      link: fresh.link,
      session: { ...earlier.session, rival: fresh.session.rival ?? earlier.session.rival },
    });
  else {
    const { id, replay } = earlier.session;
    const session = { ...fresh.session, ...(isOver(earlier.session) ? { replay: true } : { id, replay }) };
    openNewGame(transition, { ...fresh, session, revision: earlier.revision, unrecorded: earlier.unrecorded });
    if (isOver(earlier.session) && !replay) tellComparison(transition, earlier.session, session);
  }
}

function follow(transition: Transition, link: string): void {
  const choices = parseAddress(link);
  // The same link is another daily tomorrow, so a daily is found by its date.
  const stored = choices.daily === undefined ? transition.load() : { saved: [] };
  if (!stored) return;
  const linked = unfinishedGames(stored.saved).find((game) => game.link === link);
  if (linked) openGame(transition, gameAt(transition, stored, linked.key) ?? linked);
  else start(transition, choices, link);
}

export function openPuzzleGame(
  transition: Transition,
  { query, link, turns, rival }: PendingQuery,
  puzzle: Puzzle<White>,
): void {
  if (query.type !== "puzzle") return;
  if (puzzle.level !== query.level)
    transition.tell({ type: "notice", says: { kind: "level-missed", wanted: query.level, found: puzzle.level } });
  openNewGame(
    transition,
    newGameState(
      openPuzzle(
        query.rules,
        { ...puzzle, seed: puzzle.level === query.level ? query.seed : undefined, maker: query.maker, rival },
        transition.environment(),
        turns,
      ),
      link,
    ),
  );
}

function resume(transition: Transition, key?: string, otherwise?: Choices): void {
  const stored = transition.load(key);
  if (!stored) return;
  const games = stored.saved.filter(isGame).filter((game) => key === undefined || game.key === key);
  // A game that ended as its program was killed is shown once more, as it goes into the record.
  const game = unfinishedGames(games)[0] ?? games.find(({ unrecorded }) => unrecorded.length > 0);
  if (game) openGame(transition, gameAt(transition, stored, game.key) ?? game);
  else if (otherwise) start(transition, otherwise);
  else throw new InputError({ kind: "no-game-to-resume" });
}

export function bookmarkOf({ key, link, session }: GameState, setter: Setter | null = null): Bookmark {
  return {
    key,
    link,
    setter,
    otherwise: choicesLike(session),
    ...((session.game.rows.length > 0 || session.match) && { id: session.id }),
  };
}

function reopen(transition: Transition, bookmark: Bookmark): void {
  const { link, otherwise } = bookmark;
  const game = findLatest(transition, bookmark);
  if (game === "loading") return;
  const isPastDaily =
    game !== "gone" &&
    isOver(game.session) &&
    game.session.date !== transition.state.time.today &&
    parseAddress(link).daily === true;
  if (game !== "gone" && !isPastDaily) openGame(transition, { ...game, link });
  else if (link) follow(transition, link);
  else start(transition, otherwise);
  if (bookmark.setter) reopenSetter(transition, bookmark.setter);
}

/** A code for a game that has since begun is not set again. */
function reopenSetter(transition: Transition, setter: Setter): void {
  const { match } = setter;
  const { game } = transition.state;
  const isFirst = match?.points.length === 0;
  if (match && !isFirst && !(game && isEqual(nextInMatch(game.session)?.points, match.points) && game.key === match.id))
    return;
  // A copy of this tab may have begun the match under its id.
  transition.bringToFront({ setter: isFirst ? { ...setter, match: { ...match, id: transition.newId() } } : setter });
}

function startNext(transition: Transition): void {
  const { game } = transition.state;
  const match = game && nextInMatch(game.session);
  if (!match) start(transition, game ? choicesLike(game.session) : {});
  else
    openSetter(transition, {
      rules: game.session.game.rules,
      hard: game.session.hard,
      link: game.link,
      match: { ...match, id: game.key },
    });
}

function openSetter(transition: Transition, setting: Omit<Setter, "draft" | "challenge">): void {
  saveClock(transition);
  transition.bringToFront({ setter: { ...setting, draft: emptyDraft(setting.rules.pegs), challenge: null } });
  transition.tell({
    type: "setter",
    says: setting.match ? { kind: "set-for-match", match: setting.match } : { kind: "set-for-friend" },
  });
}

export function submitSecret(transition: Transition, setter: Setter, code: Code | string | undefined): void {
  const { rules, hard, match, link } = setter;
  const secret = attempt(() => enteredCode(rules, setter.draft, code, "secrets"));
  if (secret instanceof InputError) {
    // The usual refusal of typed text quotes it, which would give the secret away.
    throw typeof code === "string" ? new InputError({ kind: "not-a-secret", rules }) : secret;
  }
  const environment = transition.environment();
  if (match) {
    const fresh = newGameState(openSession({ rules, secret, mode: "two-player", hard, match }, environment), link);
    const last = transition.state.game;
    const { revision, unrecorded } = last?.key === fresh.key ? last : fresh;
    openNewGame(transition, { ...fresh, revision, unrecorded });
  } else {
    const challenge = challengeLink(formatChallenge(rules, secret, environment.random), {
      ...optionsOf(rules),
      hard: hard || undefined,
    });
    transition.set({ setter: { ...setter, challenge } });
  }
}
