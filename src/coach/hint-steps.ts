// Help during a game, a little at a time: where to look, the argument, and then a plan for the next guess.

import type { Code } from "../game/code.ts";
import type { White } from "../game/feedback/rule.ts";
import { isEqual } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { possibilitiesOf } from "../solver/fitting/exclusions.ts";
import type { Advice } from "./advice.ts";
import { advise } from "./advice.ts";
import { checkNotes } from "./note-checks.ts";
import { sketchPlan } from "./plans/plan.ts";
import { pointerTo } from "./pointer.ts";
import { evidenceOf, findCandidates } from "./reasoning/evidence.ts";
import { bestChain } from "./reasoning/explain.ts";
import type { Fact } from "./reasoning/facts.ts";
import { allFacts, holds, isTelling } from "./reasoning/facts.ts";
import type { Inference } from "./reasoning/inference.ts";
import { rowsIn } from "./reasoning/inference.ts";
import { Reasoner } from "./reasoning/reasoner.ts";
import type { ReasoningStep } from "./reasoning/step.ts";
import { grouped, stepsOf } from "./reasoning/step.ts";
import type { CoachRemark, Count } from "./remarks.ts";

export interface HintRequest {
  readonly rules: Rules;
  /** Every row on the board, a puzzle's own first. */
  readonly clues: readonly Clue[];
  /** How many of those were given, and not played. */
  readonly given?: number | undefined;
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
  /** It says what kind of guess to play, and these are some of that kind. */
  readonly plan?: { readonly examples: readonly Code[] };
  /** There is no deduction left to give before the next guess. */
  readonly isLast: boolean;
}

type Content = Pick<HintStep, "says"> & Partial<HintStep>;

/** A longer chain is given in parts. */
const MOST_STEPS = 3;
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
  const stated = [...told, ...(evidence.isComplete ? notes : [])];
  const correction = checkNotes(
    rules,
    reasoner,
    reasoner.knowing(stated),
    found,
    notes,
    taken.flatMap(({ doubted = [] }) => doubted),
  );
  if (correction) return correction;
  const count =
    found.estimate > 0 && taken.every(({ rows, plan, isLast }) => !rows && !plan && !isLast)
      ? [remainingOf(found)]
      : [];
  const chain = nextChain(request, reasoner, stated, found.remaining === 1);
  const hasPlan = taken.some(({ plan }) => plan);
  const hasArgument = taken.some(({ steps, doubted }) => steps && !doubted);
  // One argument that is easy to follow comes before the plan, and any others after it.
  const isPlanDue = !hasPlan && (hasArgument || chain.some(({ rule }) => rule === "suppose"));
  const sketch = (chain.length === 0 || isPlanDue) && sketchPlan(rules, clues, request.hard, found);
  if (sketch)
    return {
      says: [...count, ...sketch.says],
      plan: { examples: sketch.followers.slice(0, 3) },
      isLast: chain.length === 0,
    };
  if (chain.length === 0)
    return { says: [...count, { kind: found.remaining === 1 ? "all-known" : "nothing-more" }], isLast: true };
  const groups = grouped(chain).slice(0, MOST_STEPS);
  const rows = rowsIn(groups.flat());
  // A player who has needed one argument is better served by the next than by another riddle.
  if (hasArgument || taken.some((hint) => isEqual(hint.rows, rows))) {
    const steps = stepsOf(rules, groups.flat());
    const shown = reasoner.knowing(stated).after(steps);
    const facts = [...new Set(steps.flatMap(({ given }) => given))].filter((fact) => !shown.shows(fact));
    return { says: facts.length > 0 ? [{ kind: "known-before", facts }] : [], steps };
  }
  return { says: [...count, ...pointerTo(groups)], rows };
}

/** To a fact that the last row made knowable, or else to an older one that the last guess went against. */
function nextChain(
  { rules, clues, given = 0, notes }: HintRequest,
  reasoner: Reasoner,
  stated: readonly Fact[],
  isSolvable: boolean,
): Inference[] {
  const older = clues.length > Math.max(1, given) ? certainFrom(rules, clues.slice(0, -1)) : [];
  const played = clues.at(-1)?.guess;
  const used = played ? older.filter((fact) => holds(fact, possibilitiesOf(rules, played))) : [];
  const [known, noted, stale] = [
    reasoner.knowing([...stated, ...used]),
    reasoner.knowing(notes),
    reasoner.knowing(older),
  ];
  const isWanted = (fact: Fact): boolean => isTelling(fact) && !noted.shows(fact);
  for (const goal of [(fact: Fact) => isWanted(fact) && !stale.shows(fact), isWanted]) {
    // What the last guess already used is not argued again, unless the whole argument is short.
    const whole = bestChain(reasoner, reasoner.knowing(stated), (fact) => goal(fact) && !known.shows(fact));
    const isShort =
      grouped(whole).length < MOST_STEPS && whole.every(({ rule }) => rule !== "suppose" && rule !== "cases");
    const chain = isShort || used.length === 0 ? whole : bestChain(reasoner, known, goal);
    // Trying every case is no argument, so a plan does more good, where there is one.
    if (chain.length > 0 && (isSolvable || !chain.some(({ rule }) => rule === "cases"))) return chain;
  }
  return [];
}

function certainFrom(rules: Rules, clues: readonly Clue[]): Fact[] {
  const evidence = evidenceOf(rules, clues, findCandidates(rules, clues));
  return evidence.isComplete ? allFacts(rules).filter((fact) => isTelling(fact) && holds(fact, evidence)) : [];
}
