import type { Board, Code } from "../../game/code.ts";
import { range, sum } from "../../game/lists.ts";
import { drawSecret, type Random, seededRandom } from "../../game/random.ts";
import { countFeedbacks, indexes, listOf } from "../code-list.ts";
import type { CandidateSummary } from "../fitting/candidates.ts";
import { splitSample } from "../fitting/cells.ts";
import { Kernel } from "../kernel/kernel.ts";
import { LIKELY_COST } from "../kernel/measures.ts";
import type { Evaluation, HintQuery } from "./evaluation.ts";

/** Pairs scored, times the feedbacks that each could have. */
const RATING_BUDGET = 2.5e9;
const MOST_GUESSES = 4000;
const ROUNDS = 8;
/** How many of a round's best guesses the next round varies. */
const PARENTS = 24;
/** What a good guess typically tells, in nats; the best known means on the presets all come near it. */
const NATS_A_GUESS = 2.4;

/** The best guess met by hill climbing, rated one step ahead on the sample of candidates. */
export function evaluateBySample(query: HintQuery, found: CandidateSummary): Evaluation {
  const guess = climb(query, found.sample);
  const { expected, winChance } = estimateGuess(guess, found, query.turns);
  // With every code told apart by a guess that can win, nothing could do better.
  const isPerfect = found.remaining === found.sample.length && expected * found.remaining < 2 * found.remaining - 0.5;
  return { guess, expected, winChance, exact: isPerfect };
}

function climb({ board, hard, turns, effort = 1 }: HintQuery, secrets: readonly Code[]): Code {
  const fitting = rank(board, secrets, secrets.slice(0, Math.ceil(Math.max(PARENTS, effort * secrets.length))));
  if (hard || turns === 1 || secrets.length <= 2) return fitting[0];
  const random = seededRandom("climb");
  const affordable = RATING_BUDGET / ROUNDS / secrets.length / (countFeedbacks(board) + 2 * board.pegs);
  // A round has a cost of its own, so less effort means fewer rounds first, and only then smaller ones.
  const rounds = Math.ceil(effort * ROUNDS);
  const guesses = Math.floor(((effort * ROUNDS) / rounds) * Math.min(MOST_GUESSES, affordable));
  let best = rank(board, secrets, [...fitting, ...range(guesses).map(() => drawSecret(board, random))]);
  for (let round = 1; round < rounds; round++) {
    const parents = best;
    best = rank(board, secrets, [
      ...parents,
      ...range(guesses).map((index) => vary(board, parents[index % parents.length], random)),
    ]);
  }
  return best[0];
}

/** The code that best splits the codes that it is one of. */
export function bestFittingGuess(board: Board, codes: readonly Code[]): Code {
  return rank(board, codes, codes)[0];
}

/** The best few different guesses, best first. */
function rank(board: Board, secrets: readonly Code[], guesses: readonly Code[]): Code[] {
  // The kernel sees a win wherever all pegs are black, so a guess need not be the same item as its secret.
  const kernel = new Kernel(listOf(board, [...secrets, ...guesses]), secrets.length);
  kernel.sets.set(indexes(secrets.length));
  const batch = kernel.scratchBatch(indexes(guesses.length).map((index) => index + secrets.length));
  kernel.rate(batch, { start: 0, size: secrets.length }, LIKELY_COST, Number.POSITIVE_INFINITY);
  const best = new Map<string, Code>();
  for (const index of kernel.rankKept(batch)) {
    const guess = guesses[index - secrets.length];
    if (best.set(guess.join(), guess).size === PARENTS) break;
  }
  return [...best.values()];
}

/** Recolors or swaps one or two pegs. */
function vary({ pegs, colors, repeats }: Board, code: Code, random: Random): Code {
  const varied = [...code];
  for (let changes = 1 + random(2); changes > 0; changes--) {
    const slot = random(pegs);
    const color = random(colors);
    const other = random(3) === 0 ? random(pegs) : repeats ? -1 : varied.indexOf(color);
    if (other < 0) varied[slot] = color;
    else [varied[slot], varied[other]] = [varied[other], varied[slot]];
  }
  return varied;
}

/** Rough figures for a guess, from the sizes of its cells alone. */
export function estimateGuess(
  guess: Code,
  found: CandidateSummary,
  turns: number,
): Pick<Evaluation, "expected" | "winChance"> {
  const { estimate } = found;
  const scale = estimate / found.sample.length;
  const cells = splitSample(guess, found);
  const wins = cells.some(({ black }) => black === guess.length) ? 1 : 0;
  const losing = cells
    .map(({ black, size }) => size * scale - (black === guess.length ? 1 : 0))
    .filter((size) => size > 0);
  const later = sum(losing.map((size) => size * likelyGuesses(size)));
  const inTime = sum(losing.map((size) => likelyWins(size, turns - 1)));
  return { expected: 1 + later / estimate, winChance: Math.min(1, (wins + inTime) / estimate) };
}

function likelyGuesses(size: number): number {
  return size <= 2 ? Math.max(1, 2 - 1 / size) : 1.25 + Math.log(size) / NATS_A_GUESS;
}

function likelyWins(size: number, turns: number): number {
  return turns === 0 ? 0 : Math.min(size, Math.exp(NATS_A_GUESS * (turns - 1)));
}
