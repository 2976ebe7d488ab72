import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { isTrueOf, naiveFitting, subsetsOf } from "../../test/support/oracle.ts";
import { advise, deduce } from "../library/coach.ts";
import { makeRules, parseClue, presets } from "../library/index.ts";
import { factsOfRow } from "./reasoning/facts.ts";

const { classic } = presets;
const cluesOf = (rules, ...texts) => texts.map((text) => parseClue(rules, text));

test("every deduction is true, new, and proved by the fewest rows", () => {
  forAll(
    positions(rulesUpTo(4, 5, 260), 1, 4),
    ({ rules, clues }) => {
      const proofs = subsetsOf(clues).map((rows) => ({ size: rows.length, codes: naiveFitting(rules, rows) }));
      const told = [];
      for (let next = deduce(rules, clues); next; next = deduce(rules, clues, told)) {
        const [fact] = next.facts;
        const holdsFor = (codes) => codes.every((code) => isTrueOf(fact, code));
        expect(
          holdsFor(
            naiveFitting(
              rules,
              next.rows.map((row) => clues[row - 1]),
            ),
          ),
        ).toBe(true);
        expect(Math.min(...proofs.filter(({ codes }) => holdsFor(codes)).map(({ size }) => size))).toBe(
          next.rows.length,
        );
        expect(told).not.toContainEqual(fact);
        told.push(fact);
      }
    },
    100,
  );
});

test("what one row shows without a search is true", () => {
  forAll(
    positions(rulesUpTo(8, 4), 1, 1),
    ({ rules, secret, clues: [clue] }) => {
      expect(factsOfRow(rules, clue).filter((fact) => !isTrueOf(fact, secret))).toEqual([]);
    },
    1000,
  );
});

test("deductions read as sentences", () => {
  expect(deduce(classic, cluesOf(classic, "2222=0,0")).text).toBe("Row 1 leaves no room for 2.");
  expect(deduce(classic, cluesOf(classic, "0000=0,0", "0100=1,0")).text).toBe("Rows 1 and 2 show that slot 2 holds 1.");
  expect(deduce(classic, [])).toBeNull();
  const huge = makeRules({ pegs: 9, colors: 9 });
  expect(deduce(huge, cluesOf(huge, "111111111=2,0")).text).toBe("Row 1 shows that there are at least two 1s.");
});

test("advice splits all the codes, and says why a guess that cannot win is best", () => {
  const clues = cluesOf(classic, "0012=3,0");
  const advice = advise(classic, clues);
  expect(advice.groups.reduce((sum, { size }) => sum + size, 0)).toBe(20);
  expect(advice.text).toMatch(/cannot itself be the secret, but no code that can does better.*while/);
  expect(advise(classic, clues, { hard: true }).text).toContain("could be the secret");
});
