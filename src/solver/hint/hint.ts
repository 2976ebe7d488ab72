import { type Board, type Code, checkCode, compareCodes, countGuesses, LIMITS } from "../../game/code.ts";
import { checkRange } from "../../game/errors.ts";
import type { KnownFeedback, WhiteOn } from "../../game/feedback/rule.ts";
import { sum } from "../../game/lists.ts";
import { type Clue, canBeSecret, checkClues, isWin, plainFeedback, type Row, rowOf } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { isPlain } from "../../game/variant.ts";
import { isSearchable, LARGEST_LIST } from "../code-list.ts";
import { type CandidateSummary, firstFitting, summarizeCandidates } from "../fitting/candidates.ts";
import { splitCandidates } from "../fitting/cells.ts";
import { UNLIMITED } from "../search/bounds.ts";
import { evaluateFromBook } from "./book.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";
import { estimateGuess, evaluateBySample } from "./sampled.ts";
import { budgetFor, costsBySearch, evaluateBySearch } from "./searched.ts";

export interface HintOptions {
  /** How many candidates to list. The default is 100. */
  readonly limit?: number | undefined;
  /** Guess only codes that fit, now and later. */
  readonly hard?: boolean | undefined;
  /** A guess of your own, to be valued as `played`. */
  readonly guess?: Code | undefined;
}

/** What one guess does in a position. The turn limit plays no part. */
export interface Played {
  readonly guess: Code;
  /** The codes that would give each feedback, largest group first. Past 2^21 codes, they are scaled up from a sample. */
  readonly split: readonly (KnownFeedback & { readonly size: number })[];
  readonly canWin: boolean;
  /** The mean guesses still needed, this one included, with the best play after it. */
  readonly expected: number;
  /** How much more that is than for the best guess. */
  readonly cost: number;
  /** False where those two are estimates. */
  readonly exact: boolean;
}

export interface Hint {
  /** How many codes fit, or null if they could not be counted. */
  readonly remaining: number | null;
  /** Beside a null `remaining`: about how many. */
  readonly estimate?: number;
  readonly candidates: readonly Code[];
  /** False if the first codes could not be reached, and `candidates` are others that fit. */
  readonly candidatesAreFirst: boolean;
  /** Null if no code that fits was found, and so are the two figures. */
  readonly guess: Code | null;
  /** Whether the guess can itself be the secret. */
  readonly canWin: boolean;
  /** The mean guesses still needed, this one included, playing on past the turn limit. */
  readonly expected: number | null;
  /** The chance of winning within the turn limit. */
  readonly winChance: number | null;
  /** The guess is proven best: for the chance of winning first, and then for the fewest guesses. */
  readonly exact: boolean;
  /** With the option `guess`, wherever a code fits. */
  readonly played?: Played;
}

/** A board, with the game's turn limit if it has one. Any `Rules` will do. */
export type BoardWithTurns = Board & { readonly turns?: number };

const DEFAULT_LIMIT = 100;
/** Even the narrowest search is as much work as rating every guess against every code this many times. */
const NARROWEST_PASSES = 8;

/** The codes that fit the clues, and the best next guess. The same arguments always have the same answer. */
export function hint(rules: BoardWithTurns, clues: readonly Clue[], options: HintOptions = {}): Hint {
  return hintWithProgress(rules, clues, options, () => {});
}

export function hintWithProgress(
  rules: BoardWithTurns,
  clues: readonly Clue[],
  options: HintOptions,
  report: (done: number) => void,
): Hint {
  const { limit = DEFAULT_LIMIT, hard = false } = options;
  checkClues(rules, clues);
  if (options.guess !== undefined) checkCode(rules, options.guess, "guesses");
  checkRange("limit", limit, 0, LARGEST_LIST);
  const turns = turnsLeftIn(rules, clues);
  const found = summarizeCandidates(rules, clues);
  const { codes, areFirst } = firstFitting(rules, clues, found, limit);
  const count =
    found.remaining === null ? { remaining: null, estimate: found.estimate } : { remaining: found.remaining };
  const listing = { ...count, candidates: codes, candidatesAreFirst: areFirst };
  if (found.sample.length === 0)
    return { ...listing, guess: null, canWin: false, expected: null, winChance: null, exact: false };
  const { guess, expected, winChance, exact } = evaluate({ board: rules, clues, turns, hard, report }, found);
  const played = options.guess && { played: valueGuess(rules, clues, hard, found, options.guess) };
  return { ...listing, guess, canWin: canBeSecret(rules, clues, guess), expected, winChance, exact, ...played };
}

/** Without a guess, it is the best one that is valued. */
export function valueGuess(
  board: Board,
  clues: readonly Clue[],
  hard: boolean,
  found: CandidateSummary,
  played?: Code,
): Played {
  const best = evaluate({ board, clues, turns: UNLIMITED, hard, played }, found);
  const guess = played ?? best.guess;
  const { expected, exact } = valueOfPlayed(board, guess, best, found);
  const split = splitCandidates(board, clues, guess, found).cells.map((cell) => ({
    ...plainFeedback(cell),
    size: cell.size,
  }));
  return {
    guess,
    split,
    canWin: canBeSecret(board, clues, guess),
    expected,
    cost: Math.max(0, expected - best.expected),
    exact,
  };
}

