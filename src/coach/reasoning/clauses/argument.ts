// An inference as a person would argue it: the argument, and then the conclusion.

import type { Board } from "../../../game/code.ts";
import { at, isEqual } from "../../../game/lists.ts";
import type { Fact } from "../facts.ts";
import { NO_LEADING_ZERO } from "../facts.ts";
import type { BoundReason, Inference } from "../inference.ts";
import { rowsIn } from "../inference.ts";
import type { Clause, Sentence } from "./clause.ts";
import { when } from "./clause.ts";
import { difference, shortRemainder, spentRemainder } from "./combined.ts";
import { openCount } from "./open-count.ts";
import { marks, places, slotChoices, whites } from "./places.ts";
import { pegsOfColor } from "./runs.ts";
import { exactCount, shortRow, spentRow, wholeCode } from "./single.ts";

/** More rows than this are "all the rows". */
const MOST_ROWS_NAMED = 4;

/** One step, which may be several inferences by the same rule. */
export function argumentFor(board: Board, inferences: readonly Inference[]): Sentence[] {
  const counts = inferences.flatMap(({ reason }) => ("equation" in reason ? reason.equation.counts : []));
  // Where no key peg was earned, it makes no difference how many could have been.
  const idle = counts.filter((count) => count.hasIdleRepeat && (count.total > 0 || counts.length > inferences.length));
  const rows = [...new Set(idle.map(({ row }) => row))].sort((a, b) => a - b);
  const citesZero =
    board.leadingZero === false && inferences.some(({ given }) => given.some((fact) => isEqual(fact, NO_LEADING_ZERO)));
  return [
    when(citesZero, { kind: "no-leading-zero" }),
    when(rows.length > 0, { kind: "repeats-count-once", rows }),
    ...together(board, inferences),
  ].filter((sentence) => sentence.length > 0);
}

function together(board: Board, inferences: readonly Inference[]): Sentence[] {
  const first = at(inferences, 0);
  const { reason, rule } = first;
  const facts = inferences.flatMap((inference) => inference.facts);
  if (reason.type === "whites") {
    const all = inferences.flatMap((one) => (one.reason.type === "whites" ? one.reason : []));
    const blacks = all.flatMap((one) => one.blacks);
    const excess = all.flatMap((one) => one.excess);
    const barredBy = [...new Set(all.flatMap((one) => one.barredBy))];
    return alone(board, { ...first, facts, reason: { ...reason, blacks, excess, barredBy } });
  }
  if (reason.type !== "bound" && reason.type !== "cases")
    return inferences.flatMap((one, index) => (index > 0 && leftOver(board, one)) || alone(board, one));
  if (reason.type === "cases" || inferences.length === 1 || rule === "repeats")
    return alone(board, { ...first, facts });
  const rows = rowsIn(inferences);
  const { keys } = reason.equation;
  const so: Clause = keys === "black" ? { kind: "none-placed", rows, isOther: false } : { kind: "facts", facts };
  return [
    [
      { kind: "earned", rows, keys, total: 0 },
      { ...so, link: "so" },
    ],
  ];
}

/** After another color is placed, one that simply takes the last slots needs few words. */
function leftOver(board: Board, { reason, facts }: Inference): Sentence[] | undefined {
  if (reason.type !== "places" || reason.pegs === 0 || facts.length === 0) return undefined;
  const { open: slots, taken, color, pegs } = reason;
  return slots.length + taken.length < board.pegs
    ? undefined
    : [[{ kind: "leaves-slots", slots, pegs: pegsOfColor(color, pegs) }]];
}

function alone(board: Board, { reason, rows, facts }: Inference): Sentence[] {
  const so = when(facts.length > 0, { link: "so", kind: "facts", facts });
  switch (reason.type) {
    case "bound":
      return bound(board, reason, facts, so);
    case "exact":
      return exactCount(board, reason);
    case "whites":
      return whites(board, reason, so);
    case "marks":
      return marks(reason, so);
    case "places":
      return [places(board, reason), so];
    case "slot":
      return slotChoices(board, reason, so);
    case "suppose":
      return [
        [{ kind: "suppose", fact: reason.supposed }],
        [{ ...clash(at(reason.inferences, reason.inferences.length - 1)), link: "next" }],
        so,
      ];
    case "count":
      return openCount(board, reason);
    case "cases":
      return [
        [{ kind: "by-cases" }],
        [{ kind: "in-every-code", rows: rows.length > MOST_ROWS_NAMED ? "all" : rows, facts }],
      ];
  }
}

function bound(board: Board, reason: BoundReason, facts: readonly Fact[], so: Sentence): Sentence[] {
  switch (reason.equation.form) {
    case "row":
      return (reason.isReversed ? spentRow : shortRow)(board, reason, facts, so);
    case "code":
      return [wholeCode(board, reason), so];
    case "difference":
      return [...difference(board, reason, facts), so];
    case "remainder":
      return [...(reason.isReversed ? spentRemainder : shortRemainder)(board, reason, facts), so];
  }
}

/** Where a supposition ends. */
function clash({ reason, rows }: Inference): Clause {
  if (reason.type === "places")
    return { kind: "no-slot-left", pegs: pegsOfColor(reason.color, reason.pegs), open: reason.open.length };
  if (reason.type === "slot") return { kind: "no-color-left", slot: reason.slot };
  if (reason.type === "whites") return { kind: "wrong-count", rows, keys: "white", isTooMany: true };
  if (reason.type !== "bound" || rows.length === 0) return { kind: "wrong-size" };
  const { form, keys } = reason.equation;
  if (rows.length > 1) return { kind: "not-adding-up", rows };
  return { kind: "wrong-count", rows, keys, isTooMany: reason.isReversed === (form === "row") };
}
