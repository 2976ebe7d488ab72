// The lesson on choosing a guess: with a few codes left, find the peg that makes a guess tell them all apart.

import { at, groupBy, range } from "../../game/lists.ts";
import { formatFeedback } from "../../game/notation/feedback.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { feedbackOf } from "../../game/variant.ts";
import { summarizeCandidates } from "../../solver/fitting/candidates.ts";
import type { Sentence } from "../reasoning/clauses/clause.ts";
import { when } from "../reasoning/clauses/clause.ts";
import type { CoachRemark } from "../remarks.ts";
import type { Exercise, Reply } from "./exercise.ts";

const CODES = { fewest: 3, most: 4 };
/** With more right colors than this, any answer would do. */
const MOST_RIGHT = 2;

export function choosingExercise(rules: Rules, clues: readonly Clue[]): Exercise | undefined {
  const { remaining, sample: codes } = summarizeCandidates(rules, clues);
  if (remaining === null || remaining < CODES.fewest || remaining > CODES.most) return undefined;
  const start = at(codes, 0).slice(0, -1);
  const guesses = range(rules.colors).map((color) => [...start, color]);
  const replies = guesses.map((guess): Reply => {
    const cells = groupBy(codes, (code) => formatFeedback(feedbackOf(rules, code, guess)));
    const [one, other] = [...cells.values()].find(({ length }) => length > 1) ?? [];
    if (!one || !other) return { isRight: true, says: [{ kind: "right", facts: [] }] };
    return {
      isRight: false,
      says: [{ kind: "look-alike", guess, codes: [one, other], feedback: feedbackOf(rules, one, guess) }],
    };
  });
  const right = guesses.filter((_, color) => replies[color]?.isRight);
  const [guess] = right;
  if (!guess || right.length > MOST_RIGHT) return undefined;
  const scores = codes.map(
    (code): Sentence => [{ kind: "would-score", code, guess, feedback: feedbackOf(rules, code, guess) }],
  );
  const argument = [...scores, [{ link: "so", kind: "told-apart" }] as const];
  return {
    rules,
    clues,
    known: [],
    says: [{ kind: "tell-apart", codes, start }, ...when<CoachRemark>(right.length > 1, { kind: "any-will-do" })],
    asks: "color",
    replies,
    step: {
      rule: "choose",
      rows: [],
      given: [],
      facts: [],
      focus: [],
      says: argument.map((clauses) => ({ kind: "sentence", clauses })),
    },
    pointer: { says: [{ kind: "score-each" }] },
  };
}
