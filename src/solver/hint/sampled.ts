import type { Board, Code } from "../../game/code.ts";
import type { CodeSet } from "../../game/code-set.ts";
import { faultySlot } from "../../game/code-set.ts";
import { counts } from "../../game/feedback/counts.ts";
import { range, sum } from "../../game/lists.ts";
import { drawFrom, type Random, seededRandom } from "../../game/random.ts";
import type { Variant } from "../../game/variant.ts";
import { variantOf } from "../../game/variant.ts";
import { fitsKernel, indexes, listOf } from "../code-list.ts";
import type { CandidateSummary } from "../fitting/candidates.ts";
import { splitSample } from "../fitting/cells.ts";
import { Kernel } from "../kernel/kernel.ts";
import { LIKELY_COST, weightOf } from "../kernel/measures.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";

/** Pairs scored, times the feedbacks that each could have. */
const RATING_BUDGET = 2.5e9;
const MOST_GUESSES = 4000;
const ROUNDS = 8;
/** How many of a round's best guesses the next round varies. */
const PARENTS = 24;
/** What it costs to rate a pair without the kernel, for each peg, in the same units. */
const PLAIN_COST = 80;
/** What a good guess typically tells with counts, in nats; the best known means on the presets all come near it. */
const NATS_A_GUESS = 2.4;

/** The best guess met by hill climbing, rated one step ahead on the sample of candidates. */
export function evaluateBySample(query: HintQuery, found: CandidateSummary): Evaluation {
  const guess = climb(query, found.sample);
  const { expected, winChance } = estimateGuess(query.board, guess, found, query.turns);
  // With every code told apart by a guess that can win, nothing could do better.
  const isPerfect = found.remaining === found.sample.length && expected * found.remaining < 2 * found.remaining - 0.5;
  return { guess, expected, winChance, exact: isPerfect };
}

function climb({ board, hard, turns, effort = 1, report }: HintQuery, secrets: readonly Code[]): Code {
  const variant = variantOf(board);
  const pairCost = fitsKernel(variant) ? variant.feedbacks + 2 * variant.pegs : PLAIN_COST * variant.pegs;
  const affordable = RATING_BUDGET / ROUNDS / secrets.length / pairCost;
  const tried = Math.max(PARENTS, effort * Math.min(secrets.length, 2 * affordable));
  const fitting = rank(variant, secrets, secrets.slice(0, Math.ceil(tried)));
  if (hard || turns === 1 || secrets.length <= 2) return fitting[0];
  const random = seededRandom("climb");
  // A round has a cost of its own, so less effort means fewer rounds first, and only then smaller ones.
  const rounds = Math.ceil(effort * ROUNDS);
  const guesses = Math.floor(((effort * ROUNDS) / rounds) * Math.min(MOST_GUESSES, affordable));
  let best = rank(variant, secrets, [...fitting, ...range(guesses).map(() => drawFrom(variant.guesses, random))]);
  for (let round = 1; round < rounds; round++) {
    report?.(round / rounds);
    const parents = best;
    best = rank(variant, secrets, [
      ...parents,
      ...range(guesses).map((index) => vary(variant.guesses, parents[index % parents.length], random)),
    ]);
  }
  return best[0];
}

/** The code that best splits the codes that it is one of. */
export function bestFittingGuess(board: Board, codes: readonly Code[]): Code {
  return rank(variantOf(board), codes, codes)[0];
}

/** The best few different guesses, best first. */
function rank(variant: Variant, secrets: readonly Code[], guesses: readonly Code[]): Code[] {
  const best = new Map<string, Code>();
  for (const index of (fitsKernel(variant) ? orderByKernel : orderPlainly)(variant, secrets, guesses)) {
    if (best.set(guesses[index].join(), guesses[index]).size === PARENTS) break;
  }
  return [...best.values()];
}

function orderByKernel(variant: Variant, secrets: readonly Code[], guesses: readonly Code[]): Iterable<number> {
  // The kernel sees a win wherever all pegs are black, so a guess need not be the same item as its secret.
  const kernel = new Kernel(listOf(variant, [...secrets, ...guesses]), secrets.length);
  kernel.sets.set(indexes(secrets.length));
  const batch = kernel.scratchBatch(indexes(guesses.length).map((index) => index + secrets.length));
  const ranking = kernel.rank(batch, { start: 0, size: secrets.length }, LIKELY_COST);
  return ranking.guesses.map((index) => index - secrets.length);
}

