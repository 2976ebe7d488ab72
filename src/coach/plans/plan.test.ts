import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../../test/support/arbitraries.ts";
import { naiveFeedback, naiveFitting, naiveGuesses } from "../../../test/support/oracle.ts";
import { plan } from "../../library/coach.ts";
import { drawSecret, makeRules, parseClues, presets, score, scoreOn, seededRandom } from "../../library/index.ts";
import { hint } from "../../library/solver.ts";

const copies = (code, color) => code.filter((other) => other === color).length;

/** What each feature's words ask of a guess. */
function has(guess, feature, clues, rules) {
  if (feature.kind === "begin") return `${guess},`.startsWith(`${feature.pegs},`);
  if (feature.kind === "keep") {
    const { black, white } = score(clues[feature.row - 1].guess, guess);
    return black === feature.placed && white === feature.moved;
  }
  const colors = guess.filter((color) => color < rules.colors + Number(rules.blankSecrets ?? false));
  if (feature.kind === "untried")
    return colors.filter((color) => !clues.some((row) => row.guess.includes(color))).length === feature.count;
  if (feature.kind === "shape") {
    const counted = clues.length === 0 ? colors : guess;
    return (
      `${[...new Set(counted)].map((color) => copies(guess, color)).sort((a, b) => b - a)}` === `${feature.counts}`
    );
  }
  return feature.facts.every(
    ({ kind, color, slot, count }) =>
      ({
        at: guess[slot] === color,
        "not-at": guess[slot] !== color,
        "at-least": copies(guess, color) >= count,
        "at-most": copies(guess, color) <= count,
      })[kind],
  );
}

const follows = (guess, { says }, clues, rules) =>
  says.every(({ feature }) => !feature || has(guess, feature, clues, rules));

test("a plan is short, its examples follow it, and what it promises holds for every guess that does", () => {
  forAll(
    positions(rulesUpTo(4, 6), 1, 4),
    ({ rules, clues }) => {
      const fitting = naiveFitting(rules, clues);
      const made = plan(rules, clues);
      expect(made === null).toBe(fitting.length < 2);
      if (!made) return;
      expect(made.text.split(" ").length).toBeLessThanOrEqual(45);
      const { fit, isSettled, question, mostLeft } = made.says.at(-1);
      const isFit = (guess) => fitting.some((code) => `${code}` === `${guess}`);
      const followers = naiveGuesses(rules).filter(
        (guess) => follows(guess, made, clues, rules) && (fit !== "check" || isFit(guess)),
      );
      expect(followers).toEqual(expect.arrayContaining(made.examples));
      if (fit === "all") expect(followers.every(isFit)).toBe(true);
      const answer = (code) =>
        !question
          ? `${code}`
          : question.kind === "in-slot"
            ? code[question.slot]
            : Math.min(copies(code, question.color), question.kind === "is-in" ? 1 : 99);
      for (const guess of mostLeft === null ? [] : followers) {
        const cells = new Map();
        for (const code of fitting) {
          const key = JSON.stringify(naiveFeedback(rules, code, guess));
          cells.set(key, [...(cells.get(key) ?? []), answer(code)]);
        }
        expect(
          [...cells.values()].every((cell) => cell.length <= mostLeft && (!isSettled || new Set(cell).size === 1)),
        ).toBe(true);
      }
    },
    60,
  );
});

test.each(["4340=2,1", "2003=1,1\n3501=0,2"])("after %j, the cost is the mean of what its guesses lose", (text) => {
  const clues = parseClues(presets.classic, text);
  const made = plan(presets.classic, clues);
  const followers = naiveGuesses(presets.classic).filter((guess) => follows(guess, made, clues, presets.classic));
  const costs = followers.map((guess) => hint(presets.classic, clues, { guess, limit: 0 }).played.cost);
  expect(made.cost).toBeCloseTo(costs.reduce((a, b) => a + b) / costs.length, 9);
});

test.each([
  [{}, 0],
  [{ preset: "super" }, 2],
  [{ pegs: 16, colors: 20 }, 2],
  [{ pegs: 6, colors: 10, repeats: false, leadingZero: false, feedback: "black" }, 3],
])("%j after %d rows has a plan, which in hard mode leads to codes that fit", (options, rows) => {
  const rules = makeRules(options);
  const random = seededRandom("plans");
  const secret = drawSecret(rules, random);
  const clues = Array.from({ length: rows }, () => drawSecret(rules, random)).map((guess) => ({
    guess,
    ...scoreOn(rules, secret, guess),
  }));
  const made = plan(rules, clues, { hard: true });
  expect([made.text.split(" ").length <= 45, made.examples.length > 0]).toEqual([true, true]);
  for (const guess of made.examples) {
    expect(follows(guess, made, clues, rules)).toBe(true);
    expect(clues.map((row) => ({ guess: row.guess, ...scoreOn(rules, guess, row.guess) }))).toEqual(clues);
  }
});
