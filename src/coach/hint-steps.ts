// Help during a game, a little at a time: where to look, and then the argument.

import type { Code } from "../game/code.ts";
import { isEqual } from "../game/lists.ts";
import type { Message } from "../game/message.ts";
import { formatMessage, joinMessages } from "../game/message.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { isListable } from "../solver/code-list.ts";
import type { CandidateSummary } from "../solver/fitting/candidates.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { possibilitiesOf } from "../solver/fitting/exclusions.ts";
import { visitInOrder } from "../solver/fitting/ordered.ts";
import type { Advice } from "./advice.ts";
import { adviseInParts } from "./advice.ts";
import type { Fact } from "./facts.ts";
import { holds, isLooseLimit, isTelling, negated } from "./facts.ts";
import {
  clashingNotesMessage,
  nothingMoreInWords,
  remainingInWords,
  unprovedNotesMessage,
  wrongNotesMessage,
} from "./hint-words.ts";
import { evidenceOf, findCandidates, mayHold } from "./reasoning/evidence.ts";
import { bestChain } from "./reasoning/explain.ts";
import type { Inference } from "./reasoning/inference.ts";
import type { Knowledge } from "./reasoning/knowledge.ts";
import { openCounts } from "./reasoning/open-counts.ts";
import { pointerMessage } from "./reasoning/pointer-words.ts";
import { Reasoner } from "./reasoning/reasoner.ts";
import { restated } from "./reasoning/shorten.ts";
import type { ReasoningStep } from "./reasoning/step.ts";
import { amongOf, grouped, stepsOf } from "./reasoning/step.ts";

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
  /** All of the hint, with a line for each of its steps. */
  readonly text: string;
  /** What comes before any steps, with its codes and colors kept apart. */
  readonly parts: Message;
  /** A pointer has the rows to look at. The argument follows in the next hint. */
  readonly rows?: readonly number[];
  readonly steps?: readonly ReasoningStep[];
  /** Notes that the rows do not prove. */
  readonly doubted?: readonly Fact[];
  readonly advice?: Advice;
  /** There is no deduction left to give before the next guess. */
  readonly isLast: boolean;
}

type Content = Pick<HintStep, "parts"> & Partial<HintStep>;

/** A longer chain is given in parts. */
const MOST_STEPS = 3;
const MOST_COUNTS = 2;

export function hintStep(request: HintRequest): HintStep {
  const hint = request.wants === "guess" ? bestGuess(request) : deduction(request);
  const lines = [formatMessage(hint.parts), ...linesOf(hint.steps ?? [])];
  return { isLast: false, ...hint, text: lines.filter(Boolean).join("\n") };
}

function linesOf(steps: readonly ReasoningStep[], indent = ""): string[] {
  return steps.flatMap((step) => [indent + step.text, ...linesOf(step.steps ?? [], `${indent}  `)]);
}

function bestGuess({ rules, clues, hard }: HintRequest): Content {
  return adviseInParts(rules, clues, hard) ?? { parts: [remainingInWords(summarizeCandidates(rules, clues))] };
}

function deduction(request: HintRequest): Content {
  const { rules, clues, taken, told, notes } = request;
  const found = findCandidates(rules, clues);
  const evidence = evidenceOf(rules, clues, found);
  const reasoner = new Reasoner(rules, clues, evidence);
  // A note is built on only if it is known to be certain, so that a hunch never passes for a reason.
  const known = reasoner.knowing([...told, ...(evidence.isComplete ? notes : [])]);
  const correction = correctionOf(request, reasoner, known, found);
  if (correction) return correction;
  const count =
    found.estimate > 0 && taken.every(({ rows, isLast }) => !rows && !isLast) ? [remainingInWords(found)] : [];
  const chain = nextChain(request, reasoner, known);
  if (chain.length === 0)
    return {
      parts: joinMessages([count, [nothingMoreInWords(found, clues.length, evidence.isComplete)]]),
      isLast: true,
    };
  const groups = grouped(chain).slice(0, MOST_STEPS);
  const rows = [...new Set(groups.flat().flatMap((inference) => inference.rows))];
  if (isEqual(taken.findLast(({ advice }) => !advice)?.rows, rows))
    return { parts: [], steps: stepsOf(rules, groups.flat()) };
  return { parts: joinMessages([count, pointerMessage(rules, groups)]), rows };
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

/** Points out a note that the rows refute, or else those that they do not yet prove. Each is mentioned once. */
function correctionOf(
  { rules, clues, notes, taken }: HintRequest,
  reasoner: Reasoner,
  known: Knowledge,
  found: CandidateSummary,
): Content | undefined {
  const doubted = taken.flatMap((hint) => hint.doubted ?? []);
  const open = notes.filter(
    (note) => !mayHold(note, reasoner.evidence) && !doubted.some((other) => isEqual(note, other)),
  );
  const denials = open.map(negated);
  const chain = restated(
    known,
    reasoner.chainTo(known, (fact) => denials.some((denial) => isEqual(fact, denial))),
  );
  const after = known.copy();
  for (const fact of chain.flatMap(({ facts }) => facts)) after.learn(fact);
  const wrong = open.filter((note) => after.shows(negated(note)));
  if (wrong.length > 0)
    return { parts: wrongNotesMessage(rules, wrong, chain.length > 0), steps: stepsOf(rules, chain), doubted: wrong };
  if (open.length === 0) return undefined;
  const hunches = notes.filter((note) => !mayHold(note, reasoner.evidence) && !known.shows(negated(note)));
  const parts = noneAgree(rules, clues, found, hunches)
    ? clashingNotesMessage(rules, hunches)
    : unprovedNotesMessage(rules, open);
  return { parts, doubted: open };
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
