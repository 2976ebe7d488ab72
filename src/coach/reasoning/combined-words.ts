// The arguments that set counts against each other. Each gives what the rows say, and then what is known.

import type { Message } from "../../game/message.ts";
import { joinMessages, message } from "../../game/message.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { rowsInWords } from "../fact-words.ts";
import type { Fact } from "../facts.ts";
import { isAffirming } from "../facts.ts";
import { colorNoun, copyList, slotsInWords } from "./color-words.ts";
import { rowsOf } from "./count-rules.ts";
import { keysInWords, knownPegs, since, slotsOf } from "./count-words.ts";
import type { Equation } from "./equations.ts";
import { totalOf } from "./equations.ts";
import type { BoundReason } from "./inference.ts";

/** "Row 2 has the colors of row 1, but with Red in place of Blue, and it earned one more key peg". */
export function differenceInWords(rules: Rules, equation: Equation, isReversed: boolean): Message {
  const [first, ...others] = equation.counts.map(({ row }) => row);
  const [own, dropped] = isReversed ? [equation.minus, equation.plus] : [equation.plus, equation.minus];
  const more = isReversed ? -equation.total : equation.total;
  const noun = equation.keys === "black" ? "black" : "key peg";
  const change =
    more === 0 ? `just as many ${noun}s` : spelled(Math.abs(more), `${more > 0 ? "more" : "fewer"} ${noun}`);
  const [subject, base] = isReversed ? [others, [first ?? 0]] : [[first ?? 0], others];
  if (equation.keys === "black")
    return message`${rowsInWords(rowsOf(equation))} differ only in ${slotsInWords(slotsOf(own))}, and ${rowsInWords(subject)} earned ${change}`;
  const side = (rows: readonly number[]): string => `${rowsInWords(rows)}${rows.length > 1 ? " together" : ""}`;
  const swap =
    own.length === 0
      ? message`without ${copyList(rules, dropped)}`
      : dropped.length === 0
        ? message`with ${copyList(rules, own)} besides`
        : message`with ${copyList(rules, own)} in place of ${copyList(rules, dropped)}`;
  const [has, it] = subject.length > 1 ? ["have", "they"] : ["has", "it"];
  return message`${side(subject)} ${has} the ${colorNoun(rules)}s of ${side(base)}, but ${swap}, and ${it} earned ${change}`;
}

export function differenceSentences(rules: Rules, reason: BoundReason): Message[] {
  const { equation, isReversed, available, limits, counted, slack } = reason;
  const isPlural = isReversed && equation.counts.length > 2;
  const [it, s] = isPlural ? ["they", ""] : ["it", "s"];
  const loss =
    counted.length === 0
      ? []
      : message`${it} lose${s} ${spelled(counted.length)} by lacking ${knownPegs(rules, counted)}`;
  const source =
    equation.keys === "black" ? `in ${slotsInWords(slotsOf(available))}` : message`with ${copyList(rules, available)}`;
  const most =
    available.length === 0 ? [`gain${s} nothing`] : message`can gain only ${spelled(available.length)}, ${source}`;
  const needed = counted.length + (isReversed ? -equation.total : equation.total);
  const makeUp = counted.length > 0 && needed > 0 ? [`${it} must gain ${spelled(needed)} by what is new`] : [];
  const isGainPlain = limits.length === 0 && slack >= 0;
  return [
    differenceInWords(rules, equation, isReversed),
    isGainPlain
      ? joinMessages([loss, makeUp], ", so ")
      : joinMessages([loss, since(rules, limits, message`${it} ${most}`)], ", and "),
    slack < 0 ? ["that does not add up"] : [],
  ];
}

/** "Rows 1 and 2 share no color and earned three key pegs between them". */
export function coverInWords(rules: Rules, equation: Equation): string {
  const rows = rowsInWords(rowsOf(equation));
  const keys = keysInWords(equation, totalOf(equation.counts));
  if (equation.counts.length === 1) return `${rows} earned ${keys}`;
  return `${rows} ${equation.minus.length === 0 ? `share no ${colorNoun(rules)} and ` : ""}earned ${keys} between them`;
}

/** "so two of the code's pegs are missing from it". */
export function missingInWords({ counts }: Equation, missing: number, how = ""): string {
  if (missing === 0) return "which accounts for the whole code";
  const from = counts.length === 1 ? "it" : counts.length === 2 ? "both" : "all three";
  return `so ${how}${spelled(missing)} of the code's pegs ${missing === 1 ? "is" : "are"} missing from ${from}`;
}

/** The pegs that the rows miss must come from the few colors that they lack. */
export function shortRemainderSentences(rules: Rules, reason: BoundReason, facts: readonly Fact[]): Message[] {
  const { equation, available, limits, counted, slack } = reason;
  const missing = equation.total + counted.length;
  const twice = counted.length === 0 ? [] : message`, with ${knownPegs(rules, counted)} counted twice`;
  const gap = missingInWords(equation, missing, equation.minus.length === 0 ? "" : "at least ");
  const left = available.length === 0 ? ["nothing is left"] : message`that leaves only ${copyList(rules, available)}`;
  const isShort = slack < 0 && available.length > 0;
  return [
    message`${coverInWords(rules, equation)}${twice}, ${gap}`,
    since(
      rules,
      limits,
      message`${left} ${missing === 0 ? "outside those rows" : `to be ${missing === 1 ? "that peg" : "those pegs"}`}${isShort ? ", which is too few" : ""}`,
    ),
    facts.every(isAffirming)
      ? []
      : [`if ${counted.length === 0 ? "any" : "another"} peg counted in both rows, the code would be short of a peg`],
  ];
}

/** Known pegs fill what the rows leave of the code. */
export function spentRemainderSentences(
  rules: Rules,
  { equation, available, limits, counted, slack }: BoundReason,
): Message[] {
  const cover = coverInWords(rules, equation);
  const missing = equation.total + available.length;
  const isOne = counted.length === 1;
  const known = knownPegs(rules, counted);
  const filled =
    counted.length === 0 || missing < 0
      ? []
      : slack < 0
        ? message`but ${known} ${isOne ? "is" : "are"} missing`
        : message`${known} ${isOne ? "is that peg" : "are those pegs"}`;
  const gap =
    missing < 0
      ? `which is more than the code's ${spelled(rules.pegs, "peg")}`
      : missingInWords(equation, missing, "just ");
  if (equation.minus.length === 0) return [[`${cover}, ${gap}`], filled];
  const shared = available.length === 0 ? ["nothing"] : message`only ${copyList(rules, available)}`;
  const found = `at least ${spelled(totalOf(equation.counts) - available.length, "different peg")}`;
  return [
    [cover],
    since(
      rules,
      limits,
      message`${shared} can count in both, so they found ${found}, ${missing > 0 ? `and at most ${spelled(missing)} can be missing from both` : gap}`,
    ),
    filled,
  ];
}
