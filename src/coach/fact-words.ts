import { groupBy } from "../game/lists.ts";
import { colorWord } from "../game/notation/code.ts";
import { capitalized, listed } from "../game/phrases.ts";
import type { Rules } from "../game/rules.ts";
import type { Fact } from "./facts.ts";

/** "row 2", "rows 1 and 3". */
export function rowsInWords(rows: readonly number[]): string {
  return `${rows.length === 1 ? "row" : "rows"} ${listed(rows)}`;
}

/** "Rows 1 and 3 leave no room for Green." */
export function deductionInWords(
  rules: Rules,
  rows: readonly number[],
  facts: readonly Fact[],
  buildsOnEarlier = false,
): string {
  const subject = buildsOnEarlier ? `With that known, ${rowsInWords(rows)}` : capitalized(rowsInWords(rows));
  const ending = rows.length === 1 ? "s" : "";
  if (facts.every(isAbsence)) return `${subject} leave${ending} no room for ${namesOf(rules, facts, "or")}.`;
  const alike = groupBy(facts, (fact) =>
    fact.kind === "at" ? `at ${fact.slot}` : `${fact.kind} ${"slot" in fact ? fact.slot : fact.count}`,
  );
  const clauses = [...alike.values()].map((some) => clause(rules, some));
  return `${subject} show${ending} that ${clauses.length > 2 ? `${clauses.slice(0, -1).join("; ")}; and ${clauses.at(-1)}` : clauses.join(", and ")}.`;
}

function isAbsence(fact: Fact): boolean {
  return fact.kind === "at-most" && fact.count === 0;
}

function namesOf(rules: Rules, facts: readonly Fact[], conjunction: string): string {
  return listed(
    facts.map(({ color }) => colorWord(rules, color)),
    conjunction,
  );
}

/** Facts that differ only in their color. */
function clause(rules: Rules, facts: readonly Fact[]): string {
  const [fact] = facts;
  if (!fact) return "";
  if ("slot" in fact)
    return `slot ${fact.slot + 1} ${fact.kind === "at" ? "must" : "cannot"} be ${namesOf(rules, facts, "or")}`;
  if (isAbsence(fact)) return `there is no ${namesOf(rules, facts, "or")}`;
  const names = namesOf(rules, facts, "and");
  if (fact.kind === "at-least" && fact.count === 1) return `${names} must be in the code`;
  const times = ["once", "twice"][fact.count - 1] ?? `${fact.count} times`;
  return `${names} ${facts.length === 1 ? "appears" : "each appear"} ${fact.kind.replace("-", " ")} ${times}`;
}
