// Ways in which scoring commonly goes wrong. They steer the guesses, and name the likely cause of a wrong answer.
import type { Code } from "../../game/code.ts";
import { sum } from "../../game/lists.ts";
import { type Feedback, numPerfectMatches, score } from "../../game/score.ts";

export interface Slip {
  /** It goes on from "The likely slip: ". */
  readonly advice: string;
  score(secret: Code, guess: Code): Feedback;
}

/** The pegs of `code` that are not perfect matches. */
function unmatched(code: Code, other: Code): Code {
  return code.filter((color, slot) => color !== other[slot]);
}

function countFound(pegs: Code, among: Code): number {
  return pegs.filter((color) => among.includes(color)).length;
}

function countPairs(pegs: Code, among: Code): number {
  return sum(pegs.map((color) => countFound(among, [color])));
}

/** Pairs each peg of the guess with the first free peg of the secret in another slot, whatever that has earned. */
function pairGreedily(secret: Code, guess: Code): number {
  const free: (number | null)[] = [...secret];
  return guess.filter((color, slot) => {
    const match = free.findIndex((some, other) => some === color && other !== slot);
    if (match >= 0) free[match] = null;
    return match >= 0;
  }).length;
}

function ofWhites(advice: string, count: (secret: Code, guess: Code) => number): Slip {
  return {
    advice,
    score: (secret, guess) => ({ black: numPerfectMatches(guess, secret), white: count(secret, guess) }),
  };
}

const SECRET_TWICE =
  "a peg of the secret is counted twice. Once it has matched, mark it out, so that no other peg of the guess can match it.";
const GUESS_TWICE =
  "a peg of the guess is counted twice. Once it has matched, mark it out or leave the inner loop, so that it cannot match another peg of the secret.";
const BOTH_TWICE =
  "a peg is counted twice, since every pair of equal pegs counts. Once two pegs have matched, mark out both.";
const PERFECT_TWICE =
  "a perfect match is counted twice, the second time as imperfect. Mark out the perfect matches in both codes first, and skip what is marked.";
const SHORT_LOOP = "a loop skips a slot. The slots run from 0 to NUM_PEGS - 1.";

export const SLIPS: readonly Slip[] = [
  {
    advice: "nothing ever matches, as when the guess is text and the secret is numbers.",
    score: () => ({ black: 0, white: 0 }),
  },
  ofWhites("the imperfect matches are never counted, or their count is not returned.", () => 0),
  ofWhites(SECRET_TWICE, (secret, guess) => countFound(unmatched(guess, secret), unmatched(secret, guess))),
  ofWhites(SECRET_TWICE, (secret, guess) => countFound(unmatched(guess, secret), secret)),
  ofWhites(GUESS_TWICE, (secret, guess) => countFound(unmatched(secret, guess), unmatched(guess, secret))),
  ofWhites(GUESS_TWICE, (secret, guess) => countFound(unmatched(secret, guess), guess)),
  ofWhites(BOTH_TWICE, (secret, guess) => countPairs(unmatched(guess, secret), unmatched(secret, guess))),
  ofWhites(BOTH_TWICE, (secret, guess) => countPairs(guess, secret) - numPerfectMatches(guess, secret)),
  ofWhites(PERFECT_TWICE, (secret, guess) => sum(Object.values(score(secret, guess)))),
  ofWhites(PERFECT_TWICE, pairGreedily),
  ofWhites("a color is counted only once, even where both codes have it twice.", (secret, guess) =>
    countFound([...new Set(unmatched(guess, secret))], unmatched(secret, guess)),
  ),
  {
    advice: "the two counts are printed in the wrong order.",
    score(secret, guess) {
      const { black, white } = score(secret, guess);
      return { black: white, white: black };
    },
  },
  ...[(code: Code): Code => code.slice(1), (code: Code): Code => code.slice(0, -1)].flatMap((shorten): Slip[] => {
    const short = (secret: Code, guess: Code): Feedback =>
      secret.length > 1 ? score(shorten(secret), shorten(guess)) : { black: 0, white: 0 };
    return [
      {
        advice: SHORT_LOOP,
        score: (secret, guess) => ({ ...score(secret, guess), black: short(secret, guess).black }),
      },
      ofWhites(SHORT_LOOP, (secret, guess) => short(secret, guess).white),
    ];
  }),
];
