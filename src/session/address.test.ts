import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { world } from "../../test/support/games.ts";
import { english } from "../../test/support/words.ts";
import { optionsOf, presets } from "../game/rules.ts";
import { makeRules } from "../library/index.ts";
import { formatAddress, parseAddress } from "./address.ts";
import { formatChallenge } from "./challenge.ts";
import { openChosen } from "./choices.ts";

const open = english((address) => openChosen(parseAddress(address), world()));

test("a challenge link carries its rules and its code", () => {
  forAll(positions(rulesUpTo(), 0, 0), ({ rules, secret }) => {
    const challenge = formatChallenge(rules, secret, world().random);
    expect(open(formatAddress({ challenge, ...optionsOf(rules) })).game).toEqual({ rules, secret, rows: [] });
    expect(() => open(formatAddress({ challenge: challenge.slice(0, -1), ...optionsOf(rules) }))).toThrow("cut short");
  });
  const own = makeRules({ labels: "A1,B2,C3", palette: "rosé,white,black" });
  expect(open(formatAddress(optionsOf(own))).game.rules).toEqual(own);
});

test("links for one code have nothing in common", () => {
  const bodies = Array.from({ length: 20 }, () =>
    formatChallenge(presets.classic, [5, 5, 5, 5], world().random).slice(5, 9),
  );
  expect(new Set(bodies).size).toBe(20);
});

// Links are shared, so this may never change.
test("a link from the first release opens", () => {
  expect(open("challenge=ma1jjmi71tal&preset=rainbow").game.secret).toEqual([6, 0, 3, 2]);
});

test("an address takes the flags' choices", () => {
  expect(parseAddress("pegs=5&repeats=false&hard&seed=a%20b=c")).toEqual({
    pegs: 5,
    repeats: false,
    hard: true,
    seed: "a b=c",
  });
  expect(open("daily")).toMatchObject({ mode: "daily", date: "2026-01-01" });
});

test.each([
  ["pegs=x", "whole number"],
  ["__proto__=1", "no choice"],
  ["seed=%", "%"],
  ["hard=maybe", "true or false"],
  ["seed=1&daily", /"seed" and "daily"/],
  ["daily&pegs=5", /"daily".*"pegs"/],
  ["puzzle&adversary", /"puzzle" and "adversary"/],
])("refuses %s", (address, reason) => {
  expect(() => open(address)).toThrow(reason);
});
