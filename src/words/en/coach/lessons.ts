import { isAbsence } from "../../../coach/reasoning/facts.ts";
import type { LessonRemarks } from "../../../coach/remarks.ts";
import { message } from "../../../game/message.ts";
import { mentionCode } from "../../../game/notation/code.ts";
import type { Rules } from "../../../game/rules.ts";
import type { Wording } from "../../say.ts";
import { mentionColor } from "../colors.ts";
import { spelled } from "../grammar.ts";
import { describeLabels } from "../rules.ts";
import { factsInWords } from "./facts.ts";
import { colorNoun, numbered, pegList } from "./phrases.ts";

export const EXERCISES: Wording<LessonRemarks, Rules> = {
  "board-colors": (_, rules) =>
    `The ${colorNoun(rules)}s are ${describeLabels(rules)}, and ${rules.repeats ? "may" : "never"} repeat.`,
  "you-know": ({ facts }, rules) => message`You know that ${factsInWords(rules, facts)}.`,
  "how-many": ({ pegs }, rules) => message`How many of these are in the code: ${pegList(rules, pegs)}?`,
  "which-color"({ fact, isOther }, rules) {
    if ("slot" in fact) return `Which ${colorNoun(rules)} must be in slot ${fact.slot + 1}?`;
    const state = isAbsence(fact)
      ? "out"
      : fact.count > 1
        ? `in the code at least ${spelled(fact.count, "time")}`
        : "in the code";
    return `Which ${isOther ? "other " : ""}${colorNoun(rules)} must be ${state}?`;
  },
  "any-will-do": "There is more than one, and any will do.",
  right: ({ facts }, rules) => (facts.length === 0 ? "Right." : message`Right: ${factsInWords(rules, facts)}.`),
  "known-already": ({ fact }, rules) =>
    message`You already know that ${factsInWords(rules, [fact])}. Find something new.`,
  "count-again": ({ row }) =>
    `Not quite. Count row ${row}'s key pegs, black and white together, and take away any that you can explain.`,
  "look-again": "Not quite. Look at the rows again.",
  counterexample({ code, has }, rules) {
    const what =
      has.slot === undefined
        ? numbered(rules, has)
        : message`${mentionColor(rules, has.color)} in slot ${has.slot + 1}`;
    return message`Not quite: ${mentionCode(rules, code)} fits every row, and it has ${what}.`;
  },
};
