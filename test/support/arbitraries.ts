import fc from "fast-check";
import { makeRules } from "../../src/library/index.ts";
import { naiveCodes, naiveFeedback, naiveGuesses, naiveScore, subsetsOf } from "./oracle.ts";

/** Every combination of the rules, whatever the sizes. */
export const VARIANTS = ["counts", "black", "slots"].flatMap((feedback) =>
  subsetsOf([
    { repeats: false },
    { leadingZero: false },
    { freeGuesses: true },
    { blankGuesses: true },
    { blankSecrets: true },
  ]).map((options) => Object.assign({ repeats: true, feedback }, ...options)),
);

export function rulesUpTo(mostPegs = 16, mostColors = 20, mostCodes = Number.POSITIVE_INFINITY) {
  return fc
    .record({
      preset: fc.constantFrom("classic", "super"),
      pegs: fc.integer({ min: 1, max: mostPegs }),
      colors: fc.integer({ min: 2, max: mostColors }),
      turns: fc.integer({ min: 1, max: 12 }),
      repeats: fc.boolean(),
    })
    .filter(({ pegs, colors, repeats }) => (repeats || pegs <= colors) && colors ** pegs <= mostCodes)
    .map(makeRules);
}

export function codeOn({ pegs, colors, repeats }) {
  const length = { minLength: pegs, maxLength: pegs };
  return repeats ? fc.array(fc.nat(colors - 1), length) : fc.shuffledSubarray([...Array(colors).keys()], length);
}

/** Rules, a secret, a further guess, and true clues, some of which give only the blacks. */
export function positions(anyRules, minLength = 0, maxLength = 4) {
  return anyRules.chain((rules) =>
    fc
      .tuple(codeOn(rules), codeOn(rules), fc.array(fc.tuple(codeOn(rules), fc.nat(3)), { minLength, maxLength }))
      .map(([secret, guess, rows]) => ({
        rules,
        secret,
        guess,
        clues: rows.map(([row, kind]) => ({
          guess: row,
          ...naiveScore(secret, row),
          ...(kind === 3 && { white: null }),
        })),
      })),
  );
}

/** The same as `positions` on small boards under any rules. The guesses are any that those allow. */
export function variantPositions(sizes, minLength, maxLength) {
  return fc
    .tuple(fc.constantFrom(...sizes), fc.constantFrom(...VARIANTS))
    .filter(([[pegs, colors], { repeats }]) => repeats || pegs <= colors)
    .chain(([[pegs, colors], variant]) => {
      const rules = { ...makeRules({ pegs, colors }), ...variant };
      const [secrets, guesses] = [naiveCodes(rules), naiveGuesses(rules)].map((codes) =>
        fc.nat(codes.length - 1).map((index) => codes[index]),
      );
      return fc.tuple(secrets, guesses, fc.array(guesses, { minLength, maxLength })).map(([secret, guess, rows]) => ({
        rules,
        secret,
        guess,
        clues: rows.map((row) => ({ guess: row, ...naiveFeedback(rules, secret, row) })),
      }));
    });
}

export function forAll(arbitrary, check, numRuns = 200) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { numRuns },
  );
}
