import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { makeRules, parseClue, parseClues, presets, readClues } from "../library/index.ts";

const DIGITS = { pegs: 3, colors: 10 };
const shown = ({ clues }) =>
  clues.map(({ guess, black, white }) => `${guess.join("")}=${black},${white ?? "?"}`).join(" ");

describe("a riddle's sentence", () => {
  test.each([
    ["One number is correct and well placed", "1,0"],
    ["one digit is right but in the wrong place.", "0,1"],
    ["Only 1 digit is right, and it's in its place", "1,0"],
    ["One digit is correct but isn't in the right position", "0,1"],
    ["One number is right but the position is wrong", "0,1"],
    ["A number is correct but misplaced", "0,1"],
    ["one correct digit in the correct spot", "1,0"],
    ["Two numbers are correct but wrong placed", "0,2"],
    ["Two digits are correct, but both are in the wrong place", "0,2"],
    ["Two digits are right but neither is in the right place", "0,2"],
    ["Two are correct, but none of them is correctly positioned", "0,2"],
    ["two correct, one well placed", "1,1"],
    ["Two digits are right, and one of them is misplaced", "1,1"],
    ["Two are correct: one is in the right place and the other is not well placed", "1,1"],
    ["One is correct and well placed, another is correct but wrongly placed", "1,1"],
    ["1 well placed, 2 misplaced", "1,2"],
    ["1 correct, 2 misplaced", "1,2"],
    ["1 right color right position, 1 right color wrong position", "1,1"],
    ["All three digits are correct but in the wrong positions", "0,3"],
    ["All digits are right, but only one is in place", "1,2"],
    ["One digit is in the code but not in that position", "0,1"],
    ["Two numbers are correct (one well placed, one not)", "1,1"],
    ["One digit is right but belongs somewhere else", "0,1"],
    ["One number is right and is where it should be", "1,0"],
    ["One correct digit, place incorrect", "0,1"],
    ["One number is correct and well placed.\nAnother is misplaced.", "1,1"],
    ["\nTwo numbers are correct,\none is well placed", "1,1"],
    ["Not a single digit is correct", "0,0"],
    ["Nothing is correct!", "0,0"],
    ["No digits are in the code", "0,0"],
    ["None of the numbers are correct", "0,0"],
    ["All wrong", "0,0"],
    ["Everything is incorrect", "0,0"],
  ])("%j is %s", (sentence, feedback) => {
    expect(shown(readClues(`682: ${sentence}`))).toBe(`682=${feedback}`);
  });

  test.each([
    "Two numbers are correct",
    "One digit is well placed",
    "No digit is in the right place",
    "Two correct, one misplaced",
    "One is correct and two are well placed",
    "Two digits are wrong",
    "Number 2 is correct but wrongly placed",
    "All numbers are wrongly placed",
    "At least one digit is right and well placed",
    "One or two digits are right but misplaced",
    "Two are right but not both are in place",
    "All digits are right but in the wrong order",
  ])("%j is refused with its line, first or last", (sentence) => {
    const other = "738: one digit is right and well placed";
    expect(() => readClues(`682: ${sentence}\n${other}`)).toThrow(
      /^Line 1: .*(does not settle|is not feedback|not understood)/,
    );
    expect(() => readClues(`${other}\n682: ${sentence}`)).toThrow(
      /^Line 2: .*(does not settle|is not feedback|not understood)/,
    );
  });

  test("is no header, though it has a comma and speaks of places", () => {
    const text =
      "1 4 5 6 – Nothing is correct.\n6 3 7 2 – Two are correct and well placed, and one is correct but wrongly placed.";
    expect(shown(readClues(text))).toBe("1456=0,0 6372=2,1");
  });

  test("needs no options, but follows any that are given", () => {
    const text = "Can you open the lock?\n\n[0][1][2][3] - nothing is correct\nWhat is the code?\nAnswer: ????";
    expect(readClues(text).rules).toMatchObject({ pegs: 4, colors: 10, repeats: true });
    expect(readClues(text, { preset: "classic" }).rules.colors).toBe(6);
    expect(readClues("682 nothing is correct", { repeats: false }).rules).toMatchObject({ ...DIGITS, repeats: false });
    expect(
      readClues(text)
        .notes.map((note) => note.text)
        .join(),
    ).toMatch(/riddle: 4 pegs, each 0 to 9.*Line 1 .*skipped.*Line 4 /);
  });
});

