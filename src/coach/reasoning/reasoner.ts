// The search for the chain of inferences that is easiest to follow.

import type { Board } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";
import { clueKey, plainClue } from "../../game/rows.ts";
import { Claims, factOf } from "./claims.ts";
import { costOfChain, Derivation } from "./derivation.ts";
import { type Equation, equationsOf, type NumberedClue } from "./equations.ts";
import type { Evidence } from "./evidence.ts";
import { mayHold } from "./evidence.ts";
import { type Fact, NO_LEADING_ZERO, negated } from "./facts.ts";
import { type Inference, isContradiction, rowsIn } from "./inference.ts";
import { Knowledge } from "./knowledge.ts";
import { Sources } from "./sources.ts";

/** Whether a fact is the kind that is looked for. */
export type Goal = (fact: Fact) => boolean;

/** No inference costs less. */
const LEAST_COST = 1;
const SUPPOSITION_COST = 4;
const CASES_COST = 100;
/** What a supposition's own steps may cost: about three easy ones, then five or six, and then all that a reader can bear. */
const SUPPOSITION_LIMITS = [8, 20, 28];
/** Weighing more suppositions than this against each other seldom finds a better one. */
const MOST_WEIGHED = 8;
/** What a fact of the goal adds to the worth of a supposition, where any settled claim adds 1. */
const GOAL_WORTH = 4;
/** In claims looked at. Once it is spent, nothing more is supposed. */
export const BUDGET = 1.5e6;

export class Reasoner {
  readonly claims: Claims;
  readonly equations: readonly Equation[];
  readonly sources: Sources;
  private readonly rows: readonly number[];

  constructor(
    board: Board,
    readonly clues: readonly Clue[],
    readonly evidence: Evidence,
    private readonly budget = BUDGET,
  ) {
    const numbered = firstOfEach(clues);
    const claims = new Claims(board);
    this.claims = claims;
    this.rows = numbered.map(({ row }) => row);
    this.equations = equationsOf(claims, numbered);
    this.sources = new Sources(claims, numbered, this.equations);
  }

  private get isSpent(): boolean {
    return this.sources.work > this.budget;
  }

  /** Starts from what the rules say, and leaves out any fact that a code seen to fit refutes. */
  knowing(facts: readonly Fact[]): Knowledge {
    const known = new Knowledge(this.claims);
    if (this.claims.board.leadingZero === false) known.learn(NO_LEADING_ZERO);
    for (const fact of facts) if (mayHold(fact, this.evidence)) known.learn(fact);
    return known;
  }

  /** The facts that are not yet known, and that no code seen to fit refutes. Given complete evidence, they are certain. */
  unproved(known: Knowledge): Fact[] {
    return this.claims.all
      .filter(known.isOpen)
      .flatMap((claim) => [factOf(claim, true), factOf(claim, false)])
      .filter((fact) => mayHold(fact, this.evidence));
  }

  /**
   * The easiest chain to a new fact that meets the goal, or none. Direct rules come first, then suppositions, and last
   * a look at every code. If the budget ends on the way, the chain goes as far as the last supposition that failed.
   */
  chainTo(start: Knowledge, goal: Goal): Inference[] {
    const wanted = this.unproved(start).filter(goal);
    const derivation = new Derivation(start);
    const { known } = derivation;
    const reached = (): Fact | undefined => wanted.find((fact) => known.shows(fact));
    let last: Inference | undefined;
    while (wanted.length > 0 && !reached()) {
      if (this.derive(derivation, () => reached() !== undefined)) return [];
      if (reached()) break;
      const supposition = this.suppose(derivation, goal);
      if (!supposition && last && this.isSpent) return derivation.chainTo(last.facts);
      last = supposition ?? this.cases(known, goal);
      if (!last) return [];
      derivation.add(last);
    }
    const fact = reached();
    return fact ? derivation.chainTo(known.basisOfFacts([fact])) : [];
  }

  /** One easiest chain after another, for as long as there is one, and what is known at the end. */
  allOf(start: Knowledge, goal: Goal): { inferences: Inference[]; end: Knowledge } {
    let end = start;
    const inferences: Inference[] = [];
    for (let chain = this.chainTo(end, goal); chain.length > 0; chain = this.chainTo(end, goal)) {
      inferences.push(...chain);
      end = end.after(chain);
    }
    return { inferences, end };
  }

  /** The easiest chain to each inference that the direct rules reach within a cost. */
  directChains(start: Knowledge, limit: number): Inference[][] {
    const derivation = new Derivation(start);
    if (this.derive(derivation, undefined, limit)) return [];
    return derivation.inferences.map((inference) => [...derivation.chainTo(inference.given), inference]);
  }

