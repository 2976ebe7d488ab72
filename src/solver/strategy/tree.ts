import type { Code } from "../../game/code.ts";
import { formatFeedback } from "../../game/notation/feedback.ts";
import { mix } from "../../game/random.ts";
import { codeAt, feedbackAt } from "../code-list.ts";
import type { Claims } from "../search/claims.ts";
import type { Position, SearchContext } from "../search/context.ts";
import type { Cell } from "../search/split.ts";
import type { TranspositionTable } from "../search/transposition-table.ts";
import type { StrategyNode } from "./tally.ts";

export type Chooser = (position: Position) => number;

/** How threads that build the same tree share it out. Only one of them need keep it. */
interface Sharing {
  readonly claims: Claims;
  readonly table: TranspositionTable;
  readonly keepsTree: boolean;
}

/** The salt under which the transposition table holds a set's chosen guess. A set occurs only once in a tree. */
const CHOICE = mix(-1);
/** Smaller subtrees take less time to build than to share between threads. */
const SHARED_SIZE = 32;

/** Builds the tree that follows `choose` from a position, and counts the secrets won with each guess. */
export class TreeBuilder {
  readonly histogram: number[] = [];
  /** How many secrets have their place in the tree. */
  placed = 0;
  private readonly keys: readonly string[];

  constructor(
    private readonly context: SearchContext,
    private readonly choose: Chooser,
    private readonly sharing?: Sharing,
  ) {
    const { board } = context.list;
    this.keys = Array.from({ length: context.feedbacks }, (_, index) => formatFeedback(feedbackAt(board, index)));
  }

  build(position: Position, guess = this.guessFor(position)): StrategyNode {
    const { context } = this;
    const split = context.split(position, guess);
    context.layOut(position);
    if (split.wins) this.win(position.depth);
    const cells = split.cells.slice(0, split.count);
    const subtrees: StrategyNode[] = [];
    const buildCell = (cell: Cell): void => {
      subtrees[cell.feedback] =
        cell.size === 1 ? this.leaf(cell, position.depth + 1) : this.build(context.enter(position, guess, cell));
    };
    const deferred: Cell[] = [];
    for (const cell of cells) {
      const claims = cell.size >= SHARED_SIZE ? this.sharing?.claims : undefined;
      if (claims && !claims.take(cell.key1)) deferred.push(cell);
      else {
        buildCell(cell);
        claims?.release(cell.key1);
      }
    }
    deferred.forEach(buildCell);
    const next: Record<string, StrategyNode> = {};
    if (this.sharing?.keepsTree !== false)
      subtrees.forEach((subtree, feedback) => {
        next[this.keys[feedback]] = subtree;
      });
    return { guess: this.code(guess), next };
  }

  private guessFor(position: Position): number {
    const { cell } = position;
    if (cell.size === 2) return this.context.kernel.sets[cell.start];
    const table = this.sharing?.table;
    if (table?.probe(cell, CHOICE)) return table.value;
    const guess = this.choose(position);
    table?.store(cell, CHOICE, guess, true, 0);
    return guess;
  }

  private leaf(cell: Cell, depth: number): StrategyNode {
    this.win(depth);
    return { guess: this.code(this.context.kernel.sets[cell.start]), next: {} };
  }

  private win(depth: number): void {
    while (this.histogram.length <= depth) this.histogram.push(0);
    this.histogram[depth]++;
    this.placed++;
  }

  private code(index: number): Code {
    return codeAt(this.context.list, index);
  }
}