test.each([
  ["#1 0011 1 0\n#2 2233 0 1\n#0011 4 0\n#3 was a guess too far", {}],
  ["turn,guess,black,white\n1,0011,1,0\n#2,4455,0,0\n3,2233,0,1", {}],
  ["Guess 0011 1 bull 0 cows\ngreen green yellow yellow 0 black 1 white", {}],
  ["blue blue red red 1 black 0 white\n2233 0 1", {}],
  ["- Guess 1: 0011 => 1A0B\n- Guess 2: 2233 => 1B", {}],
  ["(1) 0-0-1-1 — one bull, no cows\n(2) 2-2-3-3 — a cow", {}],
  ["a) **0011** → Bulls: 1, Cows: 0\nb) `2233` → Bulls: 0, Cows: 1", {}],
  ["Guess: 0011, Result: 1 hit\nGuess: 2233, Result: 0H1B", {}],
  ["2\t0011\t1\t0\n1\t2233\t0\t1", {}],
  ["1 0 0 1 1 1 0\n2 2 2 3 3 0 1", {}],
  ["0011 - +\n2233 - -", {}],
  ["0011 +1 -0\n2233 +0 -1", {}],
  ["0011 X\n2233 o", { keys: "X,O" }],
  ["0011 B\n2233 W", { keys: "b,w" }],
  ["0011 W\n2233 1 black", { keys: "white,black" }],
  ["0011 11\n2233 10", { keys: "total,placed" }],
  ["🔵🔵🔴🔴 ⚫️➖➖➖ 💡\n🟢🟢🟡🟡 ⚪➖➖➖", {}],
  ["0011 ⬛🟩⬛⬛\n2233 🟨⬜⬜⬜", {}],
  ["0011\n1 eat 0 bite\n\n2233\n0 eat 1 bite\nYou lose!", {}],
  ["guess,ball,strike\n0011,0,1\n2233,1,0", {}],
  ["Guess B S\n0011 0 1\n2233 1 0", {}],
  ["Number Cows Bulls\n0011 0 1\n2233 1 0", {}],
  ["Tipp;weiß;schwarz\n0011;0;1\n2233;1;0", { keys: "schwarz,weiß" }],
  ["Digits found, Digits in place\n0011 1 1\n2233 1 0", {}],
  ["Guess     Correct digits   Correct position\n0 0 1 1   1   1\n2 2 3 3   1   0", {}],
  ["Attempt,Code,Wrong place,Right place\n1,0011,0,1\n2,2233,1,0", {}],
  ["| # | Guess | Result |\n|:-:|---|---|\n| 1 | 0011 | 1,0 |\n| 2 | 2233 | 0,1 |", {}],
  ["+---+------+---+---+\n| 1 | 0011 | 1 | 0 |\n| 2 | 2233 | 0 | 1 |\n+---+------+---+---+", {}],
  ["# guess,white,black\n0011,0,1\n2233,1,0", {}],
  ["# guess bulls cows\n0011 1 0\n2233 0 1", {}],
  ["White Black\n0011 0 1\n2233 1 0", {}],
  ["Cows first, then bulls\n0011 0 1\n2233 1 0", {}],
  ["Format: guess, cows, bulls\n0011 0 1\n2233 1 0", {}],
  ["Guess  Cows/Bulls\n0011  0/1\n2233  1/0", {}],
  ["Cows and bulls\n0011 1 0\n2233 0 1", {}],
  ["|Guess|Bulls|Cows|\n|:-:|-|-|\n|0011|1|-|\n|2233|-|1|", {}],
  ["Enter your guess: 0011\nBulls: 1\nCows: 0\n>>> 2233\nBob: 0 bull(s) 1 cow(s)", {}],
  ["Guess 1/10: 0011 has 1 bull\nI guessed 2233 and got 1 cow.", {}],
  [
    "Find the correct code\nOne is right and in its place: 0011\nIn 2233, one is right but misplaced\nCode: _ _ _ _",
    {},
  ],
  ["Open the lock! 0011 - One is right and well placed. 2233 - One is right but misplaced.", {}],
  ["Clue 1: 0011 one is right and in its place; clue 2: 2233 one is right but misplaced", {}],
  ["1) 0011: one bull 2) 2233: one cow", {}],
  ["Sunday, with Anna, at home\n0011,1,0\n2233,0,1", {}],
  ["Anna;2026-01-05;easy\n0011;1;0\n2233;0;1", {}],
  ["Bulls and cows\n0011 1 0\n2233 0 1", {}],
  [" 1  0 0 1 1  ●···  1 black and 0 white\n 2  2 2 3 3  ○···  0 black and 1 white\nNot solved in 2 guesses.", {}],
  ["Row 1: Blue, Blue, Red, Red. 1 black and 0 white.\nRow 2: 2 2 3 3 scored 0 black and 1 white.", {}],
  ['[{"guess":[0,0,1,1],"black":1,"white":0},{"guess":[2,2,3,3],"black":0,"white":1}]', {}],
])("reads %j", (text, options) => {
  expect(shown(readClues(text, options))).toBe("0011=1,0 2233=0,1");
});

