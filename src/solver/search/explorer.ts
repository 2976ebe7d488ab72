import type { Code } from "../../game/code.ts";
import { type CodeList, codeAt, countFeedbacks } from "../code-list.ts";
import { type EngineMaker, Kernel, type Panel } from "../kernel/kernel.ts";
import type { Measure } from "../kernel/measures.ts";
import { STRIP } from "../kernel/routines.ts";
import { UNLIMITED } from "./bounds.ts";
import { type Cell, rootCell, Split } from "./split.ts";
import { countLowestInDead, lowestInColor, Symmetry } from "./symmetry.ts";

/** A set of codes that fit, and how the game came to it. */
export interface Position {
  readonly cell: Cell;
  readonly depth: number;
  readonly turns: number;
  readonly symmetry: Symmetry;
  /** A bit for each color that no code of the set has. */
  readonly dead: number;
  /** The nearest table above, if there is one. */
  readonly table: Panel | undefined;
}

export interface ExplorerOptions {
  /** Only codes that can still be the secret may be guessed. */
  readonly consistent?: boolean | undefined;
  /** Called now and then during long work. */
  readonly onWork?: (() => void) | undefined;
  readonly engine?: EngineMaker | undefined;
}

// Work is counted in pairs rated from a table, so that a budget gives the same answer on any machine.
const WORK = { countedFeedback: 1 / 16, scoredPeg: 0.2, ratedGuess: 6, listedGuess: 150, splitCode: 40, split: 1000 };
const WORK_BETWEEN_CALLS = 2 ** 23;

/** A set this large repays listing only the guesses that symmetry leaves. */
const SYMMETRY_REPAYS = 100;
/** A set this large is scanned often enough to repay a table. */
const TABLE_REPAYS = 16;
/** Dead colors must leave this share of the guesses, or less, to repay a table where there is one already. */
const NEW_TABLE_REPAYS = 0.7;
/** How many times slower it is to score a pair afresh than to read it from a table. */
const SCORING_COST = 3;

class OutOfBudget extends Error {}

/** Moves between positions, picks the guesses worth rating in each, and counts the work. */
export class Explorer {
  readonly kernel: Kernel;
  readonly feedbacks: number;
  readonly consistent: boolean;
  private work = 0;
  private workLimit = Number.POSITIVE_INFINITY;
  private nextCall = WORK_BETWEEN_CALLS;
  /** For each secret, a bit for each of its colors. */
  private readonly colorsOf: Int32Array;
  private readonly splits: Split[] = [];
  /** By dead colors. */
  private readonly panels = new Map<number, Panel>();

  constructor(
    readonly list: CodeList,
    private readonly secrets: Int32Array,
    private readonly options: ExplorerOptions = {},
  ) {
    this.kernel = new Kernel(list, secrets.length, options.engine);
    this.colorsOf = new Int32Array(list.size);
    const { pegs } = list.board;
    for (const code of secrets) {
      for (let slot = 0; slot < pegs; slot++) this.colorsOf[code] |= 1 << list.bytes[code * pegs * 2 + slot];
    }
    this.feedbacks = countFeedbacks(list.board);
    this.consistent = options.consistent ?? false;
  }

  /** Runs `work`, and abandons it where it passes the budget. What it left in a cache stays true. */
  within(budget: number, work: () => void): void {
    const { stackTop } = this.kernel;
    this.workLimit = this.work + budget;
    try {
      work();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
    } finally {
      this.workLimit = Number.POSITIVE_INFINITY;
      this.kernel.stackTop = stackTop;
    }
  }

  root(played: readonly Code[], turns = UNLIMITED, table?: Panel): Position {
    const cell = rootCell(this.kernel, this.secrets);
    const symmetry = played.reduce((before, guess) => before.after(guess), Symmetry.of(this.list.board));
    return { cell, depth: 0, turns, symmetry, dead: this.deadColors(cell), table };
  }

  /** Measures the cells that a guess makes. The result holds until the next split at this depth. */
  split({ cell, depth }: Position, guess: number): Split {
    while (this.splits.length <= depth) this.splits.push(new Split(this.kernel));
    this.splits[depth].measure(cell, guess);
    this.spend(WORK.split + cell.size * WORK.splitCode);
    return this.splits[depth];
  }

  layOut({ cell, depth }: Position): void {
    this.splits[depth].layOut(cell, depth === 0 ? cell.size : this.splits[depth - 1].end);
  }

