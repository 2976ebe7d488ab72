// Every clue counts claims about the secret. A row's blacks count claims such as "slot 2 holds Red", and its key pegs
// of both kinds count claims such as "there is a second Red".

import type { Board, Code, Color } from "../../game/code.ts";
import { at, range } from "../../game/lists.ts";
import { secretColors } from "../../game/variant.ts";
import type { Fact } from "./facts.ts";

export type Claim = SlotClaim | CopyClaim;

export interface SlotClaim {
  readonly id: number;
  readonly color: Color;
  readonly slot: number;
}

export interface CopyClaim {
  readonly id: number;
  readonly color: Color;
  /** 1 for the color's first peg in the secret, 2 for its second, and so on. */
  readonly copy: number;
}

/** All the claims of a board. Each is made once, so claims can be compared by identity. */
export class Claims {
  /** By slot, and then by color. */
  readonly slots: readonly (readonly SlotClaim[])[];
  /** By color, and then by slot. */
  readonly places: readonly (readonly SlotClaim[])[];
  /** By color, from its first copy on. */
  readonly copies: readonly (readonly CopyClaim[])[];
  readonly all: readonly Claim[];

  constructor(readonly board: Board) {
    const { pegs, repeats } = board;
    const colors = secretColors(board);
    let id = 0;
    this.slots = range(pegs).map((slot) => range(colors).map((color) => ({ id: id++, color, slot })));
    this.places = range(colors).map((color) => this.slots.map((claims) => at(claims, color)));
    this.copies = range(colors).map((color) =>
      range(repeats ? pegs : 1).map((earlier) => ({ id: id++, color, copy: earlier + 1 })),
    );
    this.all = [...this.slots.flat(), ...this.copies.flat()];
  }

  /** What a guess's blacks count, peg by peg. A blank that no secret has counts nothing. */
  slotsOf(guess: Code): (SlotClaim | undefined)[] {
    return guess.map((color, slot) => this.slots[slot]?.[color]);
  }

  /** What its blacks and whites together count. Nor does a free guess's repeat, where no secret has one. */
  copiesOf(guess: Code): (CopyClaim | undefined)[] {
    return guess.map(
      (color, slot) => this.copies[color]?.[guess.slice(0, slot).filter((other) => other === color).length],
    );
  }

  /** The claim that a fact affirms or denies. A fact such as "at most one" without repeats has none. */
  about(fact: Fact): Claim | undefined {
    if ("slot" in fact) return this.slots[fact.slot]?.[fact.color];
    return this.copies[fact.color]?.[fact.kind === "at-least" ? fact.count - 1 : fact.count];
  }
}

export function factOf(claim: Claim, isTrue: boolean): Fact {
  const { color } = claim;
  if ("slot" in claim) return { kind: isTrue ? "at" : "not-at", color, slot: claim.slot };
  return isTrue ? { kind: "at-least", color, count: claim.copy } : { kind: "at-most", color, count: claim.copy - 1 };
}

/** The facts that some claims hold and others fail. What is plain from another of them is not stated. */
export function factsOf(holding: readonly Claim[], failing: readonly Claim[]): Fact[] {
  const strongest = (claims: readonly Claim[], direction: number): Claim[] =>
    claims.filter(
      (claim) =>
        "slot" in claim ||
        !claims.some(
          (other) => "copy" in other && other.color === claim.color && direction * (other.copy - claim.copy) > 0,
        ),
    );
  const isFilled = (claim: Claim): boolean =>
    "slot" in claim && holding.some((other) => "slot" in other && other.slot === claim.slot);
  return [
    ...strongest(holding, 1).map((claim) => factOf(claim, true)),
    ...strongest(
      failing.filter((claim) => !isFilled(claim)),
      -1,
    ).map((claim) => factOf(claim, false)),
  ];
}