test.each([
  ["Tipp;weiß;schwarz\n0011;1;0", /^Line 1: .*"schwarz".*"keys"/],
  ["Tipp  weiß  schwarz\n0011  1  0", /^Line 1: .*"schwarz".*"keys"/],
  ["Guess Digits found Digits in place\n0011 1 0", /^Line 1: .*column.*"keys"/],
  ["guess,right color,right position\n0011,1,0", /^Line 1: .*"right color".*"keys"/],
  ["guess,black,red\n0011,1,0", /^Line 1: .*"red".*"keys"/],
  ["0011 1 red 1 black", /^Line 1: .*"keys"/],
  ["0011 one is right and well placed\nand so is another", /^Line 1: .*not understood at "so"/],
  ["Guess,Numbers,Positions\n0123,3,1", /^Line 1: .*column/],
  ["0011 XO", /^Line 1: .*"keys"/],
  ["0011 --", /^Line 1: .*"keys"/],
  ["3\n0011 1 0\n2233 0 1", /^Line 1/],
  ["0011 1 0\n2233\n4455 0 1", /^Line 2.*lacks its feedback/],
  ["0011 1 0\nthen 2233 got nothing much", /^Line 2/],
  ["0011 1 0\none is right and well placed", /^Line 1.*one is right/],
  ["Mastermind 2026-12-25 2/10\n⚪➖➖➖\n⚫⚫⚫⚫", /^Line 2.*no guess/],
  ['{"rows":[{"row":4,"guess":[0,0,1,1],"black":1,"white":0}]}', /before it are missing/],
  ['{"rows":[', /damaged/],
])("refuses %j", (text, reason) => {
  expect(() => readClues(text)).toThrow(reason);
});

test.each([
  ["682=1,0", '"pegs" 3 "colors" 10'],
  ["#1 593 1 0\n#2 148 0 1", '"pegs" 3 "colors" 10'],
  ["012=1,0", '"pegs" 3'],
  ["1 2 3 4 5 1 0\n5 4 3 2 1 0 1", '"pegs" 5'],
  ["1236=1,0", '"labels" 123456'],
  ["0789=1,0", '"colors" 10'],
  ["11228=1,0", '"preset" super'],
  ["ABCD=1,0", '"labels" ABCDEF'],
  ["purple red red blue=1,1", '"colors" 8'],
  ["black white red blue=1,1", '"palette" blue,red,green,yellow,white,black'],
  ['{"rows":[{"guess":[0,1,2,6],"black":1,"white":0}]}', '"preset" rainbow'],
])("%j is told of %s, which fits it", (text, options) => {
  expect(() => readClues(text)).toThrow(`These clues would fit ${options}.`);
  expect(readClues(text, { fitRules: true }).clues.length).toBeGreaterThan(0);
});

