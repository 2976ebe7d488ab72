import { expect, test } from "vitest";
import { naiveFitting } from "../../test/support/oracle.ts";
import { makePuzzles } from "../library/coach.ts";
import { formatFeedback, presets } from "../library/index.ts";

// Links carry these seeds, so the first answers may never change.
test("sets are varied, short to solve, apart by level, and the same in every release", () => {
  const sets = [
    ["easy", 4],
    ["medium", 4],
    ["hard", 1],
  ].map(([level, count]) => makePuzzles(presets.classic, "class", level, count));
  for (const { clues, solution, steps } of sets.flat()) {
    expect(naiveFitting(presets.classic, clues)).toEqual([solution]);
    const feedbacks = clues.map(formatFeedback);
    for (const one of feedbacks)
      expect(feedbacks.filter((other) => other === one).length / clues.length).toBeLessThanOrEqual(0.45);
    expect(steps.filter(({ suppose }) => suppose).length).toBeLessThanOrEqual(2);
  }
  expect(new Set(sets.flat().map(({ solution }) => `${solution}`)).size).toBe(9);
  expect(
    sets.map(
      ([{ level, clues, solution }]) => `${level} ${clues.map(({ guess }) => guess.join(""))} ${solution.join("")}`,
    ),
  ).toMatchInlineSnapshot(`
    [
      "easy 4042,3343,5412 4412",
      "medium 1522,4000,0321,5213 2212",
      "hard 0452,5504,3014 0400",
    ]
  `);
});
