import type { Run } from "../../../coach/reasoning/clauses/clause.ts";
import type { FactGroups } from "../../../coach/reasoning/clauses/fact-groups.ts";
import { groupFacts } from "../../../coach/reasoning/clauses/fact-groups.ts";
import { pegCount } from "../../../coach/reasoning/clauses/runs.ts";
import type { Fact } from "../../../coach/reasoning/facts.ts";
import type { Color } from "../../../game/code.ts";
import type { Message } from "../../../game/message.ts";
import { joinMessages, message } from "../../../game/message.ts";
import type { Rules } from "../../../game/rules.ts";
import type { Wording } from "../../say.ts";
import { lookUp } from "../../say.ts";
import { inList, isOrAre, plural } from "../grammar.ts";
import { colorList, numbered, ordinal, slotsInWords } from "./phrases.ts";

const GROUPS: Wording<FactGroups, { rules: Rules; not: string }> = {
  presence: ({ present, absent }, { rules }) => inList([being(rules, present, "in"), being(rules, absent, "out")]),
  exactly: ({ pegs }, { rules }) => thereAre(rules, "exactly", pegs),
  "at-least": ({ pegs }, { rules }) => thereAre(rules, "at least", pegs),
  "at-most": ({ colors, count }, { rules }) =>
    message`there is no ${ordinal(count + 1)} ${colorList(rules, colors, "or")}`,
  at: ({ slots, colors }, { rules }) =>
    message`${slotsInWords(slots)} ${plural(slots.length, "holds", "hold")} ${colorList(rules, colors, "or")}`,
  "not-at": ({ slots, colors }, { rules, not }) =>
    message`${slotsInWords(slots)} ${not} hold ${colorList(rules, colors, "or")}`,
};

/** "Red is in, Blue and Green are out, and slot 2 holds Red". */
export function factsInWords(rules: Rules, facts: readonly Fact[], not = "cannot"): Message {
  const clauses = groupFacts(rules, facts).map((group) => lookUp([GROUPS], group, { rules, not }));
  return facts.length === 2 ? inList(clauses) : joinMessages(clauses, ", ", ", and ");
}

export function being(rules: Rules, colors: readonly Color[], state: string): Message {
  return colors.length === 0 ? [] : message`${colorList(rules, colors)} ${isOrAre(colors.length)} ${state}`;
}

function thereAre(rules: Rules, how: string, pegs: readonly Run[]): Message {
  return message`there ${isOrAre(pegCount(pegs))} ${how} ${inList(pegs.map((run) => numbered(rules, run)))}`;
}