test("only an assumption makes a note", () => {
  expect(readClues("guess,black,white\n0011,1,0").notes).toEqual([]);
  expect(readClues("0011 1 0\n#738 - nothing is correct").notes).toMatchObject([
    { text: expect.stringMatching(/^Line 2 .*skipped/) },
  ]);
  expect(readClues("0011 -")).toMatchObject({
    clues: [{ black: 0, white: 0 }],
    notes: [{ text: expect.stringContaining('lone "-"') }],
  });
  expect(shown(readClues("718 ;2 correct\n965 ;0 correct", DIGITS))).toBe("718=2,? 965=0,?");
});

test("a color has its common names, unless the board has a color of that name", () => {
  expect(parseClue(makeRules({ colors: 13 }), "purple cyan grey red 0 0").guess).toEqual([7, 5, 12, 1]);
  expect(parseClue(makeRules({ palette: "violet,purple" }), "purple purple violet purple 0 0").guess).toEqual([
    1, 1, 0, 1,
  ]);
  expect(() => parseClue(presets.classic, "purple red red red 0 0")).toThrow('"purple"');
});

const WORDS = ["no", "one", "two", "three", "four", "five", "six"];
const CODES = [
  (pegs) => pegs.join(""),
  (pegs) => pegs.join(" "),
  (pegs) => `[${pegs.join(", ")}]`,
  (pegs) => pegs.join("-"),
];
const SEPARATORS = [" ", "=", ": ", " -> ", " → ", " – ", " | ", "\t", "\nResult: "];
const PREFIXES = [
  () => "",
  () => "• ",
  (row) => `${row}. `,
  (row) => `#${row} `,
  (row) => `Clue #${row}: `,
  (row) => `Try ${row}) `,
];
const FEEDBACKS = [
  [(b, w) => `${b},${w}`],
  [(b, w) => `${b}A${w}B`],
  [(b, w) => `${b}S${w}B`],
  [(b, w) => `${w} balls ${b} strikes`],
  [(b, w) => `${b} red ${w} white`],
  [(b, w) => `Bulls: ${b} Cows: ${w}`],
  [(b, w) => "R".repeat(b) + "W".repeat(w) || "none"],
  [(b, w) => `${"Fermi ".repeat(b)}${"Pico ".repeat(w)}`.trim() || "Bagels"],
  [(b, w, pegs) => "⚫".repeat(b) + "⚪".repeat(w) + "➖".repeat(pegs - b - w)],
  [(b, w) => `+${b} -${w}`],
  [(b, w) => `${b}${w}`],
  [(b, w) => `${b + w}/${b}`, "total,placed"],
  [(b, w) => "X".repeat(b) + "O".repeat(w) || "nothing", "X,O"],
  [(b, w) => (b + w === 0 ? "nothing is correct" : `${WORDS[b + w]} correct, ${WORDS[b]} well placed`)],
  [(b, w) => `${b} digits are right and in the right place, and ${w} are right but in the wrong place`],
];

test("random clues in every style are read back", () => {
  const rules = rulesUpTo(6, 9).filter(({ pegs }) => pegs >= 3);
  forAll(
    fc.tuple(
      positions(rules, 1, 4),
      ...[CODES, SEPARATORS, PREFIXES, FEEDBACKS, ["", "My game\n\n"]].map((some) => fc.constantFrom(...some)),
    ),
    ([{ rules: board, clues: all }, code, separator, prefix, [feedback, keys], title]) => {
      const clues = all.filter(({ white }) => white !== null);
      const lines = clues.map(
        ({ guess, black, white }, index) =>
          prefix(index + 1) +
          code(guess.map((color) => board.labels[color])) +
          separator +
          feedback(black, white, board.pegs),
      );
      if (clues.length > 0) expect(parseClues(board, title + lines.join("\n"), { keys })).toEqual(clues);
    },
    Number(process.env.FUZZ_RUNS ?? 1000),
  );
});
