import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { naiveScore } from "../../test/support/oracle.ts";
import {
  announceFeedback,
  announceLoss,
  announceWin,
  formatCode,
  formatTime,
  greeting,
  InputError,
  makeRules,
  newGame,
  outcome,
  parseFeedback,
  playGuess,
  presets,
  turnsLeft,
} from "../library/index.ts";

test("a guess adds one scored row, and changes no earlier game", () => {
  forAll(positions(rulesUpTo(3, 3), 12, 12), ({ rules, secret, clues }) => {
    const handedIn = [...secret];
    let game = newGame(rules, handedIn);
    handedIn.fill(99);
    expect(game).toEqual({ rules, secret, rows: [] });
    for (const { guess } of clues) {
      const before = structuredClone(game);
      const next = playGuess(game, guess);
      expect(game).toEqual(before);
      expect(next.rows).toEqual([...game.rows, { guess, ...naiveScore(secret, guess) }]);
      expect(turnsLeft(next) + next.rows.length).toBe(rules.turns);
      expect(outcome(next)).toBe(
        `${guess}` === `${secret}` ? "won" : next.rows.length === rules.turns ? "lost" : "playing",
      );
      game = next;
      if (outcome(game) !== "playing") break;
    }
    expect(() => playGuess(game, secret)).toThrow("over");
  });
});

test("illegal secrets and guesses throw", () => {
  expect(() => newGame(presets.classic, [0, 1, 2, 6])).toThrow(InputError);
  expect(() => playGuess(newGame(presets.rainbow, [0, 1, 2, 3]), [0, 0, 1, 2])).toThrow("repeated");
});

test.each([
  [0, "0:00"],
  [59.9, "0:59"],
  [60, "1:00"],
  [65, "1:05"],
  [3600, "60:00"],
])("%d seconds is %s", (seconds, text) => {
  expect(formatTime(seconds)).toBe(text);
});

test("the announcements state what they are given", () => {
  forAll(fc.tuple(positions(rulesUpTo(), 0, 0), fc.nat(99_999)), ([{ rules, secret, guess }, seconds]) => {
    expect(greeting(rules)).toContain(
      `ahs ${rules.pegs} values in between ${rules.labels[0]} and ${rules.labels.at(-1)}.`,
    );
    expect(greeting(rules)).toContain(`${rules.turns} chances`);
    expect(greeting(rules).includes("repeated")).toBe(!rules.repeats);
    expect(parseFeedback(rules, announceFeedback(naiveScore(secret, guess)))).toEqual(naiveScore(secret, guess));
    expect(announceLoss(rules, secret).endsWith(formatCode(rules, secret))).toBe(true);
    const [turns, minutes, rest] = announceWin(rules.turns, seconds).match(/\d+/g).map(Number);
    expect([turns, minutes * 60 + rest]).toEqual([rules.turns, seconds]);
  });
  expect(greeting(makeRules({ labels: "RGB" }))).toContain("values out of R G B.");
  expect(() => formatTime(-1)).toThrow(InputError);
});
