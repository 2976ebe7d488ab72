import { sum } from "../game/lists.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { type ExclusionIndex, merged } from "../solver/fitting/exclusions.ts";
import { shortestProof } from "./deduce.ts";
import { sizeOf } from "./hitting-set.ts";
import { allFacts, type Fact, holds, newsAmong, openAfter } from "./reasoning/facts.ts";

/**
 * The measure of a puzzle's level. The puzzle is solved by brute force in steps, each of which builds on the facts before
 * it and weighs together the fewest rows that show something new. This is the most rows that one of them needs.
 * Seeded puzzles depend on it, so it may never change.
 */
export function rowsAtOnce(rules: Rules, clues: readonly Clue[], exclusions: ExclusionIndex): number {
  // "At most three Reds" is true of nearly everything, and would only clutter the steps.
  const facts = allFacts(rules).filter((fact) => fact.kind !== "at-most" || fact.count === 0);
  const known: Fact[] = [];
  let most = 0;
  for (;;) {
    const buckets = exclusions.buckets(clues, openAfter(rules, known));
    const fitting = buckets.find(({ rows }) => rows === 0);
    if (!fitting || sum(buckets.map(({ size }) => size)) === fitting.size) return most;
    const open = merged(rules, buckets);
    const unknown = facts.filter((fact) => holds(fact, fitting) && !holds(fact, open));
    const proof = shortestProof(buckets, unknown);
    if (!proof) return most;
    const shown = merged(
      rules,
      buckets.filter(({ rows }) => !(rows & proof.rows)),
    );
    const news = newsAmong(
      rules,
      unknown.filter((fact) => holds(fact, shown)),
      known,
    );
    known.push(...news);
    most = Math.max(most, sizeOf(proof.rows));
  }
}
