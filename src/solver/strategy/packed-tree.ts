import type { Board, Code } from "../../game/code.ts";
import { range } from "../../game/lists.ts";
import { feedbackKey } from "../../game/notation/feedback.ts";
import { boardOf, formatFor, variantOf } from "../../game/variant.ts";
import type { StrategyNode } from "./tally.ts";
/**
 * A strategy's tree in typed arrays, by node, with the root at 0. Millions of nodes take tens of megabytes this way,
 * and over a gigabyte as objects. A node's children stand side by side, in the order of their feedbacks.
 */
export interface PackedTree {
  readonly board: Board;
  /** `pegs` colors for each node. */
  readonly guesses: Uint8Array;
  /** The feedback that leads to the node. */
  readonly feedbacks: Uint8Array;
  /** How many codes fit there. */
  readonly sizes: Int32Array;
  readonly firstChildren: Int32Array;
  readonly childCounts: Uint8Array;
}

/** Every node but the root either wins a secret or has two children, so there are at most twice as many as secrets. */
export function emptyTree(board: Board, secrets: number): PackedTree {
  const nodes = 2 * secrets + 1;
  return {
    board: boardOf(board),
    guesses: new Uint8Array(nodes * board.pegs),
    feedbacks: new Uint8Array(nodes),
    sizes: new Int32Array(nodes),
    firstChildren: new Int32Array(nodes),
    childCounts: new Uint8Array(nodes),
  };
}

export function guessAt({ board: { pegs }, guesses }: PackedTree, node: number): Code {
  const guess: number[] = [];
  for (let slot = 0; slot < pegs; slot++) guess.push(guesses[node * pegs + slot]);
  return guess;
}

export function feedbackKeys({ board }: PackedTree): string[] {
  const { pegs, feedback, feedbacks } = variantOf(board);
  return range(feedbacks).map((index) => feedbackKey(board, feedback.feedbackAt(pegs, index)));
}

export function unpackTree(tree: PackedTree, node = 0, keys = feedbackKeys(tree)): StrategyNode {
  const next: Record<string, StrategyNode> = {};
  const first = tree.firstChildren[node];
  for (let child = first; child < first + tree.childCounts[node]; child++)
    next[keys[tree.feedbacks[child]]] = unpackTree(tree, child, keys);
  return { guess: guessAt(tree, node), next };
}

/** The JSON of the tree's `strategyFile`, a node at a time. */
export function* strategyFileText(tree: PackedTree): Generator<string> {
  const keys = feedbackKeys(tree);
  yield `{"format":${formatFor(tree.board)},"rules":${JSON.stringify(tree.board)},"tree":`;
  // Nodes still to write, with what goes before each. Text alone closes a node.
  const stack: [before: string, node?: number][] = [["}\n"], ["", 0]];
  for (let item = stack.pop(); item; item = stack.pop()) {
    const [before, node] = item;
    yield node === undefined ? before : `${before}{"guess":[${guessAt(tree, node)}],"next":{`;
    if (node === undefined) continue;
    stack.push(["}}"]);
    const first = tree.firstChildren[node];
    for (let child = first + tree.childCounts[node] - 1; child >= first; child--)
      stack.push([`${child > first ? "," : ""}"${keys[tree.feedbacks[child]]}":`, child]);
  }
}
