// Where to look, without the answer.

import { at } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { joinMessages, message } from "../../game/message.ts";
import { mentionColor } from "../../game/notation/code.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { colorNoun, factsMessage } from "./color-words.ts";
import { keysInWords } from "./count-words.ts";
import { rowsInWords } from "./fact-words.ts";
import type { Inference } from "./inference.ts";
import { rowsIn } from "./inference.ts";
import type { RuleName } from "./rule-names.ts";

/** For a chain whose inferences are grouped into steps: what to try first, and the other rows that it goes on to. */
export function pointerMessage(rules: Rules, groups: readonly (readonly Inference[])[]): Message {
  const first = at(groups, 0);
  const rows = rowsIn(first);
  const later = rowsIn(groups.flat()).filter((row) => !rows.includes(row));
  const then =
    later.length > 0
      ? `Then take what you learn to ${rowsInWords(later)}.`
      : groups.length > 1
        ? "Then see what follows from that."
        : "";
  return joinMessages([nudge(rules, at(first, 0), rowsInWords(rows), rows.length), message`${then}`]);
}

function nudge(rules: Rules, { rule, reason }: Inference, rows: string, count: number): Message {
  const noun = colorNoun(rules);
  if (reason.type === "suppose") {
    const through = count > 0 ? ` through ${rows}` : "";
    return message`Suppose ${factsMessage(rules, [reason.supposed], "does not")}, and follow that${through}. What goes wrong?`;
  }
  if (reason.type === "places")
    return message`Look at the slots. Where can ${mentionColor(rules, reason.color)} still go?`;
  if (reason.type === "slot") return [`Look at slot ${reason.slot + 1}. What can it still hold?`];
  if (reason.type === "whites")
    return [`Look at ${rows}. Which of its pegs could have earned a white, and how many whites are there?`];
  if (reason.type === "marks")
    return [`Look at ${rows}. What does each key peg, or the lack of one, say about the peg above it?`];
  if (reason.type === "cases") return ["I see no short argument here, so try writing out the codes that still fit."];
  const { form, keys, total } = reason.equation;
  const kind = keys === "black" ? "blacks" : "key pegs";
  if (rule === "together") return [`Take ${rows} together, and add up their key pegs.`];
  if (form === "difference")
    return [
      `Compare ${rows}. Which ${keys === "black" ? "slots" : `${noun}s`} changed, and what did that do to the ${kind}?`,
    ];
  if (form === "remainder")
    return [`Look at ${rows}. How many of the code's pegs are missing from ${count === 1 ? "it" : "them"}?`];
  if (form === "code")
    return [`Count the ${noun}s that are in, and those that are left. The code has ${spelled(rules.pegs, "peg")}.`];
  const questions: Partial<Record<RuleName, string>> = {
    "all-or-nothing": `What does it mean that ${count === 1 ? "it" : "they"} earned ${total === 0 ? keysInWords(reason.equation, 0) : "so many key pegs"}?`,
    count:
      keys === "black" ? "Which of its pegs can still be in the right slot?" : "How many of its pegs are in the code?",
    "used-up": `Do you already know what earned its ${kind}?`,
    needed: `Which of its pegs can still have earned its ${kind}?`,
    repeats: `What do its key pegs say about the ${noun} that it repeats?`,
  };
  return [`Look at ${rows}. ${questions[rule]}`];
}
