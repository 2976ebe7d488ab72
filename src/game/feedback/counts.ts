import { type FeedbackRule, foldKeys } from "./rule.ts";

/** More than any number of pegs, so that two counts fit in one number. */
const RADIX = 32;

function count(pegs: number): number {
  return ((pegs + 1) * (pegs + 2)) / 2 - 1;
}

/**
 * Black and white, as counts. They are numbered by key pegs and then by blacks. The win takes the place of "all but one
 * black, and one white", which cannot occur.
 */
export const counts: FeedbackRule = {
  hasWhites: true,
  hasMarks: false,
  areSlotsAlike: true,
  areColorsAlike: true,
  count,
  indexOf(secret, guess) {
    const both = foldKeys(secret, guess, 1, RADIX + 1, 1);
    const keys = both % RADIX;
    return Math.min((keys * (keys + 1)) / 2 + Math.floor(both / RADIX), count(guess.length) - 1);
  },
  feedbackAt(pegs, index) {
    if (index === count(pegs) - 1) return { black: pegs, white: 0 };
    let keys = 0;
    let black = index;
    while (black > keys) black -= ++keys;
    return { black, white: keys - black };
  },
};
