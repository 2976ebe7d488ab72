// Early in a game little is certain, but a count that stays open is still worth having: "exactly two of these four".

import { at, groupBy } from "../../game/lists.ts";
import { rowsOf } from "./count-rules.ts";
import type { Equation } from "./equations.ts";
import type { CountReason, Inference } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";

/** From rows taken together, a count of more claims than this is too vague to help. */
const MOST_OPEN = { remainder: 3, difference: 2 };

type OpenCount = Inference & { readonly reason: CountReason };

/** The counts that the last row takes part in, most useful first. Each settles no claim. */
export function openCounts(equations: readonly Equation[], known: Knowledge): OpenCount[] {
  const lastRow = Math.max(0, ...equations.flatMap(({ form, counts }) => (form === "row" ? at(counts, 0).row : [])));
  const own = equations.filter(({ counts }) => counts.length < 3 && counts.some(({ row }) => row === lastRow));
  const single = (keys: Equation["keys"]): Equation | undefined =>
    own.find((some) => some.form === "row" && some.keys === keys);
  const counts = own.flatMap((equation): OpenCount[] => {
    const given = known.basisOf([...equation.plus, ...equation.minus]);
    const reason = countIn(equation, known);
    // A row's blacks alone are plain to see, so they go with its key pegs.
    if (!reason || (equation === single("black") && given.length === 0 && single("all"))) return [];
    const isFresh = equation === single("all") && given.length === 0;
    const lacked = known.claims.copies
      .map((copies) => at(copies, 0))
      .filter((claim) => isFresh && !equation.plus.includes(claim));
    const unplayed = lacked.filter((claim) => !known.fails(claim)).map(({ color }) => color);
    const fresh = isFresh ? { black: single("black")?.total ?? 0, unplayed } : undefined;
    // Which colors are in comes before where they are, a narrow count before a wide one, and two rows before one.
    const cost =
      reason.plus.length +
      reason.minus.length +
      (equation.keys === "black" ? known.claims.board.pegs : 0) +
      (equation.form === "row" ? 0.5 : 0) +
      given.length / 100;
    return [
      {
        rule: "count",
        rows: rowsOf(equation),
        given: [...given, ...known.basisOf(lacked.filter(known.fails))],
        facts: [],
        cost,
        reason: { ...reason, premises: given, fresh },
      },
    ];
  });
  const idsOf = ({ reason: { plus, minus } }: OpenCount): string => `${[...plus, ...minus].map(({ id }) => id).sort()}`;
  return [
    ...groupBy(
      counts.sort((a, b) => a.cost - b.cost),
      idsOf,
    ).values(),
  ].map((alike) => at(alike, 0));
}

function countIn(equation: Equation, known: Knowledge): Omit<CountReason, "premises"> | undefined {
  const { form, keys } = equation;
  const open = equation.plus.filter(known.isOpen);
  const minus = equation.minus.filter(known.isOpen);
  const total = equation.total - equation.plus.filter(known.holds).length + equation.minus.filter(known.holds).length;
  if (total >= open.length || -total >= minus.length) return undefined;
  if (form === "difference") {
    const isNarrow = [open, minus].every(({ length }) => length > 0 && length <= MOST_OPEN.difference);
    // "As many of a second Red as of a third and a fourth Blue" is beyond any reader.
    const isPlain =
      open.length + minus.length === 2 || [...open, ...minus].every((claim) => "copy" in claim && claim.copy === 1);
    return keys === "all" && isNarrow && isPlain ? { type: "count", equation, plus: open, minus, total } : undefined;
  }
  // With one key peg to share, a color's second copy cannot have earned it.
  const plus = open.filter(
    (claim) =>
      keys === "black" || open.filter(({ color, id }) => color === claim.color && id <= claim.id).length <= total,
  );
  const isNarrow = form === "row" || (equation.minus.length === 0 && plus.length <= MOST_OPEN.remainder);
  return isNarrow && total < plus.length ? { type: "count", equation, plus, minus, total } : undefined;
}
