import { advise } from "../coach/advice.ts";
import { seededExercise } from "../coach/lessons/exercise.ts";
import { plan } from "../coach/plans/plan.ts";
import { propose } from "../coach/propose.ts";
import { puzzleRowsIn } from "../coach/puzzle.ts";
import { makePuzzles } from "../coach/puzzle-set.ts";
import { explain } from "../coach/reasoning/explain.ts";
import { diagnose, diagnoseConflict, fitsInstead } from "../coach/repair.ts";
import { type ReviewOptions, reviewWithProgress, skillLostIn } from "../coach/review.ts";
import type { Review } from "../coach/review-result.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { answerQuery } from "../session/answer.ts";

const PLAIN = {
  advise,
  answerQuery,
  diagnose,
  diagnoseConflict,
  exercise: seededExercise,
  explain,
  fitsInstead,
  makePuzzles,
  plan,
  propose,
  puzzleRowsIn,
  skillLostIn,
};

export function coachTasks(
  report: (done: number) => void,
): typeof PLAIN & { review(rules: Rules, clues: readonly Clue[], options: ReviewOptions): Review } {
  return { ...PLAIN, review: (rules, clues, options) => reviewWithProgress(rules, clues, options, report) };
}
