// `mastermind/coach`. Each function's contract stands with its source, and here it gains its English.

import "../solver/hint/super-book.ts";
import * as advice from "../coach/advice.ts";
import * as corrections from "../coach/corrections.ts";
import * as deduction from "../coach/deduce.ts";
import * as exercise from "../coach/lessons/exercise.ts";
import type { LessonName } from "../coach/lessons/names.ts";
import * as plans from "../coach/plans/plan.ts";
import * as puzzle from "../coach/puzzle.ts";
import * as sets from "../coach/puzzle-set.ts";
import * as reasoning from "../coach/reasoning/explain.ts";
import type { Fact } from "../coach/reasoning/facts.ts";
import * as repair from "../coach/repair.ts";
import * as reviews from "../coach/review.ts";
import type { Board, Code } from "../game/code.ts";
import type { WhiteOn } from "../game/feedback/rule.ts";
import { formatMessage } from "../game/message.ts";
import type { Level } from "../game/presets.ts";
import type { Random } from "../game/random.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type {
  Advice,
  Diagnosis,
  Exercise,
  MisScore,
  Plan,
  Puzzle,
  ReasoningStep,
  Review,
  Text,
} from "../words/with-text.ts";
import {
  adviceWithText,
  diagnosisWithText,
  exerciseWithText,
  misScoresWithText,
  planWithText,
  puzzleWithText,
  reviewWithText,
  stepsWithText,
} from "../words/with-text.ts";
import { inEnglish } from "./english.ts";
import { ENGLISH, OF_COACH } from "./tables.ts";

export type { Repair } from "../coach/corrections.ts";
export type { Lesson } from "../coach/lessons/names.ts";
export type { Fact } from "../coach/reasoning/facts.ts";
export type { RuleName } from "../coach/reasoning/rule-names.ts";
export type { Focus } from "../coach/reasoning/step.ts";
export type { CoachRemark } from "../coach/remarks.ts";
export type { ReviewOptions } from "../coach/review.ts";
export type { Habit, Verdict } from "../coach/review-result.ts";
export type { Advantage, Split } from "../coach/splits.ts";
export type { Level } from "../game/presets.ts";
export { LESSONS } from "../words/en/coach/lesson-texts.ts";
export type {
  Advice,
  Diagnosis,
  Exercise,
  HintStep,
  MisScore,
  Plan,
  Proposal,
  Puzzle,
  ReasoningStep,
  Review,
  ReviewedRow,
} from "../words/with-text.ts";

export interface Deduction extends deduction.Deduction, Text {}

type Clues = readonly Clue[];

/** The best guess and why, or null if no code is found to fit. With `hard`, only codes that fit may be guessed. */
export const advise = inEnglish(
  <R extends Rules>(
    rules: R,
    clues: Clues,
    options?: { readonly hard?: boolean | undefined },
  ): Advice<WhiteOn<R>> | null => {
    const found = advice.advise(rules, clues, options);
    return found && adviceWithText(ENGLISH, rules, found);
  },
  OF_COACH,
);

/** Checks each row against the real secret. */
export const findMisScores = inEnglish(
  <R extends Rules>(rules: R, clues: Clues, secret: Code): MisScore<WhiteOn<R>>[] =>
    misScoresWithText(ENGLISH, rules, corrections.findMisScores(rules, clues, secret)),
  OF_COACH,
);

/** One fact that is certain and does not follow plainly from `known`, or null if there is none. */
export const deduce = inEnglish((rules: Rules, clues: Clues, known?: readonly Fact[]): Deduction | null => {
  const found = deduction.deduce(rules, clues, known);
  return found && { ...found, text: formatMessage(ENGLISH.coach.deductionInWords(rules, found)) };
}, OF_COACH);

/** A position in which the lesson's rule is the next step, with a question that the step answers. */
export const makeExercise = inEnglish(
  (name: LessonName, random: Random): Exercise => exerciseWithText(ENGLISH, exercise.makeExercise(name, random)),
  OF_COACH,
);

/** The same rules, level and random numbers give the same puzzle in every release. */
export const makePuzzle = inEnglish(
  <R extends Rules>(rules: R, random: Random, level?: Level): Puzzle<WhiteOn<R>> =>
    puzzleWithText(ENGLISH, rules, puzzle.makePuzzle(rules, random, level)),
  OF_COACH,
);

/** The reasoning from the rows, and any facts already `known`, to all that they make certain. */
export const explain = inEnglish(
  (rules: Rules, clues: Clues, known?: readonly Fact[]): ReasoningStep[] =>
    stepsWithText(ENGLISH, rules, reasoning.explain(rules, clues, known)),
  OF_COACH,
);

/** The easiest chain of steps to one more fact worth having. */
export const nextSteps = inEnglish(
  (rules: Rules, clues: Clues, known?: readonly Fact[]): ReasoningStep[] =>
    stepsWithText(ENGLISH, rules, reasoning.nextSteps(rules, clues, known)),
  OF_COACH,
);

/** Finds what may be wrong with rows that no code fits. Null if some code fits, or may. */
export const diagnose = inEnglish((board: Board, clues: Clues): Diagnosis | null => {
  const found = repair.diagnose(board, clues);
  return found && diagnosisWithText(ENGLISH, found);
}, OF_COACH);

/** Grades a game, row by row, up to its win. Throws an InputError if no code fits the rows; `diagnose` says why. */
export const review = inEnglish(
  (rules: Rules, clues: Clues, options?: reviews.ReviewOptions): Review =>
    reviewWithText(ENGLISH, rules, reviews.review(rules, clues, options)),
  OF_COACH,
);

/** What kind of guess to play next, and what it will settle. Null unless several codes are found to fit. */
export const plan = inEnglish(
  (rules: Rules, clues: Clues, options?: { readonly hard?: boolean | undefined }): Plan | null => {
    const found = plans.plan(rules, clues, options);
    return found && planWithText(ENGLISH, rules, found);
  },
  OF_COACH,
);

/** A set of puzzles whose rows differ and whose solutions are short. The same arguments give the same set in every release. */
export const makePuzzles = inEnglish(
  <R extends Rules>(rules: R, seed: string, level: Level, count: number): Puzzle<WhiteOn<R>>[] =>
    sets.makePuzzles(rules, seed, level, count).map((some) => puzzleWithText(ENGLISH, rules, some)),
  OF_COACH,
);
