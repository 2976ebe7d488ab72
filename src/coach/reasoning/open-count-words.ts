import type { Color } from "../../game/code.ts";
import { at } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import type { Claim } from "./claims.ts";
import { colorList, colorNoun, copyList, inList, slotsInWords } from "./color-words.ts";
import { coverInWords, differenceInWords, missingInWords } from "./combined-words.ts";
import { keysInWords, since, slotsOf } from "./count-words.ts";
import type { CountReason } from "./inference.ts";

/** More colors than this are not worth listing as the rest. */
const MOST_LISTED = 8;

export function openCountSentences(rules: Rules, reason: CountReason): Message[] {
  const { equation, plus, total, fresh, premises: given } = reason;
  const { row } = at(equation.counts, 0);
  const so = (rest: Message): Message => (given.length === 0 ? message`so ${rest}` : since(rules, given, rest));
  if (equation.form === "difference") return [differenceInWords(rules, equation, false), so(balance(rules, reason))];
  const is = total === 1 ? "is" : "are";
  const earned = [`row ${row} earned ${keysInWords(equation, equation.total)}`];
  if (equation.keys === "black")
    return [earned, so([`exactly ${spelled(total)} of its pegs in ${slotsInWords(slotsOf(plus))} ${is} right`])];
  const among = so(
    message`exactly ${spelled(total)} of these ${is} in the code: ${eachOf(rules, plus, total === 1 ? "or" : "and")}`,
  );
  if (equation.form === "remainder")
    return [[`${coverInWords(rules, equation)}, ${missingInWords(equation, equation.total)}`], among];
  if (!fresh) return [earned, among];
  const { black, unplayed } = fresh;
  const some = total === 1 ? "that one" : black === total ? "each" : `${black === 0 ? "none" : spelled(black)} of them`;
  const placed = `${some} ${black > 1 && black < total ? "are" : "is"} ${total === 1 && black === 0 ? "in a wrong" : "in the right"} slot`;
  return [
    earned,
    among,
    [
      `it earned ${spelled(black, "black")}, so ${total === 1 ? "" : `whichever ${spelled(total)} they are, `}${placed}`,
    ],
    restOfCode(rules, row, total, unplayed),
  ];
}

function eachOf(rules: Rules, claims: readonly Claim[], conjunction = "and"): Message {
  const copyOf = (claim: Claim): number => ("copy" in claim ? claim.copy : 1);
  const inOrder = claims.toSorted((a, b) => copyOf(a) - copyOf(b) || a.color - b.color);
  return inList(
    inOrder.map((claim) => copyList(rules, [claim])),
    conjunction,
  );
}

function balance(rules: Rules, { plus, minus, total }: CountReason): Message {
  if (plus.length + minus.length === 2)
    return message`the code has both ${eachOf(rules, [...plus, ...minus])} or neither`;
  const [more, fewer] = total < 0 ? [minus, plus] : [plus, minus];
  const side = (claims: readonly Claim[]): Message => eachOf(rules, claims);
  return total === 0
    ? message`the code has as many of ${side(more)} as it has of ${side(fewer)}`
    : message`the code has ${spelled(Math.abs(total))} more of ${side(more)} than it has of ${side(fewer)}`;
}

function restOfCode(rules: Rules, row: number, found: number, unplayed: readonly Color[]): Message {
  if (unplayed.length === 0 || unplayed.length > MOST_LISTED) return [];
  const rest = rules.pegs - found;
  const unless = rules.repeats ? `, unless the code has more of a ${colorNoun(rules)} than row ${row} does` : "";
  return message`${rest === 1 ? "the code's other peg" : `each of the code's other ${spelled(rest)} pegs`} is ${colorList(rules, unplayed, "or")}${unless}`;
}
