import { expect, test } from "vitest";
import { forAll, variantPositions } from "../../test/support/arbitraries.ts";
import { isTrueOf, naiveFeedback, naiveFitting, naiveGuesses } from "../../test/support/oracle.ts";
import { expectSound, follow, tellingFacts } from "../../test/support/reasons.ts";
import { groupBy, sum } from "../game/lists.ts";
import { advise, deduce, diagnose, explain, findMisScores, makePuzzle, review } from "../library/coach.ts";
import { makeRules, parseClue, seededRandom } from "../library/index.ts";
import { withCorrections } from "./corrections.ts";
import { factsOfRow } from "./reasoning/facts.ts";

const SIZES = [
  [1, 2],
  [2, 3],
  [3, 3],
  [3, 5],
  [4, 4],
];
const RUNS = Number(process.env.FUZZ_RUNS ?? 100);

test("under any rules, each step follows from what it cites, and together they reach every telling fact", () => {
  forAll(
    variantPositions([...SIZES, [4, 5]], 1, 5),
    ({ rules, secret, clues }) => {
      const open = expectSound(rules, clues, explain(rules, clues));
      const fitting = naiveFitting(rules, clues);
      const facts = tellingFacts({ ...rules, colors: rules.colors + (rules.blankSecrets ? 1 : 0) });
      expect(facts.filter((fact) => follow(fitting, [fact]) && !follow(open, [fact]))).toEqual([]);
      const deduced = [...(deduce(rules, clues)?.facts ?? []), ...clues.flatMap((clue) => factsOfRow(rules, clue))];
      expect(deduced.filter((fact) => !isTrueOf(fact, secret))).toEqual([]);
    },
    2 * RUNS,
  );
});

test("a won game's length is the best play's, plus the skill lost, less the luck", () => {
  forAll(
    variantPositions(SIZES.slice(1, 3), 0, 3),
    ({ rules, secret, clues }) => {
      const { rows } = review(rules, [...clues, { guess: secret, ...naiveFeedback(rules, secret, secret) }]);
      expect(rows[0].best.expected + sum(rows.map(({ skillLost, luck }) => skillLost - luck))).toBeCloseTo(
        rows.length,
        9,
      );
      for (const [index, { guess, splits, text }] of rows.entries()) {
        expect(splits.played.canWin).toBe(naiveFitting(rules, clues.slice(0, index)).map(String).includes(`${guess}`));
        expect(text).not.toMatch(/undefined|null|unknown/);
      }
      expect(sum(advise(rules, clues).groups.map(({ size }) => size))).toBe(naiveFitting(rules, clues).length);
    },
    RUNS,
  );
});

test("a slip is among the repairs, each of which works, and the secret finds it", () => {
  let conflicts = 0;
  forAll(
    variantPositions(SIZES.slice(2), 3, 4),
    ({ rules, secret, clues }) => {
      const { guess } = clues[0];
      const others = groupBy(naiveFitting(rules, []), (code) => JSON.stringify(naiveFeedback(rules, code, guess)));
      others.delete(JSON.stringify(naiveFeedback(rules, secret, guess)));
      const slipped = clues.with(0, { guess, ...JSON.parse([...others.keys()][0] ?? JSON.stringify(clues[0])) });
      expect(withCorrections(slipped, findMisScores(rules, slipped, secret))).toEqual(clues);
      const repaired = (diagnose(rules, slipped)?.repairs ?? []).map((repair) => [
        repair,
        withCorrections(slipped, [repair]),
      ]);
      for (const [{ remaining }, rows] of repaired) expect(naiveFitting(rules, rows)).toHaveLength(remaining);
      if (naiveFitting(rules, slipped).length > 0) return;
      expect(repaired.map(([, rows]) => rows)).toContainEqual(clues);
      conflicts++;
    },
    RUNS,
  );
  expect(conflicts).toBeGreaterThan(10);
});

test("a puzzle has legal rows and one solution, which its steps reach", () => {
  forAll(
    variantPositions([...SIZES, [6, 2]], 0, 0),
    ({ rules }) => {
      const { clues, solution, steps } = makePuzzle(rules, seededRandom("variant"), "easy");
      expect(naiveGuesses(rules)).toEqual(expect.arrayContaining(clues.map(({ guess }) => guess)));
      expect([naiveFitting(rules, clues), expectSound(rules, clues, steps)]).toEqual([[solution], [solution]]);
    },
    RUNS / 4,
  );
});

test.each([
  [
    { preset: "beginner" },
    "1234=W..W",
    "In row 1, whites are under slots 1 and 4. So the code has 1 and 4, but not where that row has them.",
  ],
  [{ preset: "beginner" }, "1123=B...", "Row 1 has two 1s, with black under slot 1 and nothing under slot 2."],
  [
    { preset: "rainbow", freeGuesses: true },
    "1122=1,1",
    "each color of row 1 counts only once. Row 1 earned two key pegs, which is one for each. So 1 and 2 are in.",
  ],
  [{ blankGuesses: true }, "01__=1,1", "Every peg of row 1, blanks aside, earned a key peg, so 0 and 1 are in."],
  [{ leadingZero: false, colors: 2, pegs: 3 }, "111=2,0", "The code never starts with 0. Slot 1 needs"],
  [{ blankSecrets: true }, "00__=0,0", "0 and Blank are out"],
])("under %j, %s is argued in that board's terms", (options, text, sentence) => {
  const rules = makeRules(options);
  const steps = explain(
    rules,
    text.split(" ").map((clue) => parseClue(rules, clue)),
  );
  expect(steps.map((step) => step.text).join(" ")).toContain(sentence);
});

test("a blank is no color that is retested, and the rules, not the rows, keep it from being the secret", () => {
  const rules = makeRules({ blankGuesses: true });
  const { habits, rows } = review(
    rules,
    ["2_00=1,1", "_413=0,2", "_555=0,0"].map((clue) => parseClue(rules, clue)),
  );
  expect([habits.map(({ kind }) => kind), rows[0].text]).toEqual([
    ["poor-split"],
    expect.stringContaining("which never has a blank"),
  ]);
  expect(diagnose(rules, [parseClue(rules, "0___=2,0")]).text).toContain("row 1 has feedback that no secret gives");
});

test("a guess that the secret cannot be was not played in hard mode", () => {
  const rules = makeRules({ blankGuesses: true });
  expect(() => review(rules, [parseClue(rules, "00__=1,0")], { hard: true })).toThrow("not played in hard mode");
});
