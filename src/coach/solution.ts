import { sum } from "../game/lists.ts";
import { formatMessage } from "../game/message.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { ExclusionIndex, merged } from "../solver/fitting/exclusions.ts";
import { type Deduction, shortestProof } from "./deduce.ts";
import { deductionMessage } from "./fact-words.ts";
import { allFacts, type Fact, holds, newsAmong, openAfter } from "./facts.ts";
import { rowNumbers } from "./hitting-set.ts";

/**
 * The steps from a puzzle's rows to its code. Each step builds on the facts before it, and weighs together the fewest
 * rows that show something new.
 */
export function workedSolution(
  rules: Rules,
  clues: readonly Clue[],
  exclusions = new ExclusionIndex(rules),
): Deduction[] {
  // "At most three Reds" is true of nearly everything, and would only clutter the steps.
  const facts = allFacts(rules).filter((fact) => fact.kind !== "at-most" || fact.count === 0);
  const known: Fact[] = [];
  const steps: Deduction[] = [];
  for (;;) {
    const buckets = exclusions.buckets(clues, openAfter(rules, known));
    const fitting = buckets.find(({ rows }) => rows === 0);
    if (!fitting || sum(buckets.map(({ size }) => size)) === fitting.size) return steps;
    const open = merged(rules, buckets);
    const unknown = facts.filter((fact) => holds(fact, fitting) && !holds(fact, open));
    const proof = shortestProof(buckets, unknown);
    if (!proof) return steps;
    const shown = merged(
      rules,
      buckets.filter(({ rows }) => !(rows & proof.rows)),
    );
    const news = newsAmong(
      rules,
      unknown.filter((fact) => holds(fact, shown)),
      known,
    );
    const rows = rowNumbers(proof.rows);
    known.push(...news);
    steps.push({ rows, facts: news, text: formatMessage(deductionMessage(rules, rows, news, steps.length > 0)) });
  }
}
