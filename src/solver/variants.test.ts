import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { forAll, VARIANTS, variantPositions } from "../../test/support/arbitraries.ts";
import { bruteForce, MISSED, naiveCells, naiveCodes, naiveFeedback, naiveFitting } from "../../test/support/oracle.ts";
import { checkCode, compareCodes } from "../game/code.ts";
import { counts } from "../game/feedback/counts.ts";
import { groupBy, range } from "../game/lists.ts";
import { FEEDBACK_NAMES, FEEDBACK_RULES, feedbackOf } from "../game/variant.ts";
import { drawSecret, fits, seededRandom } from "../library/index.ts";
import { buildStrategy, hint, solve, strategyFile, verifyStrategy } from "../library/solver.ts";
import { summarizeCandidates } from "./fitting/candidates.ts";
import { adversarySecret } from "./fitting/cells.ts";
import { ConstraintSearch } from "./fitting/constraints.ts";
import { ExclusionIndex } from "./fitting/exclusions.ts";
import { sampleFitting } from "./fitting/sample.ts";
import { perfectMean } from "./hint/book.ts";
import { plainEngine } from "./kernel/plain.ts";
import { unpackTree } from "./strategy/packed-tree.ts";
import { runStrategy } from "./strategy/strategy.ts";

const SMALL = [
  [1, 2],
  [2, 3],
  [3, 2],
  [3, 4],
  [4, 4],
  [6, 2],
];

function verifiedTotal(board, options) {
  const strategy = buildStrategy(board, options);
  if (strategy)
    expect(verifyStrategy(strategyFile(board, strategy.tree))).toMatchObject({ ok: true, total: strategy.total });
  return strategy?.total;
}

test.each([
  [1, 2],
  [2, 3],
  [3, 2],
])("the exact search equals brute force on %i×%i, under every combination", (pegs, colors) => {
  for (const variant of VARIANTS.filter(
    ({ repeats, blankSecrets }) => repeats || pegs <= colors + (blankSecrets ?? 0),
  )) {
    const board = { pegs, colors, ...variant };
    for (const consistent of [false, true]) {
      const { best } = bruteForce(board, consistent);
      for (const maxGuesses of [undefined, 3]) {
        const cost = best(naiveCodes(board), maxGuesses);
        const total = verifiedTotal(board, { method: "optimal", consistent, maxGuesses });
        expect(total, JSON.stringify(board)).toBe(cost < MISSED ? cost : undefined);
      }
    }
  }
});

// From a separate exact search that uses no symmetry.
test.each([
  [3, 4, { leadingZero: false }, 145],
  [3, 5, { leadingZero: false, freeGuesses: true }, 347],
  [3, 7, { repeats: false, leadingZero: false }, 696],
  [4, 5, { repeats: false, freeGuesses: true }, 430],
  [4, 5, { repeats: false, blankGuesses: true }, 446],
  [5, 3, { blankGuesses: true }, 815],
  [5, 2, { blankGuesses: true, feedback: "black" }, 109],
  [3, 4, { feedback: "black" }, 280],
  [4, 6, { feedback: "slots" }, 4211],
  [4, 4, { leadingZero: false, feedback: "slots" }, 511],
  [3, 5, { blankSecrets: true }, 854],
])("the optimum on %i×%i under %j", (pegs, colors, options, total) => {
  expect(verifiedTotal({ pegs, colors, repeats: true, ...options }, { method: "optimal" })).toBe(total);
});

test("both engines build the same tree under any rules", () => {
  forAll(
    fc.tuple(
      variantPositions(
        [
          [3, 4],
          [4, 3],
        ],
        0,
        0,
      ),
      fc.constantFrom("minimax", "entropy"),
    ),
    ([{ rules }, method]) =>
      expect(unpackTree(runStrategy(rules, { method }, { engine: plainEngine }).tree)).toEqual(
        buildStrategy(rules, { method }).tree,
      ),
    25,
  );
});

test("every search for fitting codes finds just those, true clues or not", () => {
  forAll(variantPositions(SMALL, 0, 3), ({ rules, guess, clues: trueClues }) => {
    const other = naiveCodes(rules).at(-1);
    for (const clues of [trueClues, [...trueClues, { guess, ...naiveFeedback(rules, other, guess) }]]) {
      const fitting = naiveFitting(rules, clues);
      const found = [];
      new ConstraintSearch(rules, clues, (code) => found.push([...code]) > 0, 1e9).run();
      expect(found.sort(compareCodes).join(" ")).toBe(fitting.join(" "));
      expect(summarizeCandidates(rules, clues).sample.join(" ")).toBe(fitting.join(" "));
      expect(new ExclusionIndex(rules).countByRows(clues).get(0) ?? 0).toBe(fitting.length);
      const { codes } = sampleFitting(rules, clues, 5, 3000, seededRandom("walk"));
      expect(fitting).toEqual(expect.arrayContaining(codes));
    }
    const cells = [...naiveCells(naiveFitting(rules, trueClues), guess, rules).values()];
    const secret = `${adversarySecret(rules, trueClues, guess)}`;
    expect(cells.find((cell) => cell.map(String).includes(secret))).toHaveLength(
      Math.max(...cells.map(({ length }) => length)),
    );
  });
});

