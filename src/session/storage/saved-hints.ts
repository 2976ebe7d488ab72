// This turn's hints, in a saved game. They are data in no language, with a checksum in place of a schema for every remark.

import * as v from "valibot";
import type { Advice } from "../../coach/advice.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { ReasoningStep } from "../../coach/reasoning/step.ts";
import type { CoachRemark } from "../../coach/remarks.ts";
import type { White } from "../../game/feedback/rule.ts";
import type { Message } from "../../game/message.ts";
import { hashText } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import { below, factsShape, feedbackFields, numbers } from "./shapes.ts";

export function hintFields(hints: readonly HintStep[]): object {
  const json = JSON.stringify(hints, function (this: object, key, value: unknown) {
    // The library puts its English beside `says`.
    return "says" in this && (key === "text" || key === "parts") ? undefined : value;
  });
  return { hints: JSON.parse(json), hintsHash: hashText(json) };
}

/** None if they are damaged. */
export function parseHints(
  rules: Rules,
  { hints = [], hintsHash }: Readonly<Record<string, unknown>>,
): readonly HintStep[] {
  if (hintsHash === hashText(JSON.stringify(hints))) return hints as HintStep[];
  return v.is(v.array(wordedHintShape(rules)), hints) ? (hints as Worded<HintStep>[]).map(hintFromWords) : [];
}

/** Format 2 saves may hold hints as sentences, with no `says`. */
type Worded<Said> = Omit<Said, "says" | "steps" | "advice"> & {
  readonly says?: readonly CoachRemark[];
  readonly parts?: Message;
  readonly steps?: readonly Worded<ReasoningStep>[];
  readonly advice?: Omit<Advice<White>, "says">;
};

export function hintFromWords<Said extends HintStep | ReasoningStep = HintStep>(said: Worded<Said>): Said {
  const { parts = [], says = [{ kind: "worded", parts }], steps, advice } = said;
  return {
    ...said,
    says,
    ...(steps && { steps: steps.map(hintFromWords<ReasoningStep>) }),
    ...(advice && { advice: { says, ...advice } }),
  } as Said;
}

function wordedHintShape(rules: Rules): v.GenericSchema {
  const colors = v.array(below(codeSetOf(rules, "guesses").colors));
  const advice = v.object({
    guess: v.pipe(colors, v.length(rules.pegs)),
    groups: v.array(v.object({ ...feedbackFields, size: v.number() })),
    exact: v.boolean(),
  });
  const mention = v.object({ pegs: colors, text: v.string(), isName: v.exactOptional(v.boolean()) });
  const facts = factsShape(rules);
  const wording = { parts: v.array(v.union([v.string(), mention])), says: v.exactOptional(v.never()) };
  const steps: v.GenericSchema = v.array(
    v.object({
      ...wording,
      rule: v.string(),
      rows: numbers,
      given: facts,
      facts,
      focus: v.array(v.object({ row: v.number(), slots: numbers, keys: v.picklist(["black", "white", "all"]) })),
      steps: v.exactOptional(v.lazy(() => steps)),
    }),
  );
  return v.object({
    ...wording,
    rows: v.exactOptional(numbers),
    steps: v.exactOptional(steps),
    doubted: v.exactOptional(facts),
    advice: v.exactOptional(advice),
    isLast: v.boolean(),
  });
}
