// The arguments from a single count: one row's key pegs, or the pegs of the code. `so` is the conclusion.

import type { Board } from "../../../game/code.ts";
import { at } from "../../../game/lists.ts";
import type { Equation } from "../equations.ts";
import type { Fact } from "../facts.ts";
import type { BoundReason, ExactReason } from "../inference.ts";
import type { Clause, Run, Sentence } from "./clause.ts";
import { when } from "./clause.ts";
import { pegsOf, pegsOfColor, runsOf, slotsOf } from "./runs.ts";

/** A row's pegs of the colors that some facts are about. */
function pegsConcerned({ plus }: Equation, facts: readonly Fact[]): Run[] {
  return pegsOf(plus.map(({ color }) => color).filter((color) => facts.some((fact) => fact.color === color)));
}

/** Known pegs explain a row's key pegs. */
export function spentRow(
  board: Board,
  { equation, counted, slack }: BoundReason,
  facts: readonly Fact[],
  so: Sentence,
): Sentence[] {
  const { row, total } = at(equation.counts, 0);
  const { keys } = equation;
  const known = runsOf(board, counted);
  const explains: Clause = { kind: "explains", known, row, keys, total };
  if (slack < 0)
    return [
      [
        { kind: "would-earn", known, row, keys, count: counted.length },
        { link: "but", kind: "it-earned-fewer", total },
      ],
    ];
  if (slack > 0) {
    const pegs = pegsConcerned(equation, facts);
    return counted.length === 0
      ? [[{ kind: "has-but-earned", row, pegs, keys, total }, ...so]]
      : [[explains, { kind: "leaving-only", count: slack, pegs }], so];
  }
  const end: Sentence = keys === "black" ? [{ link: "so", kind: "none-placed", rows: [row], isOther: total > 0 }] : so;
  return total === 0 ? [[{ kind: "earned", rows: [row], keys, total }, ...end]] : [[explains], end];
}

/** Few of a row's pegs are left to have earned its key pegs. */
export function shortRow(
  board: Board,
  { equation, available, limits: given, slack }: BoundReason,
  facts: readonly Fact[],
  so: Sentence,
): Sentence[] {
  const { row, total, hasIdleRepeat } = at(equation.counts, 0);
  const { keys } = equation;
  const earned: Clause = { kind: "earned", rows: [row], keys, total };
  if (slack < 0)
    return [
      [
        { given, kind: "could-earn", row, keys, count: available.length },
        { link: "but", kind: "it-earned", total },
      ],
    ];
  if (given.length === 0 && slack > 0)
    return [
      [earned, { link: "so", kind: "only-missed", count: slack }],
      [{ kind: "it-has", pegs: pegsConcerned(equation, facts) }, ...so],
    ];
  if (given.length === 0)
    return hasIdleRepeat
      ? [[earned, { kind: "one-for-each" }], so]
      : [[{ kind: "every-peg-earned", row, keys, hasBlanks: equation.plus.length < board.pegs }, ...so]];
  if (keys === "black") return [[{ given, kind: "only-from-slots", row, total, slots: slotsOf(available) }], so];
  const pegs = pegsOf(available.map(({ color }) => color));
  if (slack === 0) return [[{ given, kind: "only-from-pegs", row, total, pegs }], so];
  return [
    [
      { given, kind: "came-from", row, total, pegs },
      { link: "so", kind: "those-missed", count: slack },
    ],
    so,
  ];
}

export function wholeCode(board: Board, { isReversed, available, limits, counted, slack }: BoundReason): Sentence {
  if (isReversed) return [{ kind: slack < 0 ? "code-would-need" : "code-known", pegs: runsOf(board, counted) }];
  return [
    { given: limits, kind: "left-for-code", pegs: runsOf(board, available) },
    ...when(slack < 0, { kind: "too-few" }),
  ];
}

export function exactCount(
  board: Board,
  { equation, color, earned: count, counted, limits: given }: ExactReason,
): Sentence[] {
  const { row, total } = at(equation.counts, 0);
  const pegs = pegsOfColor(color, equation.plus.filter((claim) => claim.color === color).length);
  const facts: Fact[] = [
    { kind: "at-least", color, count },
    { kind: "at-most", color, count },
  ];
  const so: Sentence = [{ link: "so", kind: "facts", facts }];
  if (counted.length === 0)
    return [[{ given, kind: given.length > 0 ? "all-came-from" : "row-is", row, total, pegs }], so];
  return [
    [{ kind: "explains", known: runsOf(board, counted), row, keys: "all", total }],
    [{ given, kind: "leaves", count, pegs }],
    so,
  ];
}
