// Rules about where a color can be: in a slot, among the slots, and in a row's whites.

import type { Color } from "../../game/code.ts";
import { at, groupBy } from "../../game/lists.ts";
import { type Claim, type Claims, factsOf } from "./claims.ts";
import { GIVEN_COST } from "./count-rules.ts";
import { type NumberedClue, whitesOf } from "./equations.ts";
import type { Fact } from "./facts.ts";
import type { Inference, Source } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";

/** An upper limit on a color from its open slots is worth stating only if it is this low. */
const LOW_LIMIT = 2;

/** A color has no more pegs than slots that are open to it. */
export function placesSource(claims: Claims, color: Color): Source {
  const places = at(claims.places, color);
  const copies = at(claims.copies, color);
  const inferFrom = (known: Knowledge): Inference[] => {
    const open = places.filter((claim) => !known.fails(claim));
    const tooMany = copies[open.length];
    const last = copies[open.length - 1];
    const infer = (needed: Claim | undefined, holding: readonly Claim[], failing: readonly Claim[]): Inference[] => {
      const closed = places.filter(known.fails);
      const given = known.basisOf(needed ? [needed, ...closed] : closed);
      const taken = closed
        .map(({ slot }) => slot)
        .filter((slot) => given.some((fact) => fact.kind === "at" && fact.slot === slot && fact.color !== color));
      const pegs = needed && "copy" in needed ? needed.copy : 0;
      return [
        {
          rule: "only-place",
          rows: [],
          given,
          facts: factsOf(holding, failing),
          cost: 1 + 0.25 * closed.length,
          reason: { type: "places", color, pegs, open: open.map(({ slot }) => slot), taken },
        },
      ];
    };
    if (tooMany && known.holds(tooMany)) return infer(tooMany, [], []);
    if (last && known.holds(last) && open.some(known.isOpen)) return infer(last, open.filter(known.isOpen), []);
    return tooMany && known.isOpen(tooMany) && open.length <= LOW_LIMIT ? infer(undefined, [], [tooMany]) : [];
  };
  return { claims: [...places, ...copies], infer: inferFrom };
}

/** Each slot holds some color. */
export function slotSource(claims: Claims, slot: number): Source {
  const choices = at(claims.slots, slot);
  const infer = (known: Knowledge): Inference[] => {
    const open = choices.filter((claim) => !known.fails(claim));
    if (open.length > 1 || open.some(known.holds)) return [];
    const closed = choices.filter(known.fails);
    const byCause = groupBy(closed, (claim) => {
      const [fact, other] = known.basisOf([claim]);
      return other || fact?.kind === "at" ? "usedUp" : fact?.kind === "not-at" ? "barred" : "out";
    });
    const colors = (cause: "out" | "usedUp" | "barred"): Color[] => byCause.get(cause)?.map(({ color }) => color) ?? [];
    return [
      {
        rule: "only-color",
        rows: [],
        given: known.basisOf(closed),
        facts: factsOf(open, []),
        cost: 1.25 + 0.25 * closed.length,
        reason: { type: "slot", slot, out: colors("out"), usedUp: colors("usedUp"), barred: colors("barred") },
      },
    ];
  };
  return { claims: choices, infer };
}

/** Weighs a row's blacks against its whites. A peg that is in the code but not in its slot must earn a white. */
export function whitesSource(claims: Claims, clue: NumberedClue): Source {
  const { row, guess, black } = clue;
  const white = whitesOf(clue);
  // With no black or with every peg black, the row's counts alone say all of this.
  if (white === null || clue.marks || black === 0 || black === guess.length) return { claims: [], infer: () => [] };
  const groups = [
    ...groupBy(
      claims.slotsOf(guess).filter((claim) => claim !== undefined),
      ({ color }) => color,
    ),
  ].map(([color, slots]) => ({
    color,
    slots,
    copies: at(claims.copies, color).slice(0, slots.length),
  }));
  const inferFrom = (known: Knowledge): Inference[] => {
    const pegs = groups.map((group) => pegsOf(known, group));
    const misplaced = pegs.filter(({ present, open }) => present.length > open.length);
    const whites = misplaced.flatMap(({ color, present, open }) => present.slice(open.length).map(() => color));
    if (whites.length < white) return [];
    const shown = misplaced.flatMap(({ present, closed }) => [...present.slice(-1), ...closed]);
    const infer = (
      facts: readonly Fact[],
      { blacks = [], excess = [], closed = [] }: Record<string, readonly Claim[]>,
    ): Inference => {
      const given = known.basisOf([...shown, ...blacks.slice(-1), ...closed]);
      const shownBy = known.basisOf(shown);
      const barredBy = known.basisOf(closed).filter((fact) => !shownBy.includes(fact));
      return {
        rule: "whites",
        rows: [row],
        given,
        facts,
        cost: 2 + Math.sign(white) + GIVEN_COST * given.length,
        reason: { type: "whites", row, white, misplaced: whites, shownBy, blacks, excess, barredBy },
      };
    };
    if (whites.length > white) return [infer([], {})];
    return pegs.flatMap(({ copies, present, open, closed }) => {
      const placed = present.length >= open.length ? open.filter(known.isOpen) : [];
      const excess = copies.slice(Math.max(present.length, open.length)).slice(0, 1).filter(known.isOpen);
      return [
        ...(placed.length > 0 ? [infer(factsOf(placed, []), { blacks: present.slice(-open.length), closed })] : []),
        ...(excess.length > 0 ? [infer(factsOf([], excess), { excess, closed })] : []),
      ];
    });
  };
  return { claims: groups.flatMap(({ slots, copies }) => [...slots, ...copies]), infer: inferFrom };
}

/** One color of a row: its slots there, and as many of its copies. */
interface ColorInRow {
  readonly color: Color;
  readonly slots: readonly Claim[];
  readonly copies: readonly Claim[];
}

/** Adds the copies that are known to be in the code, and the slots that may and may not be right. */
function pegsOf(
  known: Knowledge,
  { color, slots, copies }: ColorInRow,
): ColorInRow & Record<"present" | "open" | "closed", Claim[]> {
  const open = slots.filter((claim) => !known.fails(claim));
  return { color, slots, copies, present: copies.filter(known.holds), open, closed: slots.filter(known.fails) };
}
