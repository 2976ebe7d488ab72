import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../../test/support/arbitraries.ts";
import { bruteForce, MISSED, naiveCells, naiveCodes, naiveFitting, naiveScore } from "../../../test/support/oracle.ts";
import { drawSecret, fits, makeRules, parseClue, presets, seededRandom } from "../../library/index.ts";
import { hint, solve } from "../../library/solver.ts";

const { classic, rainbow } = presets;

function expectOptimal(rules, clues, hard) {
  const fitting = naiveFitting(rules, clues);
  const turns = clues.length < rules.turns ? rules.turns - clues.length : undefined;
  const { best, costOf } = bruteForce(rules, hard);
  const cost = best(fitting, turns);
  const result = hint(rules, clues, { hard });
  expect(result).toMatchObject({ remaining: fitting.length, candidates: fitting.slice(0, 100), exact: true });
  expect(costOf(fitting, result.guess, turns)).toBe(cost);
  expect(result.expected).toBeCloseTo((cost % MISSED) / fitting.length, 9);
  expect(result.winChance).toBeCloseTo(1 - Math.floor(cost / MISSED) / fitting.length, 9);
  expect(result.canWin).toBe(fitting.some((code) => `${code}` === `${result.guess}`));
  if (hard || turns === 1) expect(result.canWin).toBe(true);
}

test("equals brute force on small boards, with turn limits, hard mode and blacks-only clues", () => {
  forAll(
    fc.tuple(positions(rulesUpTo(7, 6, 130), 1, 3), fc.integer({ min: 0, max: 5 }), fc.boolean()),
    ([{ rules, clues }, left, hard]) => {
      fc.pre(naiveFitting(rules, clues).length <= 20);
      expectOptimal({ ...rules, turns: clues.length + left }, clues, hard);
    },
    150,
  );
});

test("equals brute force late in classic and rainbow games", () => {
  forAll(
    fc.tuple(positions(fc.constantFrom(classic, rainbow), 2, 3), fc.constantFrom(1, 2, 3, 7)),
    ([{ rules, clues }, left]) => {
      const { length } = naiveFitting(rules, clues);
      fc.pre(length > 3 && length <= 8);
      expectOptimal({ ...rules, turns: clues.length + left }, clues, false);
    },
    5,
  );
});

test.each([
  ["classic", 5625],
  ["rainbow", 3639],
])("following the hints on %s totals %i", (preset, total) => {
  const rules = presets[preset];
  const guessesFrom = (secrets, clues) => {
    const { guess, exact } = hint(rules, clues, { limit: 0 });
    expect(exact).toBe(true);
    const losing = [...naiveCells(secrets, guess).values()].filter(([code]) => `${code}` !== `${guess}`);
    return losing.reduce(
      (sum, cell) => sum + guessesFrom(cell, [...clues, { guess, ...naiveScore(cell[0], guess) }]),
      secrets.length,
    );
  };
  expect(guessesFrom(naiveCodes(rules), [])).toBe(total);
});

test.each([
  [1, 1],
  [2, 14],
  [3, 132],
  [4, 768],
  [5, 1296],
])("with %i turns on classic, the hint is exact and wins for %i secrets", (turns, wins) => {
  const { exact, winChance } = hint({ ...classic, turns }, [], { limit: 0 });
  expect([exact, Math.round(winChance * 1296)]).toEqual([true, wins]);
});

test.each([
  ["bulls-and-cows", "0123=0,1 1456=0,1"],
  ["super", "11223=0,1 34455=0,1 26676=0,1"],
])("a hint on %s after %s is exact", (preset, rows) => {
  const rules = presets[preset];
  expect(
    hint(
      rules,
      rows.split(" ").map((row) => parseClue(rules, row)),
      { limit: 0 },
    ),
  ).toMatchObject({ exact: true });
});

test("a repeated guess changes nothing", () => {
  const clue = parseClue(classic, "3515=0,1");
  expect(hint(classic, [clue, clue])).toMatchObject({ expected: hint(classic, [clue]).expected, exact: true });
});

test.each(["classic", "super"])("on the last turn of %s it names a code that can win", (preset) => {
  expect(hint({ ...presets[preset], turns: 1 }, [])).toMatchObject({ canWin: true });
});

test("where nothing fits there is no guess", () => {
  expect(
    hint(
      classic,
      ["0000=1,0", "0000=2,0"].map((text) => parseClue(classic, text)),
    ),
  ).toMatchObject({ remaining: 0, candidates: [], guess: null });
  expect(() => hint(classic, [{ guess: [0, 0, 1, 1], black: 3, white: 1 }])).toThrow("No guess can score");
});

test("a huge board gets an honest answer, and the same one twice", () => {
  const rules = makeRules({ pegs: 10, colors: 20 });
  const clues = [parseClue(rules, "0 1 2 3 4 5 6 7 8 9=1,3")];
  const result = hint(rules, clues);
  expect(result).toMatchObject({ remaining: null, exact: false, candidatesAreFirst: true });
  expect(result.estimate).toBeGreaterThan(1e9);
  expect(result.candidates.every((code) => fits(code, clues[0]))).toBe(true);
  expect(hint(rules, clues)).toEqual(result);
});

test.each([
  [5, 8, true, 8],
  [6, 10, true, 10],
  [9, 9, false, 12],
])("breaks a code on %i×%i", (pegs, colors, repeats, turns) => {
  const rules = makeRules({ pegs, colors, repeats, turns });
  const secret = drawSecret(rules, seededRandom("solve"));
  expect([...solve(rules, secret)].at(-1).guess).toEqual(secret);
});
