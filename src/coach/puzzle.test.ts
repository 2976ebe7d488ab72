import { describe, expect, test } from "vitest";
import { naiveFitting } from "../../test/support/oracle.ts";
import { expectSound } from "../../test/support/reasons.ts";
import { makePuzzle } from "../library/coach.ts";
import { formatClue, makeRules, presets, seededRandom } from "../library/index.ts";
import { ExclusionIndex } from "../solver/fitting/exclusions.ts";
import { rowsAtOnce } from "./puzzle-level.ts";

function expectGood(rules, { clues, solution, steps }) {
  expect(naiveFitting(rules, clues)).toEqual([solution]);
  for (const [index, { guess }] of clues.entries()) {
    expect(guess).not.toEqual(solution);
    expect(naiveFitting(rules, clues.toSpliced(index, 1)).length).toBeGreaterThan(1);
  }
  expect(expectSound(rules, clues, steps)).toEqual([solution]);
}

describe.each(["classic", "rainbow", "super", "bulls-and-cows"])("on %s", (preset) => {
  test.each([
    ["easy", 1, 1],
    ["medium", 2, 2],
    ["hard", 3, 30],
  ])("the %s puzzle is unique, minimal, and solved by its steps", (level, least, most) => {
    const puzzle = makePuzzle(presets[preset], seededRandom(level), level);
    expectGood(presets[preset], puzzle);
    expect(puzzle.level).toBe(level);
    const rows = rowsAtOnce(presets[preset], puzzle.clues, new ExclusionIndex(presets[preset]));
    expect(rows >= least && rows <= most).toBe(true);
  });
});

test("a board with no hard puzzle gives the nearest, under its true level", () => {
  const rules = makeRules({ pegs: 1, colors: 3 });
  const puzzle = makePuzzle(rules, seededRandom("tiny"), "hard");
  expectGood(rules, puzzle);
  expect(puzzle.level).toBe("easy");
});

// Players share seeds, so these may never change.
test.each([
  ["easy", "5 5 4 5=3,0; 2 1 0 0=0,1; 5 2 0 2=0,1"],
  ["medium", "4 3 1 1=1,1; 1 0 0 0=2,0; 3 2 4 3=1,1; 2 3 5 2=1,0"],
  ["hard", "5 5 3 3=1,1; 0 1 5 4=1,1; 1 5 0 1=1,1; 0 1 0 5=1,1"],
])("seed abc's %s puzzle", (level, text) => {
  const { clues } = makePuzzle(presets.classic, seededRandom("abc"), level);
  expect(clues.map((clue) => formatClue(presets.classic, clue)).join("; ")).toBe(text);
});
