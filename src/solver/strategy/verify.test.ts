import { expect, test } from "vitest";
import { verifyStrategy } from "../../library/solver.ts";
import { parseStrategyFile } from "./file-reader.ts";

const rules = { pegs: 1, colors: 3, repeats: true };
const leaf = (color) => ({ guess: [color], next: {} });
const file = (tree) => ({ format: 1, rules, tree });

test("names the first secret that a tree misses", () => {
  expect(verifyStrategy(file({ guess: [0], next: { "0,0": leaf(2) } }))).toEqual({
    ok: false,
    missed: [1],
    path: ["0,0", "0,0"],
  });
});

test.each([
  [null, "not a strategy file"],
  [{ ...file(leaf(0)), format: 3 }, "formats 1 and 2"],
  [{ ...file(leaf(0)), rules: { ...rules, pegs: 16 } }, "2,097,152"],
  [file(leaf(3)), "0 to 2"],
  [file({ guess: [0], next: { "0,0": 7 } }), /After feedback 0,0.*object/],
  [file({ guess: [0], next: { none: leaf(1) } }), '"none"'],
])("refuses a malformed file (%#)", (value, reason) => {
  expect(() => verifyStrategy(value)).toThrow(reason);
});

test("refuses an absurd depth, as text and as a cycle", () => {
  const cycle = leaf(0);
  cycle.next["0,0"] = cycle;
  expect(() => verifyStrategy(file(cycle))).toThrow("deep");
  expect(() => parseStrategyFile("[".repeat(1e6))).toThrow("deep");
});
