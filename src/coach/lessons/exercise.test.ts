import { expect, test } from "vitest";
import { naiveFitting, naiveScore } from "../../../test/support/oracle.ts";
import { expectSound, follow } from "../../../test/support/reasons.ts";
import { LESSONS, makeExercise } from "../../library/coach.ts";
import { seededRandom } from "../../library/index.ts";

test.each(LESSONS.map(({ rule }) => rule))("exercises in %s are answered by that rule, and checked rightly", (rule) => {
  const random = seededRandom(rule);
  const exercises = Array.from({ length: Number(process.env.FUZZ_RUNS ?? 3) }, () => makeExercise(rule, random));
  expect(new Set(exercises.map(({ clues }) => JSON.stringify(clues))).size).toBeGreaterThan(1);
  for (const { rules, clues, known, asks, replies, step, text, says } of exercises) {
    const fitting = naiveFitting(rules, clues);
    expect(follow(fitting, known)).toBe(true);
    expect(step.rule).toBe(rule);
    expectSound(rules, clues, [step], known);
    const right = replies.flatMap(({ isRight }, index) => (isRight ? index : []));
    expect(right.length).toBeGreaterThan(0);
    if (asks === "number") expect(right).toEqual([step.exactly]);
    else if (rule === "choose") {
      const scores = (color) => fitting.map((code) => JSON.stringify(naiveScore(code, [...says[0].start, color])));
      expect(right).toEqual([...replies.keys()].filter((color) => new Set(scores(color)).size === fitting.length));
    } else {
      const slot = Number(/must be in slot (\d)/.exec(text)?.[1]) - 1;
      const count = Math.max(1, ["", "", "two", "three", "four"].indexOf(/least (\w+) times/.exec(text)?.[1]));
      const asked =
        slot >= 0
          ? { kind: "at", slot }
          : text.includes("must be out")
            ? { kind: "at-most", count: 0 }
            : { kind: "at-least", count };
      for (const [color, reply] of replies.entries())
        expect(reply.isRight || reply.text.startsWith("You already know"), text).toBe(
          follow(fitting, [{ ...asked, color }]),
        );
    }
  }
});

test("a lesson that does not exist is refused", () => {
  expect(() => makeExercise("luck", seededRandom(""))).toThrow('There is no lesson "luck"');
});
