// All that a front end may use of this layer. `mastermind/session` is just this, with its English added.
export { formatAddress } from "./address.ts";
export { answerQuery } from "./answer.ts";
export { localDate } from "./calendar.ts";
export { type Choices, checkChoices, makerOf, ruleOptionsOf } from "./choices.ts";
export { type DailyView, dailiesIn, dailyViewOf } from "./dailies.ts";
export { type Draft, fullCode } from "./draft.ts";
export { pastGames } from "./first-attempts.ts";
export type { Action, Bookmark, Effect, PlayerAction, ReplyAction, SessionEvent } from "./flow/actions.ts";
export { draftOf } from "./flow/editing.ts";
export type { HelperStatus } from "./flow/helper.ts";
export {
  type Answer,
  type ClockStart,
  type GameState,
  type HelperPosition,
  type HelperRow,
  type HelperState,
  initialState,
  type Query,
  type State,
  type Time,
} from "./flow/state.ts";
export { type Step, step } from "./flow/step.ts";
export {
  type GameView,
  type HelperView,
  type SetterView,
  type View,
  viewOf,
} from "./flow/view.ts";
export { findPasted, pastedPosition, rowsAsText, setUpPosition } from "./helper-setup.ts";
export { type Match, seatsOf } from "./match.ts";
export { type Mark, markAt } from "./notes.ts";
export { formatRecord, parseRecord, recordLine, recordParts } from "./record.ts";
export { type Result, resultOf } from "./result.ts";
export { Runner, type RunnerOptions } from "./runner.ts";
export { cluesOf, type Session, standingOf, type VisibleSession } from "./session.ts";
export { linkTo } from "./sharing.ts";
export { gamesForSkill, trendOf } from "./skill.ts";
export { type GroupStatistics, type Statistics, statistics } from "./statistics.ts";
export { type GameStore, memoryStore } from "./storage/store.ts";
