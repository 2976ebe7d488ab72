import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { findClues, readClues } from "../library/index.ts";

const shown = ({ games }) =>
  games
    .map((rows) =>
      rows
        .map(({ guess, feedback }) => `${guess.join("")}=${feedback ? `${feedback.black},${feedback.white}` : "?"}`)
        .join(" "),
    )
    .join(" | ");

test.each([
  ["»0011 - One is right and in its place.\n»2233 - One is right but misplaced.\nBest time: 1234 ms."],
  ["Tip 1:\n0011 - one is right and in its place - Tip 2:\n2233 - one is right but misplaced"],
  ["0011 - one is right and in its place. 2233 - one is right but misplaced so what is the correct code?"],
  ["One is right and in its place: 0 0 1 1 (so not 2233)\nOne is right but misplaced: 2 2 3 3 (the 3 must be right?)"],
  ["One is right and in its place\n0011\nOne is right but misplaced\n2233"],
  ["Solve it. One is right and in its place: 0011. One is right but misplaced: 2233."],
  ["Help me. Go 1: [0, 0, 1, 1] => 1 Black 0 White Go 2: [2, 2, 3, 3] => 0 Black 1 White"],
  ["0011\nIn place: 1\nOut of place: 0\nTries left: 3\n2233\nIn place: 0\nOut of place: 1"],
  ["0011\n1\n0\n2233\n0\n1"],
  ["1\n2\n0011 1 0\n2233 0 1\n0"],
  ["1\n0011 1 0\n2\n2233 0 1"],
  ["$ guess 0 0 1 1\nChecking...\nblack: 1 white: 0\n$ guess 2 2 3 3\nblack: 0 white: 1\nThe secret was 0 4 4 2."],
  ["BBRR\nB\nYou have 11 turns left\nGGYY\nW"],
  ["Puzzle of 2025\n0011,1,0,lucky start\n2233,0,1,hmm well"],
  ["①「００１１」：１，０\n② “2233”：0，1"],
  ["\u001b[31m0011\u001b[0m 1 0\n2233 0 1"],
  ["0011 ○\n2233 ●\nKey: ○ right position, ● wrong position"],
  ["Here a white peg means right place, and a black peg means wrong place.\n0011 1 white\n2233 1 black"],
  [
    'For each digit in its place you get a "cow". For each that is misplaced you get a "bull".\n0011 1 cow\n2233 1 bull',
  ],
  ["Scores are (misplaced, exact).\n0011 (0, 1)\n2233 (1, 0)"],
  ["0011 *one is right and in its place*\n2233 ✅ one is right but misplaced\nA. 0442 B. 0552\n© 2024 Puzzles"],
  ["Input\n2\n0011 1 0\n2233 0 1\n0 0 0\nOutput\n0442"],
  ["Colors: B R G Y O T\nTry 1: ['B', 'B', 'R', 'R']\n1 black\nTry 2: ['G', 'G', 'Y', 'Y']\n1 white"],
  ["٠٠١١ 1 0\n٢٢٣٣ 0 1"],
  ["Pico: One digit is right but misplaced.\nBagels: No digits are correct.\n0011 Fermi\n2233 Pico"],
  ["# a = wrong place\n# b = right place\nguess,a,b\n0011,0,1\n2233,1,0"],
  ["First: 0011 1 0\nSecond: 2233 0 1"],
  ["code,guess,black,white\n0442,0011,1,0\n0442,2233,0,1"],
  ["round;a;b;c;d;W;B\n1;0;0;1;1;0;1\n2;2;2;3;3;1;0"],
  ["# guess W B\n0011 0 1\n2233 1 0"],
  ["X = right color, right place. O = right color, wrong place.\n0011 X\n2233 O"],
  ["0011 W\n2233 R\nW means well placed, R means misplaced"],
  ['{"guess":[0,0,1,1],"black":1,"white":0}\r\n\r\n{“guess”:“2233”,“black”:0,“white”:1}\n'],
])("finds both rows of %j", (text) => {
  expect(shown(findClues(text))).toBe("0011=1,0 2233=0,1");
});

test.each([
  ["0011 1 black\n2 grey\n2233 0 1", "0011=? 2233=0,1"],
  ["0011 one is right and in its place. So is another.\n2233 0 1", "0011=? 2233=0,1"],
  ["0011 1/2 (white/black)\n2233 3,1", "0011=? 2233=?"],
  ["0011 Weiß: 1 Schwarz: 2", "0011=?"],
  ["R = cifra en otro lugar\n0011 RR", "0011=?"],
  ["An R marks a digit in the wrong slot.\n0011 RR\n2233 BR", "0011=0,2 2233=?"],
  ["0 0 1 1=?  # Eine Ziffer stimmt", "0011=?"],
  ["Anna: 0011 1 0\nBen: 2233 0 1\nAnna: 4455 0 0", "0011=1,0 4455=0,0 | 2233=0,1"],
  ["Player 1\n0011 1 0\nPlayer 2\n2233 0 1", "0011=1,0 | 2233=0,1"],
  ["Example:\n0011 1 0\n\n2233 0 1\n4455 0 0", "0011=1,0 | 2233=0,1 4455=0,0"],
  ["1. 0011 1 0\n2. 2233 0 1\n1. 4455 0 0", "0011=1,0 2233=0,1 | 4455=0,0"],
  ["Example 1:\n0011 1 0\nExample 2:\n2233 0 1", "0011=1,0 | 2233=0,1"],
  ["0011 1 0\nThe secret was 0442.\n2233 0 1", "0011=1,0 | 2233=0,1"],
  ["| 1 | 0011 | 1A0B | 2233 | 0A1B |\n| 2 | 4455 | 0A0B | 4455 | 0A0B |", "0011=1,0 4455=0,0 | 2233=0,1 4455=0,0"],
  ["0011 4 0\n2233 0 1", "0011=4,0 | 2233=0,1"],
  ["1\n0011 1 0\n1\n2233 0 1\n0", "0011=1,0 | 2233=0,1"],
  ["secret,guess,black,white\n0442,0011,1,0\n5520,2233,0,1", "0011=1,0 | 2233=0,1"],
  [
    '{"game":1,"guess":[0,0,1,1],"black":1,"white":0}\n{"game":2,"guess":[2,2,3,3],"black":0,"white":1}',
    "0011=1,0 | 2233=0,1",
  ],
])("%j needs a question", (text, rows) => {
  expect(shown(findClues(text))).toBe(rows);
  expect(() => readClues(text)).toThrow(/^Line \d|rows of 2 games/);
});

