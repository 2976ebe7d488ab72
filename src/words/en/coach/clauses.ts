// The statements that arguments are made of, and how they are joined.

import type { Keys, Link, Run, Sentence, Statements } from "../../../coach/reasoning/clauses/clause.ts";
import { pegCount } from "../../../coach/reasoning/clauses/runs.ts";
import type { Fact } from "../../../coach/reasoning/facts.ts";
import { isAbsence } from "../../../coach/reasoning/facts.ts";
import { capitalized } from "../../../game/letter-case.ts";
import type { Message } from "../../../game/message.ts";
import { message } from "../../../game/message.ts";
import { mentionCode } from "../../../game/notation/code.ts";
import type { Rules } from "../../../game/rules.ts";
import type { Wording } from "../../say.ts";
import { lookUp } from "../../say.ts";
import { mentionColor } from "../colors.ts";
import { inList, isOrAre, plural, spelled } from "../grammar.ts";
import { feedbackInWords } from "../rules.ts";
import { being, factsInWords } from "./facts.ts";
import {
  colorList,
  colorNoun,
  everyKey,
  keyNoun,
  keysInWords,
  knownPegs,
  pegList,
  rowsInWords,
  slotsInWords,
} from "./phrases.ts";

const LINKS: Record<Link, string> = {
  so: "so ",
  but: "but ",
  and: "and ",
  next: "then ",
  since: "since ",
  namely: "",
  "to-add-up": "for that to add up, ",
};

export function sentenceInWords(rules: Rules, clauses: Sentence): Message {
  const [first = "", ...rest] = clauses.flatMap((clause, index) => {
    const { link, given = [] } = clause;
    const gap = index === 0 ? "" : link === "namely" ? ": " : ", ";
    return message`${gap}${link ? LINKS[link] : ""}${premises(rules, given)}${lookUp([STATEMENTS], clause, rules)}`;
  });
  return [typeof first === "string" ? capitalized(first) : first, ...rest, "."];
}

function premises(rules: Rules, given: readonly Fact[]): Message {
  if (given.length === 0) return [];
  // After a long list, a comma would not show where the premises end.
  const isLong = given.length > 2 && !given.every(isAbsence);
  return isLong
    ? message`we know that ${factsInWords(rules, given)}. Then `
    : message`since ${factsInWords(rules, given)}, `;
}

