import { expect, test } from "vitest";
import { VARIANTS } from "../../test/support/arbitraries.ts";
import { naiveCodes, naiveFeedback, naiveGuesses } from "../../test/support/oracle.ts";
import { english } from "../../test/support/words.ts";
import {
  allCodes,
  allGuesses,
  countCodes,
  countGuesses,
  drawSecret,
  fits,
  scoreOn,
  seededRandom,
} from "../library/index.ts";
import { checkBoard, checkCode } from "./code.ts";
import { attempt } from "./errors.ts";
import { groupBy, range } from "./lists.ts";
import { checkClues } from "./rows.ts";
import { boardKey, variantOf } from "./variant.ts";

const boards = (pegs, colors) => VARIANTS.map((variant) => ({ pegs, colors, ...variant }));

test("under every combination, the secrets and the guesses are just the legal ones", () => {
  for (const board of [...boards(1, 2), ...boards(2, 2), ...boards(3, 4)]) {
    const [secrets, guesses] = [naiveCodes(board), naiveGuesses(board)];
    expect([[...allCodes(board)], countCodes(board)]).toEqual([secrets, secrets.length]);
    expect([[...allGuesses(board)], countGuesses(board)]).toEqual([guesses, guesses.length]);
    const any = naiveCodes({ pegs: board.pegs, colors: board.colors + 2, repeats: true });
    const passing = (role) => any.filter((code) => !attempt(() => checkCode(board, code, role)));
    expect([passing("secrets"), passing("guesses")]).toEqual([secrets, guesses]);
  }
});

test("under every combination, a pair earns the naive feedback, and that row is valid and fits", () => {
  for (const board of [...boards(2, 2), ...boards(3, 3)]) {
    const pairs = naiveCodes(board).flatMap((secret) => naiveGuesses(board).map((guess) => [secret, guess]));
    const rows = pairs.map(([secret, guess]) => ({ guess, ...scoreOn(board, secret, guess) }));
    expect(JSON.stringify(rows)).toBe(
      JSON.stringify(pairs.map(([secret, guess]) => ({ guess, ...naiveFeedback(board, secret, guess) }))),
    );
    checkClues(board, rows);
    expect(rows.every((row, index) => fits(pairs[index][0], row))).toBe(true);
  }
});

test("boards have one key exactly if they play alike", () => {
  const play = (board) => JSON.stringify([naiveCodes(board), naiveGuesses(board), board.feedback]);
  const partition = (keyOf) => [...groupBy(boards(3, 3), keyOf).values()];
  expect(partition(boardKey)).toEqual(partition(play));
  expect(boardKey({ pegs: 4, colors: 6, repeats: true })).toBe("4 6 true");
});

test("exchanging colors or slots that are alike keeps both sets of codes", () => {
  for (const board of boards(3, 3)) {
    const { alikeColors, alikeSlots } = variantOf(board);
    const pairsIn = (mask) =>
      range(4).flatMap((a) => range(a).flatMap((b) => ((mask >> a) & (mask >> b) & 1 ? [[a, b]] : [])));
    const swaps = [
      ...pairsIn(alikeColors).map(
        ([a, b]) =>
          (code) =>
            code.map((color) => (color === a ? b : color === b ? a : color)),
      ),
      ...pairsIn(alikeSlots).map(
        ([a, b]) =>
          (code) =>
            code.with(a, code[b]).with(b, code[a]),
      ),
    ];
    expect(swaps.length).toBeGreaterThan(0);
    for (const codes of [naiveCodes(board), naiveGuesses(board)])
      for (const swap of swaps) expect(codes.map(swap).sort().join(" ")).toBe(codes.join(" "));
  }
});

test("with no leading zero and a blank, every secret is drawn equally often", () => {
  const board = { pegs: 2, colors: 3, repeats: false, leadingZero: false, blankSecrets: true };
  const random = seededRandom("draws");
  const drawn = groupBy(range(9000), () => `${drawSecret(board, random)}`);
  expect([...drawn.keys()].sort()).toEqual(naiveCodes(board).map(String));
  for (const { length } of drawn.values()) expect(Math.abs(length - 1000)).toBeLessThan(120);
});

test.each([
  [{}, { black: 1, white: 0, marks: "B.." }, "no key peg under each slot"],
  [{ feedback: "black" }, { black: 1, white: 0 }, "only blacks"],
  [{ feedback: "slots" }, { black: 1, white: 0 }, "needs its marks"],
  [{ feedback: "slots" }, { black: 1, white: 0, marks: "BW." }, "needs its marks"],
  [{ feedback: "slots" }, { black: 0, white: 1, marks: ".W." }, "belongs under slot 1"],
])("a row must have the form of its rule (%#)", (options, feedback, reason) => {
  const board = { pegs: 3, colors: 4, repeats: true, ...options };
  expect(() => english(checkClues)(board, [{ guess: [0, 0, 1], ...feedback }])).toThrow(reason);
});

test.each([
  [{ feedback: "wordle" }, "choose counts, black or slots"],
  [{ freeGuesses: "yes" }, "true or false"],
  [{ pegs: 6, repeats: false, blankSecrets: true }, "only 4 and the blank"],
])("refuses the board %j", (options, reason) => {
  expect(() => english(checkBoard)({ pegs: 3, colors: 4, repeats: true, ...options })).toThrow(reason);
});
