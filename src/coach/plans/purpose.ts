// Which open question a plan's guesses answer.

import type { Board, Code, Color } from "../../game/code.ts";
import { at, groupBy, range, sum } from "../../game/lists.ts";
import type { OneOf } from "../../game/remark.ts";
import { feedbackRuleOf, secretColors } from "../../game/variant.ts";

export interface Questions {
  "is-in": { color: Color };
  "how-many": { color: Color };
  "in-slot": { slot: number };
}

type Question = OneOf<Questions>;

export interface Purpose {
  /** Null for the secret itself. */
  readonly question: Question | null;
  /** Every guess that follows the plan answers it, whatever it scores. Otherwise they only bear on it. */
  readonly isSettled: boolean;
  /** The most codes that can be left, where that is known. */
  readonly mostLeft: number | null;
}

/** `isWhole` says that these are all the codes that fit, and all the guesses that follow the plan. */
export function purposeOf(board: Board, codes: readonly Code[], guesses: readonly Code[], isWhole: boolean): Purpose {
  const rule = feedbackRuleOf(board);
  const cells = guesses.flatMap((guess) => [
    ...groupBy(codes.keys(), (index) => rule.indexOf(at(codes, index), guess)).values(),
  ]);
  const mostLeft = isWhole ? cells.reduce((most, { length }) => Math.max(most, length), 0) : null;
  if (mostLeft === 1) return { question: null, isSettled: true, mostLeft };
  const colors = range(secretColors(board));
  const questions: Question[] = [
    ...range(board.pegs).map((slot) => ({ kind: "in-slot", slot }) as const),
    ...colors.map((color) => ({ kind: "is-in", color }) as const),
    ...colors.map((color) => ({ kind: "how-many", color }) as const),
  ];
  const rated = questions.flatMap((question) => {
    const answers = codes.map((code) => answerTo(question, code));
    const before = doubt(range(codes.length), answers) * guesses.length;
    const after = sum(cells.map((cell) => doubt(cell, answers)));
    // Of those that are settled, the one most in doubt; otherwise the one that is cleared up the most.
    // A guess bears on a color that it lacks too, but nobody would expect it to.
    const isPlayed = !("color" in question) || guesses.every((guess) => guess.includes(question.color));
    return before > 0 && isPlayed ? { question, after, gain: (before - after) ** 2 / before } : [];
  });
  const [best] = rated.sort((a, b) => Number(a.after > 0) - Number(b.after > 0) || b.gain - a.gain);
  return { question: best?.question ?? null, isSettled: isWhole && best?.after === 0, mostLeft };
}

function answerTo(question: Question, code: Code): number {
  if (question.kind === "in-slot") return at(code, question.slot);
  const copies = code.filter((color) => color === question.color).length;
  return question.kind === "is-in" ? Math.sign(copies) : copies;
}

/** How many of these codes the likeliest answer is wrong for. */
function doubt(cell: readonly number[], answers: readonly number[]): number {
  const votes: number[] = [];
  let most = 0;
  for (const index of cell) {
    const answer = answers[index] ?? 0;
    votes[answer] = (votes[answer] ?? 0) + 1;
    most = Math.max(most, votes[answer]);
  }
  return cell.length - most;
}