const STATEMENTS: Wording<Statements, Rules> = {
  facts: ({ facts }, rules) => factsInWords(rules, facts),

  "no-leading-zero": (_, rules) => message`the code never starts with ${mentionColor(rules, 0)}`,
  "repeats-count-once": ({ rows }, rules) =>
    `the code has no repeats, so each ${colorNoun(rules)} of ${rowsInWords(rows)} counts only once`,

  earned: ({ rows, keys, total }) => `${rowsInWords(rows)} earned ${keysInWords(keys, total)}`,
  "it-earned": ({ total }) => `it earned ${spelled(total)}`,
  "it-earned-fewer": ({ total }) => `it earned ${total === 0 ? "none" : `only ${spelled(total)}`}`,
  "it-earned-blacks": ({ total }) => `it earned ${keysInWords("black", total)}`,
  "none-placed": ({ rows, isOther }) => `none of ${its(rows)} ${isOther ? "other " : ""}pegs is in the right slot`,
  "would-earn": ({ known, row, keys, count }, rules) =>
    message`${knownPegs(rules, known)} would earn row ${row} ${keysInWords(keys, count)}`,
  "could-earn": ({ row, keys, count }) =>
    `row ${row} could earn ${count > 0 ? "only " : ""}${keysInWords(keys, count)}`,
  "has-but-earned": ({ row, pegs, keys, total }, rules) =>
    message`row ${row} has ${pegList(rules, pegs)} but earned only ${keysInWords(keys, total)}`,
  explains({ known, row, keys, total }, rules) {
    const count = pegCount(known);
    const some =
      count === total ? everyKey(row, keys, total) : `${spelled(count)} of row ${row}'s ${keysInWords(keys, total)}`;
    return message`${knownPegs(rules, known)} ${plural(count, "explains", "explain")} ${some}`;
  },
  "leaving-only": ({ count, pegs }, rules) =>
    message`which leaves only ${spelled(count)} for its ${pegList(rules, pegs)}`,
  leaves: ({ count, pegs }, rules) => message`that leaves ${spelled(count)} for its ${pegList(rules, pegs)}`,
  "one-for-each": "which is one for each",
  "every-peg-earned": ({ row, keys, hasBlanks }) =>
    `every peg of row ${row}${hasBlanks ? ", blanks aside," : ""} earned a ${keyNoun(keys)}`,
  "only-missed": ({ count }) => `only ${spelled(count)} of its pegs missed`,
  "those-missed": ({ count }) => `only ${spelled(count)} of those missed`,
  "it-has": ({ pegs }, rules) => message`it has ${pegList(rules, pegs)}`,
  "only-from-slots": ({ row, total, slots }) =>
    `${keysOfRow(row, "black", total)} can only come from ${slotsInWords(slots)}`,
  "only-from-pegs": ({ row, total, pegs }, rules) =>
    message`${keysOfRow(row, "all", total)} can only come from its ${pegList(rules, pegs)}`,
  "came-from": ({ row, total, pegs }, rules) =>
    message`${keysOfRow(row, "all", total)} came from its ${pegList(rules, pegs)}`,
  "all-came-from": ({ row, total, pegs }, rules) =>
    message`${everyKey(row, "all", total)} came from its ${pegList(rules, pegs)}`,
  "row-is": ({ row, total, pegs }, rules) =>
    message`row ${row} is ${pegList(rules, pegs)}, and they earned ${keysInWords("all", total)}`,

  "code-size": (_, rules) => `the code has only ${sizeOf(rules)}`,
  "code-would-need": ({ pegs }, rules) =>
    message`the code would need ${pegList(rules, pegs)}, which is more than its ${sizeOf(rules)}`,
  "code-known": ({ pegs }, rules) =>
    message`the code has only ${sizeOf(rules)}, and we know them all: ${pegList(rules, pegs)}`,
  "left-for-code": ({ pegs }, rules) => message`${left(rules, pegs)} to make up the code's ${sizeOf(rules)}`,
  "too-few": "which is too few",

  "slots-differ": ({ rows, subject, slots, areFew, more }) =>
    `${rowsInWords(rows)} differ ${areFew ? "only " : ""}in ${slotsInWords(slots)}, and ${rowsInWords(subject)} earned ${change("black", more)}`,
  "colors-differ"({ subject, base, added, dropped, more }, rules) {
    const side = (rows: readonly number[]): string => `${rowsInWords(rows)}${rows.length > 1 ? " together" : ""}`;
    const [gained, lost] = [pegList(rules, added), pegList(rules, dropped)];
    const swap =
      added.length === 0
        ? message`without ${lost}`
        : dropped.length === 0
          ? message`with ${gained} besides`
          : message`with ${gained} in place of ${lost}`;
    return message`${side(subject)} ${plural(subject.length, "has", "have")} the ${colorNoun(rules)}s of ${side(base)}, but ${swap}, and ${it(subject)} earned ${change("all", more)}`;
  },
  "dropping-cost": ({ known, keys }, rules) =>
    message`dropping ${knownPegs(rules, known)} cost ${keysInWords(keys, pegCount(known))}`,
  "new-slots-at-most": ({ subject, slots }) => newPegsAtMost(subject, slots.length, [`in ${slotsInWords(slots)}`]),
  "new-pegs-at-most": ({ subject, pegs }, rules) =>
    newPegsAtMost(subject, pegCount(pegs), message`for ${pegList(rules, pegs)}`),
  "at-best": ({ keys, more }) => `that makes ${change(keys, more)} at best`,
  "new-pegs-earned": ({ subject, count, slack }) =>
    `${its(subject)} new pegs must have earned ${slack > 0 ? `at least ${spelled(count)}, and only ${spelled(slack)} can have missed` : spelled(count)}`,
  "dropped-earned": ({ subject, isOther, slack }) =>
    `the ${isOther ? "other " : ""}pegs that ${it(subject)} dropped ${slack > 0 ? `can have earned only ${spelled(slack)}` : "earned nothing"}`,

  "earned-together": ({ rows, total, areApart }, rules) =>
    `${rowsInWords(rows)} ${areApart ? `share no ${colorNoun(rules)} and ` : ""}earned ${keysInWords("all", total)} between them`,
  "whole-code": "which accounts for the whole code",
  missing: ({ rows, count, isJust }) =>
    `${isJust ? "just " : ""}${spelled(count)} of the code's pegs ${isOrAre(count)} missing from ${["it", "both", "all three"][rows.length - 1]}`,
  "left-for-missing": ({ pegs, count }, rules) =>
    message`${left(rules, pegs)} to be ${plural(count, "that peg", "those pegs")}`,
  "counted-twice": ({ known }, rules) => message`with ${knownPegs(rules, known)} counted in both`,
  "found-at-most": ({ count }, rules) => `they found at most ${spelled(count)} of the code's ${sizeOf(rules)}`,
  "all-played": (_, rules) => `every ${colorNoun(rules)} is in one of those rows`,
  "left-outside": ({ pegs }, rules) => message`${left(rules, pegs)} outside those rows`,
  "would-count-twice": ({ pegs }, rules) =>
    message`if the code had ${pegList(rules, pegs, "or")}, that would count in both rows, and the code would be a peg short`,
  "too-many-missing": ({ known }, rules) =>
    message`${knownAre(rules, known)} missing, and that is ${spelled(pegCount(known))}`,
  "are-the-missing": ({ known }, rules) =>
    message`${knownAre(rules, known)} ${plural(pegCount(known), "that peg", "those pegs")}`,
  "in-neither": ({ known, sum }, rules) =>
    message`${knownAre(rules, known)} in neither row, which makes ${spelled(sum)}`,
  "must-count-twice": ({ count }) => `at least ${spelled(count)} must have counted in both rows`,
  "can-count-twice": ({ pegs }, rules) => message`${only(rules, pegs)} can count in both`,
  "those-are-all": "those pegs are the whole code",

  "would-earn-whites": ({ row, pegs }, rules) =>
    message`row ${row} would earn ${keysInWords("white", pegCount(pegs))} for its ${pegList(rules, pegs)}`,
  "whites-are-for": ({ row, total, pegs }, rules) =>
    message`${everyKey(row, "white", total)} ${isOrAre(total)} for the code's ${pegList(rules, pegs)}`,
  "would-earn-a-white": ({ pegs, isAnother }, rules) =>
    message`${pegs.every(({ copies }) => `${copies}` === "1") ? "any " : ""}${pegList(rules, pegs, "or")} in the code would have earned ${isAnother ? "another" : "one"}`,
  "must-be-blacks": ({ known }, rules) =>
    message`${knownPegs(rules, known)} must have earned ${plural(pegCount(known), "a black", "blacks")} in that row`,

  "keys-under": ({ row, keys, slots }) =>
    `in row ${row}, ${plural(slots.length, `a ${keyNoun(keys)} is`, `${keyNoun(keys)}s are`)} under ${slotsInWords(slots)}`,
  "no-key-under": ({ row, colors }, rules) =>
    message`in row ${row}, no key peg is under ${colorList(rules, colors, "or")}`,
  "has-elsewhere": ({ pegs }, rules) =>
    message`the code has ${pegList(rules, pegs)}, but not where that row has ${plural(pegCount(pegs), "it", "them")}`,
  "color-marked"({ row, pegs, blacks, whites, misses }, rules) {
    const under = (key: string, slots: readonly number[]): Message =>
      slots.length > 0 ? [`${key} under ${slotsInWords(slots)}`] : [];
    return message`row ${row} has ${pegList(rules, pegs)}, with ${inList([under("black", blacks), under("white", whites), under("nothing", misses)])}`;
  },
  "miss-is-limit": "a peg earns nothing only once the code has no more of its color",

  "few-slots": ({ color, count }, rules) =>
    message`there ${count > 1 ? "are" : "is"} ${count > 0 ? "only " : ""}${spelled(count, "slot")} for ${mentionColor(rules, color)}`,
  "needs-slots": ({ pegs }, rules) =>
    message`${knownPegs(rules, pegs)} ${plural(pegCount(pegs), "needs a slot", `need ${spelled(pegCount(pegs), "slot")}`)}`,
  "slots-taken": ({ slots }) => `${slotsInWords(slots)} ${isOrAre(slots.length)} taken`,
  "slots-barred": ({ slots, pegs }) =>
    `${slotsInWords(slots)} ${isOrAre(slots.length)} ruled out for ${plural(pegCount(pegs), "it", "them")}`,
  "leaves-slots": ({ slots, pegs }, rules) => message`that leaves ${slotsInWords(slots)} for ${knownPegs(rules, pegs)}`,
  "needs-a-color": ({ slot }, rules) => `slot ${slot + 1} needs a ${colorNoun(rules)}`,
  "needs-one-of": ({ slot, colors }, rules) => message`slot ${slot + 1} needs ${colorList(rules, colors, "or")}`,
  "rest-out": "the rest are out",
  "used-up": ({ colors }, rules) => being(rules, colors, "used up in other slots"),
  "barred-there": ({ colors }, rules) => being(rules, colors, "ruled out there"),

  suppose: ({ fact }, rules) => message`suppose ${factsInWords(rules, [fact], "does not")}`,
  "no-slot-left": ({ pegs, open }, rules) =>
    message`${knownPegs(rules, pegs)} would have ${open === 0 ? "no slot" : "too few slots"}`,
  "no-color-left": ({ slot }, rules) => `no ${colorNoun(rules)} would be left for slot ${slot + 1}`,
  "wrong-size": (_, rules) => `the code could not have exactly ${sizeOf(rules)}`,
  "wrong-count": ({ rows, keys, isTooMany }) =>
    `${rowsInWords(rows)} would have earned too ${isTooMany ? "many" : "few"} ${keyNoun(keys)}s`,
  "not-adding-up": ({ rows }) => `the key pegs of ${rowsInWords(rows)} would not add up`,
  "by-cases": "I found no short argument here, so this comes from trying the cases one by one",
  "in-every-code": ({ rows, facts }, rules) =>
    message`in every code that fits ${rows === "all" ? "all the rows" : rowsInWords(rows)}, ${factsInWords(rules, facts)}`,

  "exactly-right": ({ count, slots }) =>
    `exactly ${spelled(count)} of its pegs in ${slotsInWords(slots)} ${isOrAre(count)} right`,
  "exactly-among": ({ count, pegs }, rules) =>
    message`exactly ${spelled(count)} of these ${isOrAre(count)} in the code: ${pegList(rules, pegs, count === 1 ? "or" : undefined)}`,
  "some-placed"({ count, black }) {
    if (count === 1) return `that one is in ${black === 0 ? "a wrong" : "the right"} slot`;
    const some =
      black === count ? "each is" : black === 0 ? "none of them is" : `${spelled(black)} of them ${isOrAre(black)}`;
    return `whichever ${spelled(count)} they are, ${some} in the right slot`;
  },
  "rest-of-code": ({ count, colors }, rules) =>
    message`${plural(count, "the code's other peg", `each of the code's other ${spelled(count)} pegs`)} is ${colorList(rules, colors, "or")}`,
  "would-score": ({ code, guess, feedback }, rules) =>
    message`if the secret is ${mentionCode(rules, code)}, then ${mentionCode(rules, guess)} earns ${feedbackInWords(rules, feedback)}`,
  "told-apart": "the key pegs will tell you which it is",
  "both-or-neither": ({ pegs }, rules) => message`the code has both ${pegList(rules, pegs)} or neither`,
  balance: ({ more, fewer, by }, rules) =>
    message`the code has ${by === 0 ? "as many" : `${spelled(by)} more`} of ${pegList(rules, more)} ${by === 0 ? "as" : "than"} it has of ${pegList(rules, fewer)}`,
};

