import { expect, test } from "vitest";
import { forAll, variantPositions } from "../../test/support/arbitraries.ts";
import {
  announceFeedback,
  formatClue,
  formatCode,
  greeting,
  makeRules,
  parseClue,
  parseClues,
  parseFeedback,
  parseSecret,
  readClues,
} from "../library/index.ts";

const SLOTS = { feedback: "slots" };
const BLACK = { feedback: "black" };

test("under any rules, what is written reads back: as clues, as a transcript and as JSON", () => {
  forAll(
    variantPositions(
      [
        [1, 2],
        [2, 3],
        [4, 4],
        [5, 2],
      ],
      1,
      4,
    ),
    ({ rules, secret, clues }) => {
      const transcript = clues.filter((_, index) => clues.slice(0, index).every(({ black }) => black < rules.pegs));
      expect(parseClues(rules, clues.map((clue) => formatClue(rules, clue)).join("\n"))).toEqual(clues);
      expect(parseClues(rules, JSON.stringify({ rows: clues }))).toEqual(clues);
      const played = transcript.flatMap((clue) => [formatCode(rules, clue.guess), announceFeedback(clue)]);
      expect(parseClues(rules, [greeting(rules), ...played].join("\n"))).toEqual(transcript);
      expect({ guess: clues[0].guess, ...parseFeedback(rules, announceFeedback(clues[0])) }).toEqual(clues[0]);
      expect(parseSecret(rules, formatCode(rules, secret))).toEqual(secret);
    },
  );
});

test.each([
  [SLOTS, "0123=.BW.", "0 1 2 3=.BW."],
  [SLOTS, "0123 . b w .", "0 1 2 3=.BW."],
  [SLOTS, "0 1 2 3 -BW-", "0 1 2 3=.BW."],
  [SLOTS, "0123 - _BW_", "0 1 2 3=.BW."],
  [SLOTS, "0123: · ● ○ ·", "0 1 2 3=.BW."],
  [SLOTS, "0123 ⬛🟩🟨⬛", "0 1 2 3=.BW."],
  [SLOTS, "0123 ⬛⬛⬛⬛", "0 1 2 3=...."],
  [SLOTS, "0123 none, black, white, none", "0 1 2 3=.BW."],
  [SLOTS, "0123=0,0", "0 1 2 3=...."],
  [{ ...SLOTS, keys: "G,Y" }, "0123 .GY.", "0 1 2 3=.BW."],
  [SLOTS, "guess,feedback\n0123,.BW.", "0 1 2 3=.BW."],
  [BLACK, "0123=2", "0 1 2 3=2"],
  [BLACK, "0 1 2 3 2", "0 1 2 3=2"],
  [BLACK, "0123 BB", "0 1 2 3=2"],
  [BLACK, "0123=2,0", "0 1 2 3=2"],
  [BLACK, "0123 ;2 correct", "0 1 2 3=2"],
  [{ ...BLACK, pegs: 12 }, "012301230123=10", "0 1 2 3 0 1 2 3 0 1 2 3=10"],
  [{ blankGuesses: true }, "_1_3 1 0", "_ 1 _ 3=1,0"],
  [{ blankSecrets: true }, "blue blank red _=1,1", "0 _ 1 _=1,1"],
  [{}, "0123\nYou have 2 perfect matches.", "0 1 2 3=2,?"],
])("under %j, %j is read", (options, text, expected) => {
  const { rules, clues } = readClues(text, options);
  expect(clues.map((clue) => formatClue(rules, clue))).toEqual([expected]);
});

test.each([
  [
    SLOTS,
    "0123=1,2",
    'does not say which key peg is under which slot: give B, W or a dot for each slot, such as "BW..". These clues would fit "feedback" counts.',
  ],
  [SLOTS, "0123=BW.", "which slot"],
  [SLOTS, "0123-BW.", "which slot"],
  [SLOTS, "0023=.W..", /belongs under slot 1, which has the same color\.$/],
  [SLOTS, " 1  0 1 2 3  ●○··  codes 1,296 → 3", "which slot"],
  [BLACK, "0123=1,2", "these rules give only blacks"],
  [{}, "0123=2", 'would fit "feedback" black'],
  [{}, "01_3=1,0", 'would fit "blankGuesses"'],
  [{ leadingZero: false }, "0123=1,0", 'no leading zero. These clues would fit "leadingZero"'],
])("under %j, %j is refused", (options, text, reason) => {
  expect(() => readClues(text, options)).toThrow(reason);
});

test("marks that are read only as counts get a note, and drawn counts do not", () => {
  const noteOn = (text) =>
    readClues(text)
      .notes.map((note) => note.text)
      .join();
  expect([noteOn("0123=B.W."), noteOn("0123=BW.."), noteOn("0123 ●○··"), noteOn("0123=BWW.")]).toEqual([
    expect.stringContaining("uses their slots"),
    expect.stringContaining("uses their slots"),
    "",
    "",
  ]);
});

test.each([
  [{ blankGuesses: true }, "01_3", "no blank"],
  [{ preset: "rainbow", freeGuesses: true }, "1123", "only once in the secret"],
  [{ leadingZero: false, freeGuesses: true }, "0123", "slot 1 of the secret"],
])("under %j, %s is a guess but no secret", (options, code, reason) => {
  const rules = makeRules(options);
  expect(parseClue(rules, `${code}=1,0`).guess).toHaveLength(4);
  expect(() => parseSecret(rules, code)).toThrow(reason);
});