  enter(parent: Position, guess: number, cell: Cell): Position {
    const { symmetry } = parent;
    return {
      cell,
      depth: parent.depth + 1,
      turns: turnsAfter(parent.turns),
      symmetry: symmetry.isSpent ? symmetry : symmetry.after(codeAt(this.list, guess)),
      dead: this.deadColors(cell),
      table: parent.table,
    };
  }

  /** The position with a table of its own, where that will repay. The caller frees it through `kernel.stackTop`. */
  withTable(position: Position): Position {
    const { cell, depth, turns, symmetry, dead, table } = position;
    if (cell.size < TABLE_REPAYS || this.consistent) return position;
    const panel = this.lastingPanel(dead);
    if (table && panel.guesses.length > table.guesses.length * NEW_TABLE_REPAYS) return position;
    const own = this.kernel.tabulate(panel, cell);
    if (own) this.spend(cell.size * panel.guesses.length);
    // Spelled out, since a spread would give positions a second shape and slow every use of one.
    return own ? { cell, depth, turns, symmetry, dead, table: own } : position;
  }

  members(cell: Cell): Int32Array {
    return this.kernel.sets.slice(cell.start, cell.start + cell.size);
  }

  /** The cheapest panel that has every guess worth trying on a set. It holds until the next is asked for. */
  panelFor(cell: Cell, table: Panel | undefined): Panel {
    if (this.consistent) return this.passingPanel(this.members(cell));
    const panel = this.lastingPanel(this.deadColors(cell));
    return table && table.guesses.length < panel.guesses.length * SCORING_COST ? table : panel;
  }

  /** Like `panelFor`, and for a large set without the guesses that symmetry makes needless. */
  distinctPanel({ cell, symmetry, dead, table }: Position): Panel {
    if (this.consistent || cell.size < SYMMETRY_REPAYS || symmetry.isSpent) return this.panelFor(cell, table);
    const guesses = lowestInColor(this.list.board, dead, symmetry.unplayed);
    this.spend(guesses.length * WORK.listedGuess);
    let count = 0;
    for (const guess of guesses) if (symmetry.isLowest(this.list, guess, dead)) guesses[count++] = guess;
    return this.passingPanel(guesses.subarray(0, count));
  }

  passingPanel(guesses: Int32Array): Panel {
    this.spend(guesses.length * WORK.listedGuess);
    return this.kernel.passingPanel(guesses);
  }

  rate(panel: Panel, cell: Cell, measure: Measure, slack?: number, cutoff?: number): number {
    this.spendOnScan(panel, cell, 1);
    return this.kernel.rate(panel, cell, measure, slack, cutoff);
  }

  countParts(panel: Panel, cell: Cell, enough?: number, least?: number): number {
    this.spendOnScan(panel, cell, 0.5);
    return this.kernel.countParts(panel, cell, enough, least);
  }

  private spendOnScan(panel: Panel, cell: Cell, counting: number): void {
    const perPair =
      counting * this.feedbacks * WORK.countedFeedback + (panel.table ? 0 : this.list.board.pegs * WORK.scoredPeg);
    this.spend(panel.guesses.length * (cell.size * perPair + WORK.ratedGuess * counting));
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > this.workLimit) throw new OutOfBudget();
    if (this.work < this.nextCall) return;
    this.nextCall = this.work + WORK_BETWEEN_CALLS;
    this.options.onWork?.();
  }

  private deadColors({ start, size }: Cell): number {
    const { sets } = this.kernel;
    let live = 0;
    for (let index = start; index < start + size; index++) live |= this.colorsOf[sets[index]];
    return ~live & ((1 << this.list.board.colors) - 1);
  }

  /** The guesses that differ in more than these dead colors or, with no room for those, in more than some of them. */
  private lastingPanel(dead: number): Panel {
    const { board } = this.list;
    // One dead color has no other to stand in for.
    const alike = dead & (dead - 1) ? dead : 0;
    const known = this.panels.get(alike);
    if (known) return known;
    const count = countLowestInDead(board, alike);
    // Room for the whole board is held back until it is used, since it is the last resort.
    const reserve = this.panels.has(0) ? 0 : this.list.size + STRIP;
    const hasRoom = alike === 0 || this.kernel.hasLastingRoom(count + reserve);
    if (hasRoom) this.spend(count * WORK.listedGuess);
    const panel = hasRoom
      ? this.kernel.lastingPanel(lowestInColor(board, alike, 0))
      : this.lastingPanel(alike & (alike - 1));
    this.panels.set(alike, panel);
    return panel;
  }
}

/** After the last turn the misses are settled, and what remains is to count the guesses. */
export function turnsAfter(turns: number): number {
  return turns === UNLIMITED || turns === 1 ? UNLIMITED : turns - 1;
}
