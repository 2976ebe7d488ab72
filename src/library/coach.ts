// `mastermind/coach`.

import * as advice from "../coach/advice.ts";
import * as corrections from "../coach/corrections.ts";
import * as deduction from "../coach/deduce.ts";
import * as exercise from "../coach/lessons/exercise.ts";
import * as puzzle from "../coach/puzzle.ts";
import * as reasoning from "../coach/reasoning/explain.ts";
import * as repair from "../coach/repair.ts";
import * as reviews from "../coach/review.ts";
import { inEnglish } from "./english.ts";
import { OF_ALL } from "./tables.ts";

export type { Advice } from "../coach/advice.ts";
export type { MisScore, Repair } from "../coach/corrections.ts";
export type { Deduction } from "../coach/deduce.ts";
export type { HintStep } from "../coach/hint-steps.ts";
export type { Exercise } from "../coach/lessons/exercise.ts";
export { LESSONS, type Lesson } from "../coach/lessons/lesson-words.ts";
export type { Proposal } from "../coach/propose.ts";
export type { Puzzle } from "../coach/puzzle.ts";
export type { Fact } from "../coach/reasoning/facts.ts";
export type { RuleName } from "../coach/reasoning/rule-names.ts";
export type { Focus, ReasoningStep } from "../coach/reasoning/step.ts";
export type { Diagnosis } from "../coach/repair.ts";
export type { ReviewOptions } from "../coach/review.ts";
export type { Habit, Review, ReviewedRow, Verdict } from "../coach/review-result.ts";
export type { Advantage, Split } from "../coach/splits.ts";
export type { Level } from "../game/presets.ts";

export const advise = inEnglish(advice.advise, OF_ALL);
export const findMisScores = inEnglish(corrections.findMisScores, OF_ALL);
export const deduce = inEnglish(deduction.deduce, OF_ALL);
export const makeExercise = inEnglish(exercise.makeExercise, OF_ALL);
export const makePuzzle = inEnglish(puzzle.makePuzzle, OF_ALL);
export const explain = inEnglish(reasoning.explain, OF_ALL);
export const nextSteps = inEnglish(reasoning.nextSteps, OF_ALL);
export const diagnose = inEnglish(repair.diagnose, OF_ALL);
export const review = inEnglish(reviews.review, OF_ALL);
