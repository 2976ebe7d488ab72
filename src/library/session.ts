// `mastermind/session`: the mid-end that both front ends use, with English beside its data.

import "../solver/hint/super-book.ts";
import type { Code } from "../game/code.ts";
import * as scores from "../game/explain.ts";
import type { White } from "../game/feedback/rule.ts";
import type { Rules } from "../game/rules.ts";
import * as core from "../session/index.ts";
import { hintFromWords } from "../session/storage/saved-hints.ts";
import { describeGame } from "../words/en/play.ts";
import { sayIn } from "../words/say.ts";
import type { Answer, HintStep, MisScore, PegExplanation, Proposal, Worded } from "../words/with-text.ts";
import { answerWithText, hintWithText, misScoresWithText, pegsWithText, withText } from "../words/with-text.ts";
import { inEnglish } from "./english.ts";
import { ENGLISH, OF_ALL } from "./tables.ts";

export type { Message } from "../game/message.ts";
export type { HelperState as SavedHelper } from "../session/index.ts";
export * from "../session/index.ts";
export { invitation, shareText } from "../words/en/play.ts";
export type { Answer, GameState as SavedGame, HintStep, PegExplanation, Proposal };

export interface GameState extends core.GameState {
  readonly hints: readonly HintStep[];
}

export interface State extends core.State {
  readonly game: GameState | null;
  readonly proposal: Proposal | null;
}

type EventOf<Type> = Extract<core.SessionEvent, { type: Type }>;

export type SessionEvent = Worded &
  (
    | Exclude<core.SessionEvent, { type: "hint" | "proposal" | "checked" }>
    | (EventOf<"hint"> & { readonly hint: HintStep })
    | (EventOf<"proposal"> & { readonly proposal: Proposal })
    | (Omit<EventOf<"checked">, "misScores"> & { readonly misScores: readonly MisScore<White>[] })
  );

export type Effect = Exclude<core.Effect, { type: "tell" }> | { readonly type: "tell"; readonly event: SessionEvent };

export interface Step {
  readonly state: State;
  readonly effects: readonly Effect[];
}

export interface RunnerOptions extends Omit<core.RunnerOptions, "coach" | "onEvent" | "onChange"> {
  /** `answerQuery`, or a call to it in a worker. */
  readonly coach: (query: core.Query) => Answer | Promise<Answer>;
  readonly onEvent?: (event: SessionEvent, state: State) => void;
  readonly onChange?: (state: State) => void;
}

export interface GroupStatistics extends core.GroupStatistics {
  readonly title: string;
}

export interface Statistics extends core.Statistics {
  readonly groups: readonly GroupStatistics[];
}

function gameInEnglish(game: core.GameState): GameState {
  return {
    ...game,
    hints: game.hints.map((hint) => hintWithText(ENGLISH, game.session.game.rules, hintFromWords(hint))),
  };
}

/** Hints enter the state from the coach, which words them, or from a store, which keeps no words. */
function actionInEnglish(action: core.Action): core.Action {
  const { stored } = action;
  if (action.type === "answered" && action.answer.type === "hint")
    return { ...action, answer: { type: "hint", hint: hintFromWords(action.answer.hint) } };
  return stored
    ? {
        ...action,
        stored: { ...stored, saved: stored.saved.map((some) => ("session" in some ? gameInEnglish(some) : some)) },
      }
    : action;
}

function eventInEnglish(event: core.SessionEvent): SessionEvent {
  const { says } = event;
  const whole: object =
    says.kind === "checked" ? { ...event, misScores: misScoresWithText(ENGLISH, says.rules, says.misScores) } : event;
  return withText(whole, sayIn(OF_ALL, says)) as SessionEvent;
}

/** The state before any game. For secrets that nobody can predict, `seed` must be random. */
export const initialState = core.initialState as (seed: string, time: core.Time, clockStart?: core.ClockStart) => State;

/**
 * The whole flow of play: a game, a match, and help at a physical board.
 * @post Pure. A bad action changes nothing but the time, and gives a `refused` event.
 */
export function step(state: State, action: core.Action): Step {
  const { state: next, effects } = core.step(state, actionInEnglish(action));
  return {
    state: next as State,
    effects: effects.map((effect) =>
      effect.type === "tell" ? { ...effect, event: eventInEnglish(effect.event) } : effect,
    ),
  };
}

/** Holds the state, passes actions to `step`, and runs its effects against a store and a coach. */
export class Runner extends core.Runner {
  constructor(options: RunnerOptions) {
    const onEvent = (event: core.SessionEvent, state: core.State): void =>
      options.onEvent?.(eventInEnglish(event), state as State);
    super({ ...(options as core.RunnerOptions), onEvent }, (state, action) =>
      core.step(state, actionInEnglish(action)),
    );
  }

  override get state(): State {
    return super.state as State;
  }

  override unfinishedGames(): GameState[] {
    return super.unfinishedGames().map(gameInEnglish);
  }
}

/** The coach's answer to an `ask` effect. It blocks until it is done, so a page should call it in a worker. */
export const answerQuery = inEnglish(
  (query: core.Query): Answer => answerWithText(ENGLISH, query, core.answerQuery(query)),
  OF_ALL,
);

/** Pairs the pegs as a codemaker would: perfect matches first, then the rest from left to right. */
export function explainScore(rules: Rules, secret: Code, guess: Code): PegExplanation[] {
  return pegsWithText(ENGLISH, rules, scores.explainScore(rules, secret, guess));
}

/** Sums up a record. `today` is the player's date, as YYYY-MM-DD. Replays are left out. */
export const statistics = inEnglish((record: readonly core.Session[], today: string): Statistics => {
  const figures = core.statistics(record, today);
  return { ...figures, groups: figures.groups.map((group) => ({ title: describeGame(group.says), ...group })) };
}, OF_ALL);

export const checkChoices = inEnglish(core.checkChoices, OF_ALL);
export const parseRecord = inEnglish(core.parseRecord, OF_ALL);
export const findPasted = inEnglish(core.findPasted, OF_ALL);
export const pastedPosition = inEnglish(core.pastedPosition, OF_ALL);
export const setUpPosition = inEnglish(core.setUpPosition, OF_ALL);
