// What follows from an equation once enough of its claims are settled.
import { groupBy } from "../../game/lists.ts";
import { type Claim, factsOf } from "./claims.ts";
import type { Equation } from "./equations.ts";
import type { BoundReason, Inference, Source } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";
import type { RuleName } from "./rule-names.ts";

/** What each given fact adds to a step's cost, and what it adds that a count is not tight. */
export const GIVEN_COST = 0.4;
const SLACK_COST = 1;

export function countSource(equation: Equation): Source {
  const { plus, minus, total } = equation;
  const claims = [...plus, ...minus];
  const infer = (known: Knowledge): Inference[] => {
    let open = 0;
    let slack = -total;
    for (const claim of claims) if (known.isOpen(claim)) open++;
    for (const claim of plus) if (!known.fails(claim)) slack++;
    for (const claim of minus) if (known.holds(claim)) slack--;
    if (open === 0 && slack === 0) return [];
    const only = slack > 0 && slack < open && exact(equation, known, open - slack);
    return only ? [only] : [...bounds(equation, known, false, slack), ...bounds(equation, known, true, open - slack)];
  };
  return { claims, infer };
}

/** Where the open claims are all copies of one color, they hold from the first on, so `holding` gives its number. */
function exact(equation: Equation, known: Knowledge, holding: number): Inference | undefined {
  if (equation.form !== "row" || equation.keys === "black") return undefined;
  const open = equation.plus.filter(known.isOpen);
  const color = open[0]?.color;
  if (color === undefined || open.some((claim) => claim.color !== color)) return undefined;
  const earned = equation.plus.filter((claim) => claim.color === color && known.holds(claim)).length + holding;
  const others = equation.plus.filter((claim) => claim.color !== color);
  const given = known.basisOf(others);
  return {
    rule: "repeats",
    rows: rowsOf(equation),
    given,
    facts: factsOf(open.slice(0, holding), open.slice(holding)),
    cost: 1.5 + GIVEN_COST * given.length,
    reason: {
      type: "exact",
      equation,
      color,
      earned,
      counted: others.filter(known.holds),
      limits: known.basisOf(others.filter(known.fails)),
    },
  };
}

function bounds(equation: Equation, known: Knowledge, isReversed: boolean, slack: number): Inference[] {
  const [large, small] = isReversed ? [equation.minus, equation.plus] : [equation.plus, equation.minus];
  const bound = (holding: readonly Claim[], failing: readonly Claim[], color?: number): Inference => {
    // What is known of the color itself moves the slack and its run alike, so the argument does without it.
    const isCited = (claim: Claim): boolean => claim.color !== color;
    const ruledOut = large.filter((claim) => known.fails(claim) && isCited(claim));
    const counted = small.filter((claim) => known.holds(claim) && isCited(claim));
    const available = large.filter((claim) => !ruledOut.includes(claim));
    const reason: BoundReason = {
      type: "bound",
      equation,
      isReversed,
      available,
      limits: known.basisOf(ruledOut).filter((fact) => !known.basisOf(counted).includes(fact)),
      counted,
      slack: available.length - counted.length - (isReversed ? -equation.total : equation.total),
    };
    const given = known.basisOf([...ruledOut, ...counted]);
    return {
      rule: ruleOf(reason),
      rows: rowsOf(equation),
      given,
      facts: factsOf(holding, failing),
      cost: costOf(equation, given.length) + (reason.slack > 0 ? SLACK_COST : 0),
      reason,
    };
  };
  if (slack < 0) return [bound([], [])];
  if (slack === 0) return [bound(large.filter(known.isOpen), small.filter(known.isOpen))];
  const { repeats, pegs } = known.claims.board;
  if (equation.keys === "black" || equation.counts.length > 2 || !repeats || slack >= pegs) return [];
  // A color's copies hold from the first on. So of a run longer than the slack, the first must hold and the last fail.
  const isLoose = equation.form === "code" || equation.form === "remainder";
  if (isLoose && equation.minus.length > 0) return [];
  const runs = (claims: readonly Claim[]): [number, Claim[]][] =>
    claims.length <= slack
      ? []
      : [...groupBy(claims.filter(known.isOpen), ({ color }) => color)].filter(([, run]) => run.length > slack);
  return [
    ...runs(large).map(([color, run]) => bound(run.slice(0, -slack), [], color)),
    // "At most three Reds", for each color in turn, would only be clutter.
    ...(isLoose ? [] : runs(small).map(([color, run]) => bound([], run.slice(slack), color))),
  ];
}

export function rowsOf({ counts }: Equation): number[] {
  return counts.map(({ row }) => row).sort((a, b) => a - b);
}

function ruleOf({ equation, isReversed, limits, counted, slack }: BoundReason): RuleName {
  if (equation.counts.length > (equation.form === "difference" ? 2 : 1)) return "together";
  if (equation.form !== "row") return equation.form === "code" ? "full-code" : equation.form;
  if (slack > 0) return "repeats";
  if (limits.length + counted.length === 0) return "all-or-nothing";
  return isReversed ? "used-up" : "needed";
}

/** Combining counts is harder the more rows and claims it takes, and so is each fact brought to it. */
export function costOf({ form, counts, plus, minus }: Equation, given: number): number {
  if (form === "row") return given === 0 ? 1 : 1.5 + GIVEN_COST * given;
  if (form === "code") return 1.5 + (GIVEN_COST / 2) * given;
  const overlap = minus.length > 0 ? 2 : 0;
  const shape = form === "difference" ? (plus.length + minus.length) / 2 - 1 : 1.5 + overlap;
  return 1.5 * counts.length + shape + 1.5 * GIVEN_COST * given;
}
