import { at } from "../../game/lists.ts";
import type { Claim, Claims } from "./claims.ts";
import { type Fact, isAbsence, isAffirming } from "./facts.ts";

/** The stated facts that settle a claim, and what it costs a reader to reach them. */
interface Basis {
  readonly facts: readonly Fact[];
  readonly cost: number;
}

/**
 * The facts stated so far, with the consequences that need no step of their own: a color that is out is in no slot, a
 * slot holds one color, and a color whose pegs are all placed is nowhere else.
 */
export class Knowledge {
  constructor(
    readonly claims: Claims,
    /** By claim: 1 if it holds, −1 if it fails, and 0 while it is open. */
    readonly truth = new Int8Array(claims.all.length),
    private readonly bases: (Basis | undefined)[] = [],
  ) {}

  private copy(): Knowledge {
    return new Knowledge(this.claims, this.truth.slice(), this.bases.slice());
  }

  /** A copy that has also learned what these show. */
  after(steps: readonly { readonly facts: readonly Fact[] }[]): Knowledge {
    const known = this.copy();
    for (const { facts } of steps) for (const fact of facts) known.learn(fact);
    return known;
  }

  /** A copy in which all that is known costs nothing to recall. */
  afresh(): Knowledge {
    const bases = this.bases.map((basis) => basis && { facts: basis.facts, cost: 0 });
    return new Knowledge(this.claims, this.truth.slice(), bases);
  }

  readonly holds = ({ id }: Claim): boolean => this.truth[id] === 1;
  readonly fails = ({ id }: Claim): boolean => this.truth[id] === -1;
  readonly isOpen = ({ id }: Claim): boolean => this.truth[id] === 0;

  get isSolved(): boolean {
    return this.claims.slots.every((claims) => claims.some(this.holds));
  }

  shows(fact: Fact): boolean {
    const claim = this.claims.about(fact);
    if (!claim) return fact.kind === "at-most" || (fact.kind === "at-least" && fact.count === 0);
    return isAffirming(fact) ? this.holds(claim) : this.fails(claim);
  }

  /** The stated facts that settle these claims, as the very objects that were learned. */
  basisOf(claims: readonly Claim[]): Fact[] {
    const facts: Fact[] = [];
    for (const { id } of claims)
      for (const fact of this.bases[id]?.facts ?? []) if (!facts.includes(fact)) facts.push(fact);
    return facts;
  }

  basisOfFacts(facts: readonly Fact[]): Fact[] {
    return this.basisOf(facts.flatMap((fact) => this.claims.about(fact) ?? []));
  }

  /** Adds a fact. A claim that is already settled keeps its value, and a rule then finds any contradiction. */
  learn(fact: Fact, cost = 0): void {
    const { slots, places, copies } = this.claims;
    const claim = this.claims.about(fact);
    if (!claim || (!this.isOpen(claim) && !this.shows(fact))) return;
    const basis = { facts: [fact], cost };
    const ofColor = at(copies, fact.color);
    if (fact.kind === "at-least") this.settle(ofColor.slice(0, fact.count), 1, basis);
    else if (fact.kind === "at-most") this.settle(ofColor.slice(fact.count), -1, basis);
    else if (fact.kind === "not-at") this.settle([claim], -1, basis);
    else if (fact.kind === "at") {
      this.settle([claim], 1, basis);
      this.settle(at(slots, fact.slot), -1, basis);
    }
    const placed = at(places, fact.color).filter(this.holds);
    this.settle(ofColor.slice(Math.max(0, placed.length - 1), placed.length), 1, this.joined(placed));
    const spare = ofColor[placed.length];
    if (!spare || this.fails(spare))
      this.settle(at(places, fact.color), -1, this.joined(spare ? [spare, ...placed] : placed));
  }

  private joined(claims: readonly Claim[]): Basis {
    return { facts: this.basisOf(claims), cost: Math.max(0, ...claims.map(({ id }) => this.bases[id]?.cost ?? 0)) };
  }

  /** A later fact takes over as the basis if it is as cheap and says more, since a reader has it more in mind. */
  private settle(claims: readonly Claim[], value: 1 | -1, basis: Basis): void {
    for (const { id } of claims) {
      const old = this.bases[id];
      const isBetter = old && this.truth[id] === value && basis.cost <= old.cost && strength(basis) > strength(old);
      if (old && !isBetter) continue;
      this.truth[id] = value;
      this.bases[id] = basis;
    }
  }
}

function strength({ facts }: Basis): number {
  const [fact] = facts;
  if (!fact || facts.length > 1) return 0;
  return isAbsence(fact) ? 3 : fact.kind === "at" ? 2 : 1;
}
