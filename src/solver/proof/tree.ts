import { unpackTree } from "../strategy/packed-tree.ts";
import { runStrategy } from "../strategy/strategy.ts";
import type { StrategyNode } from "../strategy/tally.ts";
import type { Ledger, Line } from "./ledger.ts";
import { codeOf, placeOf, ROOT } from "./ledger.ts";
import { Proof } from "./proof.ts";

/**
 * The best strategy that a ledger has found, from the start or from a line, if it has one. A line has only its first
 * guess, and the rest is searched again, which is little work beside refuting every other first guess.
 */
export function treeOf(ledger: Ledger, from = ROOT): StrategyNode | undefined {
  const proof = new Proof(ledger);
  const build = (line: Line): StrategyNode => {
    const { clues, first } = placeOf(line.path);
    const parts = proof.partsOf(line);
    if (line.best) {
      const strategy = runStrategy(ledger.rules, { method: "optimal", clues, first: codeOf(line.best) }, {});
      if (!strategy || strategy.total !== line.bound) throw new Error(`The line for ${line.path} is not borne out.`);
      return unpackTree(strategy.tree);
    }
    if (first)
      return {
        guess: first,
        next: Object.fromEntries(parts.map((cell) => [cell.path.slice(line.path.length + 1), build(cell)])),
      };
    return build(parts.reduce((best, part) => (proof.boundsOf(part).upper < proof.boundsOf(best).upper ? part : best)));
  };
  return Number.isFinite(proof.boundsOf(from).upper) ? build(from) : undefined;
}
