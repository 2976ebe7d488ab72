import { isAbsence } from "../../../coach/reasoning/facts.ts";
import type { LessonRemarks } from "../../../coach/remarks.ts";
import { joinMessages, message } from "../../../game/message.ts";
import { mentionCode, mentionPegs } from "../../../game/notation/code.ts";
import type { Rules } from "../../../game/rules.ts";
import type { Wording } from "../../say.ts";
import { mentionColor } from "../colors.ts";
import { spelled } from "../grammar.ts";
import { describeLabels, feedbackInWords } from "../rules.ts";
import { factsInWords } from "./facts.ts";
import { colorNoun, keysInWords, numbered, pegList } from "./phrases.ts";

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
  miscounted: ({ row, count, would, total }) =>
    would === null
      ? `Not quite: there are not ${spelled(count)} to choose from.`
      : `Not quite: with ${count === 0 ? "none" : spelled(count)} of them in the code, row ${row} would have earned ${keysInWords("all", would)}, and it earned ${spelled(total)}.`,
  "tell-apart": ({ codes, start }, rules) =>
    message`Only these codes fit: ${joinMessages(
      codes.map((code) => [mentionCode(rules, code)]),
      "; ",
    )}. Your guess begins with ${mentionPegs(rules, start)}. Which last ${colorNoun(rules)} makes it earn different key pegs for each of them?`,
  "look-alike": ({ guess, codes: [one, other], feedback }, rules) =>
    message`Not quite: ${mentionCode(rules, guess)} earns ${feedbackInWords(rules, feedback)} whether the secret is ${mentionCode(rules, one)} or ${mentionCode(rules, other)}.`,
  "score-each": "Find two codes that the first pegs score alike. What does one of them have that the other lacks?",
  counterexample({ code, has }, rules) {
    const what =
      has.slot === undefined
        ? numbered(rules, has)
        : message`${mentionColor(rules, has.color)} in slot ${has.slot + 1}`;
    return message`Not quite: ${mentionCode(rules, code)} fits every row, and it has ${what}.`;
  },
};
