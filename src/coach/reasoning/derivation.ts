import { sum } from "../../game/lists.ts";
import { type Fact, negated } from "./facts.ts";
import type { Inference } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";

/** Inferences made one after another from some knowledge, with a record of which ones each rests on. */
export class Derivation {
  readonly known: Knowledge;
  readonly inferences: Inference[] = [];
  /** For each fact that was inferred, its inference and all those that that one needs. */
  private readonly needs = new Map<Fact, ReadonlySet<Inference>>();

  constructor(start: Knowledge) {
    this.known = start.afresh();
  }

  /** The inferences that these stated facts rest on, in order. */
  chainTo(facts: readonly Fact[]): Inference[] {
    const needed = this.neededFor(facts);
    return this.inferences.filter((inference) => needed.has(inference));
  }

  /** What a reader must follow to reach an inference, itself included. */
  costOf({ cost, given }: Inference): number {
    let total = cost;
    for (const earlier of this.neededFor(given)) total += earlier.cost;
    return total;
  }

  /** False for an inference that others have overtaken since it was made. */
  isCurrent({ facts }: Inference): boolean {
    return facts.every((fact) => !this.known.shows(fact) && !this.known.shows(negated(fact)));
  }

  add(inference: Inference): void {
    const cost = this.costOf(inference);
    const needed = this.neededFor(inference.given).add(inference);
    this.inferences.push(inference);
    for (const fact of inference.facts) {
      this.known.learn(fact, cost);
      this.needs.set(fact, needed);
    }
  }

  private neededFor(facts: readonly Fact[]): Set<Inference> {
    const needed = new Set<Inference>();
    for (const fact of facts) for (const inference of this.needs.get(fact) ?? []) needed.add(inference);
    return needed;
  }
}

export function costOfChain(chain: readonly Inference[]): number {
  return sum(chain.map(({ cost }) => cost));
}
