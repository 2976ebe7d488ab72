import { expect, test } from "vitest";
import { naiveCells, naiveCodes, naiveFitting } from "../../../test/support/oracle.ts";
import { range } from "../../game/lists.ts";
import { drawSecret, presets, score, seededRandom } from "../../library/index.ts";
import { buildStrategy } from "../../library/solver.ts";
import { UNLIMITED } from "../search/bounds.ts";
import { canonicalForm, evaluateFromBook, openingAt } from "./book.ts";
import { evaluateBySearch } from "./searched.ts";

const firstsOf = (rules) =>
  naiveCodes(rules).filter((code) => code[0] === 0 && `${canonicalForm(rules, code).pattern}` === `${code}`);

test("the beginner's opening is the search's", () => {
  const { tree, total, worst } = buildStrategy(presets.beginner, { method: "optimal" });
  expect(openingAt(presets.beginner)).toEqual([tree.guess.join(""), total, worst, true]);
});

test.each(["classic", "rainbow", "super", "bulls-and-cows"])(
  "on %s, each first guess's total is the sum of its replies, and the best one opens",
  (preset) => {
    const rules = presets[preset];
    const codes = naiveCodes(rules);
    const totals = firstsOf(rules).map((first) => {
      const replies = [...naiveCells(codes, first).values()].map(
        ([code]) => openingAt(rules, first, score(code, first))?.[1] ?? 0,
      );
      expect(openingAt(rules, first)[1]).toBe(replies.reduce((sum, total) => sum + total, codes.length));
      return openingAt(rules, first)[1];
    });
    expect(openingAt(rules)[1]).toBe(Math.min(...totals));
  },
);

test.each([
  ["classic", 1296],
  ["rainbow", 840],
  ["bulls-and-cows", 270],
  ["super", 40],
])("on %s, the search confirms every reply of up to %i codes, in any disguise", (preset, most) => {
  const board = presets[preset];
  const random = seededRandom(preset);
  const shuffled = (length) => drawSecret({ pegs: length, colors: length, repeats: false }, random);
  const whites = [null, ...range(board.pegs + 1)];
  const replies = firstsOf(board).flatMap((first) =>
    range(board.pegs).flatMap((black) => whites.map((white) => ({ first, black, white }))),
  );
  for (const { first, black, white } of replies) {
    if (!openingAt(board, first, { black, white })) continue;
    const renamed = shuffled(board.colors);
    const guess = shuffled(board.pegs).map((slot) => renamed[first[slot]]);
    const query = { board, clues: [{ guess, black, white }], turns: UNLIMITED, hard: false };
    const { length } = naiveFitting(board, query.clues);
    if (length > most) continue;
    const fromBook = evaluateFromBook(query, length);
    const searched = evaluateBySearch({ ...query, played: fromBook.guess });
    if (searched.exact && fromBook.exact)
      expect([searched.expected, searched.playedExpected]).toEqual([fromBook.expected, fromBook.expected]);
    else expect(Math.abs(searched.playedExpected - fromBook.expected)).toBeLessThan(0.1);
  }
});