test("a riddle in any language has its board, and each row its own words", () => {
  const { rules, games } = findClues("Arvoitus 2024\n1) 4-9-3 yksi numero on oikein\n2) 0-6-8 kaikki ovat väärin");
  expect([rules.pegs, rules.colors]).toEqual([3, 10]);
  expect(games[0].map(({ words }) => words)).toEqual(["yksi numero on oikein", "kaikki ovat väärin"]);
  expect(findClues("yksi on oikein\n493\nkaikki väärin\n068").games[0][0].words).toBe("yksi on oikein");
});

test.each([
  ["All digits are different.", {}, { repeats: false }, "was taken"],
  [
    "No digit is repeated, and the code does not start with 0.",
    {},
    { repeats: false, leadingZero: false, freeGuesses: true },
    "was taken",
  ],
  ["All digits are different.", { repeats: true }, { repeats: true }, "not taken"],
  ["The digits are not necessarily different.", {}, { repeats: true }, "skipped"],
])("the rule %j, under %j", (rule, options, rules, note) => {
  const reading = readClues(
    `493: one is right but in a different place. 068: all are wrong. ${rule}`.replace(/ (?=The)/, "\n"),
    options,
  );
  expect(reading.rules).toMatchObject(rules);
  expect(reading.notes.map(({ text }) => text).join()).toContain(note);
});

test("counts that only make sense as a total and a part name the keys", () => {
  expect(() => readClues("0012 3 1\n4455 1 0\n0152 4 2")).toThrow('would fit "keys" total,placed');
});

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const PROSE = [
  "Can you open the lock?",
  "Posted on 2024-03-05 at 12:30",
  "You have 10 tries left.",
  "-----",
  "Buena suerte a todos",
  "Find the correct code!",
  "祝你好运",
  "",
];
const LABELS = [
  () => "",
  () => ">>",
  () => "game> try ",
  () => "Mit ",
  (n) => `S${n}: `,
  (n) => `(${n}) `,
  (n) => `Hint ${n}:\n`,
  (n) => `第${n}次:`,
];
const CODES = [
  (pegs) => pegs.join(""),
  (pegs) => `“${pegs.join("")}”`,
  (pegs) => `(${pegs.join(",")})`,
  (pegs) => pegs.join("-"),
];
const GAPS = [" ", ": ", " ⇒ ", " - ", "\n"];
const REMARKS = ["", "", ".", " (my money is on the 4)", ". What next?", "\nKeep going"];
/** With whether each must be understood. */
const FEEDBACKS = [
  [(b, w) => `${b}A${w}B`, true],
  [(b, w) => `${w} white ${b} black`, true],
  [(b, w) => `Misplaced: ${w}\nWell placed: ${b}`, true],
  [(b, w) => `${NUMBERS[b + w]} right, ${NUMBERS[b]} well placed`, false],
  [(b, w) => `${w} weiß, ${b} schwarz`, false],
  [(b, w) => `Blancas: ${w}\nNegras: ${b}`, false],
  [(b, w) => `${b} black; ${w} gray`, false],
  [(b, w) => `${w}볼 ${b}스트라이크`, false],
];

test("rows in any prose, labels and layout are read rightly or asked for, and never misread", () => {
  const one = (some) => fc.constantFrom(...some);
  const prose = fc.array(one(PROSE), { maxLength: 2 });
  forAll(
    fc.tuple(
      positions(
        rulesUpTo(6, 10).filter(({ pegs }) => pegs >= 3),
        2,
        4,
      ),
      prose,
      prose,
      ...[LABELS, CODES, GAPS, REMARKS, FEEDBACKS].map(one),
    ),
    ([{ rules, clues: all }, above, below, label, code, gap, remark, [feedback, isKnown]]) => {
      const clues = all.filter(({ white }) => white !== null);
      fc.pre(clues.length > 1 && rules.labels.every(({ length }) => length === 1));
      const rows = clues.map(
        ({ guess, black, white }, index) =>
          label(index + 1) + code(guess.map((color) => rules.labels[color])) + gap + feedback(black, white) + remark,
      );
      const text = [...above, ...rows, ...below].join("\n");
      const { games } = findClues(text, { pegs: rules.pegs, labels: rules.labels, repeats: rules.repeats });
      const read = games
        .flat()
        .map((row, index) => ({ ...(!isKnown && clues[index]), guess: row.guess, ...row.feedback }));
      expect([games.length, read], text).toEqual([1, clues]);
    },
    Number(process.env.FUZZ_RUNS ?? 250),
  );
});
