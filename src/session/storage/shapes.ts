// Parts of a save that more than one reader checks.

import * as v from "valibot";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import type { Draft } from "../draft.ts";

export const below = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
export const numbers = v.array(v.number());
export const feedbackFields = { black: v.number(), white: v.nullable(v.number()), marks: v.exactOptional(v.string()) };

export function draftShape(rules: Rules): v.GenericSchema<Draft> {
  const { pegs, colors } = codeSetOf(rules, "guesses");
  return v.object({
    pegs: v.pipe(v.array(v.nullable(below(colors))), v.length(pegs)),
    chosen: v.nullable(below(pegs)),
    held: v.array(below(pegs)),
  });
}

export function factsShape(rules: Rules): v.GenericSchema<Fact[]> {
  const { pegs, colors } = codeSetOf(rules, "secrets");
  const color = below(colors);
  return v.array(
    v.union([
      v.object({ kind: v.picklist(["at", "not-at"]), color, slot: below(pegs) }),
      v.object({ kind: v.picklist(["at-least", "at-most"]), color, count: below(pegs + 1) }),
    ]),
  );
}
