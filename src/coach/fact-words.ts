import { groupBy } from "../game/lists.ts";
import type { Message } from "../game/message.ts";
import { joinMessages, message } from "../game/message.ts";
import { mentionColor } from "../game/notation/code.ts";
import { capitalized, listed } from "../game/phrases.ts";
import type { Rules } from "../game/rules.ts";
import type { Fact } from "./facts.ts";
import { isAbsence } from "./facts.ts";

/** "row 2", "rows 1 and 3". */
export function rowsInWords(rows: readonly number[]): string {
  return `${rows.length === 1 ? "row" : "rows"} ${listed(rows)}`;
}

/** "Rows 1 and 3 leave no room for Green." */
export function deductionMessage(
  rules: Rules,
  rows: readonly number[],
  facts: readonly Fact[],
  buildsOnEarlier = false,
): Message {
  const subject = buildsOnEarlier ? `With that known, ${rowsInWords(rows)}` : capitalized(rowsInWords(rows));
  const ending = rows.length === 1 ? "s" : "";
  if (facts.every(isAbsence)) return message`${subject} leave${ending} no room for ${namesOf(rules, facts, "or")}.`;
  const alike = groupBy(facts, (fact) =>
    fact.kind === "at" ? `at ${fact.slot}` : `${fact.kind} ${"slot" in fact ? fact.slot : fact.count}`,
  );
  const clauses = [...alike.values()].map((some) => clause(rules, some));
  const joined = clauses.length > 2 ? joinMessages(clauses, "; ", "; and ") : joinMessages(clauses, ", and ");
  return message`${subject} show${ending} that ${joined}.`;
}

function namesOf(rules: Rules, facts: readonly Fact[], conjunction: string): Message {
  return joinMessages(
    facts.map(({ color }) => [mentionColor(rules, color)]),
    ", ",
    ` ${conjunction} `,
  );
}

/** Facts that differ only in their color. */
function clause(rules: Rules, facts: readonly Fact[]): Message {
  const [fact] = facts;
  if (!fact) return [];
  if ("slot" in fact)
    return message`slot ${fact.slot + 1} ${fact.kind === "at" ? "must" : "cannot"} be ${namesOf(rules, facts, "or")}`;
  if (isAbsence(fact)) return message`there is no ${namesOf(rules, facts, "or")}`;
  const names = namesOf(rules, facts, "and");
  if (fact.kind === "at-least" && fact.count === 1) return message`${names} must be in the code`;
  const times = ["once", "twice"][fact.count - 1] ?? `${fact.count} times`;
  return message`${names} ${facts.length === 1 ? "appears" : "each appear"} ${fact.kind.replace("-", " ")} ${times}`;
}
