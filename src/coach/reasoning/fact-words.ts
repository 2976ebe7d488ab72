import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { mentionColor } from "../../game/notation/code.ts";
import { capitalized, listed } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { factsMessage } from "./color-words.ts";
import type { Fact } from "./facts.ts";
import { isAbsence } from "./facts.ts";

/** "row 2", "rows 1 and 3". */
export function rowsInWords(rows: readonly number[]): string {
  return `${rows.length === 1 ? "row" : "rows"} ${listed(rows)}`;
}

/** "Rows 1 and 3 leave no room for Green." */
export function deductionMessage(rules: Rules, rows: readonly number[], fact: Fact): Message {
  const subject = capitalized(rowsInWords(rows));
  const ending = rows.length === 1 ? "s" : "";
  return isAbsence(fact)
    ? message`${subject} leave${ending} no room for ${mentionColor(rules, fact.color)}.`
    : message`${subject} show${ending} that ${factsMessage(rules, [fact])}.`;
}
