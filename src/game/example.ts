import type { Code } from "./code.ts";
import { explainScore } from "./explain.ts";
import { range } from "./lists.ts";
import { drawSecret, seededRandom } from "./random.ts";
import type { Rules } from "./rules.ts";

/** More pegs would make an example too long to read. */
const MOST_PEGS = 5;
const DRAWS = 300;

/** A secret and a guess, legal under these rules, that show as many ways for a peg to score as they have. */
export function exampleUnder(own: Rules): { rules: Rules; secret: Code; guess: Code } {
  const rules = { ...own, pegs: Math.min(own.pegs, MOST_PEGS) };
  const random = seededRandom("example");
  const examples = range(DRAWS).map(() => {
    const [secret, guess] = [drawSecret(rules, random), drawSecret(rules, random)];
    return {
      rules,
      secret,
      guess,
      ways: new Set(explainScore(rules, secret, guess).map(({ says }) => says.kind)).size,
    };
  });
  return examples.reduce((best, next) => (next.ways > best.ways ? next : best));
}
