// Colors, and facts about them, as parts of a sentence. A clause never ends in a digit that the next begins with.

import type { Color } from "../../game/code.ts";
import { at, groupBy } from "../../game/lists.ts";
import { joinMessages, type Message, message } from "../../game/message.ts";
import { isDigitBoard, mentionColor, mentionColorInPlural } from "../../game/notation/code.ts";
import { listed, spelled } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import type { Claim } from "./claims.ts";
import { type Fact, isAbsence, isLooseLimit } from "./facts.ts";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

function ordinal(place: number): string {
  return ORDINALS[place - 1] ?? `${place}th`;
}

export function colorNoun(rules: Rules): string {
  return isDigitBoard(rules) ? "digit" : "color";
}

export function inList(items: readonly Message[], conjunction = "and"): Message {
  return joinMessages(items, ", ", ` ${conjunction} `);
}

export function inClauses(clauses: readonly Message[]): Message {
  return joinMessages(clauses, ", ", ", and ");
}

export function colorList(rules: Rules, colors: readonly Color[], conjunction = "and"): Message {
  return inList(
    colors.toSorted((a, b) => a - b).map((color) => [mentionColor(rules, color)]),
    conjunction,
  );
}

/** "Red", "two Reds". */
export function pegsOfColor(rules: Rules, color: Color, count: number): Message {
  const name = mentionColor(rules, color);
  return count === 1 ? [name] : message`${spelled(count)} ${mentionColorInPlural(rules, color)}`;
}

/** "two Reds and Blue". */
export function pegList(rules: Rules, colors: readonly Color[]): Message {
  return inList([...groupBy(colors, (color) => color)].map(([color, pegs]) => pegsOfColor(rules, color, pegs.length)));
}

/** Colors that are named only for a later copy come last, or "a second Red and Blue" could be misread. */
function inReadingOrder(claims: readonly Claim[]): Claim[] {
  const isLater = ({ color }: Claim): boolean =>
    !claims.some((claim) => claim.color === color && "copy" in claim && claim.copy === 1);
  return claims.toSorted((a, b) => Number(isLater(a)) - Number(isLater(b)) || a.id - b.id);
}

/** "Blue, two Reds and a second Green". Copies that go on to the end of the code are "more Greens". */
export function copyList(rules: Rules, claims: readonly Claim[], conjunction = "and", article = "a "): Message {
  const runs = [...groupBy(inReadingOrder(claims), ({ color }) => color)].map(([color, run]): Message => {
    const copies = run.map((claim) => ("copy" in claim ? claim.copy : 1));
    const name = mentionColor(rules, color);
    const isEndless = rules.repeats && rules.pegs > 1 && copies.includes(rules.pegs) && copies.length > 1;
    if (copies.includes(1))
      return isEndless ? message`${mentionColorInPlural(rules, color)}` : pegsOfColor(rules, color, run.length);
    return isEndless
      ? message`more ${mentionColorInPlural(rules, color)}`
      : message`${article}${listed(copies.map(ordinal))} ${name}`;
  });
  return inList(runs, conjunction);
}

/** "slot 2", "slots 1 and 3". */
export function slotsInWords(slots: readonly number[], conjunction = "and"): string {
  const numbers = slots.toSorted((a, b) => a - b).map((slot) => slot + 1);
  return `${slots.length === 1 || conjunction === "or" ? "slot" : "slots"} ${listed(numbers, conjunction)}`;
}

/** "Red is in, Blue and Green are out, and slot 2 holds Red". */
export function factsMessage(rules: Rules, facts: readonly Fact[], cannot = "cannot"): Message {
  const counts = facts
    .filter((fact) => "count" in fact)
    .filter((fact, _, all) => !all.some((other) => isStronger(other, fact)));
  const isExact = ({ color, count }: (typeof counts)[number]): boolean =>
    (count === rules.pegs && count > 1) ||
    new Set(counts.filter((other) => other.color === color && other.count === count).map(({ kind }) => kind)).size > 1;
  const loose = counts.filter((fact) => !isExact(fact));
  const least = loose.filter(({ kind }) => kind === "at-least");
  const colorsOf = (some: readonly Fact[]): Color[] => some.map(({ color }) => color);
  const being = (some: readonly Fact[], state: string): Message =>
    some.length === 0 ? [] : message`${colorList(rules, colorsOf(some))} ${some.length === 1 ? "is" : "are"} ${state}`;
  const numbers = (how: string, some: typeof counts): Message => {
    const pegs = some
      .toSorted((a, b) => a.color - b.color)
      .map(({ color, count }) => message`${spelled(count)} ${mentionColor(rules, color)}${count === 1 ? "" : "s"}`);
    const isOne = some.length === 1 && some[0]?.count === 1;
    return some.length === 0 ? [] : message`there ${isOne ? "is" : "are"} ${how} ${inList(pegs)}`;
  };
  const limits = groupBy(
    loose.filter(({ kind, count }) => kind === "at-most" && count > 0),
    ({ count }) => count,
  );
  const clauses = [
    inList([
      being(
        least.filter(({ count }) => count === 1),
        "in",
      ),
      being(loose.filter(isAbsence), "out"),
    ]),
    numbers(
      "exactly",
      counts.filter((fact) => fact.kind === "at-least" && isExact(fact)),
    ),
    numbers(
      "at least",
      least.filter(({ count }) => count > 1),
    ),
    ...[...limits].map(
      ([count, some]) => message`there is no ${ordinal(count + 1)} ${colorList(rules, colorsOf(some), "or")}`,
    ),
    ...slotClauses(rules, facts, "at", cannot),
    ...slotClauses(rules, facts, "not-at", cannot),
  ];
  return facts.length === 2 ? inList(clauses) : inClauses(clauses);
}

function isStronger(one: Fact, other: Fact): boolean {
  if (!("count" in one && "count" in other) || one.kind !== other.kind || one.color !== other.color) return false;
  return one.kind === "at-least" ? one.count > other.count : one.count < other.count;
}

/** "so Red is out". Where the code is full, a limit for each color would bury the rest, so they are summed up. */
export function conclusionMessage(rules: Rules, facts: readonly Fact[], isCodeFull: boolean): Message {
  if (facts.length === 0) return [];
  if (!isCodeFull || facts.filter(isLooseLimit).length < 2) return message`so ${factsMessage(rules, facts)}`;
  const rest = factsMessage(
    rules,
    facts.filter((fact) => !isLooseLimit(fact)),
  );
  return message`so ${inClauses([rest, ["there is no room for any further repeat"]])}`;
}

/** A clause for each color or for each slot, whichever is fewer. */
function slotClauses(rules: Rules, facts: readonly Fact[], kind: "at" | "not-at", cannot: string): Message[] {
  const some = facts
    .flatMap((fact) => ("slot" in fact && fact.kind === kind ? fact : []))
    .sort((a, b) => a.slot - b.slot);
  const byColor = groupBy(some, ({ color }) => color);
  const bySlot = groupBy(some, ({ slot }) => slot);
  return [...(byColor.size < bySlot.size ? byColor : bySlot).values()].map((alike) => {
    const slots = [...new Set(alike.map(({ slot }) => slot))];
    const verb = kind === "not-at" ? `${cannot} hold` : slots.length === 1 ? "holds" : "hold";
    const colors = slots.length === 1 ? alike.map(({ color }) => color) : [at(alike, 0).color];
    return message`${slotsInWords(slots)} ${verb} ${colorList(rules, colors, "or")}`;
  });
}
