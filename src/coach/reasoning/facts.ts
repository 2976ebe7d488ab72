import type { Board, Color } from "../../game/code.ts";
import { maskOf } from "../../game/code-set.ts";
import { checkRange, InputError } from "../../game/errors.ts";
import { at, groupBy, range } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import { codeSetOf, secretColors } from "../../game/variant.ts";
import type { Possibilities } from "../../solver/fitting/exclusions.ts";

/** Something that can be certain about the secret. Slots count from 0. "At most 0" means that the color is absent. */
export type Fact =
  | { readonly kind: "at" | "not-at"; readonly color: Color; readonly slot: number }
  | { readonly kind: "at-least" | "at-most"; readonly color: Color; readonly count: number };

export const NO_LEADING_ZERO: Fact = { kind: "not-at", color: 0, slot: 0 };

/** Throws unless each fact is about a color and a slot or a count that the board has. */
export function checkFacts(board: Board, facts: readonly Fact[]): void {
  const { pegs, colors } = codeSetOf(board, "secrets");
  for (const fact of facts) {
    if (!["at", "not-at", "at-least", "at-most"].includes(fact.kind))
      throw new InputError({ kind: "no-such-fact", text: String(fact.kind) });
    checkRange("color", fact.color, 0, colors - 1);
    if (fact.kind === "at" || fact.kind === "not-at") checkRange("slot", fact.slot, 0, pegs - 1);
    else checkRange("count", "count" in fact ? fact.count : Number.NaN, 0, pegs);
  }
}

export function isAbsence(fact: Fact): boolean {
  return fact.kind === "at-most" && fact.count === 0;
}

/** "At most two Reds". */
export function isLooseLimit(fact: Fact): boolean {
  return fact.kind === "at-most" && fact.count > 0;
}

export function isAffirming({ kind }: Fact): boolean {
  return kind === "at" || kind === "at-least";
}

/** What a player most wants to know: a slot's color, a color's absence, or how often a color must appear. */
export function isTelling(fact: Fact): boolean {
  return isAffirming(fact) || isAbsence(fact);
}

export function negated(fact: Fact): Fact {
  if ("slot" in fact) return { ...fact, kind: fact.kind === "at" ? "not-at" : "at" };
  const { color, count } = fact;
  return fact.kind === "at-least"
    ? { kind: "at-most", color, count: count - 1 }
    : { kind: "at-least", color, count: count + 1 };
}

/** Whether every code with these possibilities bears the fact out. */
export function holds(fact: Fact, { slots, counts }: Possibilities): boolean {
  switch (fact.kind) {
    case "at":
      return slots[fact.slot] === 1 << fact.color;
    case "not-at":
      return (at(slots, fact.slot) & (1 << fact.color)) === 0;
    case "at-least":
      return (at(counts, fact.color) & ((1 << fact.count) - 1)) === 0;
    case "at-most":
      return at(counts, fact.color) >> (fact.count + 1) === 0;
  }
}

/** Every fact that a board can have, the most telling first. */
export function allFacts(board: Board): Fact[] {
  const { pegs, colors } = codeSetOf(board, "secrets");
  const bySlot = (kind: "at" | "not-at"): Fact[] =>
    range(pegs).flatMap((slot) => range(colors).map((color) => ({ kind, slot, color })));
  const byCount = (kind: "at-least" | "at-most", count: number): Fact[] =>
    range(colors).map((color) => ({ kind, count, color }));
  return [
    ...bySlot("at"),
    ...byCount("at-most", 0),
    ...range(pegs).flatMap((fewer) => byCount("at-least", pegs - fewer)),
    ...bySlot("not-at"),
    ...range(pegs - 1).flatMap((more) => byCount("at-most", more + 1)),
  ];
}

