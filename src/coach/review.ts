import type { Code } from "../game/code.ts";
import { compareCodes, faultOf } from "../game/code.ts";
import { colorsIn } from "../game/code-set.ts";
import { checkRange, InputError } from "../game/errors.ts";
import { at, sum } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import { canBeSecret, checkClues, contradictedRow, isPartial, isWin, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackOf } from "../game/variant.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { scaledSample, splitCandidates } from "../solver/fitting/cells.ts";
import { nextGuess, turnsLeftIn, valueOfPlayed } from "../solver/hint/hint.ts";
import { habitsOf } from "./habits.ts";
import { stepsAgainst } from "./reasoning/explain.ts";
import { overallOf, rowRemarks, turningPointOf } from "./review-remarks.ts";
import type { Review, ReviewedRow, SkillLost, Verdict } from "./review-result.ts";
import { isAtFault } from "./review-result.ts";
import type { Stage } from "./review-stages.ts";
import { stagesOf } from "./review-stages.ts";
import type { Split } from "./splits.ts";
import { advantageOf, splitOf } from "./splits.ts";

export interface ReviewOptions {
  /** Measures against the best play that guesses only codes that fit. */
  readonly hard?: boolean | undefined;
  /** This many first rows were given, not played, and are not graded. */
  readonly given?: number | undefined;
}

/** Up to this many remaining codes are listed. */
const FEW_CODES = 12;
/** Up to this many codes are split one by one, and of more only a sample is. */
const MOST_SPLIT = 50_000;
/** Of the guesses that earlier rows rule out, this many get the deduction that shows it. */
const MOST_EXPLAINED = 12;
/** With this many turns more than the mean that is needed, the limit changes no hint. */
const SPARE_TURNS = 2.5;

/**
 * Grades a game, row by row, up to its win. The guesses that a won game took are the best play's at the start, plus
 * the skill lost, less the luck. Throws an InputError if no code fits the rows; `diagnose` says why.
 */
export function review(rules: Rules, clues: readonly Clue[], options: ReviewOptions = {}): Review {
  return reviewWithProgress(rules, clues, options, () => {});
}

export function reviewWithProgress(
  rules: Rules,
  clues: readonly Clue[],
  options: ReviewOptions,
  report: (done: number) => void,
): Review {
  const { hard = false, given = 0 } = options;
  checkClues(rules, clues);
  checkRange("given", given, 0, clues.length);
  const contradictions = clues.map(({ guess }, index) =>
    index < given || faultOf(rules, guess, "secrets") ? null : contradictedRow(guess, clues.slice(0, index)),
  );
  const unfit = hard ? contradictions.findIndex(Boolean) : -1;
  if (unfit >= 0)
    throw new InputError({ kind: "not-hard-mode", row: unfit + 1, contradicts: contradictions[unfit] ?? null });
  const probe = hard ? clues.findIndex(({ guess }, index) => index >= given && faultOf(rules, guess, "secrets")) : -1;
  if (probe >= 0) throw new InputError({ kind: "not-hard-mode", row: probe + 1, contradicts: null });
  const stages = stagesOf(rules, clues, given, hard, report);
  const explained = contradictions.flatMap((row, index) => (row === null ? [] : index)).slice(0, MOST_EXPLAINED);
  const win = clues.findIndex(isWin) + 1;
  const rows = clues.slice(given, win > given ? win : undefined).map((clue, index): ReviewedRow => {
    const earlier = clues.slice(0, given + index);
    const stage = at(stages, index);
    const figures = grade(rules, clue, stage, at(stages, index + 1));
    const contradicts = contradictions[earlier.length] ?? null;
    const contradicted = contradicts === null ? undefined : at(clues, contradicts - 1);
    const splitBy = (guess: Code): Split =>
      splitOf(cellsOf(rules, earlier, guess, stage.found), canBeSecret(rules, earlier, guess));
    const played = splitBy(clue.guess);
    const splits = { played, best: figures.skillLost === 0 ? played : splitBy(figures.best.guess) };
    const grading = {
      ...figures,
      verdict: verdictOf(clue, figures, splits),
      isHinted: wasHinted(rules, earlier, clue.guess, hard, figures, stage),
    };
    const graded = {
      row: earlier.length + 1,
      ...clue,
      contradicts,
      ...grading,
      contradiction: contradicted
        ? {
            earned: plainFeedback(contradicted),
            would: feedbackOf(rules, clue.guess, contradicted.guess),
          }
        : null,
      missed:
        isAtFault(grading) && explained.includes(earlier.length)
          ? stepsAgainst(rules, earlier, clue.guess, stage.found)
          : [],
      repeats: earlier.findIndex(({ guess }) => compareCodes(guess, clue.guess) === 0) + 1 || null,
      splits,
    };
    return { ...graded, says: rowRemarks(rules, graded) };
  });
  const turning = turningPointOf(rows);
  const habits = habitsOf(rules, rows, 2);
  return {
    rows,
    turningPoint: "row" in turning ? turning.row : null,
    says: rows.length > 0 ? [overallOf(rows), turning] : [turning],
    habits,
    habit: habits[0] ?? habitsOf(rules, rows, 1)[0] ?? null,
  };
}

