// A plan is a kind of guess, in a few features that a person can follow in several ways, and what it will settle.

import type { Code } from "../../game/code.ts";
import { allGuesses, countGuesses, faultOf } from "../../game/code.ts";
import { at, range, sum } from "../../game/lists.ts";
import { seededRandom, shuffled } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { canBeSecret, checkClues } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf, secretColors } from "../../game/variant.ts";
import type { CandidateSummary } from "../../solver/fitting/candidates.ts";
import { summarizeCandidates } from "../../solver/fitting/candidates.ts";
import { evaluate, meanCost, turnsLeftIn } from "../../solver/hint/hint.ts";
import { bestFittingGuess, likelyMeans } from "../../solver/hint/sampled.ts";
import { UNLIMITED } from "../../solver/search/bounds.ts";
import { sampledEvidence } from "../reasoning/evidence.ts";
import type { Fact } from "../reasoning/facts.ts";
import type { CoachRemark } from "../remarks.ts";
import { chooseFeatures } from "./choose.ts";
import type { Feature } from "./features.ts";
import { columnsFor, shapeOf } from "./features.ts";
import { purposeOf } from "./purpose.ts";

export interface Plan {
  readonly says: readonly CoachRemark[];
  /** Up to three guesses that follow it, drawn without regard to their worth. */
  readonly examples: readonly Code[];
  /** The mean guesses that its followers lose against the best guess. The turn limit plays no part. */
  readonly cost: number;
  /** False where that is an estimate, or comes from a sample of them. */
  readonly exact: boolean;
}

/** A plan before the solver has measured it. */
export interface Sketch extends Pick<Plan, "says"> {
  /** All the guesses that follow it or, for a first guess, some of them; in a random order. */
  readonly followers: readonly Code[];
}

/** With more guesses than this, some pegs are fixed first. */
const MOST_GUESSES = 1500;
/** Pegs compared, in rating them all. */
const BUDGET = 1.7e6;
/** In guesses. After two rows a player is stuck for want of a code that fits, so a plan should lead to one. */
const UNFIT_PRICE = 0.1;
/** So many followers are valued, or looked at for a plan's purpose. */
const MOST_VALUED = 60;
/** More fixed pegs than this are given as the start of the guess. */
const MOST_PLACINGS = 2;
const MOST_ANCHORS = 400;
/** The share of a hint's budget that finds a first guess where the book has none. */
const FIRST_EFFORT = 0.2;

/** What kind of guess to play next. Null unless several codes are found to fit. With `hard`, only those may be guessed. */
export function plan(
  rules: Rules,
  clues: readonly Clue[],
  { hard = false }: { readonly hard?: boolean | undefined } = {},
): Plan | null {
  checkClues(rules, clues);
  const found = summarizeCandidates(rules, clues);
  const sketch = sketchPlan(rules, clues, hard, found);
  if (!sketch) return null;
  const { says, followers } = sketch;
  const { cost, exact } = meanCost({ board: rules, clues, hard }, found, followers.slice(0, MOST_VALUED));
  return { says, examples: followers.slice(0, 3), cost, exact: exact && followers.length <= MOST_VALUED };
}

export function sketchPlan(
  rules: Rules,
  clues: readonly Clue[],
  hard: boolean,
  found: CandidateSummary,
): Sketch | null {
  if (found.remaining === 1 || found.sample.length === 0) return null;
  return clues.length === 0
    ? firstPlan(rules, hard, found)
    : laterPlan(rules, clues, hard || turnsLeftIn(rules, clues) === 1, found);
}

/** Before any row, all that sets a guess apart is how its colors repeat. */
function firstPlan(rules: Rules, hard: boolean, found: CandidateSummary): Sketch {
  const random = seededRandom("plan");
  const { guess } = evaluate({ board: rules, clues: [], turns: UNLIMITED, hard, effort: FIRST_EFFORT }, found);
  const counts = shapeOf(guess.filter((color) => color < secretColors(rules)));
  const blanks = range(rules.pegs - sum(counts)).map(() => rules.colors);
  const drawn = range(MOST_VALUED).map(() => {
    const colors = shuffled(range(secretColors(rules)), random);
    return shuffled(
      [...counts.flatMap((count, index) => range(count).map(() => at(colors, index))), ...blanks],
      random,
    );
  });
  const legal = drawn.filter((code) => !faultOf(rules, code, hard ? "secrets" : "guesses"));
  return {
    says: [
      { kind: "plan", feature: { kind: "shape", counts } },
      { kind: "first-purpose", colors: counts.length },
    ],
    followers: [...new Map([...legal, guess].map((code) => [`${code}`, code])).values()],
  };
}

