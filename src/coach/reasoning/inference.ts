// One application of one rule, as data. `clauses/` plans how it is argued.

import type { Color } from "../../game/code.ts";
import type { Claim } from "./claims.ts";
import type { Equation } from "./equations.ts";
import type { Fact, MarkedColor } from "./facts.ts";
import type { Knowledge } from "./knowledge.ts";
import type { RuleName } from "./rule-names.ts";

export interface Inference {
  readonly rule: RuleName;
  readonly rows: readonly number[];
  readonly given: readonly Fact[];
  /** None for a count that stays open, or for a contradiction: no code fits these rows and given facts. */
  readonly facts: readonly Fact[];
  /** How hard it is to follow, where 1 is a row with no key peg. */
  readonly cost: number;
  readonly reason: Reason;
}

/** One rule and one thing on the board that it applies to, such as a row or a slot. */
export interface Source {
  /** Whether anything follows depends on these claims alone. */
  readonly claims: readonly Claim[];
  infer(known: Knowledge): readonly Inference[];
}

export type Reason =
  | BoundReason
  | ExactReason
  | WhitesReason
  | MarksReason
  | PlacesReason
  | SlotReason
  | { readonly type: "suppose"; readonly supposed: Fact; readonly inferences: readonly Inference[] }
  | CountReason
  | { readonly type: "cases" };

/** An equation read one way: the claims on one side must outnumber those on the other, and can hardly do so. */
export interface BoundReason {
  readonly type: "bound";
  readonly equation: Equation;
  /** The side that must be large is the equation's `minus`. */
  readonly isReversed: boolean;
  /** The large side's claims that may still hold, and the facts that rule out the rest. */
  readonly available: readonly Claim[];
  readonly limits: readonly Fact[];
  /** The small side's claims that are known to hold. */
  readonly counted: readonly Claim[];
  /** How many claims may go the other way. Below 0, the equation cannot hold. */
  readonly slack: number;
}

/** All that is open in a row is one color, so the key pegs that are left give its number. */
export interface ExactReason extends Pick<BoundReason, "equation" | "counted" | "limits"> {
  readonly type: "exact";
  readonly color: Color;
  readonly earned: number;
}

/** A row's whites are all accounted for, so its other pegs earn a black or nothing. */
export interface WhitesReason {
  readonly type: "whites";
  readonly row: number;
  readonly white: number;
  /** A color for each peg of the row that must earn a white, and the facts that show it. */
  readonly misplaced: readonly Color[];
  readonly shownBy: readonly Fact[];
  /** Copies that are in the code, and so must have earned blacks. */
  readonly blacks: readonly Claim[];
  /** Or else copies that would have earned one white too many, and the facts that bar them from a black. */
  readonly excess: readonly Claim[];
  readonly barredBy: readonly Fact[];
}

/** The key pegs under some colors of a row: all of one kind, or else mixed under one color. */
export interface MarksReason {
  readonly type: "marks";
  readonly row: number;
  readonly kind: "black" | "white" | "none" | "mixed";
  readonly colors: readonly MarkedColor[];
}

/** The slots in which a color can still be. */
export interface PlacesReason {
  readonly type: "places";
  readonly color: Color;
  /** How many pegs of it need a slot. */
  readonly pegs: number;
  readonly open: readonly number[];
  /** Of the other slots, those that hold another color. */
  readonly taken: readonly number[];
}

/** The colors that a slot cannot hold. */
export interface SlotReason {
  readonly type: "slot";
  readonly slot: number;
  readonly out: readonly Color[];
  readonly usedUp: readonly Color[];
  readonly barred: readonly Color[];
}

/** An equation that settles no claim, but says how many of its open ones hold. */
export interface CountReason {
  readonly type: "count";
  readonly equation: Equation;
  /** So many more of the `plus` claims hold than of the `minus` claims. */
  readonly plus: readonly Claim[];
  readonly minus: readonly Claim[];
  readonly total: number;
  /** The facts that settle its other claims. */
  readonly premises: readonly Fact[];
  /** For a row of which nothing is known yet: its blacks, and the colors that it lacks and that are not out. */
  readonly fresh?: { readonly black: number; readonly unplayed: readonly Color[] } | undefined;
}

export function isContradiction({ facts, reason }: Inference): boolean {
  return facts.length === 0 && reason.type !== "count";
}

/** The rows that any of these cite, in order. */
export function rowsIn(inferences: readonly Inference[]): number[] {
  return [...new Set(inferences.flatMap(({ rows }) => rows))].sort((a, b) => a - b);
}