/** A whole game's skill lost, with none of a review's remarks. */
export function skillLostIn(rules: Rules, clues: readonly Clue[], hard: boolean): SkillLost {
  const stages = stagesOf(rules, clues, 0, hard, () => {});
  const rows = clues.map((clue, index) => grade(rules, clue, at(stages, index), at(stages, index + 1)));
  return { skillLost: sum(rows.map(({ skillLost }) => skillLost)), exact: rows.every(({ exact }) => exact) };
}

type Figures = Pick<
  ReviewedRow,
  "before" | "after" | "estimates" | "expected" | "exact" | "best" | "skillLost" | "luck" | "slots" | "codes"
>;

function grade(rules: Rules, clue: Clue, { found, best }: Stage, next: Stage): Figures {
  const { expected, exact } = valueOfPlayed(rules, clue.guess, best, found);
  // A guess that does as well as the best one found is a best one.
  const better =
    expected <= best.expected ? { guess: clue.guess, expected } : { guess: best.guess, expected: best.expected };
  const stillNeeded = isWin(clue) ? 0 : next.best.expected;
  return {
    before: found.remaining,
    after: next.found.remaining,
    estimates: { before: found.estimate, after: next.found.estimate },
    expected,
    exact,
    best: better,
    skillLost: expected - better.expected,
    luck: isPartial(rules, clue) ? null : expected - 1 - stillNeeded,
    slots: next.found.slots.map(colorsIn),
    codes: next.found.remaining !== null && next.found.remaining <= FEW_CODES ? next.found.sample : null,
  };
}

function cellsOf(
  rules: Rules,
  clues: readonly Clue[],
  guess: Code,
  found: CandidateSummary,
): ReturnType<typeof splitCandidates> {
  return found.estimate <= MOST_SPLIT ? splitCandidates(rules, clues, guess, found) : scaledSample(rules, guess, found);
}

/** A review ignores the turn limit, and a hint does not, so the two can differ where turns are short. */
function wasHinted(
  rules: Rules,
  earlier: readonly Clue[],
  guess: Code,
  hard: boolean,
  { skillLost, best }: Figures,
  { found }: Stage,
): boolean {
  const isShort = turnsLeftIn(rules, earlier) < best.expected + SPARE_TURNS;
  return skillLost > 0 && isShort && compareCodes(nextGuess(rules, earlier, hard, found), guess) === 0;
}

function verdictOf(clue: Clue, { before, skillLost }: Figures, { played, best }: ReviewedRow["splits"]): Verdict {
  if (isWin(clue)) return "won";
  if (before === 1) return "solved-already";
  if (skillLost === 0) return "best";
  return played.exact && played.groups === 1 ? "nothing-new" : advantageOf(best, played);
}
