import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOn, forAll, rulesUpTo } from "../../test/support/arbitraries.ts";
import { naiveCells, naiveFitting, naiveScore, subsetsOf } from "../../test/support/oracle.ts";
import { diagnose, findMisScores } from "../library/coach.ts";
import { makeRules, parseClue, parseCode, presets } from "../library/index.ts";

test("finds the slip in CAAC, AEAD, ABAB", () => {
  const rules = makeRules({ labels: "ABCDE" });
  const clues = ["CAAC=1,1", "AEAD=2,0", "ABAB=2,0"].map((text) => parseClue(rules, text));
  expect(diagnose(rules, clues).repairs).toContainEqual({ row: 1, black: 0, white: 2, remaining: 2 });
  expect(findMisScores(rules, clues, parseCode(rules, "ABCD"))).toMatchObject([{ row: 1, black: 0, white: 2 }]);
  expect(diagnose(rules, clues.slice(1))).toBeNull();
});

test("gives every repair, and a smallest conflict", () => {
  const garbled = rulesUpTo(4, 4).chain((rules) =>
    fc.tuple(fc.constant(rules), fc.array(fc.tuple(codeOn(rules), codeOn(rules)), { minLength: 2, maxLength: 5 })),
  );
  forAll(
    garbled,
    ([rules, pairs]) => {
      const clues = pairs.map(([secret, guess]) => ({ guess, ...naiveScore(secret, guess) }));
      fc.pre(naiveFitting(rules, clues).length === 0);
      const { repairs, conflict, text } = diagnose(rules, clues);
      const all = clues.flatMap(({ guess }, index) =>
        [...naiveCells(naiveFitting(rules, clues.toSpliced(index, 1)), guess)].map(
          ([feedback, cell]) => `${index + 1},${feedback},${cell.length}`,
        ),
      );
      expect(repairs.map((repair) => Object.values(repair).join()).sort()).toEqual(all.sort());
      expect(
        naiveFitting(
          rules,
          conflict.map((row) => clues[row - 1]),
        ),
      ).toEqual([]);
      expect(conflict).toHaveLength(
        Math.min(
          ...subsetsOf(clues)
            .filter((rows) => naiveFitting(rules, rows).length === 0)
            .map((rows) => rows.length),
        ),
      );
      expect(text.includes("no change to a single row")).toBe(all.length === 0);
    },
    80,
  );
});

test("finds two conflicting rows among a thousand, and on a huge board", () => {
  const { classic } = presets;
  const many = Array(1000).fill(parseClue(classic, "0011=1,0")).with(700, parseClue(classic, "0000=4,0"));
  expect(diagnose(classic, many).conflict).toEqual([1, 701]);
  const huge = makeRules({ pegs: 9, colors: 9 });
  const { conflict, repairs, complete } = diagnose(
    huge,
    ["000000000=1,0", "012345678=1,4", "000000000=2,0"].map((text) => parseClue(huge, text)),
  );
  expect([conflict, complete]).toEqual([[1, 3], false]);
  expect(repairs).toContainEqual({ row: 3, black: 1, white: 0, remaining: null });
});
