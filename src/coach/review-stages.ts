// The positions of a game under review, worked out within one budget for them all, so that no review takes long.

import { InputError } from "../game/errors.ts";
import { at } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import { distinctClues } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { isListable } from "../solver/code-list.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { narrowed, summarizeCandidates } from "../solver/fitting/candidates.ts";
import type { Evaluation } from "../solver/hint/evaluation.ts";
import { evaluate } from "../solver/hint/hint.ts";
import { UNLIMITED } from "../solver/search/bounds.ts";

export interface Stage {
  readonly found: CandidateSummary;
  readonly best: Evaluation;
}

/** A whole review gets the budget of this many hints, shared among its rows. A hint costs more past a list of codes. */
const HINTS_BUDGET = { listable: 7, larger: 3 };
/** The same for long searches for a code. */
const LONG_SEARCHES_BUDGET = 0.3;
/** This many rows, evenly spaced, get a full try at listing the codes. Once one succeeds, the later rows are cheap. */
const FULL_COUNTS = 6;
/** Sets this small cost next to nothing to evaluate. */
const SMALL_SET = 24;

/** The position before each row from `given` on, and the one at the end. Throws if no code is found to fit. */
export function stagesOf(
  rules: Rules,
  clues: readonly Clue[],
  given: number,
  hard: boolean,
  report: (done: number) => void,
): Stage[] {
  const summaries = summariesOf(rules, clues, given, (done) => report(done / 2));
  const evaluated = new Map<string, Evaluation>();
  return summaries.map(({ found, effort }, index) => {
    const before = clues.slice(0, given + index);
    const played = clues[given + index]?.guess;
    // A row that is played again changes nothing.
    const key = `${distinctClues(before).length} ${played}`;
    const best =
      evaluated.get(key) ?? evaluate({ board: rules, clues: before, turns: UNLIMITED, hard, played, effort }, found);
    evaluated.set(key, best);
    report((1 + index / summaries.length) / 2);
    return { found, best };
  });
}

function summariesOf(
  rules: Rules,
  clues: readonly Clue[],
  given: number,
  report: (done: number) => void,
): { found: CandidateSummary; effort: number }[] {
  const atEnd = summarizeCandidates(rules, clues);
  if (atEnd.sample.length === 0) throw new InputError({ kind: "no-code-fits", isProven: atEnd.remaining === 0 });
  const summaries: { found: CandidateSummary; effort: number }[] = [];
  let budget = isListable(rules) ? HINTS_BUDGET.listable : HINTS_BUDGET.larger;
  for (let played = given; played <= clues.length; played++) {
    const before = clues.slice(0, played);
    const last = summaries.at(-1)?.found;
    const effort = Math.min(1, budget / (clues.length - played + 1));
    const count = played % Math.ceil(clues.length / FULL_COUNTS) === 0 ? 1 : effort;
    const isRepeat = distinctClues(before).length === distinctClues(before.slice(0, -1)).length;
    const derived = last && (isRepeat ? last : narrowed(last, at(clues, played - 1)));
    const efforts = { count, walk: effort, long: LONG_SEARCHES_BUDGET / clues.length };
    const found = derived ?? (played === clues.length ? atEnd : summarizeCandidates(rules, before, efforts));
    if ((found.remaining ?? Number.POSITIVE_INFINITY) > SMALL_SET) budget -= effort;
    summaries.push({ found, effort });
    report(played / (clues.length + 1));
  }
  // What fits later fits earlier too, which corrects an estimate that is too low or a search that found little.
  let later = atEnd;
  for (const summary of summaries.toReversed()) {
    const { found } = summary;
    const best = found.sample.length < Math.min(later.sample.length, SMALL_SET) ? later : found;
    if (found.remaining === null)
      summary.found = { ...best, remaining: null, estimate: Math.max(found.estimate, later.estimate) };
    later = summary.found;
  }
  return summaries;
}