test("a hint that is called exact is, and on small boards all are", () => {
  forAll(
    fc.tuple(
      variantPositions(
        [
          [2, 4],
          [3, 3],
          [3, 5],
          [4, 4],
        ],
        1,
        3,
      ),
      fc.nat(4),
      fc.boolean(),
    ),
    ([{ rules, clues }, left, hard]) => {
      const fitting = naiveFitting(rules, clues);
      fc.pre(fitting.length > 2 && fitting.length <= 9);
      const { best, costOf } = bruteForce(rules, hard);
      const cost = best(fitting, left || undefined);
      const result = hint({ ...rules, turns: clues.length + left }, clues, { hard });
      expect([result.exact, costOf(fitting, result.guess, left || undefined)]).toEqual([true, cost]);
      expect(result.expected).toBeCloseTo((cost % MISSED) / fitting.length, 9);
      expect(result.canWin).toBe(fitting.map(String).includes(`${result.guess}`));
    },
    60,
  );
});

test("no variant gets the classic board's book", () => {
  const boards = VARIANTS.map((variant) => ({ pegs: 4, colors: 6, ...variant }));
  expect(boards.filter((board) => perfectMean(board) === 5625 / 1296)).toEqual([
    { pegs: 4, colors: 6, repeats: true, feedback: "counts" },
    { pegs: 4, colors: 6, repeats: true, feedback: "counts", freeGuesses: true },
  ]);
});

test("with no leading zero, the hint has none", () => {
  const clues = [
    { guess: [1, 2, 3, 4], black: 0, white: 0 },
    { guess: [5, 6, 7, 8], black: 1, white: 2 },
  ];
  const { guess, candidates } = hint({ pegs: 4, colors: 10, repeats: false, leadingZero: false }, clues);
  expect([guess, ...candidates].filter(([first]) => first === 0)).toEqual([]);
});

test.each([
  [6, 6, { feedback: "slots" }, 6],
  [9, 9, { feedback: "slots", repeats: false, leadingZero: false, blankGuesses: true }, 12],
  [8, 4, { feedback: "black", blankSecrets: true, leadingZero: false }, 20],
  [6, 12, { repeats: false, freeGuesses: true, blankGuesses: true }, 10],
])("past every list, the hints on %i×%i under %j are legal and win", (pegs, colors, options, turns) => {
  const rules = { pegs, colors, repeats: true, turns, ...options };
  const secret = drawSecret(rules, seededRandom("large"));
  const rows = [...solve(rules, secret)];
  for (const { guess } of rows) checkCode(rules, guess, "guesses");
  expect([rows.at(-1).guess, rows.every((row) => fits(secret, row))]).toEqual([secret, true]);
});

test.each([
  [{ pegs: 6, colors: 2, feedback: "slots" }, "at most 255 feedbacks, and 6 pegs have 729"],
  [{ pegs: 7, colors: 8, blankGuesses: true }, "at most 2,097,152 guesses"],
])("a strategy for %j is refused with its limit", (board, reason) => {
  expect(() => buildStrategy({ repeats: true, ...board }, { method: "minimax" })).toThrow(reason);
});

test("a further feedback rule needs nothing but itself", () => {
  // Whites are given only in a row with no black. It is the example in docs/architecture.md.
  FEEDBACK_RULES.grudging = {
    ...counts,
    count: (pegs) => 2 * pegs + 1,
    indexOf(secret, guess) {
      const { black, white } = counts.feedbackAt(guess.length, counts.indexOf(secret, guess));
      return black > 0 ? guess.length + black : white;
    },
    feedbackAt: (pegs, index) => (index > pegs ? { black: index - pegs, white: null } : { black: 0, white: index }),
  };
  FEEDBACK_NAMES.push("grudging");
  onTestFinished(() => void [delete FEEDBACK_RULES.grudging, FEEDBACK_NAMES.pop()]);
  const board = { pegs: 3, colors: 3, repeats: true, feedback: "grudging" };
  const cellsOf = (secrets, guess) => groupBy(secrets, (secret) => JSON.stringify(feedbackOf(board, secret, guess)));
  const total = bruteForce(board, false, cellsOf).best(naiveCodes(board));
  expect([verifiedTotal(board, { method: "optimal" }), total > 73]).toEqual([total, true]);
  const lengths = range(27).map((index) => [...solve({ ...board, turns: 20 }, naiveCodes(board)[index])].length);
  expect(lengths.reduce((sum, length) => sum + length)).toBe(total);
});
