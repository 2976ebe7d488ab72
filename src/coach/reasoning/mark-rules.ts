// What a row shows at a glance, where each key peg stands under its own slot.

import { at, groupBy } from "../../game/lists.ts";
import type { Claims } from "./claims.ts";
import type { NumberedClue } from "./equations.ts";
import { type Fact, type MarkedColor, markedColors, negated } from "./facts.ts";
import type { Inference, MarksReason, Source } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";

/** Colors with the same kind of mark are read together. One whose pegs earned different marks is read alone. */
export function marksSources(claims: Claims, clue: NumberedClue): Source[] {
  const marked = clue.marks ? markedColors(clue).filter(({ color }) => claims.copies[color]) : [];
  const groups = groupBy(marked, (some) => (kindOf(some) === "mixed" ? some.color : kindOf(some)));
  return [...groups.values()].map((group) => {
    const kind = kindOf(at(group, 0));
    const infer = (known: Knowledge): Inference[] => {
      const isNew = (fact: Fact): boolean => !known.shows(fact) && !known.shows(negated(fact));
      const colors = group.filter(({ facts }) => facts.some(isNew));
      const facts = colors.flatMap((some) => some.facts.filter(isNew));
      const reason = { type: "marks", row: clue.row, kind, colors } as const;
      const cost = kind === "mixed" ? 1.5 : 1;
      return facts.length === 0 ? [] : [{ rule: "marks", rows: [clue.row], given: [], facts, cost, reason }];
    };
    return { claims: group.flatMap(({ color }) => [...at(claims.places, color), ...at(claims.copies, color)]), infer };
  });
}

function kindOf({ blacks, whites, misses }: MarkedColor): MarksReason["kind"] {
  if (whites.length + misses.length === 0) return "black";
  if (blacks.length + whites.length === 0) return "none";
  return blacks.length + misses.length === 0 ? "white" : "mixed";
}