  /**
   * Adds direct inferences, cheapest chain first, as Dijkstra's algorithm does with paths, until it is done or there
   * are no more within the limit. It returns a contradiction, if it meets one.
   */
  private derive(
    derivation: Derivation,
    isDone = (): boolean => false,
    limit = Number.POSITIVE_INFINITY,
  ): Inference | undefined {
    for (;;) {
      const offers = this.sources
        .infer(derivation.known)
        .map((inference) => ({ inference, cost: derivation.costOf(inference) }));
      offers.sort((a, b) => a.cost - b.cost || b.inference.facts.length - a.inference.facts.length);
      const least = offers[0]?.cost;
      if (least === undefined || least > limit) return undefined;
      // Nothing that builds on these can be as cheap as they are, so they need no fresh look in between.
      for (const { inference, cost } of offers) {
        if (cost >= least + LEAST_COST || cost > limit) break;
        if (isContradiction(inference)) return inference;
        if (derivation.isCurrent(inference)) derivation.add(inference);
        if (isDone()) return undefined;
      }
    }
  }

  /** Of the shortest suppositions that fail, the one that gains the most for its cost. */
  private suppose(derivation: Derivation, goal: Goal): Inference | undefined {
    const { known } = derivation;
    // Nobody would start by supposing a third or fourth peg of a color that may have none.
    const isNear = (fact: Fact): boolean =>
      fact.kind !== "at-most" || fact.count < 2 || known.shows({ ...fact, kind: "at-least" });
    const facts = this.unproved(known)
      .filter(isNear)
      .sort((a, b) => Number(goal(b)) - Number(goal(a)));
    // Each is followed a little further in each round, from where it stopped.
    const trials = new Map<Fact, Trial>();
    const found: { inference: Inference; worth: number; meetsGoal: boolean }[] = [];
    for (const [round, limit] of SUPPOSITION_LIMITS.entries()) {
      const most = found.length + MOST_WEIGHED;
      for (const fact of facts) {
        if (this.isSpent || found.length === most) break;
        if (found.some(({ inference }) => inference.facts.includes(fact))) continue;
        const trial = trials.get(fact) ?? trialOf(known, fact);
        trials.set(fact, trial);
        const last = this.derive(trial.inner, undefined, limit);
        if (!last) continue;
        const inference = bySupposing(trial, last);
        const gained = this.gainOf(known, fact);
        const met = gained.filter(goal).length;
        found.push({
          inference,
          worth: (gained.length + GOAL_WORTH * met) / derivation.costOf(inference),
          meetsGoal: met > 0,
        });
      }
      // A run of short ones that each settle little is harder to read than one that is a step or two longer.
      if (found.some(({ meetsGoal }) => meetsGoal || round > 0)) break;
    }
    return found.sort((a, b) => b.worth - a.worth)[0]?.inference;
  }

  /** What the direct rules make of one more fact. */
  private gainOf(known: Knowledge, fact: Fact): Fact[] {
    const after = new Derivation(known);
    after.known.learn(fact);
    this.derive(after);
    const gained = this.claims.all.filter((claim) => known.isOpen(claim) && !after.known.isOpen(claim));
    return gained.map((claim) => factOf(claim, after.known.holds(claim)));
  }

  private cases(known: Knowledge, goal: Goal): Inference | undefined {
    const [fact] = this.evidence.isComplete ? this.unproved(known).filter(goal) : [];
    return (
      fact && { rule: "cases", rows: this.rows, given: [], facts: [fact], cost: CASES_COST, reason: { type: "cases" } }
    );
  }
}

/** An attempt to prove a fact by supposing the opposite. */
interface Trial {
  readonly fact: Fact;
  readonly supposed: Fact;
  readonly inner: Derivation;
}

function trialOf(known: Knowledge, fact: Fact): Trial {
  const trial = { fact, supposed: negated(fact), inner: new Derivation(known) };
  trial.inner.known.learn(trial.supposed);
  return trial;
}

/** The trial as one inference, once it has met the contradiction `last`. */
function bySupposing({ fact, supposed, inner }: Trial, last: Inference): Inference {
  const inferences = [...inner.chainTo(last.given), last];
  const own = new Set([supposed, ...inferences.flatMap(({ facts }) => facts)]);
  return {
    rule: "suppose",
    rows: rowsIn(inferences),
    given: [...new Set(inferences.flatMap(({ given }) => given))].filter((some) => !own.has(some)),
    facts: [fact],
    cost: SUPPOSITION_COST + costOfChain(inferences),
    reason: { type: "suppose", supposed, inferences },
  };
}

/** A repeated row tells nothing new. */
function firstOfEach(clues: readonly Clue[]): NumberedClue[] {
  const seen = new Set<string>();
  return clues
    .map((clue, index) => ({ ...plainClue(clue), row: index + 1 }))
    .filter((clue) => !seen.has(clueKey(clue)) && seen.add(clueKey(clue)));
}