function it(rows: readonly number[]): string {
  return plural(rows.length, "it", "they");
}

function its(rows: readonly number[]): string {
  return plural(rows.length, "its", "their");
}

function sizeOf({ pegs }: Rules): string {
  return spelled(pegs, "peg");
}

function keysOfRow(row: number, keys: Keys, total: number): string {
  return `row ${row}'s ${total === 1 ? keyNoun(keys) : keysInWords(keys, total)}`;
}

/** "one more black", "just as many key pegs". */
function change(keys: Keys, more: number): string {
  return more === 0
    ? `just as many ${keyNoun(keys)}s`
    : spelled(Math.abs(more), `${more > 0 ? "more" : "fewer"} ${keyNoun(keys)}`);
}

function only(rules: Rules, pegs: readonly Run[]): Message {
  return pegs.length === 0 ? ["nothing"] : message`only ${pegList(rules, pegs)}`;
}

function left(rules: Rules, pegs: readonly Run[]): Message {
  return message`${only(rules, pegs)} ${pegCount(pegs) > 1 ? "are" : "is"} left`;
}

function knownAre(rules: Rules, known: readonly Run[]): Message {
  return message`${knownPegs(rules, known)} ${isOrAre(pegCount(known))}`;
}

function newPegsAtMost(subject: readonly number[], count: number, source: Message): Message {
  return message`${its(subject)} new pegs can have earned ${count === 0 ? "nothing" : message`at most ${spelled(count)}, ${source}`}`;
}
