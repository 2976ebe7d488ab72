import { expect, test } from "vitest";
import { naiveCells, naiveCodes, naiveFitting } from "../../../test/support/oracle.ts";
import { drawSecret, presets, score, seededRandom } from "../../library/index.ts";
import { buildStrategy } from "../../library/solver.ts";
import { UNLIMITED } from "../search/bounds.ts";
import { evaluateFromBook, openingKey } from "./book.ts";
import { OPENINGS } from "./openings.ts";
import { evaluateBySearch } from "./searched.ts";

const digits = (text) => [...text].map(Number);
const firstsOf = (rules) =>
  Object.keys(OPENINGS)
    .flatMap((key) => key.match(`^${openingKey(rules)}: (\\d+)$`)?.[1] ?? [])
    .map(digits);

test("the beginner's opening is the search's", () => {
  const { tree, total, worst } = buildStrategy(presets.beginner, { method: "optimal" });
  expect(OPENINGS[openingKey(presets.beginner)]).toEqual([tree.guess.join(""), total, worst, true]);
});

test.each(["classic", "rainbow", "super", "bulls-and-cows"])(
  "on %s, each first guess's total is the sum of its replies, and the best one opens",
  (preset) => {
    const rules = presets[preset];
    const codes = naiveCodes(rules);
    const totals = firstsOf(rules).map((first) => {
      const replies = [...naiveCells(codes, first).values()].map(
        ([code]) => OPENINGS[openingKey(rules, first, score(code, first))]?.[1] ?? 0,
      );
      expect(OPENINGS[openingKey(rules, first)][1]).toBe(replies.reduce((sum, total) => sum + total, codes.length));
      return OPENINGS[openingKey(rules, first)][1];
    });
    expect(OPENINGS[openingKey(rules)][1]).toBe(Math.min(...totals));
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
  for (const key of Object.keys(OPENINGS)) {
    const [, first, black, white] = key.match(`^${openingKey(board)}: (\\d+): (\\d),(.)$`) ?? [];
    if (!first) continue;
    const renamed = shuffled(board.colors);
    const guess = shuffled(board.pegs).map((slot) => renamed[digits(first)[slot]]);
    const query = {
      board,
      clues: [{ guess, black: Number(black), white: white === "?" ? null : Number(white) }],
      turns: UNLIMITED,
      hard: false,
    };
    const { length } = naiveFitting(board, query.clues);
    if (length > most) continue;
    const fromBook = evaluateFromBook(query, length);
    const searched = evaluateBySearch({ ...query, played: fromBook.guess });
    if (searched.exact && fromBook.exact)
      expect([searched.expected, searched.playedExpected]).toEqual([fromBook.expected, fromBook.expected]);
    else expect(Math.abs(searched.playedExpected - fromBook.expected)).toBeLessThan(0.1);
  }
});