/** The same order, for a rule with too many feedbacks for a histogram. Sorting brings each cell together. */
function orderPlainly(
  { feedback, feedbacks }: Variant,
  secrets: readonly Code[],
  guesses: readonly Code[],
): Int32Array {
  const weights = range(secrets.length + 1).map((size) => weightOf(LIKELY_COST, size));
  const earned = new Int32Array(secrets.length);
  const ratings = guesses.map((guess) => {
    for (let index = 0; index < earned.length; index++) earned[index] = feedback.indexOf(secrets[index], guess);
    return sumOverCells(earned.sort(), weights) - (earned.at(-1) === feedbacks - 1 ? LIKELY_COST.winBonus : 0);
  });
  return indexes(guesses.length).sort((a, b) => ratings[a] - ratings[b] || a - b);
}

/** Recolors or swaps one or two pegs, unless that would break the rules. */
function vary(guesses: CodeSet, code: Code, random: Random): Code {
  const { pegs, colors, repeatable } = guesses;
  const varied = [...code];
  for (let changes = 1 + random(2); changes > 0; changes--) {
    const slot = random(pegs);
    const color = random(colors);
    const other = random(3) === 0 ? random(pegs) : repeatable & (1 << color) ? -1 : varied.indexOf(color);
    if (other < 0) varied[slot] = color;
    else [varied[slot], varied[other]] = [varied[other], varied[slot]];
  }
  return faultySlot(guesses, varied) < 0 ? varied : code;
}

/** Rough figures for a guess, from the sizes of its cells alone. */
export function estimateGuess(
  board: Board,
  guess: Code,
  found: CandidateSummary,
  turns: number,
): Pick<Evaluation, "expected" | "winChance"> {
  const { estimate } = found;
  const scale = estimate / found.sample.length;
  const cells = splitSample(board, guess, found);
  const nats = natsOn(board);
  const wins = cells.some(({ black }) => black === guess.length) ? 1 : 0;
  const losing = cells
    .map(({ black, size }) => size * scale - (black === guess.length ? 1 : 0))
    .filter((size) => size > 0);
  const later = sum(losing.map((size) => size * likelyGuesses(size, nats)));
  const inTime = sum(losing.map((size) => likelyWins(size, turns - 1, nats)));
  return { expected: 1 + later / estimate, winChance: Math.min(1, (wins + inTime) / estimate) };
}

/** The same mean for each of many guesses, of which those that fit can win. */
export function likelyMeans(
  board: Board,
  guesses: readonly Code[],
  canWin: readonly boolean[],
  { sample, estimate }: CandidateSummary,
): number[] {
  const { feedback } = variantOf(board);
  const scale = estimate / sample.length;
  const nats = natsOn(board);
  const totals = range(sample.length + 1).map((size) => size * scale * likelyGuesses(size * scale, nats));
  const earned = new Int32Array(sample.length);
  return guesses.map((guess, index) => {
    for (let code = 0; code < earned.length; code++) earned[code] = feedback.indexOf(sample[code], guess);
    return 1 + (sumOverCells(earned.sort(), totals) - Number(canWin[index])) / estimate;
  });
}

/** Sums a weight for each run of equal feedbacks, by its length. */
function sumOverCells(sorted: Int32Array, weights: readonly number[]): number {
  let total = 0;
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (end < sorted.length && sorted[end] === sorted[start]) continue;
    total += weights[end - start];
    start = end;
  }
  return total;
}

/** A rule with more feedbacks tells more, as the log of their number. */
function natsOn(board: Board): number {
  return NATS_A_GUESS * (Math.log(variantOf(board).feedbacks) / Math.log(counts.count(board.pegs)));
}

function likelyGuesses(size: number, nats: number): number {
  return size <= 2 ? Math.max(1, 2 - 1 / size) : 1.25 + Math.log(size) / nats;
}

function likelyWins(size: number, turns: number, nats: number): number {
  return turns === 0 ? 0 : Math.min(size, Math.exp(nats * (turns - 1)));
}
