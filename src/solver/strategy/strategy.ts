import { type Board, type Code, checkCode, countCodes, LIMITS } from "../../game/code.ts";
import { checkRange, InputError, quote } from "../../game/errors.ts";
import { listed } from "../../game/phrases.ts";
import { checkListable, indexes, indexOfCode, listAll } from "../code-list.ts";
import type { EngineMaker } from "../kernel/kernel.ts";
import { MISS, UNLIMITED } from "../search/bounds.ts";
import { Cache, cacheBytes } from "../search/cache.ts";
import { CLAIMS_BYTES, Claims } from "../search/claims.ts";
import { Explorer, type Position } from "../search/explorer.ts";
import { lowerBound } from "../search/lower-bound.ts";
import { Search } from "../search/search.ts";
import { chooseOneStep, DEFAULT_WIDTH, METHODS, type Method, ONE_STEP_METHODS } from "./methods.ts";
import { type StrategyNode, type Tally, tallyOf } from "./tally.ts";
import { type Chooser, TreeGrower } from "./tree.ts";

export interface StrategyOptions {
  readonly method: Method;
  readonly first?: Code | undefined;
  /** Only codes that can still be the secret may be guessed. */
  readonly consistent?: boolean | undefined;
  /** For "optimal": no secret may take more guesses. */
  readonly maxGuesses?: number | undefined;
  /** For "search": how many guesses to try in each position. */
  readonly width?: number | undefined;
}

export interface Strategy extends Tally {
  readonly tree: StrategyNode;
  /** No strategy under the same options has a lower total. */
  readonly proven: boolean;
  /** From "search": no strategy under the same options has a total below this. */
  readonly lowerBound?: number;
}

/** Memory through which threads that build the same strategy help each other. */
export interface Team {
  readonly cache: ArrayBufferLike;
  readonly claims: ArrayBufferLike;
}

export interface Progress {
  /** Positions searched, which a fixed search always repeats on one thread. */
  readonly nodes: number;
  /** A rough share of the whole, from 0 to 1. */
  readonly done: number;
}

/** How a build is run, none of which changes its tree. */
export interface Running {
  readonly team?: Team | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly engine?: EngineMaker | undefined;
  readonly cacheEntries?: number | undefined;
}

const MOST_CACHE_ENTRIES = 2 ** 24;
const WIDEST = 10_000;

/** Builds a whole strategy. Null is a proof that none keeps within `maxGuesses`. */
export function buildStrategy(board: Board, options: StrategyOptions): Strategy | null {
  return runStrategy(board, options, {});
}

export function runStrategy(board: Board, options: StrategyOptions, running: Running): Strategy | null {
  checkStrategyOptions(board, options);
  const build = new Build(board, options, running);
  // The bound comes first, so that any other threads are at work on the search meanwhile.
  const bound = options.method === "search" ? { lowerBound: build.lowerBound() } : {};
  if (!build.isPossible()) return null;
  const tree = build.grow();
  return { ...tallyOf(build.histogram), proven: options.method === "optimal", ...bound, tree };
}

/** Does the same work as `runStrategy` on another thread, only for what that leaves in the team's cache. */
export function helpStrategy(board: Board, options: StrategyOptions, team: Team): void {
  const build = new Build(board, options, { team });
  if (build.isPossible()) build.grow(false);
}

class Build {
  histogram: readonly number[] = [];
  private readonly explorer: Explorer;
  private readonly search: Search | undefined;
  private readonly choose: Chooser;
  private readonly root: Position;
  private readonly first: number | undefined;
  private grower: TreeGrower | undefined;

  constructor(
    board: Board,
    options: StrategyOptions,
    private readonly running: Running,
  ) {
    const { method, consistent, maxGuesses, first, width = DEFAULT_WIDTH } = options;
    const { team, engine, cacheEntries = cacheEntriesFor(board, method) } = running;
    const list = listAll(board);
    const explorer = new Explorer(list, indexes(list.size), { consistent, engine, onWork: () => this.report() });
    this.explorer = explorer;
    this.first = first && indexOfCode(board, first);
    this.root = explorer.root([], maxGuesses);
    if (method === "optimal" || method === "search") {
      const cache = new Cache(team?.cache ?? new ArrayBuffer(cacheBytes(cacheEntries)));
      const search = new Search(explorer, cache, {
        claims: team && new Claims(team.claims),
        width: method === "search" ? width : undefined,
      });
      this.search = search;
      this.choose = (position) => search.bestGuess(position);
      this.root = explorer.withTable(this.root);
    } else if (method === "first-consistent") this.choose = ({ cell }) => explorer.kernel.sets[cell.start];
    else this.choose = (position) => chooseOneStep(explorer, ONE_STEP_METHODS[method], position);
  }

  /** Runs the search, if the method has one. False if some secret must take too many guesses. */
  isPossible(): boolean {
    const { search, root, first } = this;
    return !search || (first === undefined ? search.cost(root, MISS) : search.costOfGuess(root, first, MISS)) < MISS;
  }

  grow(keepsTree = true): StrategyNode {
    const { team } = this.running;
    this.grower = new TreeGrower(
      this.explorer,
      this.choose,
      team && { claims: new Claims(team.claims), cache: new Cache(team.cache), keepsTree },
    );
    const tree = this.grower.grow(this.root, this.first);
    this.histogram = this.grower.histogram;
    this.report();
    return tree;
  }

  lowerBound(): number {
    return lowerBound(this.explorer, this.explorer.root([], UNLIMITED, this.root.table), this.first);
  }

  private report(): void {
    const { search, grower, explorer } = this;
    this.running.onProgress?.({
      nodes: search?.nodes ?? 0,
      done: search?.done ?? (grower?.placed ?? 0) / explorer.list.size,
    });
  }
}

export function makeTeam(board: Board, { method }: StrategyOptions): Team {
  return {
    cache: new SharedArrayBuffer(cacheBytes(cacheEntriesFor(board, method))),
    claims: new SharedArrayBuffer(CLAIMS_BYTES),
  };
}

function cacheEntriesFor(board: Board, method: Method): number {
  const codes = countCodes(board);
  return Math.min(MOST_CACHE_ENTRIES, method === "optimal" || method === "search" ? codes ** 2 / 32 : codes);
}

export function checkStrategyOptions(board: Board, { method, first, maxGuesses, width }: StrategyOptions): void {
  checkListable(board, "A strategy");
  if (!METHODS.includes(method))
    throw new InputError(`There is no method ${quote(String(method))}; choose ${listed(METHODS, "or")}.`);
  if (first !== undefined) checkCode(board, first);
  if (maxGuesses !== undefined) {
    if (method !== "optimal") throw new InputError(`--max-guesses goes only with --method optimal, not ${method}.`);
    checkRange("The most guesses", maxGuesses, LIMITS.turns.min, LIMITS.turns.max);
  }
  if (width !== undefined) {
    if (method !== "search") throw new InputError(`--width goes only with --method search, not ${method}.`);
    checkRange("The width", width, 1, WIDEST);
  }
}
