// Every reason that a review or a best guess gives is checked against the position, by brute force.
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { bruteForce, isTrueOf, naiveCells, naiveFitting, naiveScore } from "../../test/support/oracle.ts";
import { expectSound } from "../../test/support/reasons.ts";
import { advise, review } from "../library/coach.ts";
import { parseClue, presets } from "../library/index.ts";

const { classic } = presets;
const cluesOf = (text) => text.split(" ").map((clue) => parseClue(classic, clue));

function splitBy(codes, guess) {
  const sizes = [...naiveCells(codes, guess).values()].map(({ length }) => length);
  return {
    groups: sizes.length,
    largest: Math.max(...sizes),
    canWin: codes.some((code) => `${code}` === `${guess}`),
    exact: true,
  };
}

const IS_TRUE = {
  finer: (a, b) => a.groups >= b.groups && a.largest <= b.largest && (a.groups > b.groups || a.largest < b.largest),
  "could-win": (a, b) => a.canWin && !b.canWin,
  "more-groups": (a, b) => a.groups > b.groups && a.largest > b.largest,
  "smaller-groups": (a, b) => a.largest < b.largest && a.groups < b.groups,
  "easier-groups": (a, b) => a.groups <= b.groups && a.largest >= b.largest && (b.canWin || !a.canWin),
  "nothing-new": (a, b) => b.groups === 1 && a.groups > 1,
};

test("a review's reasons are true of the position", () => {
  const seen = new Set();
  forAll(
    positions(rulesUpTo(4, 5, 130), 2, 5),
    ({ rules, clues }) => {
      const { rows, habits, summary, turningPoint } = review(rules, clues);
      for (const [index, row] of rows.entries()) {
        const earlier = clues.slice(0, index);
        const codes = naiveFitting(rules, earlier);
        const [played, best] = [row.guess, row.best.guess].map((guess) => splitBy(codes, guess));
        seen.add(row.verdict);
        expect(row.splits).toEqual({ played, best });
        if (row.verdict === "won") expect(row.black).toBe(rules.pegs);
        else if (row.verdict === "solved-already") expect(codes).toEqual([row.best.guess]);
        else if (row.verdict === "best") expect(row.skillLost).toBe(0);
        else expect(row.skillLost > 0 && IS_TRUE[row.verdict](best, played), row.text).toBe(true);
        expect(row.contradiction === null).toBe(played.canWin);
        if (played.canWin) continue;
        const { guess, black, white } = clues[row.contradicts - 1];
        expect(row.contradiction).toEqual({ earned: { black, white }, would: naiveScore(row.guess, guess) });
        const isFaulted = row.skillLost > 0 && !row.isHinted;
        expect([row.text.includes("could not be the secret"), row.text.includes("no fault")]).toEqual([
          isFaulted,
          isFaulted && !best.canWin,
        ]);
        expectSound(rules, earlier, row.missed);
        if (row.missed.length > 0)
          expect(row.missed.flatMap(({ facts }) => facts).every((fact) => isTrueOf(fact, row.guess))).toBe(false);
      }
      for (const { kind, rows: numbers, cost } of habits) {
        const blamed = numbers.map((number) => rows[number - 1]);
        expect(blamed.reduce((sum, { skillLost }) => sum + skillLost, 0)).toBeCloseTo(cost, 9);
        if (kind === "one-color") expect(blamed.filter(({ guess }) => new Set(guess).size > 1)).toEqual([]);
        if (kind === "ruled-out") expect(blamed.filter(({ contradicts }) => contradicts === null)).toEqual([]);
      }
      if (summary.includes("would have saved")) expect(summary).toContain(rows[turningPoint - 1].skillLost.toFixed(2));
    },
    120,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["won", "best", "finer", "could-win", "nothing-new", "solved-already"]),
  );
});

test("so are the reasons for a best guess that cannot win", () => {
  let probes = 0;
  forAll(
    positions(rulesUpTo(3, 5, 27), 1, 2),
    ({ rules, clues }) => {
      const { guess, rival, text } = advise({ ...rules, turns: 99 }, clues);
      const codes = naiveFitting(rules, clues);
      expect(text.includes("could be the secret") || codes.length === 1).toBe(splitBy(codes, guess).canWin);
      if (!rival) return;
      probes++;
      const { costOf } = bruteForce(rules);
      expect(Math.min(...codes.map((code) => costOf(codes, code)))).toBeGreaterThanOrEqual(costOf(codes, guess));
      expect(rival.split).toEqual(splitBy(codes, rival.guess));
      expect(IS_TRUE[rival.advantage](splitBy(codes, guess), rival.split), text).toBe(true);
    },
    150,
  );
  expect(probes).toBeGreaterThan(0);
});

test("a guess that splits as well is told that the best one could have won", () => {
  const row = review(classic, cluesOf("0011=2,0 1210=1,1 4014=3,0 4451=0,2")).rows[3];
  expect(row.text).toContain("4 groups of one, and so does 3 0 1 4. It is better because it could have won at once.");
  // This gap is 7 guesses over all the codes, of which the win is only one.
  expect(review(classic, cluesOf("0011=1,1 0023=0,1")).rows[1].text).toContain("better, partly because it could");
});

test("a guess is not faulted for being ruled out when the best one is too", () => {
  const row = review(classic, cluesOf("0011=1,1 5121=1,0 4512=0,1")).rows[2];
  expect(row.text).toContain(
    "row 1 would have earned 1 black and 0 white, not 1 black and 1 white. That alone is no fault",
  );
  expect(row.missed.at(-1).text).toMatch(/So 0 is in\.$/);
});

test("figures that are worse are not quoted as the reason", () => {
  const { rival, text } = advise(classic, cluesOf("0012=1,2"));
  expect(rival).toMatchObject({ advantage: "easier-groups", split: { groups: 11, largest: 18 } });
  expect(text).toMatch(/9 groups of at most 19\. Its strength is not in those figures/);
});

test.each(["0000=4,0", "0123=4,0", "0000=1,0 1230=4,0"])("the lucky win %s had nothing to save", (game) => {
  const { summary, rows } = review(classic, cluesOf(game));
  expect(summary).toMatch(/^Solved in .* luck saved you [23]/);
  expect(rows.at(-1).text).not.toMatch(/better|gain|saved/);
});

test("habits are named", () => {
  const { habits } = review(classic, cluesOf("0000=0,0 1111=1,0 2222=1,0 0012=0,2 0021=1,1 1523=4,0"));
  expect(habits).toMatchObject([
    { kind: "one-color", rows: [1, 2, 3] },
    { kind: "retesting", rows: [4, 5] },
  ]);
  expect(review(classic, cluesOf("0123=1,1 0124=1,1 0125=1,1")).habits).toMatchObject([
    { kind: "small-changes", rows: [2, 3] },
  ]);
});
