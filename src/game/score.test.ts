import { expect, onTestFinished, test, vi } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { naiveCodes, naiveScore } from "../../test/support/oracle.ts";
import {
  fits,
  InputError,
  makeRules,
  newGame,
  numPerfectMatches,
  numWrongPlaceMatches,
  playGuess,
  presets,
  score,
} from "../library/index.ts";
import { explainScore } from "../library/session.ts";
import { counts } from "./feedback/counts.ts";
import { whyImpossible } from "./rows.ts";

test("agrees with a naive scorer on all 1296² classic pairs", () => {
  const codes = naiveCodes(presets.classic);
  let agreed = 0;
  for (const secret of codes) {
    for (const guess of codes) {
      const ours = score(secret, guess);
      const theirs = naiveScore(secret, guess);
      if (ours.black === theirs.black && ours.white === theirs.white) agreed++;
    }
  }
  expect(agreed).toBe(1296 ** 2);
});

test("play scores a classic row by the functions that a student reads, and not by the solver's", () => {
  const spy = vi.spyOn(counts, "indexOf");
  onTestFinished(() => spy.mockRestore());
  const { rows } = playGuess(newGame(presets.classic, [5, 1, 4, 5]), [5, 4, 2, 3]);
  expect([rows, spy.mock.calls]).toEqual([[{ guess: [5, 4, 2, 3], black: 1, white: 1 }], []]);
});

test("keeps its post-conditions on any board", () => {
  forAll(positions(rulesUpTo(), 0, 0), ({ secret, guess }) => {
    Object.freeze(secret);
    Object.freeze(guess);
    const feedback = score(secret, guess);
    expect(feedback).toEqual(naiveScore(secret, guess));
    expect(feedback).toEqual(score(guess, secret));
    expect(feedback).toEqual({ black: numPerfectMatches(guess, secret), white: numWrongPlaceMatches(guess, secret) });
    expect(feedback.black + feedback.white).toBeLessThanOrEqual(secret.length);
    expect(feedback.black === secret.length).toBe(`${secret}` === `${guess}`);
    expect(fits(secret, { guess, ...feedback })).toBe(true);
    expect(fits(secret, { guess, black: feedback.black, white: null })).toBe(true);
    expect(fits(secret, { guess, ...feedback, white: feedback.white + 1 })).toBe(false);
  });
});

test("explains each key peg with a peg of the secret of its own", () => {
  forAll(positions(rulesUpTo(8, 4), 0, 0), ({ rules, secret, guess }) => {
    const verdicts = explainScore(rules, secret, guess);
    const count = (kind) => verdicts.filter(({ key }) => key === kind).length;
    expect({ black: count("black"), white: count("white") }).toEqual(naiveScore(secret, guess));
    const paired = verdicts.flatMap(({ match }, slot) => (match === null ? [] : [[match, slot]]));
    expect(new Set(paired.map(([match]) => match)).size).toBe(paired.length);
    for (const [match, slot] of paired) expect(secret[match]).toBe(guess[slot]);
  });
});

test.each([
  ["Красный,Синий", "two Красный pegs are"],
  ["red,blue", "two Reds are"],
])("the plural of a color of %s", (palette, words) => {
  expect(explainScore(makeRules({ palette }), [0, 0, 1, 1], [0, 0, 0, 1])[2].reason).toContain(words);
});

test.each([
  [[0, 1], [0]],
  [[], []],
  [[0.5], [0]],
  [[-1], [0]],
  ["01", "01"],
  [[undefined], [undefined]],
])("throws on %j and %j", (a, b) => {
  for (const count of [score, numPerfectMatches, numWrongPlaceMatches]) expect(() => count(a, b)).toThrow(InputError);
});

test("calls a feedback impossible exactly when no pair of codes gives it", () => {
  forAll(
    rulesUpTo(5, 7, 400),
    (rules) => {
      const codes = naiveCodes(rules);
      const seen = new Set(
        codes.flatMap((secret) => codes.map((guess) => Object.values(naiveScore(secret, guess)).join())),
      );
      for (let black = 0; black <= rules.pegs + 1; black++) {
        for (let white = 0; white <= rules.pegs + 1; white++)
          expect(!whyImpossible(rules, { black, white })).toBe(seen.has(`${black},${white}`));
        expect(!whyImpossible(rules, { black, white: null })).toBe(
          [...seen].some((key) => key.startsWith(`${black},`)),
        );
      }
    },
    50,
  );
});
