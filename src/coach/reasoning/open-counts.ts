// Early in a game little is certain, but a count that stays open is still worth having: "exactly two of these four".

import { at } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import type { Fact } from "../facts.ts";
import { copyList, inList, slotsInWords } from "./color-words.ts";
import { coverInWords, differenceInWords, missingInWords } from "./combined-words.ts";
import { costOf, rowsOf } from "./count-rules.ts";
import { keysInWords, since, slotsOf } from "./count-words.ts";
import type { Equation } from "./equations.ts";
import type { CountReason, Inference } from "./inference.ts";
import type { Knowledge } from "./knowledge.ts";

/** A count of more claims than this, from rows taken together, is too vague to help. */
const MOST_OPEN = 3;

/** The counts that the last row takes part in, most useful first. Each settles no claim. */
export function openCounts(equations: readonly Equation[], known: Knowledge): Inference[] {
  const lastRow = Math.max(0, ...equations.flatMap(({ form, counts }) => (form === "row" ? at(counts, 0).row : [])));
  const own = equations.filter(({ counts }) => counts.length < 3 && counts.some(({ row }) => row === lastRow));
  const black = own.find(({ form, keys }) => form === "row" && keys === "black")?.total;
  const counts = own.flatMap((equation) => {
    const { form, keys } = equation;
    const [plus, minus] = [equation.plus.filter(known.isOpen), equation.minus.filter(known.isOpen)];
    const total = equation.total - equation.plus.filter(known.holds).length + equation.minus.filter(known.holds).length;
    const isPair = form === "difference" && keys === "all" && plus.length === 1 && minus.length === 1 && total === 0;
    const isAmong =
      (form === "row" || (form === "remainder" && equation.minus.length === 0 && plus.length <= MOST_OPEN)) &&
      total > 0 &&
      total < plus.length;
    if (!isPair && !isAmong) return [];
    const given = known.basisOf([...equation.plus, ...equation.minus]);
    const reason: CountReason = {
      type: "count",
      equation,
      plus,
      minus,
      total,
      black: given.length === 0 && form === "row" && keys === "all" ? black : undefined,
    };
    // Which colors are in comes before where they are, and a narrow count before a wide one.
    const cost =
      plus.length +
      minus.length +
      (keys === "black" ? known.claims.board.pegs : 0) +
      costOf(equation, given.length) / 10;
    return [{ rule: "count" as const, rows: rowsOf(equation), given, facts: [], cost, reason }];
  });
  const told = new Set<string>();
  return counts
    .sort((a, b) => a.cost - b.cost)
    .filter(({ reason: { plus, minus, equation }, given }) => {
      const key = [...plus, ...minus]
        .map(({ id }) => id)
        .sort()
        .join();
      const isInKeysCount =
        equation.keys === "black" && given.length === 0 && counts.some(({ reason }) => reason.black !== undefined);
      return !isInKeysCount && !told.has(key) && told.add(key);
    });
}

export function openCountSentences(
  rules: Rules,
  { equation, plus, minus, total, black }: CountReason,
  given: readonly Fact[],
): Message[] {
  const { row } = at(equation.counts, 0);
  const known = (rest: Message): Message => (given.length === 0 ? message`so ${rest}` : since(rules, given, rest));
  if (equation.form === "difference")
    return [
      differenceInWords(rules, equation, false),
      known(message`${copyList(rules, [...plus, ...minus])} are both in or both out`),
    ];
  const exactly = `exactly ${spelled(total)} ${given.length > 0 && equation.keys === "black" ? "of its pegs in" : "of"}`;
  const is = total === 1 ? "is" : "are";
  const earned = `row ${row} earned ${keysInWords(equation, equation.total)}`;
  if (equation.keys === "black")
    return [
      [earned],
      known([
        given.length === 0
          ? `${exactly} its pegs ${is} in the right slot`
          : `${exactly} ${slotsInWords(slotsOf(plus))} ${is} right`,
      ]),
    ];
  const among = known(
    message`${exactly} these ${is} in the code: ${inList(plus.toSorted((a, b) => a.id - b.id).map((claim) => copyList(rules, [claim])))}`,
  );
  if (equation.form === "remainder")
    return [[`${coverInWords(rules, equation)}, ${missingInWords(equation, equation.total)}`], among];
  if (black === undefined) return [[earned], among];
  const some = total === 1 ? "that one" : black === total ? "each" : `${black === 0 ? "none" : spelled(black)} of them`;
  const placed = `${some} ${black > 1 && black < total ? "are" : "is"} ${total === 1 && black === 0 ? "in a wrong" : "in the right"} slot`;
  return [[earned], among, [`it earned ${spelled(black, "black")}, so ${placed}`]];
}
