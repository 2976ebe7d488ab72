// What a person sees in a guess, and can be asked to put there.

import type { Board, Code, Color } from "../../game/code.ts";
import { counts } from "../../game/feedback/counts.ts";
import { at, groupBy, range, sum } from "../../game/lists.ts";
import type { OneOf } from "../../game/remark.ts";
import type { Clue } from "../../game/rows.ts";
import { score } from "../../game/score.ts";
import { secretColors } from "../../game/variant.ts";
import type { Possibilities } from "../../solver/fitting/exclusions.ts";
import type { Fact } from "../reasoning/facts.ts";
import { allFacts, holds, isAffirming, isLooseLimit, isTelling, newsAmong } from "../reasoning/facts.ts";

export type Feature = OneOf<Features>;

export interface Features {
  /** Facts about the guess, and not the secret. They are all of one kind. */
  pegs: { facts: readonly Fact[] };
  /** The guess starts with these. */
  begin: { pegs: Code };
  /** Exactly so many pegs are a row's, in their slots or moved. */
  keep: { row: number; placed: number; moved: number };
  /** Exactly so many pegs are of these colors, which no row has. */
  untried: { count: number; colors: readonly Color[] };
  /** How many pegs each color has, the most first. */
  shape: { counts: readonly number[] };
}

/** A feature, and for each of some guesses whether it has it. */
export interface Column {
  readonly feature: Feature;
  readonly has: Uint8Array;
}

/** Nobody can keep count of two rows at once, or would think that a peg named outright is one of those kept. */
export function doClash(clues: readonly Clue[], one: Feature, other: Feature): boolean {
  if (one.kind !== "keep") return other.kind === "keep" && doClash(clues, other, one);
  const named =
    other.kind === "begin"
      ? other.pegs
      : other.kind === "pegs"
        ? other.facts.filter(isAffirming).map(({ color }) => color)
        : [];
  return other.kind === "keep" || named.some((color) => at(clues, one.row - 1).guess.includes(color));
}

/** More untried colors than this are not named one by one. */
export const MOST_NAMED = 4;
/** Only the latest rows are built on. */
const MOST_ROWS = 4;
/** With more pegs, nobody could keep count of those taken from a row. */
const MOST_PEGS_COUNTED = 6;

export function shapeOf(guess: Code): number[] {
  return [...groupBy(guess, (color) => color).values()].map(({ length }) => length).sort((a, b) => b - a);
}

/** About how many words it takes to say. */
export function lengthOf(feature: Feature): number {
  if (feature.kind === "begin") return 2 + feature.pegs.length;
  if (feature.kind === "shape") return 4 + 4 * new Set(feature.counts).size;
  if (feature.kind === "untried") return 7 + Math.min(MOST_NAMED, feature.colors.length);
  if (feature.kind === "keep") return 13;
  const each = { at: 5, "not-at": 6, "at-least": 3.5, "at-most": 1.5 };
  return 1 + sum(feature.facts.map(({ kind }) => each[kind]));
}

/** The features that tell these guesses apart. What `known` makes certain can be asked for all at once. */
export function columnsFor(
  board: Board,
  clues: readonly Clue[],
  known: Possibilities,
  guesses: readonly Code[],
): Column[] {
  const facts = allFacts(board).filter((fact) => !isLooseLimit(fact) && ("slot" in fact || fact.count < 3));
  const certain = newsAmong(
    board,
    facts.filter((fact) => isTelling(fact) && holds(fact, known)),
    [],
  );
  const together = [...groupBy(certain, ({ kind }) => kind).values()].filter(({ length }) => length > 1);
  const colors = range(secretColors(board)).filter((color) => !clues.some(({ guess }) => guess.includes(color)));
  const byValue = (featureOf: (guess: Code) => Feature, keyOf: (guess: Code) => unknown): Column[] =>
    [...groupBy(guesses.keys(), (index) => keyOf(at(guesses, index))).values()].map((indexes) => {
      const has = new Uint8Array(guesses.length);
      for (const index of indexes) has[index] = 1;
      return { feature: featureOf(at(guesses, at(indexes, 0))), has };
    });
  const withFacts = (some: readonly Fact[]): Column => {
    const has = new Uint8Array(guesses.length).fill(1);
    for (const fact of some)
      for (let index = 0; index < has.length; index++) if (!isTrueOf(fact, guesses[index] ?? [])) has[index] = 0;
    return { feature: { kind: "pegs", facts: some }, has };
  };
  const untried = (guess: Code): number => guess.filter((color) => colors.includes(color)).length;
  const counted = (): Column[] => [
    ...[...clues.entries()].slice(-MOST_ROWS).flatMap(([index, { guess: played }]) =>
      byValue(
        (guess) => {
          const { black, white } = score(played, guess);
          return { kind: "keep", row: index + 1, placed: black, moved: white };
        },
        (guess) => counts.indexOf(played, guess),
      ),
    ),
    ...byValue((guess) => ({ kind: "untried", count: untried(guess), colors }), untried).filter(
      ({ feature }) => feature.kind === "untried" && feature.count > 0,
    ),
    ...byValue(
      (guess) => ({ kind: "shape", counts: shapeOf(guess) }),
      (guess) => shapeOf(guess).join(),
    ),
  ];
  return [
    ...[...together, ...facts.map((fact) => [fact])].map(withFacts),
    ...(board.pegs <= MOST_PEGS_COUNTED ? counted() : []),
  ].filter(({ has }) => has.includes(0) && has.includes(1));
}

function isTrueOf(fact: Fact, code: Code): boolean {
  if ("slot" in fact) return (code[fact.slot] === fact.color) === (fact.kind === "at");
  let copies = 0;
  for (const color of code) if (color === fact.color) copies++;
  return fact.kind === "at-least" ? copies >= fact.count : copies <= fact.count;
}
