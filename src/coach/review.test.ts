import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { bruteForce, naiveFitting } from "../../test/support/oracle.ts";
import { review } from "../library/coach.ts";
import { makeRules, parseCode, presets, score } from "../library/index.ts";

function gameOf(rules, ...texts) {
  const guesses = texts.map((text) => parseCode(rules, text));
  return guesses.map((guess) => ({ guess, ...score(guesses.at(-1), guess) }));
}

test("opening with 0011 is worth 5702/1296 against 5625/1296", () => {
  const { rows, summary, turningPoint } = review(
    presets.classic,
    gameOf(presets.classic, "0011", "0011", "2344", "5145"),
  );
  expect(rows[0]).toMatchObject({
    before: 1296,
    after: 256,
    contradicts: null,
    expected: 5702 / 1296,
    exact: true,
    best: { guess: [0, 0, 1, 2], expected: 5625 / 1296 },
  });
  expect(rows[1]).toMatchObject({ before: 256, after: 256, contradicts: 1, exact: true });
  expect(rows[1].skillLost).toBeCloseTo(1, 9);
  expect(rows[1].luck).toBeCloseTo(0, 9);
  expect(turningPoint).toBe(2);
  expect(summary).toMatch(/cost 1\.19 .* The turning point was row 2/);
});

test("equals brute force on small boards", () => {
  forAll(
    positions(rulesUpTo(4, 5, 27), 1, 3),
    ({ rules, clues }) => {
      const { best, costOf } = bruteForce(rules);
      for (const [index, row] of review(rules, clues).rows.entries()) {
        const before = naiveFitting(rules, clues.slice(0, index));
        const after = naiveFitting(rules, clues.slice(0, index + 1));
        expect([row.before, row.after, row.exact]).toEqual([before.length, after.length, true]);
        expect(row.expected).toBeCloseTo(costOf(before, row.guess) / before.length, 9);
        expect(row.best.expected).toBeCloseTo(best(before) / before.length, 9);
        const stillNeeded = row.black === rules.pegs ? 0 : best(after) / after.length;
        const luck = costOf(before, row.guess) / before.length - 1 - stillNeeded;
        expect(row.luck).toEqual(row.white === null ? null : expect.closeTo(luck, 9));
        expect(row.slots).toEqual(row.guess.map((_, slot) => [...new Set(after.map((code) => code[slot]))].sort()));
      }
    },
    60,
  );
});

test("elsewhere it is mostly an estimate, in which the player never beats the best", () => {
  forAll(
    positions(fc.constant(presets.super), 3, 3),
    ({ rules, clues }) => {
      const { rows } = review(rules, clues);
      // Only the openings like 11223 and 11234 are solved.
      const copies = Math.max(...clues[0].guess.map((color, _, all) => all.filter((peg) => peg === color).length));
      expect(rows[0].exact).toBe(copies === 2);
      for (const row of rows) expect(row.expected).toBeGreaterThanOrEqual(row.best.expected);
    },
    3,
  );
});

test("hard mode is measured against hard-mode play", () => {
  expect(review(presets.classic, gameOf(presets.classic, "0012"), { hard: true }).rows[0].best.expected).toBe(
    5660 / 1296,
  );
  expect(() => review(presets.classic, gameOf(presets.classic, "0011", "0011", "5145"), { hard: true })).toThrow(
    "row 1",
  );
});

test("luck averages to nothing over the secrets", () => {
  const rules = makeRules({ pegs: 3, colors: 3 });
  const guess = [0, 0, 1];
  const lucks = naiveFitting(rules, []).map(
    (secret) => review(rules, [{ guess, ...score(secret, guess) }]).rows[0].luck,
  );
  expect(Math.max(...lucks)).toBeGreaterThan(1);
  expect(lucks.reduce((total, luck) => total + luck)).toBeCloseTo(0, 9);
});

test("on a board too large to list, the codes left never rise, and a win is graded", () => {
  forAll(
    positions(fc.constant(makeRules({ pegs: 10, colors: 12 })), 14, 14),
    ({ rules, secret, clues }) => {
      const { rows } = review(rules, [...clues, { guess: secret, black: 10, white: 0 }]);
      expect(rows.filter(({ estimates }) => estimates.after > estimates.before)).toEqual([]);
      expect(rows.at(-1)).toMatchObject({ after: 1, codes: [secret] });
    },
    1,
  );
});
