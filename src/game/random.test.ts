import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, rulesUpTo } from "../../test/support/arbitraries.ts";
import { countCodes, drawSecret, InputError, presets, seededRandom } from "../library/index.ts";
import { checkCode } from "./code.ts";

// Players share seeds, so these may never change.
test.each([
  ["abc", "classic", [1, 5, 4, 5]],
  ["abc", "rainbow", [4, 6, 2, 5]],
  ["", "classic", [0, 2, 3, 0]],
  ["1", "super", [2, 2, 5, 0, 5]],
  ["héllo 🎲", "bulls-and-cows", [0, 2, 5, 4]],
])("seed %j on %s", (seed, preset, secret) => {
  expect(drawSecret(presets[preset], seededRandom(seed))).toEqual(secret);
});

test("a drawn secret is legal, and the same for the same seed", () => {
  forAll(fc.tuple(rulesUpTo(), fc.string()), ([rules, seed]) => {
    const secret = drawSecret(rules, seededRandom(seed));
    expect(() => checkCode(rules, secret, "secrets")).not.toThrow();
    expect(drawSecret(rules, seededRandom(seed))).toEqual(secret);
  });
  expect(() => drawSecret(presets.classic, Math.random)).toThrow(InputError);
});

test.each(["classic", "rainbow"])("consecutive seeds spread evenly over the %s codes", (preset) => {
  const codes = countCodes(presets[preset]);
  const counts = new Map();
  for (let seed = 0; seed < codes * 30; seed++) {
    const key = drawSecret(presets[preset], seededRandom(String(seed))).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((total, count) => total + (count - 30) ** 2 / 30, 0);
  expect(counts.size).toBe(codes);
  expect(Math.abs(chiSquared - codes)).toBeLessThan(4 * Math.sqrt(2 * codes));
});
