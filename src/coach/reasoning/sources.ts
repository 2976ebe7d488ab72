import { range } from "../../game/lists.ts";
import type { Claims } from "./claims.ts";
import { countSource } from "./count-rules.ts";
import type { Equation, NumberedClue } from "./equations.ts";
import type { Inference, Source } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";
import { marksSources } from "./mark-rules.ts";
import { placesSource, slotSource, whitesSource } from "./place-rules.ts";

/** A state of this many claims, each true, false or open, is still a safe integer. */
const MOST_KEYED = 33;

/** What making an inference costs, in claims looked at. */
const INFERENCE_WORK = 200;

/** Every rule, applied to everything on the board that it can be. */
export class Sources {
  /** The work done so far, in claims looked at. */
  work = 0;
  /** For each knowledge, what each source last gave and how many of its claims were open. Knowledge only grows. */
  private readonly latest = new WeakMap<Knowledge, { open: number; some: readonly Inference[] }[]>();
  /** Nearly all yield nothing nearly always, so each remembers the states of its claims in which it did not. */
  private readonly all: readonly { readonly source: Source; readonly ids: Int16Array; readonly barren: Set<number> }[];

  constructor(claims: Claims, clues: readonly NumberedClue[], equations: readonly Equation[]) {
    const sources = [
      ...clues.flatMap((clue) => marksSources(claims, clue)),
      ...equations.map(countSource),
      ...range(claims.places.length).map((color) => placesSource(claims, color)),
      ...range(claims.board.pegs).map((slot) => slotSource(claims, slot)),
      ...clues.map((clue) => whitesSource(claims, clue)),
    ];
    this.all = sources.map((source) => ({
      source,
      ids: Int16Array.from(source.claims, ({ id }) => id),
      barren: new Set(),
    }));
  }

  /** All that follows in one step. */
  infer(known: Knowledge): Inference[] {
    const inferences: Inference[] = [];
    const { truth } = known;
    const latest = this.latest.get(known) ?? [];
    this.latest.set(known, latest);
    this.all.forEach(({ source, ids, barren }, index) => {
      let state = 0;
      let open = 0;
      for (let at = 0; at < ids.length; at++) {
        const value = truth[ids[at] ?? 0] ?? 0;
        state = 3 * state + value;
        if (value === 0) open++;
      }
      this.work += ids.length + 8;
      const isKeyed = ids.length <= MOST_KEYED;
      if (isKeyed && barren.has(state)) return;
      let last = latest[index];
      if (last?.open !== open) {
        last = { open, some: source.infer(known) };
        latest[index] = last;
        this.work += 4 * ids.length + INFERENCE_WORK * (last.some.length + 0.25);
      }
      inferences.push(...last.some);
      if (isKeyed && last.some.length === 0) barren.add(state);
    });
    return inferences;
  }
}
