// Help during a game, a little at a time: where to look, and then the argument.

import type { White } from "../game/feedback/rule.ts";
import { isEqual } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import type { Advice } from "./advice.ts";
import { advise } from "./advice.ts";
import { checkNotes } from "./note-checks.ts";
import { pointerTo } from "./pointer.ts";
import { evidenceOf, findCandidates } from "./reasoning/evidence.ts";
import { bestChain } from "./reasoning/explain.ts";
import type { Fact } from "./reasoning/facts.ts";
import { isLooseLimit, isTelling } from "./reasoning/facts.ts";
import type { Inference } from "./reasoning/inference.ts";
import { rowsIn } from "./reasoning/inference.ts";
import type { Knowledge } from "./reasoning/knowledge.ts";
import { openCounts } from "./reasoning/open-counts.ts";
import { Reasoner } from "./reasoning/reasoner.ts";
import type { ReasoningStep } from "./reasoning/step.ts";
import { amongOf, grouped, stepsOf } from "./reasoning/step.ts";
import type { CoachRemark, Count } from "./remarks.ts";

export interface HintRequest {
  readonly rules: Rules;
  /** Every row on the board, a puzzle's own first. */
  readonly clues: readonly Clue[];
  readonly hard: boolean;
  /** The best guess is a request of its own, since late in a game it gives the secret away. */
  readonly wants: "deduction" | "guess";
  /** The hints that the player has taken since the last guess. */
  readonly taken: readonly HintStep[];
  /** What earlier hints in this game have told. */
  readonly told: readonly Fact[];
  /** What the player has noted, rightly or not. */
  readonly notes: readonly Fact[];
}

export interface HintStep {
  /** What comes before any steps. */
  readonly says: readonly CoachRemark[];
  /** A pointer has the rows to look at. The argument follows in the next hint. */
  readonly rows?: readonly number[];
  readonly steps?: readonly ReasoningStep[];
  /** Notes that the rows do not prove. */
  readonly doubted?: readonly Fact[];
  readonly advice?: Advice<White>;
  /** There is no deduction left to give before the next guess. */
  readonly isLast: boolean;
}

type Content = Pick<HintStep, "says"> & Partial<HintStep>;

/** A longer chain is given in parts. */
const MOST_STEPS = 3;
const MOST_COUNTS = 2;

export function hintStep(request: HintRequest): HintStep {
  return { isLast: false, ...(request.wants === "guess" ? bestGuess(request) : deduction(request)) };
}

function bestGuess({ rules, clues, hard }: HintRequest): Content {
  const advice = advise(rules, clues, { hard });
  return advice ? { says: advice.says, advice } : { says: [remainingOf(summarizeCandidates(rules, clues))] };
}

function remainingOf({ remaining, estimate }: Count): CoachRemark {
  return { kind: "remaining", remaining, estimate };
}

function deduction(request: HintRequest): Content {
  const { rules, clues, taken, told, notes } = request;
  const found = findCandidates(rules, clues);
  const evidence = evidenceOf(rules, clues, found);
  const reasoner = new Reasoner(rules, clues, evidence);
  // A note is built on only if it is known to be certain, so that a hunch never passes for a reason.
  const known = reasoner.knowing([...told, ...(evidence.isComplete ? notes : [])]);
  const correction = checkNotes(
    rules,
    reasoner,
    known,
    found,
    notes,
    taken.flatMap(({ doubted = [] }) => doubted),
  );
  if (correction) return correction;
  const count = found.estimate > 0 && taken.every(({ rows, isLast }) => !rows && !isLast) ? [remainingOf(found)] : [];
  const chain = nextChain(request, reasoner, known);
  if (chain.length === 0) {
    const end: CoachRemark =
      clues.length === 0
        ? { kind: "before-first-guess" }
        : found.remaining === 1
          ? { kind: "all-known" }
          : { kind: "nothing-more", isSure: evidence.isComplete };
    return { says: [...count, end], isLast: true };
  }
  const groups = grouped(chain).slice(0, MOST_STEPS);
  const rows = rowsIn(groups.flat());
  if (isEqual(taken.findLast(({ advice }) => !advice)?.rows, rows))
    return { says: [], steps: stepsOf(rules, groups.flat()) };
  return { says: [...count, ...pointerTo(groups)], rows };
}

/** A telling fact if there is one; else a count that stays open; else anything that one step shows. */
function nextChain({ taken, notes }: HintRequest, reasoner: Reasoner, known: Knowledge): Inference[] {
  const noted = reasoner.knowing(notes);
  const telling = bestChain(reasoner, known, (fact) => isTelling(fact) && !noted.shows(fact));
  if (telling.length > 0 || known.isSolved) return telling;
  const given = taken.flatMap(({ steps = [] }) => steps).filter(({ among }) => among);
  const [count] = openCounts(reasoner.equations, known).filter(
    ({ reason }) => !given.some(({ among }) => isEqual(among, amongOf(reason))),
  );
  const small = reasoner
    .directChains(known, Number.POSITIVE_INFINITY)
    .find(([only, other]) => !other && only?.facts.some((fact) => !noted.shows(fact) && !isLooseLimit(fact)));
  return (count && (given.length === 0 || (!small && given.length < MOST_COUNTS)) ? [count] : small) ?? [];
}
