// The arguments that settle nothing, and end in a count.

import type { Board } from "../../../game/code.ts";
import { at } from "../../../game/lists.ts";
import type { CountReason } from "../inference.ts";
import type { Clause, Sentence } from "./clause.ts";
import { when } from "./clause.ts";
import { comparison, coverage } from "./combined.ts";
import { eachOf, slotsOf } from "./runs.ts";

/** More colors than this are not worth listing as the rest. */
const MOST_LISTED = 8;

export function openCount(board: Board, reason: CountReason): Sentence[] {
  const { equation, plus, total: count, fresh, premises: given } = reason;
  const { keys, form, total } = equation;
  const { row } = at(equation.counts, 0);
  const so = (clause: Clause): Sentence => [given.length === 0 ? { ...clause, link: "so" } : { ...clause, given }];
  if (form === "difference") return [[comparison(board, equation, false)], so(balance(reason))];
  const earned: Sentence = form === "remainder" ? coverage(equation) : [{ kind: "earned", rows: [row], keys, total }];
  if (keys === "black") return [earned, so({ kind: "exactly-right", count, slots: slotsOf(plus) })];
  const among = so({ kind: "exactly-among", count, pegs: eachOf(plus) });
  if (!fresh) return [earned, among];
  const { black, unplayed: colors } = fresh;
  return [
    earned,
    among,
    [
      { kind: "it-earned-blacks", total: black },
      { link: "so", kind: "some-placed", count, black },
    ],
    // With repeats, the rest could as well be more of the row's own colors.
    when(!board.repeats && colors.length > 0 && colors.length <= MOST_LISTED, {
      kind: "rest-of-code",
      count: board.pegs - count,
      colors,
    }),
  ];
}

function balance({ plus, minus, total }: CountReason): Clause {
  if (plus.length + minus.length === 2) return { kind: "both-or-neither", pegs: eachOf([...plus, ...minus]) };
  const [more, fewer] = total < 0 ? [minus, plus] : [plus, minus];
  return { kind: "balance", more: eachOf(more), fewer: eachOf(fewer), by: Math.abs(total) };
}
