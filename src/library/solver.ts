// `mastermind/solver`.

import "../solver/hint/super-book.ts";
import * as hints from "../solver/hint/hint.ts";
import * as strategy from "../solver/strategy/strategy.ts";
import * as verify from "../solver/strategy/verify.ts";
import { inEnglish, worded } from "./english.ts";
import { OF_SOLVER } from "./tables.ts";

export type { Hint, HintOptions, Played } from "../solver/hint/hint.ts";
export type { Method } from "../solver/strategy/methods.ts";
export type { Strategy, StrategyOptions } from "../solver/strategy/strategy.ts";
export type { StrategyNode, Tally } from "../solver/strategy/tally.ts";
export type { StrategyFile, Verification } from "../solver/strategy/verify.ts";

export const hint = inEnglish(hints.hint, OF_SOLVER);
export const buildStrategy = inEnglish(strategy.buildStrategy, OF_SOLVER);
export const strategyFile = inEnglish(verify.strategyFile, OF_SOLVER);
export const verifyStrategy = inEnglish(verify.verifyStrategy, OF_SOLVER);

// A generator refuses only once it is read.
export const solve: typeof hints.solve = function* (rules, secret, options) {
  try {
    yield* hints.solve(rules, secret, options);
  } catch (error) {
    throw worded(error, OF_SOLVER);
  }
};
