export { type Hint, type HintOptions, hint, type Played, solve } from "./hint/hint.ts";
export type { Method } from "./strategy/methods.ts";
export { buildStrategy, type Strategy, type StrategyOptions } from "./strategy/strategy.ts";
export type { StrategyNode, Tally } from "./strategy/tally.ts";
export { type StrategyFile, strategyFile, type Verification, verifyStrategy } from "./strategy/verify.ts";
