// The arguments from a single count: one row's key pegs, or the pegs of the code.

import { at } from "../../game/lists.ts";
import { type Message, message } from "../../game/message.ts";
import { mentionColor } from "../../game/notation/code.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import type { Claim } from "./claims.ts";
import { copyList, factsMessage, inList, pegList, pegsOfColor, slotsInWords } from "./color-words.ts";
import type { Equation } from "./equations.ts";
import type { Fact } from "./facts.ts";
import { isAbsence } from "./facts.ts";
import type { BoundReason, ExactReason } from "./inference.ts";

export function keysInWords({ keys }: Pick<Equation, "keys">, count: number): string {
  return spelled(count, keys === "black" ? "black" : "key peg");
}

/** "row 2's only black", "both of row 2's blacks", "all three of row 2's blacks". */
export function everyKeyInWords(row: number, count: number, noun: string): string {
  if (count === 1) return `row ${row}'s only ${noun}`;
  return `${count === 2 ? "both" : `all ${spelled(count)}`} of row ${row}'s ${noun}s`;
}

/** "Since Red is out, " and the rest; or the rest alone. */
export function since(rules: Rules, given: readonly Fact[], rest: Message): Message {
  if (given.length === 0) return rest;
  // After a long list, a comma would not show where the premises end.
  const isLong = given.length > 2 && !given.every(isAbsence);
  return isLong
    ? message`we know that ${factsMessage(rules, given)}. Then ${rest}`
    : message`since ${factsMessage(rules, given)}, ${rest}`;
}

/** "the code's Red and Blue", "the Red in slot 1". */
export function knownPegs(rules: Rules, claims: readonly Claim[]): Message {
  const placed = claims.filter((claim) => "slot" in claim);
  if (placed.length > 0)
    return inList(placed.map(({ color, slot }) => message`the ${mentionColor(rules, color)} in slot ${slot + 1}`));
  return message`the code's ${copyList(rules, claims, "and", "")}`;
}

/** A row's pegs of the colors that some facts are about. */
function pegsConcerned(rules: Rules, { plus }: Equation, facts: readonly Fact[]): Message {
  return pegList(
    rules,
    plus.map(({ color }) => color).filter((color) => facts.some((fact) => fact.color === color)),
  );
}

export function slotsOf(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => ("slot" in claim ? claim.slot : []));
}

/** The argument's sentences, without their capitals and stops. The conclusion is the last. */
export function singleSentences(rules: Rules, reason: BoundReason, facts: readonly Fact[], so: Message): Message[] {
  if (reason.equation.form === "code") return [wholeCode(rules, reason), so];
  return (reason.isReversed ? spentRow : shortRow)(rules, reason, facts, so);
}

/** Known pegs explain a row's key pegs. */
function spentRow(
  rules: Rules,
  { equation, counted, slack }: BoundReason,
  facts: readonly Fact[],
  so: Message,
): Message[] {
  const { row, total } = at(equation.counts, 0);
  const isBlack = equation.keys === "black";
  const known = knownPegs(rules, counted);
  if (slack < 0)
    return [
      message`${known} would earn row ${row} ${keysInWords(equation, counted.length)}, but it earned ${total === 0 ? "none" : `only ${spelled(total)}`}`,
    ];
  if (slack > 0) {
    const pegs = pegsConcerned(rules, equation, facts);
    return counted.length === 0
      ? [message`row ${row} has ${pegs} but earned only ${keysInWords(equation, total)}, ${so}`]
      : [message`${explaining(rules, equation, counted)}, which leaves only ${spelled(slack)} for its ${pegs}`, so];
  }
  if (total === 0)
    return [
      message`row ${row} earned ${keysInWords(equation, 0)}, ${isBlack ? "so none of its pegs is in the right slot" : so}`,
    ];
  return [explaining(rules, equation, counted), isBlack ? ["so none of its other pegs is in the right slot"] : so];
}

