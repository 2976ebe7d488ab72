// An inference as a person would argue it: the argument, and then the conclusion.

import { at, isEqual, range } from "../../game/lists.ts";
import { joinMessages, type Message, message } from "../../game/message.ts";
import { mentionColor } from "../../game/notation/code.ts";
import { capitalized, spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { secretColors } from "../../game/variant.ts";
import {
  colorList,
  colorNoun,
  conclusionMessage,
  copyList,
  factsMessage,
  inClauses,
  pegList,
  pegsOfColor,
  slotsInWords,
} from "./color-words.ts";
import { differenceSentences, shortRemainderSentences, spentRemainderSentences } from "./combined-words.ts";
import { everyKeyInWords, exactSentences, keysInWords, knownPegs, since, singleSentences } from "./count-words.ts";
import { rowsInWords } from "./fact-words.ts";
import { NO_LEADING_ZERO } from "./facts.ts";
import type { Inference, PlacesReason, SlotReason, WhitesReason } from "./inference.ts";
import { rowsIn } from "./inference.ts";
import { marksSentences } from "./mark-words.ts";
import { openCountSentences } from "./open-count-words.ts";

/** Gives each sentence its capital and its stop. */
function inSentences(sentences: readonly Message[]): Message {
  return joinMessages(
    sentences
      .filter((sentence) => sentence.length > 0)
      .map(([first = "", ...rest]) => [typeof first === "string" ? capitalized(first) : first, ...rest, "."]),
  );
}

/** One step, which may be several inferences by the same rule. */
export function stepMessage(rules: Rules, inferences: readonly Inference[]): Message {
  const counts = inferences.flatMap(({ reason }) => ("equation" in reason ? reason.equation.counts : []));
  // Where no key peg was earned, it makes no difference how many could have been.
  const rows = [
    ...new Set(
      counts
        .filter((count) => count.hasIdleRepeat && (count.total > 0 || counts.length > inferences.length))
        .map(({ row }) => row),
    ),
  ];
  const idle =
    rows.length === 0
      ? []
      : [
          `The code has no repeats, so each ${colorNoun(rules)} of ${rowsInWords(rows.sort((a, b) => a - b))} counts only once.`,
        ];
  const citesZero =
    rules.leadingZero === false && inferences.some(({ given }) => given.some((fact) => isEqual(fact, NO_LEADING_ZERO)));
  const zero = citesZero ? message`The code never starts with ${mentionColor(rules, 0)}.` : [];
  return joinMessages([zero, idle, argumentMessage(rules, inferences)]);
}

function argumentMessage(rules: Rules, inferences: readonly Inference[]): Message {
  const first = at(inferences, 0);
  const { reason, rule } = first;
  const facts = inferences.flatMap((inference) => inference.facts);
  if (reason.type === "whites") {
    const all = inferences.flatMap((one) => (one.reason.type === "whites" ? one.reason : []));
    const blacks = all.flatMap((one) => one.blacks);
    const excess = all.flatMap((one) => one.excess);
    const barredBy = [...new Set(all.flatMap((one) => one.barredBy))];
    return inSentences(sentencesOf(rules, { ...first, facts, reason: { ...reason, blacks, excess, barredBy } }));
  }
  if (reason.type === "cases") return inSentences(sentencesOf(rules, { ...first, facts }));
  if (reason.type !== "bound")
    return inSentences(
      inferences.flatMap((one, index) => (index > 0 && leftOver(rules, one)) || sentencesOf(rules, one)),
    );
  if (inferences.length === 1 || rule === "repeats") return inSentences(sentencesOf(rules, { ...first, facts }));
  const rows = rowsInWords(rowsIn(inferences));
  const so = reason.equation.keys === "black" ? "none of their pegs is in the right slot" : factsMessage(rules, facts);
  return inSentences([message`${rows} earned ${keysInWords(reason.equation, 0)}, so ${so}`]);
}

/** After another color is placed, one that simply takes the last slots needs few words. */
function leftOver(rules: Rules, { reason, facts }: Inference): Message[] | undefined {
  if (reason.type !== "places" || reason.pegs === 0 || reason.open.length + reason.taken.length < rules.pegs)
    return undefined;
  return facts.length === 0
    ? undefined
    : [
        message`that leaves ${slotsInWords(reason.open)} for the code's ${pegsOfColor(rules, reason.color, reason.pegs)}`,
      ];
}

function sentencesOf(rules: Rules, { reason, rows, facts }: Inference): Message[] {
  const isCodeFull =
    reason.type === "bound" && reason.isReversed && ["code", "remainder"].includes(reason.equation.form);
  const so = conclusionMessage(rules, facts, isCodeFull);
  switch (reason.type) {
    case "bound":
      if (reason.equation.form === "difference") return [...differenceSentences(rules, reason, facts), so];
      if (reason.equation.form !== "remainder") return singleSentences(rules, reason, facts, so);
      return [...(reason.isReversed ? spentRemainderSentences : shortRemainderSentences)(rules, reason, facts), so];
    case "exact":
      return exactSentences(rules, reason);
    case "whites":
      return whitesSentences(rules, reason, so);
    case "marks":
      return marksSentences(rules, reason, so);
    case "places":
      return [placesArgument(rules, reason), so];
    case "slot":
      return slotSentences(rules, reason, so);
    case "suppose":
      return [
        message`suppose ${factsMessage(rules, [reason.supposed], "does not")}`,
        message`then ${clashMessage(rules, at(reason.inferences, reason.inferences.length - 1))}`,
        so,
      ];
    case "count":
      return openCountSentences(rules, reason);
    case "cases":
      return [
        ["I found no short argument here, so this comes from trying the cases one by one"],
        message`in every code that fits ${rows.length > 4 ? "all the rows" : rowsInWords(rows)}, ${factsMessage(rules, facts)}`,
      ];
  }
}

/** Where a supposition ends. */
function clashMessage(rules: Rules, { reason, rows }: Inference): Message {
  if (reason.type === "places")
    return message`the code's ${pegsOfColor(rules, reason.color, reason.pegs)} would have ${reason.open.length === 0 ? "no slot" : "too few slots"}`;
  if (reason.type === "slot") return message`no ${colorNoun(rules)} would be left for slot ${reason.slot + 1}`;
  if (reason.type === "whites") return message`row ${reason.row} would have earned too many whites`;
  if (reason.type !== "bound" || rows.length === 0)
    return message`the code could not have exactly ${spelled(rules.pegs, "peg")}`;
  const { form, keys } = reason.equation;
  if (form === "remainder" && rows.length === 1)
    return message`${rowsInWords(rows)} would have earned too ${reason.isReversed ? "few" : "many"} key pegs`;
  if (form !== "row") return message`the key pegs of ${rowsInWords(rows)} would not add up`;
  return message`${rowsInWords(rows)} would have earned too ${reason.isReversed ? "many" : "few"} ${keys === "black" ? "blacks" : "key pegs"}`;
}

function whitesSentences(rules: Rules, reason: WhitesReason, so: Message): Message[] {
  const { row, white, misplaced, shownBy, blacks, excess, barredBy } = reason;
  const pegs = pegList(rules, misplaced);
  if (so.length === 0) {
    const earned = white === 0 ? "none" : `only ${spelled(white)}`;
    return [
      since(
        rules,
        shownBy,
        message`row ${row} would earn ${spelled(misplaced.length, "white")} for its ${pegs}, but it earned ${earned}`,
      ),
    ];
  }
  const opening =
    white === 0
      ? [`row ${row} earned no white`]
      : since(
          rules,
          shownBy,
          message`${everyKeyInWords(row, white, "white")} ${white === 1 ? "is" : "are"} for the code's ${pegs}`,
        );
  if (excess.length > 0) {
    const extra = copyList(rules, excess, "or");
    const any = excess.every((claim) => "copy" in claim && claim.copy === 1) ? "any " : "";
    return [
      opening,
      since(rules, barredBy, message`${any}${extra} in the code would have earned ${white === 0 ? "one" : "another"}`),
      so,
    ];
  }
  const earned = message`${knownPegs(rules, blacks)} must have earned ${blacks.length === 1 ? "a black" : "blacks"} in that row`;
  const ending = barredBy.length === 0 ? so : message`but ${factsMessage(rules, barredBy)}, ${so}`;
  return white === 0 ? [message`${opening}, so ${earned}`, ending] : [opening, message`then ${earned}`, ending];
}

function placesArgument(rules: Rules, { color, pegs, open, taken }: PlacesReason): Message {
  const barred = range(rules.pegs).filter((slot) => !open.includes(slot) && !taken.includes(slot));
  const being = (slots: readonly number[], state: string): string[] =>
    slots.length === 0 ? [] : [`${slotsInWords(slots)} ${slots.length === 1 ? "is" : "are"} ${state}`];
  const closed = [...being(taken, "taken"), ...being(barred, `ruled out for ${pegs > 1 ? "them" : "it"}`)].join(
    ", and ",
  );
  if (pegs === 0)
    return message`there ${open.length > 1 ? "are" : "is"} ${open.length > 0 ? "only " : ""}${spelled(open.length, "slot")} for ${mentionColor(rules, color)}: ${closed}`;
  const needs = message`the code's ${pegsOfColor(rules, color, pegs)} ${pegs === 1 ? "needs a slot" : `need ${spelled(pegs, "slot")}`}`;
  return closed === "" ? needs : message`${needs}, but ${closed}`;
}

function slotSentences(rules: Rules, { slot, out, usedUp, barred }: SlotReason, so: Message): Message[] {
  const being = (colors: readonly number[], state: string): Message =>
    colors.length === 0 ? [] : message`${colorList(rules, colors)} ${colors.length === 1 ? "is" : "are"} ${state}`;
  const causes = inClauses([being(usedUp, "used up in other slots"), being(barred, "ruled out there")]);
  const choices = range(secretColors(rules)).filter((color) => !out.includes(color));
  if (out.length === 0) return [message`slot ${slot + 1} needs a ${colorNoun(rules)}, but ${causes}`, so];
  if (causes.length === 0) return [message`slot ${slot + 1} needs a ${colorNoun(rules)}, and ${being(out, "out")}`, so];
  const others = out.length === 1 ? being(out, "out") : "the rest are out";
  return [
    message`slot ${slot + 1} needs ${colorList(rules, choices, "or")}, since ${others}`,
    joinMessages([message`but ${causes}`, so], ", "),
  ];
}