/** The mean guesses that these lose against the best one. The turn limit plays no part. */
export function meanCost(
  position: Pick<HintQuery, "board" | "clues" | "hard">,
  found: CandidateSummary,
  guesses: readonly Code[],
): { cost: number; exact: boolean } {
  const { board, clues, hard } = position;
  // First guesses of one shape are alike, and the book may have them.
  if (clues.length === 0) {
    const { cost, exact } = valueGuess(board, clues, hard, found, guesses[0]);
    return { cost, exact: exact && isPlain(board) };
  }
  const query = { ...position, turns: UNLIMITED };
  const exact = isAffordable(query, found.estimate) ? costsBySearch(query, guesses) : undefined;
  if (exact) return { cost: sum(exact) / guesses.length, exact: true };
  const meanOf = (guess: Code): number => estimateGuess(board, guess, found, UNLIMITED).expected;
  const best = meanOf(evaluateBySample(query, found).guess);
  return { cost: sum(guesses.map((guess) => Math.max(0, meanOf(guess) - best))) / guesses.length, exact: false };
}

function isAffordable(query: HintQuery, size: number): boolean {
  const { board, hard } = query;
  return isSearchable(board) && size * (hard ? size : countGuesses(board)) * NARROWEST_PASSES < budgetFor(query);
}

/** The turn limit counts only while there are fewer clues than turns. */
export function turnsLeftIn({ turns }: BoardWithTurns, clues: readonly Clue[]): number {
  if (turns === undefined) return UNLIMITED;
  checkRange("turns", turns, LIMITS.turns.min, LIMITS.turns.max);
  return clues.length < turns ? turns - clues.length : UNLIMITED;
}

/** The best that the budget allows: the book, else a search, else a look one step ahead. Some code must be known to fit. */
export function evaluate(query: HintQuery, found: CandidateSummary): Evaluation {
  const { played, turns } = query;
  const size = found.estimate;
  if (found.remaining === 1) {
    const [guess] = found.sample;
    return {
      guess,
      expected: 1,
      winChance: 1,
      exact: true,
      playedExpected: played && (compareCodes(played, guess) === 0 ? 1 : 2),
    };
  }
  const fromBook = evaluateFromBook(query, size);
  // Valuing another guess exactly takes a search, which is worth trying wherever the book's own was exact.
  const mustSearch =
    played && fromBook?.exact && fromBook.playedExpected === undefined && compareCodes(played, fromBook.guess) !== 0;
  if (fromBook && !mustSearch) return fromBook;
  const searched = isAffordable(query, size) ? evaluateBySearch(query) : undefined;
  if (fromBook && !searched?.exact) {
    if (searched?.playedExpected === undefined) return fromBook;
    const behind = Math.max(0, searched.playedExpected - searched.expected);
    return { ...fromBook, playedExpected: fromBook.expected + behind, isPlayedRough: true };
  }
  // A search that ran out of budget before it took the turn limit into account may spend the last turn on a probe.
  const throwsAwayLastTurn = searched && turns === 1 && searched.winChance === 0;
  return searched && !throwsAwayLastTurn ? searched : evaluateBySample(query, found);
}

/** The mean guesses with the played guess, worked out in the same way as the best one's. A narrow search may rate it lower. */
export function valueOfPlayed(
  board: Board,
  played: Code,
  best: Evaluation,
  found: CandidateSummary,
): { expected: number; exact: boolean } {
  if (compareCodes(played, best.guess) === 0) return { expected: best.expected, exact: best.exact };
  if (best.playedExpected !== undefined)
    return { expected: best.playedExpected, exact: best.exact && !best.isPlayedRough };
  const behind =
    estimateGuess(board, played, found, UNLIMITED).expected -
    estimateGuess(board, best.guess, found, UNLIMITED).expected;
  return { expected: best.expected + Math.max(0, behind), exact: false };
}

/** The hint's guess. Where the budget finds no code that fits, the nearest miss, whose feedback will still help. */
export function nextGuess(
  rules: Rules,
  clues: readonly Clue[],
  hard: boolean,
  found = summarizeCandidates(rules, clues),
): Code {
  if (found.sample.length === 0 && found.nearest) return found.nearest;
  return evaluate({ board: rules, clues, turns: turnsLeftIn(rules, clues), hard }, found).guess;
}

/** Yields the rows of a game that follows the hints, until it is won or out of turns. */
export function solve<R extends Rules>(
  rules: R,
  secret: Code,
  options?: { readonly hard?: boolean | undefined },
): Generator<Row<WhiteOn<R>>>;
export function* solve(
  rules: Rules,
  secret: Code,
  options: { readonly hard?: boolean | undefined } = {},
): Generator<Clue> {
  checkCode(rules, secret, "secrets");
  const rows: Clue[] = [];
  while (rows.length < rules.turns && !rows.some(isWin)) {
    const guess = nextGuess(rules, rows, options.hard ?? false);
    const row = rowOf(rules, secret, guess);
    rows.push(row);
    yield row;
  }
}
