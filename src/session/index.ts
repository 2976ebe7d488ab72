export { explainScore, type PegExplanation } from "../game/explain.ts";
export { answerQuery } from "./answer.ts";
export type { Choices } from "./choices.ts";
export { shareText } from "./daily.ts";
export type { Action, Effect, SessionEvent } from "./flow/actions.ts";
export { draftOf } from "./flow/editing.ts";
export {
  type Answer,
  type GameState,
  type GameState as SavedGame,
  type HelperState,
  type HelperState as SavedHelper,
  initialState,
  type Query,
  type State,
  type Time,
} from "./flow/state.ts";
export { type Step, step } from "./flow/step.ts";
export { type Mark, markAt } from "./notes.ts";
export { formatRecord, parseRecord } from "./record.ts";
export { Runner, type RunnerOptions } from "./runner.ts";
export type { Session } from "./session.ts";
export { type Statistics, statistics } from "./statistics.ts";
export { type GameStore, memoryStore } from "./storage/store.ts";
