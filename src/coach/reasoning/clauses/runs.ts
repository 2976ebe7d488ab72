// Pegs and claims, gathered by color for a clause to name.

import type { Board, Color } from "../../../game/code.ts";
import { groupBy, range, sum } from "../../../game/lists.ts";
import type { Claim } from "../claims.ts";
import type { Run } from "./clause.ts";

export function pegCount(runs: readonly Run[]): number {
  return sum(runs.map(({ copies }) => copies.length));
}

export function pegsOfColor(color: Color, count: number): Run[] {
  return [{ color, copies: range(count).map((earlier) => earlier + 1) }];
}

export function pegsOf(colors: readonly Color[]): Run[] {
  return [...groupBy(colors, (color) => color)].flatMap(([color, pegs]) => pegsOfColor(color, pegs.length));
}

function copyOf(claim: Claim): number {
  return "copy" in claim ? claim.copy : 1;
}

/** Colors that are named only for a later copy come last, or "a second Red and Blue" could be misread. */
export function runsOf({ pegs, repeats }: Board, claims: readonly Claim[]): Run[] {
  if (claims.every((claim) => "slot" in claim)) return claims.map(({ color, slot }) => ({ color, copies: [1], slot }));
  const isLater = ({ color }: Claim): number =>
    Number(!claims.some((claim) => claim.color === color && copyOf(claim) === 1));
  const inOrder = claims.toSorted((a, b) => isLater(a) - isLater(b) || a.id - b.id);
  return [...groupBy(inOrder, ({ color }) => color)].map(([color, run]) => {
    const copies = run.map(copyOf);
    return { color, copies, isEndless: repeats && copies.length > 1 && copies.includes(pegs) };
  });
}

/** A run for each claim, where they are to be counted one by one. */
export function eachOf(claims: readonly Claim[]): Run[] {
  return claims
    .toSorted((a, b) => copyOf(a) - copyOf(b) || a.color - b.color)
    .map((claim) => ({ color: claim.color, copies: [copyOf(claim)] }));
}

export function slotsOf(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => ("slot" in claim ? claim.slot : []));
}
