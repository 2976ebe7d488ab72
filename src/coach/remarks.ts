// All that the coach says, in no language. A result's `says` is a list of these, each a sentence or two.
// Saved games hold a hint's remarks, so a kind may be added, but never changed.

import type { Code, Color } from "../game/code.ts";
import type { KnownFeedback } from "../game/feedback/rule.ts";
import type { Bare, OneOf } from "../game/remark.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import type { Evaluation } from "../solver/hint/evaluation.ts";
import type { Played } from "../solver/hint/hint.ts";
import type { Feature } from "./plans/features.ts";
import type { Purpose } from "./plans/purpose.ts";
import type { Keys, Run } from "./reasoning/clauses/clause.ts";
import type { Fact } from "./reasoning/facts.ts";
import type { StepRemarks } from "./reasoning/step.ts";
import type { ReviewedRow } from "./review-result.ts";
import type { Advantage, Rival, Split } from "./splits.ts";

export type CoachRemark = OneOf<HintRemarks & PlanRemarks & ReviewRemarks & LessonRemarks>;

export type Count = Pick<CandidateSummary, "remaining" | "estimate">;

type Rows = readonly number[];

export interface HintRemarks extends StepRemarks {
  remaining: Count;

  "known-before": { facts: readonly Fact[] };
  "all-known": Bare;
  "nothing-more": Bare;

  // Where to look.
  "look-at": { rows: Rows; keys: Keys; question: RowQuestion };
  "suppose-and-follow": { fact: Fact; rows: Rows };
  "where-can-go": { color: Color };
  "what-can-hold": { slot: number };
  "add-up": { rows: Rows };
  compare: { rows: Rows; keys: Keys };
  "count-colors": Bare;
  "try-cases": Bare;
  "go-on": { rows: Rows };

  /** The argument follows in steps, or was given before, or is too long to give now. */
  "wrong-notes": { notes: readonly Fact[]; argument: "follows" | "known" | "long" };
  "clashing-notes": { notes: readonly Fact[] };
  "unproved-notes": { notes: readonly Fact[] };

  "best-guess": { guess: Code; exact: boolean };
  "could-win": { split: Split };
  /** The best guess may only tie with a code that fits, so no more is claimed. */
  probe: { exact: boolean };
  "beats-rival": { split: Split; rival: Rival };
  outlook: Omit<Evaluation, "guess">;
  played: { played: Played };
  "mis-scored": { row: number; right: KnownFeedback; given: KnownFeedback };
}

export type RowQuestion =
  "none-earned" | "all-earned" | "count" | "used-up" | "needed" | "repeats" | "whites" | "marks" | "missing";

export interface PlanRemarks {
  plan: { feature: Feature };
  "first-purpose": { colors: number };
  /** Whether all its guesses fit the rows, only some do, or the player must check since no other may be played. */
  purpose: Purpose & { fit: "all" | "some" | "none" | "check" };
}

export interface ReviewRemarks {
  "found-last": Bare;
  won: { among: Count; isBest: boolean; exact: boolean };
  "solved-already": { best: Code };
  "best-choice": { split: Split; exact: boolean };
  "nothing-new": { repeats: number | null; best: Code; split: Split };
  graded: { grade: "strong" | "fair" | "weak" };
  "splits-compared": { best: Code; splits: ReviewedRow["splits"] };
  /** `alsoWins`: only the best guess could have won at once. `isPartial`: that explains only part of the gap. */
  advantage: { advantage: Advantage; exact: boolean; alsoWins: boolean; isPartial: boolean };
  luck: { isGood: boolean };
  "never-secret": { guess: Code };
  contradicted: { row: number; would: KnownFeedback; earned: KnownFeedback };
  "as-hinted": Bare;
  "best-neither": { best: Code };
  /** What comes before a row's missed steps. */
  missed: { facts: readonly Fact[] };

  "no-rows-to-review": Bare;
  /** `skill` is all the skill lost, and `luck` all the luck. */
  overall: { guesses: number; isWon: boolean; skill: number; luck: number | null; exact: boolean };
  "costliest-row": { row: number; best: Code; saved: number; exact: boolean };
  /** `after` is null for the row that won. */
  "luckiest-row": {
    row: number;

    before: Count;
    after: Count | null;
    luck: "good" | "bad" | null;
  };
}

export interface LessonRemarks {
  "board-colors": Bare;
  "you-know": { facts: readonly Fact[] };
  "how-many": { pegs: readonly Run[] };
  /** It asks for a color that the fact, with that color in it, is true of. */
  "which-color": { fact: Fact; isOther: boolean };
  "any-will-do": Bare;
  right: { facts: readonly Fact[] };
  "known-already": { fact: Fact };
  /** If `count` of the pegs asked about were in, the row would have earned `would`. Null if there are not so many. */
  miscounted: { row: number; count: number; would: number | null; total: number };
  "tell-apart": { codes: readonly Code[]; start: Code };
  "look-alike": { guess: Code; codes: readonly [Code, Code]; feedback: KnownFeedback };
  "score-each": Bare;
  /** `has` is what it has in place of what was claimed. */
  counterexample: { code: Code; has: Run };
}
