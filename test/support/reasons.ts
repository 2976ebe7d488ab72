// Checks steps of reasoning by brute force, with nothing from src/.
import { expect } from "vitest";
import { isTrueOf, naiveCodes, naiveFitting } from "./oracle.ts";

export const keeping = (codes, facts) => codes.filter((code) => facts.every((fact) => isTrueOf(fact, code)));
export const follow = (codes, facts) => keeping(codes, facts).length === codes.length;

export function tellingFacts({ pegs, colors }) {
  return [...Array(colors).keys()].flatMap((color) => [
    { kind: "at-most", color, count: 0 },
    ...[...Array(pegs).keys()].flatMap((slot) => [
      { kind: "at", color, slot },
      { kind: "at-least", color, count: slot + 1 },
    ]),
  ]);
}

/** Each step must follow from what it cites alone. Returns the codes that the steps' facts leave. */
export function expectSound(rules, clues, steps, known = []) {
  const codes = naiveCodes(rules);
  const fitting = clues.map((clue) => new Set(naiveFitting(rules, [clue]).map(String)));
  const check = (open, step, mustContradict) => {
    expect(step.text).toMatch(/^[A-Z][^\n]*\.$/);
    expect(step.text).not.toMatch(/undefined|NaN|object| {2}| [.,]|-\d/);
    expect(follow(open, step.given), step.text).toBe(true);
    if (step.suppose) {
      step.steps.reduce((inner, one) => check(inner, one, one === step.steps.at(-1)), keeping(open, [step.suppose]));
      expect(
        follow(
          open.filter((code) => !isTrueOf(step.suppose, code)),
          step.facts,
        ),
        step.text,
      ).toBe(true);
    } else {
      const allowed = keeping(codes, step.given).filter((code) =>
        step.rows.every((row) => fitting[row - 1].has(`${code}`)),
      );
      const isCounted = (code) => step.among?.filter((fact) => isTrueOf(fact, code)).length === step.exactly;
      expect(step.rule === "cases" || step.rows.length <= 3).toBe(true);
      expect(follow(allowed, step.facts) && allowed.every(isCounted), step.text).toBe(true);
      expect(mustContradict && allowed.length > 0, step.text).toBe(false);
    }
    return keeping(open, step.facts);
  };
  return steps.reduce((open, step) => check(open, step, false), keeping(codes, known));
}
