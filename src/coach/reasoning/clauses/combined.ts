// The arguments that set counts against each other. Each gives what the rows say, and then what is known.

import type { Board } from "../../../game/code.ts";
import { rowsOf } from "../count-rules.ts";
import type { Equation } from "../equations.ts";
import { totalOf } from "../equations.ts";
import type { Fact } from "../facts.ts";
import { isAffirming } from "../facts.ts";
import type { BoundReason } from "../inference.ts";
import type { Clause, Sentence } from "./clause.ts";
import { linked, when } from "./clause.ts";
import { runsOf, slotsOf } from "./runs.ts";

/** The rows that an argument speaks of, and those that it measures them against. */
function sidesOf({ counts }: Equation, isReversed: boolean): [subject: number[], base: number[]] {
  const rows = counts.map(({ row }) => row);
  return isReversed ? [rows.slice(1), rows.slice(0, 1)] : [rows.slice(0, 1), rows.slice(1)];
}

export function comparison(board: Board, equation: Equation, isReversed: boolean): Clause {
  const [subject, base] = sidesOf(equation, isReversed);
  const [added, dropped] = isReversed ? [equation.minus, equation.plus] : [equation.plus, equation.minus];
  const more = isReversed ? -equation.total : equation.total;
  const slots = [...new Set(slotsOf([...added, ...dropped]))];
  return equation.keys === "black"
    ? { kind: "slots-differ", rows: rowsOf(equation), subject, slots, areFew: 2 * slots.length <= board.pegs, more }
    : { kind: "colors-differ", subject, base, added: runsOf(board, added), dropped: runsOf(board, dropped), more };
}

export function difference(board: Board, reason: BoundReason, facts: readonly Fact[]): Sentence[] {
  const { equation, isReversed, available, limits: given, counted, slack } = reason;
  const { keys } = equation;
  const [subject] = sidesOf(equation, isReversed);
  const opening = [comparison(board, equation, isReversed)];
  if (given.length + counted.length === 0 && slack === 0) return [opening];
  const loss = when(counted.length > 0, { kind: "dropping-cost", known: runsOf(board, counted), keys });
  const gain: Clause =
    keys === "black"
      ? { given, kind: "new-slots-at-most", subject, slots: slotsOf(available) }
      : { given, kind: "new-pegs-at-most", subject, pegs: runsOf(board, available) };
  if (slack < 0) return [opening, loss, [gain], [{ kind: "at-best", keys, more: available.length - counted.length }]];
  const denies = !facts.every(isAffirming);
  const findings = [
    ...when(facts.some(isAffirming), { kind: "new-pegs-earned", subject, count: available.length - slack, slack }),
    ...when(denies, { kind: "dropped-earned", subject, isOther: counted.length > 0, slack }),
  ];
  return [opening, loss, when(given.length > 0 || denies, gain), linked("to-add-up", findings)];
}

function earnings(equation: Equation): Clause {
  const [rows, total] = [rowsOf(equation), totalOf(equation.counts)];
  return rows.length === 1
    ? { kind: "earned", rows, keys: "all", total }
    : { kind: "earned-together", rows, total, areApart: equation.minus.length === 0 };
}

/** What rows with no color in common earned, and how much of the code that leaves. */
export function coverage(equation: Equation, isJust = false): Sentence {
  const count = equation.total;
  return [
    earnings(equation),
    count === 0 ? { kind: "whole-code" } : { link: "so", kind: "missing", rows: rowsOf(equation), count, isJust },
  ];
}

/** The pegs that the rows miss must come from the few colors that they lack. */
export function shortRemainder(board: Board, reason: BoundReason, facts: readonly Fact[]): Sentence[] {
  const { equation, available, limits: given, counted, slack } = reason;
  const pegs = runsOf(board, available);
  const tooFew = when(slack < 0 && available.length > 0, { kind: "too-few" });
  if (equation.minus.length === 0)
    return [coverage(equation), [{ given, kind: "left-for-missing", pegs, count: equation.total }, ...tooFew]];
  const shared = equation.minus.filter(
    (claim) => facts.some((fact) => !isAffirming(fact) && fact.color === claim.color) && !counted.includes(claim),
  );
  return [
    [
      earnings(equation),
      ...when(counted.length > 0, { kind: "counted-twice", known: runsOf(board, counted) }),
      { link: "so", kind: "found-at-most", count: totalOf(equation.counts) - counted.length },
    ],
    given.length + available.length === 0
      ? [{ kind: "all-played" }]
      : [{ given, kind: "left-outside", pegs }, ...tooFew],
    when(shared.length > 0, { kind: "would-count-twice", pegs: runsOf(board, shared) }),
  ];
}

/** Known pegs fill what the rows leave of the code. */
export function spentRemainder(
  board: Board,
  { equation, available, limits: given, counted, slack }: BoundReason,
): Sentence[] {
  const known = runsOf(board, counted);
  if (equation.minus.length === 0) {
    if (equation.total < 0) return [[earnings(equation), { link: "but", kind: "code-size" }]];
    const filled: Clause =
      slack < 0 ? { link: "but", kind: "too-many-missing", known } : { kind: "are-the-missing", known };
    return [coverage(equation, true), when(counted.length > 0, filled)];
  }
  const twice = counted.length - equation.total;
  const sum = totalOf(equation.counts) + counted.length;
  return [
    [earnings(equation), ...when(counted.length > 0, { link: "and", kind: "in-neither", known, sum })],
    when(twice > 0, { kind: "code-size" }, { link: "so", kind: "must-count-twice", count: twice }),
    [
      { given, kind: "can-count-twice", pegs: runsOf(board, available) },
      ...when(slack < 0 && available.length > 0, { kind: "too-few" }),
      ...when(slack >= 0, { link: "so", kind: "those-are-all" }),
    ],
  ];
}