/** What is left open by the rules and these facts alone, with their plainest consequences. */
export function openAfter(board: Board, facts: readonly Fact[]): Possibilities {
  const { pegs, colors, leading } = codeSetOf(board, "secrets");
  const slots = range(pegs).map((slot) => (slot === 0 ? leading : maskOf(colors)));
  const counts = range(colors).map(() => (board.repeats ? maskOf(pegs + 1) : pegs === colors ? 0b10 : 0b11));
  const keep = (masks: number[], index: number, mask: number): void => {
    masks[index] = at(masks, index) & mask;
  };
  for (const fact of facts) {
    if (fact.kind === "at") keep(slots, fact.slot, 1 << fact.color);
    else if (fact.kind === "not-at") keep(slots, fact.slot, ~(1 << fact.color));
    else if ("count" in fact)
      keep(counts, fact.color, fact.kind === "at-least" ? -1 << fact.count : (2 << fact.count) - 1);
  }
  for (const color of range(colors)) {
    const placed = slots.filter((mask) => mask === 1 << color).length;
    keep(counts, color, -1 << placed);
    const isUsedUp = counts[color] === 1 << placed;
    for (const slot of range(pegs)) if (isUsedUp && slots[slot] !== 1 << color) keep(slots, slot, ~(1 << color));
  }
  for (const color of range(colors)) keep(counts, color, (2 << slots.filter((mask) => mask & (1 << color)).length) - 1);
  return { slots, counts };
}

/** The facts that are not already plain from those before them, or from `known`. */
export function newsAmong(board: Board, facts: readonly Fact[], known: readonly Fact[]): Fact[] {
  const news: Fact[] = [];
  let open = openAfter(board, known);
  for (const fact of facts) {
    if (holds(fact, open)) continue;
    news.push(fact);
    open = openAfter(board, [...known, ...news]);
  }
  return news;
}

/** Facts that one row shows with no search, for boards too large for one. */
export function factsOfRow(board: Board, clue: Clue): Fact[] {
  const facts = clue.marks ? markedColors(clue).flatMap((some) => some.facts) : factsOfCounts(clue);
  return facts.filter(({ color }) => color < secretColors(board));
}

/** One color of a row that has marks: its slots by their marks, and all that those show. */
export interface MarkedColor extends Record<"blacks" | "whites" | "misses", readonly number[]> {
  readonly color: Color;
  readonly facts: readonly Fact[];
}

export function markedColors({ guess, marks }: Clue): MarkedColor[] {
  return [...groupBy(guess.keys(), (slot) => at(guess, slot))].map(([color, slots]) => {
    const under = (mark: string): number[] => slots.filter((slot) => marks?.[slot] === mark);
    const [blacks, whites, misses] = [under("B"), under("W"), under(".")];
    const count = blacks.length + whites.length;
    const facts: Fact[] = [
      ...blacks.map((slot): Fact => ({ kind: "at", color, slot })),
      ...(count > 0 && whites.length + misses.length > 0 ? [{ kind: "at-least", color, count } as const] : []),
      ...(misses.length > 0 ? [{ kind: "at-most", color, count } as const] : []),
      ...(whites.length > 0 ? [...whites, ...misses] : []).map((slot): Fact => ({ kind: "not-at", color, slot })),
    ];
    return { color, blacks, whites, misses, facts };
  });
}

function factsOfCounts({ guess, black, white }: Clue): Fact[] {
  const facts: Fact[] = black === 0 ? guess.map((color, slot) => ({ kind: "not-at", color, slot })) : [];
  if (white === null) return facts;
  const keys = black + white;
  for (const color of new Set(guess)) {
    const copies = guess.filter((other) => other === color).length;
    // Each of the secret's pegs of a color earns a key peg, until the guess has no more of it.
    if (keys < copies) facts.unshift({ kind: "at-most", color, count: keys });
    // The guess's other pegs cannot have earned them all.
    if (keys > guess.length - copies) facts.unshift({ kind: "at-least", color, count: keys - guess.length + copies });
  }
  return facts;
}
