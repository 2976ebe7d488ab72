// `mastermind/session`: the mid-end that both front ends use, with English beside its data.

import * as core from "../session/index.ts";
import { describeGame } from "../words/en/play.ts";
import { sayIn } from "../words/say.ts";
import type { Worded } from "../words/with-text.ts";
import { withText } from "../words/with-text.ts";
import { inEnglish } from "./english.ts";
import { OF_ALL } from "./tables.ts";

export type { HintStep } from "../coach/hint-steps.ts";
export type { Proposal } from "../coach/propose.ts";
export { explainScore, type PegExplanation } from "../game/explain.ts";
export type { Message } from "../game/message.ts";
export type { GameState as SavedGame, HelperState as SavedHelper } from "../session/index.ts";
export * from "../session/index.ts";
export { shareText } from "../words/en/play.ts";

export type SessionEvent = core.SessionEvent & Worded;
export type Effect = Exclude<core.Effect, { type: "tell" }> | { readonly type: "tell"; readonly event: SessionEvent };

export interface Step extends core.Step {
  readonly effects: readonly Effect[];
}

export interface RunnerOptions extends Omit<core.RunnerOptions, "onEvent"> {
  readonly onEvent?: (event: SessionEvent, state: core.State) => void;
}

export interface GroupStatistics extends core.GroupStatistics {
  readonly title: string;
}

export interface Statistics extends core.Statistics {
  readonly groups: readonly GroupStatistics[];
}

function eventInEnglish(event: core.SessionEvent): SessionEvent {
  return withText(event, sayIn(OF_ALL, event.says));
}

/**
 * The whole flow of play: a game, a match, and help at a physical board.
 * @post Pure. A bad action changes nothing but the time, and gives a `refused` event.
 */
export function step(state: core.State, action: core.Action): Step {
  const { state: next, effects } = core.step(state, action);
  return {
    state: next,
    effects: effects.map((effect) =>
      effect.type === "tell" ? { ...effect, event: eventInEnglish(effect.event) } : effect,
    ),
  };
}

/** Holds the state, passes actions to `step`, and runs its effects against a store and a coach. */
export class Runner extends core.Runner {
  constructor(options: RunnerOptions) {
    super({ ...options, onEvent: (event, state) => options.onEvent?.(eventInEnglish(event), state) });
  }
}

/** Sums up a record. `today` is the player's date, as YYYY-MM-DD. Replays are left out. */
export const statistics = inEnglish((record: readonly core.Session[], today: string): Statistics => {
  const figures = core.statistics(record, today);
  return { ...figures, groups: figures.groups.map((group) => ({ title: describeGame(group.says), ...group })) };
}, OF_ALL);

export const answerQuery = inEnglish(core.answerQuery, OF_ALL);
export const checkChoices = inEnglish(core.checkChoices, OF_ALL);
export const parseRecord = inEnglish(core.parseRecord, OF_ALL);
export const pastedPosition = inEnglish(core.pastedPosition, OF_ALL);
export const setUpPosition = inEnglish(core.setUpPosition, OF_ALL);
