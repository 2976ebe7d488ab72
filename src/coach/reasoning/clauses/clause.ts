// An argument as clauses in no language. A language words each kind of statement, and joins the clauses of a sentence.
// Saved games hold these, so a kind may be added, but never changed.

import type { Code, Color } from "../../../game/code.ts";
import type { KnownFeedback } from "../../../game/feedback/rule.ts";
import type { Bare, OneOf } from "../../../game/remark.ts";
import type { Fact } from "../facts.ts";

export type Sentence = readonly Clause[];

export type Clause = OneOf<Statements> & {
  readonly link?: Link | undefined;
  /** What the statement rests on: "since Red is out, …". */
  readonly given?: readonly Fact[];
};

/** How a clause follows the one before it. "namely" spells that one out, and "to-add-up" is what its figures require. */
export type Link = "so" | "but" | "and" | "next" | "since" | "namely" | "to-add-up";

/** Blacks, whites, or key pegs of both kinds. */
export type Keys = "black" | "white" | "all";

/** Some pegs of one color. */
export interface Run {
  readonly color: Color;
  /** Which of the color's pegs: [1, 2] is "two Reds", and [2] is "a second Red". */
  readonly copies: readonly number[];
  /** They go on to the end of the code: "Reds", or "more Reds". */
  readonly isEndless?: boolean;
  /** "The Red in slot 1". */
  readonly slot?: number;
}

type Pegs = readonly Run[];
/** Rows count from 1, and slots from 0. */
type Numbers = readonly number[];

/** `known` are pegs that the code is known to have, and `total` is all that a row earned. `words/en/coach/clauses.ts` has a sample of each. */
export interface Statements {
  facts: { facts: readonly Fact[] };

  "no-leading-zero": Bare;
  "repeats-count-once": { rows: Numbers };

  // One row's count.
  earned: { rows: Numbers; keys: Keys; total: number };
  "it-earned": { total: number };
  "it-earned-fewer": { total: number };
  "it-earned-blacks": { total: number };
  "none-placed": { rows: Numbers; isOther: boolean };
  "would-earn": { known: Pegs; row: number; keys: Keys; count: number };
  "could-earn": { row: number; keys: Keys; count: number };
  "has-but-earned": { row: number; pegs: Pegs; keys: Keys; total: number };
  explains: { known: Pegs; row: number; keys: Keys; total: number };
  "leaving-only": { count: number; pegs: Pegs };
  leaves: { count: number; pegs: Pegs };
  "one-for-each": Bare;
  "every-peg-earned": { row: number; keys: Keys; hasBlanks: boolean };
  "only-missed": { count: number };
  "those-missed": { count: number };
  "it-has": { pegs: Pegs };
  "only-from-slots": { row: number; total: number; slots: Numbers };
  "only-from-pegs": { row: number; total: number; pegs: Pegs };
  "came-from": { row: number; total: number; pegs: Pegs };
  "all-came-from": { row: number; total: number; pegs: Pegs };
  "row-is": { row: number; total: number; pegs: Pegs };

  // The pegs of the code.
  "code-size": Bare;
  "code-would-need": { pegs: Pegs };
  "code-known": { pegs: Pegs };
  "left-for-code": { pegs: Pegs };
  "too-few": Bare;

  // Rows compared. `subject` earned `more` key pegs than `base`.
  "slots-differ": { rows: Numbers; subject: Numbers; slots: Numbers; areFew: boolean; more: number };
  "colors-differ": { subject: Numbers; base: Numbers; added: Pegs; dropped: Pegs; more: number };
  "dropping-cost": { known: Pegs; keys: Keys };
  "new-slots-at-most": { subject: Numbers; slots: Numbers };
  "new-pegs-at-most": { subject: Numbers; pegs: Pegs };
  "at-best": { keys: Keys; more: number };
  "new-pegs-earned": { subject: Numbers; count: number; slack: number };
  "dropped-earned": { subject: Numbers; isOther: boolean; slack: number };

  // What rows leave of the code.
  "earned-together": { rows: Numbers; total: number; areApart: boolean };
  "whole-code": Bare;
  missing: { rows: Numbers; count: number; isJust: boolean };
  "left-for-missing": { pegs: Pegs; count: number };
  "counted-twice": { known: Pegs };
  "found-at-most": { count: number };
  "all-played": Bare;
  "left-outside": { pegs: Pegs };
  "would-count-twice": { pegs: Pegs };
  "too-many-missing": { known: Pegs };
  "are-the-missing": { known: Pegs };
  "in-neither": { known: Pegs; sum: number };
  "must-count-twice": { count: number };
  "can-count-twice": { pegs: Pegs };
  "those-are-all": Bare;

  // Whites.
  "would-earn-whites": { row: number; pegs: Pegs };
  "whites-are-for": { row: number; total: number; pegs: Pegs };
  "would-earn-a-white": { pegs: Pegs; isAnother: boolean };
  "must-be-blacks": { known: Pegs };

  // Key pegs that go by slot.
  "keys-under": { row: number; keys: Keys; slots: Numbers };
  "no-key-under": { row: number; colors: Numbers };
  "has-elsewhere": { pegs: Pegs };
  "color-marked": { row: number; pegs: Pegs; blacks: Numbers; whites: Numbers; misses: Numbers };
  "miss-is-limit": Bare;

  // Slots.
  "few-slots": { color: Color; count: number };
  "needs-slots": { pegs: Pegs };
  "slots-taken": { slots: Numbers };
  "slots-barred": { slots: Numbers; pegs: Pegs };
  "leaves-slots": { slots: Numbers; pegs: Pegs };
  "needs-a-color": { slot: number };
  "needs-one-of": { slot: number; colors: Numbers };
  "rest-out": Bare;
  "used-up": { colors: Numbers };
  "barred-there": { colors: Numbers };

  // Suppositions, how they end, and the last resort.
  suppose: { fact: Fact };
  "no-slot-left": { pegs: Pegs; open: number };
  "no-color-left": { slot: number };
  "wrong-size": Bare;
  "wrong-count": { rows: Numbers; keys: Keys; isTooMany: boolean };
  "not-adding-up": { rows: Numbers };
  "by-cases": Bare;
  "in-every-code": { rows: Numbers | "all"; facts: readonly Fact[] };

  // Choosing a guess.
  "would-score": { code: Code; guess: Code; feedback: KnownFeedback };
  "told-apart": Bare;

  // Counts that stay open.
  "exactly-right": { count: number; slots: Numbers };
  "exactly-among": { count: number; pegs: Pegs };
  "some-placed": { count: number; black: number };
  "rest-of-code": { count: number; colors: Numbers };
  "both-or-neither": { pegs: Pegs };
  balance: { more: Pegs; fewer: Pegs; by: number };
}

/** The same clauses, of which the first follows on by `link`, and any later one by "and". */
export function linked(link: Link, clauses: readonly Clause[]): Clause[] {
  return clauses.map((clause, index) => ({ ...clause, link: index === 0 ? link : "and" }));
}

/** The items, or none. */
export function when<Item = Clause>(condition: boolean, ...items: NoInfer<Item>[]): Item[] {
  return condition ? items : [];
}
