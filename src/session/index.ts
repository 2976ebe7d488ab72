export type { HintStep } from "../coach/hint-steps.ts";
export type { Proposal } from "../coach/propose.ts";
export { explainScore, type PegExplanation } from "../game/explain.ts";
export type { Message } from "../game/message.ts";
export { answerQuery } from "./answer.ts";
export type { Choices } from "./choices.ts";
export { shareText } from "./daily.ts";
export type { Draft } from "./draft.ts";
export type { Action, Bookmark, Effect, PlayerAction, ReplyAction, SessionEvent } from "./flow/actions.ts";
export { draftOf } from "./flow/editing.ts";
export type { HelperStatus } from "./flow/helper.ts";
export {
  type Answer,
  type ClockStart,
  type GameState,
  type GameState as SavedGame,
  type HelperPosition,
  type HelperRow,
  type HelperState,
  type HelperState as SavedHelper,
  initialState,
  type Query,
  type State,
  type Time,
} from "./flow/state.ts";
export { type Step, step } from "./flow/step.ts";
export {
  type DailyView,
  dailyViewOf,
  type GameView,
  type HelperView,
  type SetterView,
  type View,
  viewOf,
} from "./flow/view.ts";
export type { Match } from "./match.ts";
export { type Mark, markAt } from "./notes.ts";
export { formatRecord, parseRecord } from "./record.ts";
export { Runner, type RunnerOptions } from "./runner.ts";
export type { Session, VisibleSession } from "./session.ts";
export { type Statistics, statistics } from "./statistics.ts";
export { type GameStore, memoryStore } from "./storage/store.ts";
