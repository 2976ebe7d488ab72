// Facts gathered into as few clauses as say them all.

import type { Board, Color } from "../../../game/code.ts";
import { groupBy } from "../../../game/lists.ts";
import type { OneOf } from "../../../game/remark.ts";
import type { Fact } from "../facts.ts";
import { isAbsence, isAffirming, isLooseLimit } from "../facts.ts";
import type { Run } from "./clause.ts";
import { when } from "./clause.ts";
import { pegsOfColor } from "./runs.ts";

export interface FactGroups {
  presence: { present: readonly Color[]; absent: readonly Color[] };
  exactly: { pegs: readonly Run[] };
  "at-least": { pegs: readonly Run[] };
  /** None of these colors has more than `count` pegs. */
  "at-most": { colors: readonly Color[]; count: number };
  /** One slot and its colors, or one color and its slots. */
  at: { slots: readonly number[]; colors: readonly Color[] };
  "not-at": FactGroups["at"];
}

type CountFact = Extract<Fact, { count: number }>;

export function groupFacts(board: Board, facts: readonly Fact[]): OneOf<FactGroups>[] {
  const counts = facts
    .filter((fact) => "count" in fact)
    .filter((fact, _, all) => !all.some((other) => isStronger(other, fact)));
  const isExact = ({ kind, color, count }: CountFact): boolean =>
    (count === board.pegs && count > 1) ||
    counts.some((other) => other.color === color && other.count === count && other.kind !== kind);
  const loose = counts.filter((fact) => !isExact(fact));
  const least = loose.filter(isAffirming);
  const present = colorsOf(least.filter(({ count }) => count === 1));
  const absent = colorsOf(loose.filter(isAbsence));
  const numbers = (kind: "exactly" | "at-least", some: readonly CountFact[]): OneOf<FactGroups>[] => {
    const pegs = some.toSorted((a, b) => a.color - b.color).flatMap(({ color, count }) => pegsOfColor(color, count));
    return pegs.length > 0 ? [{ kind, pegs }] : [];
  };
  const limits = groupBy(loose.filter(isLooseLimit), ({ count }) => count);
  return [
    ...when<OneOf<FactGroups>>(present.length + absent.length > 0, { kind: "presence", present, absent }),
    ...numbers("exactly", counts.filter(isAffirming).filter(isExact)),
    ...numbers(
      "at-least",
      least.filter(({ count }) => count > 1),
    ),
    ...[...limits].map(([count, some]) => ({ kind: "at-most" as const, colors: colorsOf(some), count })),
    ...slotGroups(facts, "at"),
    ...slotGroups(facts, "not-at"),
  ];
}

function colorsOf(facts: readonly Fact[]): Color[] {
  return facts.map(({ color }) => color);
}

function isStronger(one: CountFact, other: CountFact): boolean {
  if (one.kind !== other.kind || one.color !== other.color) return false;
  return one.kind === "at-least" ? one.count > other.count : one.count < other.count;
}

/** A group for each color or for each slot, whichever is fewer. */
function slotGroups(facts: readonly Fact[], kind: "at" | "not-at"): OneOf<FactGroups>[] {
  const some = facts
    .flatMap((fact) => ("slot" in fact && fact.kind === kind ? fact : []))
    .sort((a, b) => a.slot - b.slot);
  const byColor = groupBy(some, ({ color }) => color);
  const bySlot = groupBy(some, ({ slot }) => slot);
  return [...(byColor.size < bySlot.size ? byColor : bySlot).values()].map((alike) => ({
    kind,
    slots: [...new Set(alike.map(({ slot }) => slot))],
    colors: [...new Set(colorsOf(alike))],
  }));
}
