import { expect, test } from "vitest";
import { greeting, parseClues, presets } from "../library/index.ts";

const { classic } = presets;
const CLUES = [
  { guess: [0, 0, 1, 1], black: 1, white: 0 },
  { guess: [2, 2, 3, 3], black: 0, white: 1 },
];

test.each([
  ["lines", "0011=1,0\n2233 0 1"],
  ["comments, CRLF and a BOM", "\uFEFF# my game\r\n\r\n0011: 1,0 # first\r\n2233 -> W\r\n"],
  ["a fenced block", "```text\n0011=1,0\n2233=0,1\n```"],
  ["a sheet", "0011,1,0\n2233,0,1"],
  ["a header", "guess,black,white\n0011,1,0\n2233,0,1"],
  ["a header in another order", "White;Guess;Black pegs\n0;0011;1\n1;2233;0\n;;"],
  ["a title and no header", "Sunday's game,,\n0011,1,0\n2233,0,1"],
  [
    "a title and a header",
    "Exported 2026-01-05\n2026\n\nTurn\tGuess\tBulls\tCows\tNote\n1\t0011\t1\t0\thmm\n2\t2233\t0\t1",
  ],
  ["a column a peg", "0;0;1;1;1;0\n2;2;3;3;0;1"],
  ["named peg columns", "#,peg 1,peg 2,peg 3,peg 4,white,black\n1,0,0,1,1,0,1\n2,green,green,yellow,yellow,1,0"],
  ["quotes and text marks", 'sep=,\n"guess","feedback"\n"0,0,1,1","1,0"\n\'2233,W'],
  ["decimal counts", 'guess,black,white\n="0011",1.0,0.0\n2233,0.0,1.0'],
  [
    "a transcript",
    `$ mastermind\n${greeting(classic)}\n0 0 1 1\nYou have 1 perfect matches and 0 imperfect matches.\noops\n"oops" is not a color here.\n2233\nYou have 0 perfect matches and 1 imperfect matches.`,
  ],
  [
    "a drawn board",
    "│  1 │  0   0   1   1  │  ● · · ·  │\nGuess 2> 2233\n│  1 │  0   0   1   1  │  ● · · ·  │\n│ 2│2 2 3 3│ 0●  1○│",
  ],
])("reads %s", (_, text) => {
  expect(parseClues(classic, text)).toEqual(CLUES);
});

test.each([
  ["guess,black,white\n2233,0,1\n11,1,0", /Line 3.*leading zeros.*0011/],
  ["blu red red red 1 0\n2233=0,1", /Line 1.*"blu"/],
  ["O011,1,0\n0x11,1,0", /Line 2.*"x"/],
  ["0x11,1,0\n2233,0,1", /Line 1.*"x"/],
  ["0011\n2233=0,1", /Line 1.*feedback/],
  ["guess,black,white\n#REF!,1,0", /Line 2.*#REF!/],
  ["just some words", /Line 1/],
  ["guess,black,white\n0011,1,", /Line 2.*empty/],
  ["0011=1,0\n2233=3,1", /Line 2.*No guess can score/],
  [`${greeting(classic)}\nYou have 1 perfect matches and 0 imperfect matches.`, /Line 11.*no guess/],
])("names the line at fault in %j", (text, reason) => {
  expect(() => parseClues(classic, text)).toThrow(reason);
});

test("takes 1,000 clues and 1 MiB, and no more", () => {
  expect(parseClues(classic, "0011=1,0\n".repeat(1000))).toHaveLength(1000);
  expect(() => parseClues(classic, "0011=1,0\n".repeat(1001))).toThrow("1,000");
  expect(parseClues(classic, "#".repeat(2 ** 20))).toEqual([]);
  expect(() => parseClues(classic, "#".repeat(2 ** 20 + 1))).toThrow("1 MiB");
});
