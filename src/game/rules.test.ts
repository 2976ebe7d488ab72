import { expect, test } from "vitest";
import { forAll, rulesUpTo } from "../../test/support/arbitraries.ts";
import { naiveCodes } from "../../test/support/oracle.ts";
import { allCodes, countCodes, makeRules, presets } from "../library/index.ts";
import { KNOWN_NAMES, paintsOf } from "./notation/colors.ts";
import { optionsOf } from "./rules.ts";

test.each([
  ["classic", 4, true, 10, "012345"],
  ["rainbow", 4, false, 10, "1234567"],
  ["super", 5, true, 12, "12345678"],
  ["bulls-and-cows", 4, false, 10, "0123456789"],
])("the %s preset", (name, pegs, repeats, turns, labels) => {
  expect(presets[name]).toMatchObject({ pegs, repeats, turns, colors: labels.length, labels: [...labels] });
});

test("options are in force, and each color has its own label, name and initial", () => {
  forAll(rulesUpTo(), (rules) => {
    const { pegs, colors, turns, repeats } = rules;
    expect(makeRules({ pegs, colors, turns, repeats })).toMatchObject({ pegs, colors, turns, repeats });
    for (const words of [rules.labels, rules.names.map((name) => name[0])]) expect(new Set(words).size).toBe(colors);
    expect(makeRules(optionsOf(rules))).toEqual(rules);
  });
});

test("labels and names are replaced each on its own, and set the number of colors", () => {
  expect(makeRules({ labels: "ABC" })).toMatchObject({
    colors: 3,
    labels: ["A", "B", "C"],
    names: ["Blue", "Red", "Green"],
  });
  expect(makeRules({ palette: "red, WHITE" })).toMatchObject({
    colors: 2,
    labels: ["0", "1"],
    names: ["Red", "White"],
  });
});

test.each([
  [{ pegs: 0 }, "1 to 16"],
  [{ pegs: 17 }, "1 to 16"],
  [{ colors: 1 }, "2 to 20"],
  [{ colors: 21 }, "2 to 20"],
  [{ turns: 0 }, "1 to 99"],
  [{ turns: 100 }, "1 to 99"],
  [{ pegs: 7, repeats: false }, "at least 7 colors"],
  [{ preset: "constructor" }, "choose classic"],
  [{ colors: 5, labels: "ABC" }, /"colors".*"labels"/],
  [{ labels: "AB", palette: "a,b,c" }, /"labels".*"palette"/],
  [{ labels: "AaB" }, "two colors"],
  [{ labels: "A=B" }, '"="'],
  [{ palette: "red,<b>" }, '"<b>"'],
])("refuses %j", (options, reason) => {
  expect(() => makeRules(options)).toThrow(reason);
});

test("lists and counts every code once, in order", () => {
  forAll(
    rulesUpTo(5, 6, 1000),
    (rules) => {
      expect([...allCodes(rules)]).toEqual(naiveCodes(rules));
      expect(countCodes(rules)).toBe(naiveCodes(rules).length);
    },
    40,
  );
});

test("every label has a contrast of 4.5 or more on its peg", () => {
  const linear = (channel) => (channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  for (const { fill, dark } of paintsOf(KNOWN_NAMES)) {
    const light = 0.2126 * linear(fill[0]) + 0.7152 * linear(fill[1]) + 0.0722 * linear(fill[2]);
    expect(dark ? 1.05 / (light + 0.05) : (light + 0.05) / 0.05).toBeGreaterThan(4.5);
  }
});
