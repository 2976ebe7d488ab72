import type { Board } from "../game/code.ts";
import { range } from "../game/lists.ts";
import { type Clue, checkClues } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import {
  type Bucket,
  canIndexExclusions,
  ExclusionIndex,
  merged,
  possibilitiesOf,
} from "../solver/fitting/exclusions.ts";
import { rowNumbers, sizeOf, smallestHittingSet } from "./hitting-set.ts";
import { allFacts, type Fact, factsOfRow, holds, isLooseLimit, newsAmong, openAfter } from "./reasoning/facts.ts";

export interface Deduction {
  /** The rows that prove the facts, from 1. */
  readonly rows: readonly number[];
  readonly facts: readonly Fact[];
}

/**
 * One fact that is certain and does not follow plainly from `known`, or null if there is none.
 * On boards of up to 2^21 codes, and with up to 30 rows, no fewer rows prove it.
 */
export function deduce(rules: Rules, clues: readonly Clue[], known: readonly Fact[] = []): Deduction | null {
  checkClues(rules, clues);
  const open = openAfter(rules, known);
  const news = allFacts(rules).filter((fact) => !holds(fact, open));
  const proof = canIndexExclusions(rules, clues) ? bestProof(rules, clues, news) : roughProof(rules, clues, news);
  return proof ?? null;
}

/** What a player most wants to hear: a color placed, present or absent; then a slot's exclusion; then anything. */
const PREFERENCES: readonly ((fact: Fact) => boolean)[] = [
  (fact) => fact.kind !== "not-at" && !isLooseLimit(fact),
  (fact) => !isLooseLimit(fact),
  () => true,
];

/** Prefers what the last row has just made certain, since the player may have found the rest already. */
function bestProof(board: Board, clues: readonly Clue[], facts: readonly Fact[]): Deduction | undefined {
  const buckets = new ExclusionIndex(board).buckets(clues);
  const fitting = buckets.find(({ rows }) => rows === 0);
  if (!fitting) return undefined;
  const certain = facts.filter((fact) => holds(fact, fitting));
  const before = merged(
    board,
    buckets.filter(({ rows }) => rows === 0 || rows === 1 << (clues.length - 1)),
  );
  const fresh = certain.filter((fact) => !holds(fact, before));
  const pools = PREFERENCES.flatMap((isWanted) => [fresh.filter(isWanted), certain.filter(isWanted)]);
  const pool = pools.find((some) => some.length > 0);
  const shortest = shortestProof(buckets, pool ?? []);
  return shortest && { rows: rowNumbers(shortest.rows), facts: [shortest.fact] };
}

/** The first of the facts that takes the fewest rows to prove, with those rows. */
export function shortestProof(
  buckets: readonly Bucket[],
  facts: readonly Fact[],
): { fact: Fact; rows: number } | undefined {
  let best: { fact: Fact; rows: number } | undefined;
  for (const fact of facts) {
    const against = buckets.filter((bucket) => !holds(fact, bucket)).map(({ rows }) => rows);
    const rows = smallestHittingSet(against, best && sizeOf(best.rows) - 1);
    if (rows) best = { fact, rows };
    if (best && sizeOf(best.rows) === 1) break;
  }
  return best;
}

/** What a row shows alone or, where the codes that fit are all known, what they share, citing every row. */
function roughProof(board: Board, clues: readonly Clue[], facts: readonly Fact[]): Deduction | undefined {
  const found = summarizeCandidates(board, clues);
  if (found.remaining === 0) return undefined;
  for (const [index, clue] of [...clues.entries()].reverse()) {
    const shown = openAfter(board, newsAmong(board, factsOfRow(board, clue), []));
    const fact = facts.find((some) => holds(some, shown));
    if (fact) return { rows: [index + 1], facts: [fact] };
  }
  if (found.sample.length !== found.remaining) return undefined;
  const shared = merged(
    board,
    found.sample.map((code) => possibilitiesOf(board, code)),
  );
  const fact = facts.find((some) => holds(some, shared));
  return fact && { rows: range(clues.length).map((row) => row + 1), facts: [fact] };
}
