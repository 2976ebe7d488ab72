// Chooses guesses that find the program's secret, and on which a slip in its scoring would show.
import type { Code } from "../../game/code.ts";
import { counts } from "../../game/feedback/counts.ts";
import { at, range } from "../../game/lists.ts";
import { drawSecret, type Random } from "../../game/random.ts";
import { type Clue, fits, type Row, sameFeedback, whyImpossible } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { score } from "../../game/score.ts";
import { noneFit, summarizeCandidates } from "../../solver/fitting/candidates.ts";
import { SLIPS } from "./slips.ts";

/** A share of a hint's work, since a check makes hundreds of guesses. */
const EFFORT = 0.05;
const GUESSES_RATED = 12;
const CODES_RATED = 60;

function isPossible(rules: Rules, clue: Clue): boolean {
  return clue.black >= 0 && (clue.white ?? 0) >= 0 && !whyImpossible(rules, clue);
}

/** No secret earns these rows, not even one with a color too many, for which the blank stands. */
export function isContradiction(rules: Rules, rows: readonly Row[]): boolean {
  const wider = { ...rules, blankSecrets: true };
  return !rows.every((row) => isPossible(wider, row)) || noneFit(wider, rows, EFFORT);
}

/**
 * A guess after these rows, which is not the secret unless it `mayWin`, as far as that can be known.
 * `suspect` is the last game's secret, which a program seeded by the clock draws again within the same second.
 */
export function chooseGuess(
  rules: Rules,
  rows: readonly Row[],
  { mayWin, suspect, random }: { mayWin: boolean; suspect: Code | undefined; random: Random },
): Code {
  const pick = <T>(items: readonly T[]): T => at(items, random(items.length));
  const fitting = (clues: readonly Clue[]): readonly Code[] => {
    if (clues.length === 0) return range(CODES_RATED).map(() => drawSecret(rules, random));
    return clues.every((clue) => isPossible(rules, clue)) ? summarizeCandidates(rules, clues, EFFORT).sample : [];
  };
  let clues: readonly Clue[] = rows;
  let codes = fitting(clues);
  if (codes.length === 0) {
    // Most slips leave the perfect matches right, and those alone can still find the secret.
    clues = rows.map((row) => ({ ...row, white: null }));
    codes = fitting(clues);
  }
  if (codes.length === 0) return drawSecret(rules, random);

  const couldWin = (code: Code): boolean => clues.every((clue) => fits(code, clue));
  const likely = suspect && couldWin(suspect) ? suspect : undefined;
  if (mayWin && likely) return likely;
  const secret = likely ?? pick(codes);
  const sample = codes.length > CODES_RATED ? range(CODES_RATED).map(() => pick(codes)) : codes;
  // A code's own colors, repeated and moved about, are what a scorer gets wrong.
  const nearMiss = (): Code => secret.map(() => (random(4) === 0 ? random(rules.colors) : pick(secret)));
  const rate = (guess: Code): number => {
    if (!mayWin && `${guess}` === `${likely}`) return -2;
    if (!mayWin && codes.length < CODES_RATED && couldWin(guess)) return -1;
    const parts = new Set(sample.map((code) => counts.indexOf(code, guess))).size;
    const right = score(secret, guess);
    return parts + SLIPS.filter((slip) => !sameFeedback(slip.score(secret, guess), right)).length / 4;
  };
  const guesses = range(GUESSES_RATED).map((index) =>
    mayWin || (index % 3 === 0 && codes.length > 1) ? pick(codes) : nearMiss(),
  );
  const ratings = guesses.map(rate);
  return at(guesses, ratings.indexOf(Math.max(...ratings)));
}
