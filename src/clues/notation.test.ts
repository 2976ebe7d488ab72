import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import {
  formatClue,
  formatCode,
  formatFeedback,
  makeRules,
  parseClue,
  parseCode,
  parseFeedback,
  presets,
} from "../library/index.ts";
import { roughCount } from "../words/en/coach/phrases.ts";

const { classic, rainbow } = presets;

test.each([
  "0 1 2 3",
  "0123",
  "0,1,2,3",
  "[0, 1, 2, 3]",
  "blue red green yellow",
  "BRGY",
  "b r G y",
  "\t0  1\t2 3 \r",
  "０１２３",
])("reads the code %j", (text) => {
  expect(parseCode(classic, text)).toEqual([0, 1, 2, 3]);
});

test.each([
  [classic, "0 1 2 6", /"6".*0 to 5.*"labels"/],
  [classic, "012", /3 pegs.*has 4/],
  [classic, "hello there", '"hello"'],
  [classic, "0\u001b[2J1", /^[\x20-\x7e\uFFFD]+$/],
  [rainbow, "1 2 2 3", "2 (Red) is repeated"],
  [rainbow, "12x4", '"x"'],
  [rainbow, "0123", '"0"'],
  [makeRules({ colors: 12 }), "0123", "put spaces"],
  [makeRules({ labels: "WXYZ" }), "BRGB", "not a color"],
  [makeRules({ palette: "black,blue,red" }), "b b b b", "Black or Blue"],
])("refuses a bad code (%#)", (rules, text, reason) => {
  expect(() => parseCode(rules, text)).toThrow(reason);
});

test.each([
  ...[
    "1 2",
    "1,2",
    "1-2",
    "(1,2)",
    "1A2B",
    "2b1a",
    "1B2W",
    "BWW",
    "●○○",
    "2 white 1 black",
    "1 bull 2 cows",
    "1 perfect 2 imperfect",
    "1 black, and 2 whites",
  ].map((text) => [text, 1, 2]),
  ["none", 0, 0],
  ["2 cows", 0, 2],
  ["2A", 2, 0],
  ["1,?", 1, null],
])("reads the feedback %j", (text, black, white) => {
  expect(parseFeedback(classic, text)).toEqual({ black, white });
});

test.each([
  ["2B", /2 black.*2 white/],
  ["2", /2,0.*2,\?/],
  ["3,1", "no other slot"],
  ["3,2", "only 4 pegs"],
  ["1 black 2 black", "not feedback"],
  ["", "not feedback"],
])("refuses the feedback %j", (text, reason) => {
  expect(() => parseFeedback(classic, text)).toThrow(reason);
});

test.each([
  "0011=1,2",
  "0011 1 2",
  "0 0 1 1 1 2",
  "0011: BWW",
  "BBRR -> 1A2B",
  "[0, 0, 1, 1] (1,2)",
  "blue blue red red 1 black 2 white",
])("reads the clue %j", (text) => {
  expect(parseClue(classic, text)).toEqual({ guess: [0, 0, 1, 1], black: 1, white: 2 });
});

test("what is formatted is read back", () => {
  forAll(positions(rulesUpTo(), 1, 1), ({ rules, clues: [clue] }) => {
    expect(parseCode(rules, formatCode(rules, clue.guess))).toEqual(clue.guess);
    expect(parseFeedback(rules, formatFeedback(clue))).toEqual({ black: clue.black, white: clue.white });
    expect(parseClue(rules, formatClue(rules, clue))).toEqual(clue);
  });
});

test.each([
  [1234, "1,200"],
  [15_400_000, "15,000,000"],
  [999_000_000, "1 billion"],
  [5.854e19, "59 quintillion"],
  [2.34e12, "2.3 trillion"],
])("an estimate of %d reads as %s", (estimate, words) => {
  expect(roughCount(estimate)).toBe(words);
});
