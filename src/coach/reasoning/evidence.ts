import type { Board } from "../../game/code.ts";
import type { Clue } from "../../game/rows.ts";
import { secretColors } from "../../game/variant.ts";
import { isListable } from "../../solver/code-list.ts";
import { type CandidateSummary, summarizeCandidates } from "../../solver/fitting/candidates.ts";
import { merged, type Possibilities, possibilitiesOf } from "../../solver/fitting/exclusions.ts";
import { visitInOrder } from "../../solver/fitting/ordered.ts";
import type { Fact } from "./facts.ts";
import { holds } from "./facts.ts";

/**
 * What the codes that are known to fit have among them. No argument rests on this. It saves the search from trying to
 * prove what is false, and tells it when to stop.
 */
export interface Evidence extends Possibilities {
  /** Every code that fits was seen, so what they all bear out is certain. */
  readonly isComplete: boolean;
}

/** On a board too large to list, a few codes will do, so their search gets this share of a hint's budget. */
const EFFORT = 0.15;

/** False if a code that was seen to fit refutes the fact. */
export function mayHold(fact: Fact, evidence: Evidence): boolean {
  return evidence.slots.every((colors) => colors === 0) || holds(fact, evidence);
}

export function findCandidates(board: Board, clues: readonly Clue[]): CandidateSummary {
  return summarizeCandidates(board, clues, { count: 1, walk: EFFORT, long: EFFORT / 5 });
}

export function sampledEvidence(board: Board, { sample, remaining }: CandidateSummary): Evidence {
  return {
    ...merged(
      board,
      sample.map((code) => possibilitiesOf(board, code)),
    ),
    isComplete: sample.length === remaining,
  };
}

/** Complete wherever the board is small enough to list. */
export function evidenceOf(board: Board, clues: readonly Clue[], found: CandidateSummary): Evidence {
  if (found.sample.length === found.remaining || !isListable(board)) return sampledEvidence(board, found);
  const counts = new Array<number>(secretColors(board)).fill(0);
  const copies = new Uint8Array(counts.length);
  visitInOrder(board, clues, (code) => {
    copies.fill(0);
    for (const color of code) copies[color] = (copies[color] ?? 0) + 1;
    for (let color = 0; color < counts.length; color++)
      counts[color] = (counts[color] ?? 0) | (1 << (copies[color] ?? 0));
    return true;
  });
  return { slots: found.slots, counts, isComplete: true };
}
