import type { Code } from "../game/code.ts";
import { isEqual } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { isListable } from "../solver/code-list.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { possibilitiesOf } from "../solver/fitting/exclusions.ts";
import { visitInOrder } from "../solver/fitting/ordered.ts";
import { mayHold } from "./reasoning/evidence.ts";
import type { Fact } from "./reasoning/facts.ts";
import { holds, negated } from "./reasoning/facts.ts";
import type { Knowledge } from "./reasoning/knowledge.ts";
import type { Reasoner } from "./reasoning/reasoner.ts";
import { restated } from "./reasoning/shorten.ts";
import type { ReasoningStep } from "./reasoning/step.ts";
import { stepsOf } from "./reasoning/step.ts";
import type { CoachRemark } from "./remarks.ts";

/** A longer argument against a note would give much of the game away at once. */
const MOST_STEPS = 4;

interface Correction {
  readonly says: readonly CoachRemark[];
  readonly steps?: readonly ReasoningStep[];
  readonly doubted: readonly Fact[];
}

/** Points out a note that the rows refute, or else those that they do not yet prove. None of the `doubted` is mentioned again. */
export function checkNotes(
  rules: Rules,
  reasoner: Reasoner,
  known: Knowledge,
  found: CandidateSummary,
  notes: readonly Fact[],
  doubted: readonly Fact[],
): Correction | undefined {
  const open = notes.filter(
    (note) => !mayHold(note, reasoner.evidence) && !doubted.some((other) => isEqual(note, other)),
  );
  const denials = open.map(negated);
  const chain = restated(
    known,
    reasoner.chainTo(known, (fact) => denials.some((denial) => isEqual(fact, denial))),
  );
  const steps = stepsOf(rules, chain);
  const shown = steps.length <= MOST_STEPS ? steps : [];
  const told = known.after(shown);
  const refuted = open.filter((note) => told.shows(negated(note)));
  if (refuted.length > 0)
    return {
      says: [{ kind: "wrong-notes", notes: refuted, argument: shown.length > 0 ? "follows" : "known" }],
      steps: shown,
      doubted: refuted,
    };
  const { evidence } = reasoner;
  const proven = known.after(steps);
  const isWrong = (note: Fact): boolean =>
    proven.shows(negated(note)) || (evidence.isComplete && holds(negated(note), evidence));
  const wrong = open.filter(isWrong);
  if (wrong.length > 0) return { says: [{ kind: "wrong-notes", notes: wrong, argument: "long" }], doubted: wrong };
  if (open.length === 0) return undefined;
  const hunches = notes.filter((note) => !mayHold(note, evidence) && !isWrong(note));
  const doClash = noneAgree(rules, reasoner.clues, found, hunches);
  return {
    says: [doClash ? { kind: "clashing-notes", notes: hunches } : { kind: "unproved-notes", notes: open }],
    doubted: open,
  };
}

/** True only where it is proven that no code that fits bears out all of these notes. */
function noneAgree(
  rules: Rules,
  clues: readonly Clue[],
  { sample, remaining }: CandidateSummary,
  notes: readonly Fact[],
): boolean {
  const disagrees = (code: Code): boolean => {
    const own = possibilitiesOf(rules, code);
    return !notes.every((note) => holds(note, own));
  };
  if (!sample.every(disagrees)) return false;
  return (
    sample.length === remaining || (isListable(rules) && visitInOrder(rules, clues, (code) => disagrees([...code])))
  );
}
