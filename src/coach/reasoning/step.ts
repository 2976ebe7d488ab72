// Inferences as the steps that a reader gets.

import { at, range } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import type { OneOf } from "../../game/remark.ts";
import type { Rules } from "../../game/rules.ts";
import { factOf } from "./claims.ts";
import { argumentFor } from "./clauses/argument.ts";
import type { Sentence } from "./clauses/clause.ts";
import type { Equation } from "./equations.ts";
import type { Fact } from "./facts.ts";
import type { CountReason } from "./inference.ts";
import { type Inference, isContradiction, rowsIn } from "./inference.ts";
import type { RuleName } from "./rule-names.ts";

export interface ReasoningStep {
  readonly rule: RuleName;
  /** The facts follow from these rows, the given facts and the rules of the board, with nothing else. */
  readonly rows: readonly number[];
  /** Each follows from earlier steps. */
  readonly given: readonly Fact[];
  readonly facts: readonly Fact[];
  /** For the rule "suppose": what is supposed, and the steps from it. No code fits the last one's rows and given facts. */
  readonly suppose?: Fact;
  readonly steps?: readonly ReasoningStep[];
  /** For the rule "count", which has no facts: exactly so many of these hold. */
  readonly among?: readonly Fact[];
  readonly exactly?: number;
  readonly focus: readonly Focus[];
  /** The argument. A step from a game that was saved in English has its words. */
  readonly says: readonly OneOf<StepRemarks>[];
}

export interface StepRemarks {
  sentence: { clauses: Sentence };
  worded: { parts: Message };
}

/** The pegs and key pegs of one row that a step is about. */
export interface Focus {
  readonly row: number;
  readonly slots: readonly number[];
  readonly keys: "black" | "white" | "all";
}

const MOST_ROWS = 3;
const MOST_PLACINGS = 3;

export function stepsOf(rules: Rules, inferences: readonly Inference[]): ReasoningStep[] {
  return grouped(inferences).map((group) => {
    const { rule, reason } = at(group, 0);
    const facts = group.flatMap((one) => one.facts);

    const inner = reason.type === "suppose" ? stepsOf(rules, reason.inferences) : undefined;
    return {
      rule,
      rows: rowsIn(group),
      given: [...new Set(group.flatMap(({ given }) => given))].filter((fact) => !facts.includes(fact)),
      facts,
      ...(reason.type === "suppose" && inner && { suppose: reason.supposed, steps: inner }),
      ...(reason.type === "count" && { among: amongOf(reason), exactly: reason.total + reason.minus.length }),
      focus: inner ? inner.flatMap(({ focus }) => focus) : group.flatMap((one) => focusOf(rules, one)),
      says: argumentFor(rules, group).map((clauses) => ({ kind: "sentence", clauses })),
    };
  });
}

/** The step only says a row's score again. */
export function isRestatement({ rule, rows, given }: ReasoningStep): boolean {
  return rule === "count" && rows.length === 1 && given.length === 0;
}

/** A count of claims that hold, less claims that hold, is a count of facts once the latter are denied. */
function amongOf({ plus, minus }: CountReason): Fact[] {
  return [...plus.map((claim) => factOf(claim, true)), ...minus.map((claim) => factOf(claim, false))];
}

/** Joins each inference to an earlier one that a person would say in the same breath, where nothing between is needed. */
export function grouped(inferences: readonly Inference[]): Inference[][] {
  const groups: Inference[][] = [];
  for (const inference of inferences) {
    const needed = groups.findLastIndex((group) =>
      group.some(({ facts }) => facts.some((fact) => inference.given.includes(fact))),
    );
    // What the cases show is not said before the arguments that could be had without it.
    const group = groups
      .slice(inference.rule === "cases" ? -1 : Math.max(0, needed))
      .findLast((some) => goesWith(some, inference));
    if (group) group.push(inference);
    else groups.push([inference]);
  }
  return groups;
}

function goesWith(group: readonly Inference[], next: Inference): boolean {
  const { rule, reason, given } = at(group, 0);
  const other = next.reason;
  const isIndependent = group.every(({ facts }) => !facts.some((fact) => next.given.includes(fact)));
  if (rule !== next.rule || isContradiction(next)) return false;
  if (rule === "cases") return true;
  if (reason.type === "whites" && other.type === "whites")
    return (
      reason.row === other.row &&
      `${reason.misplaced}` === `${other.misplaced}` &&
      reason.excess.length === other.excess.length &&
      isIndependent
    );
  if (reason.type === "bound" && other.type === "bound") {
    if (reason.isReversed !== other.isReversed || reason.equation.keys !== other.equation.keys) return false;
    if (rule === "all-or-nothing") return reason.isReversed && group.length < MOST_ROWS;
    return rule === "repeats" && reason.equation === other.equation && next.given.length + given.length === 0;
  }
  if (reason.type === "places" && other.type === "places" && (reason.pegs === 0) !== (other.pegs === 0)) return false;
  return (rule === "only-place" || rule === "only-color") && group.length < MOST_PLACINGS;
}

function focusOf({ pegs }: Rules, { reason }: Inference): Focus[] {
  if (reason.type === "whites") return [{ row: reason.row, slots: range(pegs), keys: "white" }];
  if (reason.type === "marks")
    return [
      {
        row: reason.row,
        slots: reason.colors.flatMap(({ blacks, whites, misses }) => [...blacks, ...whites, ...misses]),
        keys: "all",
      },
    ];
  return "equation" in reason ? focusOfEquation(reason.equation) : [];
}

/** Of rows that are compared, only the pegs in which they differ. */
function focusOfEquation({ form, keys, counts, plus, minus }: Equation): Focus[] {
  return counts.map(({ row, bySlot }) => ({
    row,
    slots: bySlot.flatMap((claim, slot) =>
      claim && (form !== "difference" || plus.includes(claim) || minus.includes(claim)) ? slot : [],
    ),
    keys,
  }));
}