function laterPlan(rules: Rules, clues: readonly Clue[], mustFit: boolean, found: CandidateSummary): Sketch {
  const { given, guesses } = frameFor(rules, found.sample);
  const doFit = guesses.map((guess) => canBeSecret(rules, clues, guess));
  const rated = { ...found, sample: spread(found.sample, BUDGET / rules.pegs / guesses.length) };
  const unfitPrice = mustFit ? 1 : UNFIT_PRICE * Math.min(1, clues.length / 2);
  const costs = likelyMeans(rules, guesses, doFit, rated).map((mean, index) => mean + (doFit[index] ? 0 : unfitPrice));
  const choice = chooseFeatures(clues, columnsFor(rules, clues, sampledEvidence(rules, found), guesses), costs, given);
  const fitting = choice.followers.filter((index) => doFit[index]);
  const doAllFit = fitting.length === choice.followers.length;
  const followers = shuffled(mustFit && fitting.length > 0 ? fitting : choice.followers, seededRandom("plan")).map(
    (index) => at(guesses, index),
  );
  const looked = followers.slice(0, MOST_VALUED);
  const isWhole = rated.sample.length === found.remaining && looked.length === followers.length;
  return {
    says: [
      ...inOrder(choice.features).map((feature): CoachRemark => ({ kind: "plan", feature })),
      {
        kind: "purpose",
        ...purposeOf(rules, rated.sample, looked, isWhole),
        fit: doAllFit ? "all" : mustFit ? "check" : fitting.length > 0 ? "some" : "none",
      },
    ],
    followers,
  };
}

/** Few enough guesses to rate them all: on a large board, those that share some pegs with a good code that fits. */
function frameFor(rules: Rules, codes: readonly Code[]): { given: Feature[]; guesses: Code[] } {
  if (countGuesses(rules) <= MOST_GUESSES) return { given: [], guesses: [...allGuesses(rules)] };
  const { pegs, colors } = codeSetOf(rules, "guesses");
  const anchor = bestFittingGuess(rules, spread(codes, MOST_ANCHORS));
  const fixed = pegs - Math.floor(Math.log(MOST_GUESSES) / Math.log(colors));
  const support = (slot: number): number => codes.filter((code) => code[slot] === anchor[slot]).length;
  const slots =
    fixed > MOST_PLACINGS
      ? range(fixed)
      : range(pegs)
          .sort((a, b) => support(b) - support(a))
          .slice(0, fixed);
  const guesses = range(pegs).reduce<Code[]>(
    (starts, slot) =>
      starts.flatMap((start) =>
        (slots.includes(slot) ? [at(anchor, slot)] : range(colors)).map((color) => [...start, color]),
      ),
    [[]],
  );
  const facts = slots.map((slot): Fact => ({ kind: "at", color: at(anchor, slot), slot }));
  return {
    given: [fixed > MOST_PLACINGS ? { kind: "begin", pegs: anchor.slice(0, fixed) } : { kind: "pegs", facts }],
    guesses: guesses.filter((guess) => !faultOf(rules, guess, "guesses")),
  };
}

/** In the order that a guess is built, with the facts of one kind together. */
function inOrder(features: readonly Feature[]): Feature[] {
  const facts = features.flatMap((feature) => (feature.kind === "pegs" ? feature.facts : []));
  const ofKind = (kind: Fact["kind"]): Feature[] => {
    const some = facts.filter((fact) => fact.kind === kind);
    return some.length > 0 ? [{ kind: "pegs", facts: some }] : [];
  };
  const others = (...kinds: Feature["kind"][]): Feature[] =>
    kinds.flatMap((kind) => features.filter((some) => some.kind === kind));
  return [
    ...others("begin"),
    ...ofKind("at"),
    ...others("keep"),
    ...ofKind("at-least"),
    ...others("untried", "shape"),
    ...ofKind("at-most"),
    ...ofKind("not-at"),
  ];
}

/** At most so many, evenly spaced. */
function spread(codes: readonly Code[], most: number): readonly Code[] {
  const count = Math.floor(most);
  return codes.length <= count
    ? codes
    : range(count).map((index) => at(codes, Math.floor((index * codes.length) / count)));
}