/** Few of a row's pegs are left to have earned its key pegs. */
function shortRow(
  rules: Rules,
  { equation, available, limits, slack }: BoundReason,
  facts: readonly Fact[],
  so: Message,
): Message[] {
  const { row, total } = at(equation.counts, 0);
  const keys = keysInWords(equation, total);
  const isBlack = equation.keys === "black";
  if (slack < 0) {
    const most = available.length === 0 ? keysInWords(equation, 0) : `only ${keysInWords(equation, available.length)}`;
    return [since(rules, limits, message`row ${row} could earn ${most}, but it earned ${spelled(total)}`)];
  }
  if (limits.length === 0 && slack === 0)
    return at(equation.counts, 0).hasIdleRepeat
      ? [message`row ${row} earned ${keys}, which is one for each`, so]
      : [
          message`every peg of row ${row}${equation.plus.length < rules.pegs ? ", blanks aside," : ""} earned a ${isBlack ? "black" : "key peg"}, ${so}`,
        ];
  if (limits.length === 0)
    return [
      message`row ${row} earned ${keys}, so only ${spelled(slack)} of its pegs missed`,
      message`it has ${pegsConcerned(rules, equation, facts)}, ${so}`,
    ];
  const pegs = isBlack
    ? [slotsInWords(slotsOf(available))]
    : pegList(
        rules,
        available.map(({ color }) => color),
      );
  const owned = `row ${row}'s ${total === 1 ? keys.replace("one ", "") : keys}`;
  if (slack === 0)
    return [since(rules, limits, message`${owned} can only come from ${isBlack ? "" : "its "}${pegs}`), so];
  return [since(rules, limits, message`${owned} came from its ${pegs}, so only ${spelled(slack)} of those missed`), so];
}

function wholeCode(rules: Rules, { isReversed, available, limits, counted, slack }: BoundReason): Message {
  const pegs = spelled(rules.pegs, "peg");
  if (isReversed) {
    const known = copyList(rules, counted);
    return slack < 0
      ? message`the code would need ${known}, which is more than its ${pegs}`
      : message`the code has only ${pegs}, and we know them all: ${known}`;
  }
  const left =
    available.length === 0
      ? ["nothing is"]
      : message`only ${copyList(rules, available)} ${available.length === 1 ? "is" : "are"}`;
  return since(
    rules,
    limits,
    message`${left} left to make up the code's ${pegs}${slack < 0 ? ", which is too few" : ""}`,
  );
}

export function exactSentences(rules: Rules, { equation, color, earned, counted, limits }: ExactReason): Message[] {
  const { row, total } = at(equation.counts, 0);
  const pegs = pegsOfColor(rules, color, equation.plus.filter((claim) => claim.color === color).length);
  const so = message`so ${factsMessage(rules, [
    { kind: "at-least", color, count: earned },
    { kind: "at-most", color, count: earned },
  ])}`;
  if (counted.length > 0)
    return [
      explaining(rules, equation, counted),
      since(rules, limits, message`that leaves ${spelled(earned)} for its ${pegs}`),
      so,
    ];
  if (limits.length > 0)
    return [since(rules, limits, message`${everyKeyInWords(row, total, "key peg")} came from its ${pegs}`), so];
  return [message`row ${row} is ${pegs}, and they earned ${keysInWords(equation, total)}`, so];
}

/** "the code's Red explains one of row 2's two key pegs". */
function explaining(rules: Rules, equation: Equation, counted: readonly Claim[]): Message {
  const { row, total } = at(equation.counts, 0);
  const keys =
    counted.length === total
      ? everyKeyInWords(row, total, equation.keys === "black" ? "black" : "key peg")
      : `${spelled(counted.length)} of row ${row}'s ${keysInWords(equation, total)}`;
  return message`${knownPegs(rules, counted)} ${counted.length === 1 ? "explains" : "explain"} ${keys}`;
}
