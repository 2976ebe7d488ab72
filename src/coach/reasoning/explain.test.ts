import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../../test/support/arbitraries.ts";
import { isTrueOf, naiveFitting } from "../../../test/support/oracle.ts";
import { expectSound, follow, tellingFacts } from "../../../test/support/reasons.ts";
import { explain, nextSteps } from "../../library/coach.ts";
import { makeRules, parseClue, presets } from "../../library/index.ts";

const { classic } = presets;
const cluesOf = (rules, text) => text.split(" ").map((clue) => parseClue(rules, clue));
const RUNS = Number(process.env.FUZZ_RUNS ?? 80);

test("each step follows from what it cites, and together they reach every telling fact", () => {
  forAll(
    positions(fc.oneof(rulesUpTo(5, 7, 700), fc.constantFrom(classic, presets.rainbow)), 1, 5),
    ({ rules, clues }) => {
      const open = expectSound(rules, clues, explain(rules, clues));
      const fitting = naiveFitting(rules, clues);
      expect(tellingFacts(rules).filter((fact) => follow(fitting, [fact]) && !follow(open, [fact]))).toEqual([]);
    },
    RUNS,
  );
});

test("the next steps build on what is known, and always add to it", () => {
  forAll(
    positions(rulesUpTo(4, 6, 400), 2, 4),
    ({ rules, clues }) => {
      const known = [];
      for (let steps = nextSteps(rules, clues); steps.length > 0; steps = nextSteps(rules, clues, known)) {
        expectSound(rules, clues, steps, known);
        const facts = steps.flatMap((step) => step.facts);
        expect(known).not.toEqual(expect.arrayContaining(facts));
        known.push(...facts);
      }
    },
    RUNS,
  );
});

test("it needs no list of codes", () => {
  forAll(
    positions(fc.constant(makeRules({ pegs: 16, colors: 20 })), 12, 12),
    ({ rules, secret, clues }) => {
      const steps = explain(rules, [
        ...clues,
        { guess: Array(16).fill(secret[0]), black: secret.filter((color) => color === secret[0]).length, white: null },
      ]);
      expect(steps.flatMap(({ facts }) => facts).filter((fact) => !isTrueOf(fact, secret))).toEqual([]);
      expect(steps.flatMap(({ facts }) => facts)).toContainEqual(
        expect.objectContaining({ kind: "at-least", color: secret[0] }),
      );
    },
    1,
  );
});

test.each([
  ["0011=0,0", "Row 1 earned no key peg, so 0 and 1 are out."],
  ["2222=1,0", "Row 1 is four 2s, and they earned one key peg. So there is exactly one 2."],
  [
    "0123=1,0 4123=1,1",
    "Row 2 has the colors of row 1, but with 4 in place of 0, and it earned one more key peg. So 4 is in and 0 is out.",
  ],
  [
    "0123=1,1",
    "Row 1 earned two key pegs. So exactly two of these are in the code: 0, 1, 2 and 3. It earned one black, so whichever two they are, one of them is in the right slot.",
  ],
  [
    "0123=0,3 1234=0,3",
    "Row 2 has the colors of row 1, but with 4 in place of 0, and it earned just as many key pegs. So the code has both 0 and 4 or neither.",
  ],
  [
    "0011=1,1 2233=0,2",
    "Rows 1 and 2 share no color and earned four key pegs between them, which accounts for the whole code. So 4 and 5 are out",
  ],
])("%s is argued as a person would", (clues, text) => {
  expect(explain(classic, cluesOf(classic, clues))[0].text).toContain(text);
});

test("rows that overlap are argued by what counts in both", () => {
  const { rainbow } = presets;
  expect(explain(rainbow, cluesOf(rainbow, "4256=1,1 1473=0,2"))[0].text).toBe(
    "Rows 1 and 2 earned four key pegs between them, so they found at most four of the code's four pegs. Every color is in one of those rows. If the code had 4, that would count in both rows, and the code would be a peg short. So 4 is out.",
  );
});

test("colors go by their labels, unless the player has named them", () => {
  const named = makeRules({ palette: "red,green,white" });
  expect(explain(named, cluesOf(named, "0000=0,0"))[0].text).toBe("Row 1 earned no key peg, so Red is out.");
});

test("a step points to the pegs that it is about", () => {
  expect(nextSteps(classic, cluesOf(classic, "0123=1,0 1243=1,1"))[0].focus).toEqual([
    { row: 2, slots: [2], keys: "all" },
    { row: 1, slots: [0], keys: "all" },
  ]);
});

test("rows that no code fits have no steps, and a known fact that is false is not built on", () => {
  expect(explain(classic, cluesOf(classic, "0000=1,0 0000=2,0"))).toEqual([]);
  const [step] = nextSteps(classic, cluesOf(classic, "0000=0,0"), [{ kind: "at", color: 0, slot: 0 }]);
  expect(step.facts).toEqual([{ kind: "at-most", color: 0, count: 0 }]);
  expect(() => explain(classic, [], [{ kind: "at", color: 6, slot: 0 }])).toThrow("A color must be");
});
