// The arguments that set counts against each other. Each gives what the rows say, and then what is known.

import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { colorNoun, copyList, slotsInWords } from "./color-words.ts";
import { rowsOf } from "./count-rules.ts";
import { keysInWords, knownPegs, since, slotsOf } from "./count-words.ts";
import type { Equation } from "./equations.ts";
import { totalOf } from "./equations.ts";
import { rowsInWords } from "./fact-words.ts";
import type { Fact } from "./facts.ts";
import { isAffirming } from "./facts.ts";
import type { BoundReason } from "./inference.ts";

/** "Row 2 has the colors of row 1, but with Red in place of Blue, and it earned one more key peg". */
export function differenceInWords(rules: Rules, equation: Equation, isReversed: boolean): Message {
  const [first, ...others] = equation.counts.map(({ row }) => row);
  const [own, dropped] = isReversed ? [equation.minus, equation.plus] : [equation.plus, equation.minus];
  const change = changeInWords(equation, isReversed ? -equation.total : equation.total);
  const [subject, base] = isReversed ? [others, [first ?? 0]] : [[first ?? 0], others];
  const changed = [...new Set(slotsOf([...own, ...dropped]))];
  if (equation.keys === "black")
    return message`${rowsInWords(rowsOf(equation))} differ ${2 * changed.length <= rules.pegs ? "only " : ""}in ${slotsInWords(changed)}, and ${rowsInWords(subject)} earned ${change}`;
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

export function differenceSentences(rules: Rules, reason: BoundReason, facts: readonly Fact[]): Message[] {
  const { equation, isReversed, available, limits, counted, slack } = reason;
  const [it, its] = isReversed && equation.counts.length > 2 ? ["they", "their"] : ["it", "its"];
  const opening = differenceInWords(rules, equation, isReversed);
  if (limits.length + counted.length === 0 && slack === 0) return [opening];
  const loss =
    counted.length === 0
      ? []
      : message`dropping ${knownPegs(rules, counted)} cost ${keysInWords(equation, counted.length)}`;
  const source =
    equation.keys === "black" ? `in ${slotsInWords(slotsOf(available))}` : message`for ${copyList(rules, available)}`;
  const most = available.length === 0 ? ["nothing"] : message`at most ${spelled(available.length)}, ${source}`;
  const gain = since(rules, limits, message`${its} new pegs can have earned ${most}`);
  if (slack < 0)
    return [opening, loss, gain, [`that makes ${changeInWords(equation, available.length - counted.length)} at best`]];
  const needed = available.length - slack;
  const other = counted.length > 0 ? "other " : "";
  const findings = [
    ...(facts.some(isAffirming)
      ? [
          `${its} new pegs must have earned ${slack > 0 ? "at least " : ""}${spelled(needed)}${slack > 0 ? `, and only ${spelled(slack)} can have missed` : ""}`,
        ]
      : []),
    ...(facts.every(isAffirming)
      ? []
      : [
          `the ${other}pegs that ${it} dropped ${slack > 0 ? `can have earned only ${spelled(slack)}` : "earned nothing"}`,
        ]),
  ];
  const isGainNeeded = limits.length > 0 || !facts.every(isAffirming);
  return [opening, loss, isGainNeeded ? gain : [], [`for that to add up, ${findings.join(", and ")}`]];
}

/** "one more black", "just as many key pegs". */
function changeInWords({ keys }: Equation, more: number): string {
  const noun = keys === "black" ? "black" : "key peg";
  return more === 0 ? `just as many ${noun}s` : spelled(Math.abs(more), `${more > 0 ? "more" : "fewer"} ${noun}`);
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
  const cover = coverInWords(rules, equation);
  const tooFew = slack < 0 && available.length > 0 ? ", which is too few" : "";
  const left =
    available.length === 0
      ? ["nothing is"]
      : message`only ${copyList(rules, available)} ${available.length === 1 ? "is" : "are"}`;
  if (equation.minus.length === 0)
    return [
      [`${cover}, ${missingInWords(equation, equation.total)}`],
      since(rules, limits, message`${left} left to be ${equation.total === 1 ? "that peg" : "those pegs"}${tooFew}`),
    ];
  const found = totalOf(equation.counts) - counted.length;
  const twice = counted.length === 0 ? [] : message`, with ${knownPegs(rules, counted)} counted in both`;
  const shared = equation.minus.filter(
    (claim) => facts.some((fact) => !isAffirming(fact) && fact.color === claim.color) && !counted.includes(claim),
  );
  const outside =
    limits.length + available.length === 0
      ? [`every ${colorNoun(rules)} is in one of those rows`]
      : message`${left} left outside those rows${tooFew}`;
  return [
    message`${cover}${twice}, so they found at most ${spelled(found)} of the code's ${spelled(rules.pegs, "peg")}`,
    since(rules, limits, outside),
    shared.length === 0
      ? []
      : message`if the code had ${copyList(rules, shared, "or")}, that would count in both rows, and the code would be a peg short`,
  ];
}

/** Known pegs fill what the rows leave of the code. */
export function spentRemainderSentences(rules: Rules, reason: BoundReason): Message[] {
  const { equation, available, limits, counted, slack } = reason;
  const cover = coverInWords(rules, equation);
  const known = message`${knownPegs(rules, counted)} ${counted.length === 1 ? "is" : "are"}`;
  const pegs = `the code has only ${spelled(rules.pegs, "peg")}`;
  if (equation.minus.length === 0) {
    if (equation.total < 0) return [[`${cover}, but ${pegs}`]];
    const filled =
      slack < 0
        ? message`but ${known} missing, and that is ${spelled(counted.length)}`
        : message`${known} ${counted.length === 1 ? "that peg" : "those pegs"}`;
    return [[`${cover}, ${missingInWords(equation, equation.total, "just ")}`], counted.length === 0 ? [] : filled];
  }
  const twice = counted.length - equation.total;
  const all =
    counted.length === 0
      ? [cover]
      : message`${cover}, and ${known} in neither row, which makes ${spelled(totalOf(equation.counts) + counted.length)}`;
  const shared = available.length === 0 ? ["nothing"] : message`only ${copyList(rules, available)}`;
  return [
    all,
    twice > 0 ? [`${pegs}, so at least ${spelled(twice)} must have counted in both rows`] : [],
    since(
      rules,
      limits,
      message`${shared} can count in both${slack < 0 ? (available.length > 0 ? ", which is too few" : "") : ", so those pegs are the whole code"}`,
    ),
  ];
}
