import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../../test/support/arbitraries.ts";
import { naiveCells, naiveFitting, naiveScore } from "../../../test/support/oracle.ts";
import { compareCodes } from "../../game/code.ts";
import { drawSecret, fits, seededRandom } from "../../library/index.ts";
import { summarizeCandidates } from "./candidates.ts";
import { adversarySecret } from "./cells.ts";
import { ConstraintSearch } from "./constraints.ts";
import { sampleFitting } from "./sample.ts";

test("both searches find exactly the codes that fit, true clues or not", () => {
  forAll(positions(rulesUpTo(6, 7, 1400), 0, 5), ({ rules, guess, clues: trueClues }) => {
    for (const clues of [
      trueClues,
      [...trueClues, { guess, black: 1, white: 0 }],
      trueClues.map((clue) => ({ ...clue, white: null })),
    ]) {
      const fitting = naiveFitting(rules, clues);
      const found = [];
      expect(new ConstraintSearch(rules, clues, (code) => found.push([...code]) > 0, 1e9).run()).toBe(true);
      expect(found.sort(compareCodes).join(" ")).toBe(fitting.join(" "));
      expect(summarizeCandidates(rules, clues).sample.join(" ")).toBe(fitting.join(" "));
    }
  });
});

function randomClues(board, count, seed) {
  const random = seededRandom(seed);
  const secret = drawSecret(board, random);
  const guesses = Array.from({ length: count }, () => drawSecret(board, random));
  return { secret, clues: guesses.map((guess) => ({ guess, ...naiveScore(secret, guess) })) };
}

test.each([true, false])(
  "the walk samples codes that fit, and counts them within a factor of two (repeats: %s)",
  (repeats) => {
    const board = { pegs: 6, colors: 10, repeats };
    const { clues } = randomClues(board, 2, "walk");
    const { codes, estimate } = sampleFitting(board, clues, 300, 1e6, seededRandom("steps"));
    expect(codes).toHaveLength(300);
    expect(
      codes.every((code) => clues.every((clue) => fits(code, clue)) && (repeats || new Set(code).size === 6)),
    ).toBe(true);
    expect(Math.abs(Math.log2(estimate / summarizeCandidates(board, clues).remaining))).toBeLessThan(1);
  },
);

test("blacks alone pin down a code of 16 pegs", () => {
  const board = { pegs: 16, colors: 10, repeats: true };
  const { secret, clues } = randomClues(board, 45, "blacks");
  expect(
    summarizeCandidates(
      board,
      clues.map((clue) => ({ ...clue, white: null })),
    ),
  ).toMatchObject({ remaining: 1, sample: [secret] });
});

test("the adversary fits every row, keeps the most codes alive, and concedes last", () => {
  forAll(positions(rulesUpTo(4, 5), 0, 2), ({ rules, guess, clues }) => {
    const fitting = naiveFitting(rules, clues);
    const secret = adversarySecret(rules, clues, guess);
    const cells = [...naiveCells(fitting, guess).values()];
    expect(cells.find((cell) => cell.some((code) => `${code}` === `${secret}`))).toHaveLength(
      Math.max(...cells.map((cell) => cell.length)),
    );
    if (fitting.length > 1) expect(secret).not.toEqual(guess);
  });
});
