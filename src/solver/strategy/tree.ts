import type { Code } from "../../game/code.ts";
import { formatFeedback } from "../../game/notation/feedback.ts";
import { mix } from "../../game/random.ts";
import { codeAt, feedbackAt } from "../code-list.ts";
import type { Cache } from "../search/cache.ts";
import type { Claims } from "../search/claims.ts";
import type { Explorer, Position } from "../search/explorer.ts";
import type { Cell } from "../search/split.ts";
import type { StrategyNode } from "./tally.ts";

export type Chooser = (position: Position) => number;

/** How threads that grow the same tree share it out. Only one of them need keep it. */
interface Sharing {
  readonly claims: Claims;
  readonly cache: Cache;
  readonly keepsTree: boolean;
}

/** The question under which the cache holds a set's chosen guess. A set occurs only once in a tree. */
const CHOICE = mix(-1);
/** Smaller subtrees are grown sooner than threads could share them. */
const SHARED_SIZE = 32;

/** Grows the tree that follows `choose` from a position, and counts the secrets won with each guess. */
export class TreeGrower {
  readonly histogram: number[] = [];
  /** How many secrets have their place in the tree. */
  placed = 0;
  private readonly keys: readonly string[];

  constructor(
    private readonly explorer: Explorer,
    private readonly choose: Chooser,
    private readonly sharing?: Sharing,
  ) {
    const { board } = explorer.list;
    this.keys = Array.from({ length: explorer.feedbacks }, (_, index) => formatFeedback(feedbackAt(board, index)));
  }

  grow(position: Position, guess = this.guessFor(position)): StrategyNode {
    const { explorer } = this;
    const split = explorer.split(position, guess);
    explorer.layOut(position);
    if (split.wins) this.win(position.depth);
    const cells = split.cells.slice(0, split.count);
    const subtrees: StrategyNode[] = [];
    const growCell = (cell: Cell): void => {
      subtrees[cell.feedback] =
        cell.size === 1 ? this.leaf(cell, position.depth + 1) : this.grow(explorer.enter(position, guess, cell));
    };
    const putOff: Cell[] = [];
    for (const cell of cells) {
      const claims = cell.size >= SHARED_SIZE ? this.sharing?.claims : undefined;
      if (claims && !claims.take(cell.key1)) putOff.push(cell);
      else {
        growCell(cell);
        claims?.release(cell.key1);
      }
    }
    putOff.forEach(growCell);
    const next: Record<string, StrategyNode> = {};
    if (this.sharing?.keepsTree !== false)
      subtrees.forEach((subtree, feedback) => {
        next[this.keys[feedback]] = subtree;
      });
    return { guess: this.code(guess), next };
  }

  private guessFor(position: Position): number {
    const { cell } = position;
    if (cell.size === 2) return this.explorer.kernel.sets[cell.start];
    const cache = this.sharing?.cache;
    if (cache?.find(cell, CHOICE)) return cache.value;
    const guess = this.choose(position);
    cache?.store(cell, CHOICE, guess, true, 0);
    return guess;
  }

  private leaf(cell: Cell, depth: number): StrategyNode {
    this.win(depth);
    return { guess: this.code(this.explorer.kernel.sets[cell.start]), next: {} };
  }

  private win(depth: number): void {
    while (this.histogram.length <= depth) this.histogram.push(0);
    this.histogram[depth]++;
    this.placed++;
  }

  private code(index: number): Code {
    return codeAt(this.explorer.list, index);
  }
}
