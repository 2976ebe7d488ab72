// What a text says of its own game: a rule, or what a sign for a key peg means.

import { STANDARD_NAMES } from "../game/notation/colors.ts";
import { LONGEST_LINE } from "../game/notation/text-input.ts";
import type { RuleOptions } from "../game/rules.ts";
import type { Key } from "./keys.ts";
import { keyNamed, plainSigns } from "./keys.ts";
import { placingIn } from "./sentence.ts";

const PEGS = "(?:digit|number|colou?r|peg)s?";
const NO_REPEATS = new RegExp(
  `${PEGS}\\b.{0,30}\\b(?:are|be|is) (?:all )?(?:different|distinct|unique)\\b|(?<!(?:ten|10|nine|9) )\\b(?:different|distinct|unique|non-?repeat\\w+) (?:digits|numbers)|\\b(?:no|without(?: any)?) (?:${PEGS} (?:\\w+ ){0,2})?(?:repe[at]|duplicate|twice|more than once)|(?:not|n't|never) (?:be )?repeat|(?:repeats|repetitions?|duplicates) (?:is|are)(?: not|n't) allowed`,
  "i",
);
const NO_LEADING_ZERO =
  /(?:no leading|(?:not|n't|never) (?:start|begin)s? with(?: an?)?|first digit (?:is not|isn't|cannot be)) (?:zero|0)/i;
/** A sentence with one of these is a clue, a question or a hedge. */
const NO_RULE =
  /necessarily|need not|have to|not all|(?:may|can|might) be (?:all )?(?:diff|dist|uniq)|\b(?:if|or not|correct|right|wrong|place|position)|\d{3}|\?/i;

/** "R = …", "An R marks …", "A white peg means …". */
const DEFINITION =
  /(?:^|(?<=[.,;|(])|(?<=:\s))[#*\s]{0,4}(?:(?:an?|each|the|one|1) )?["']?(\p{L}{1,9}|[^\s\p{L}\d])["']?(?: (?:key )?(?:peg|pin|dot|mark)s?)? ?(=|:| - |\b(?:means?|marks?|indicates?|shows?|denotes?|stands? for|is for|is|for)\b)/giu;

export interface Statements {
  readonly rules: RuleOptions;
  /** Null for a sign that is defined in words that are not understood. */
  readonly legend: ReadonlyMap<string, Key | null>;
  /** The lines without them. */
  readonly texts: readonly string[];
}

export function statementsIn(lines: readonly string[]): Statements {
  let rules: RuleOptions = {};
  const legend = new Map<string, Key | null>();
  const withoutRule = (sentence: string): string => {
    const stated = {
      ...(NO_REPEATS.test(sentence) && { repeats: false }),
      ...(NO_LEADING_ZERO.test(sentence) && { leadingZero: false }),
    };
    if (Object.keys(stated).length === 0 || NO_RULE.test(sentence.replace(/(correct|right) code/, ""))) return sentence;
    rules = { ...rules, ...stated };
    return "";
  };
  const texts = lines.map((line) => {
    if (line.length > LONGEST_LINE || !/\p{L}{2}/u.test(line)) return line;
    const text = line.replace(/[^.!?]+[.!?]?/g, withoutRule);
    const meanings = /\d\W{0,3}\d/.test(text) ? [] : meaningsIn(text);
    for (const [sign, key] of meanings) legend.set(sign, key);
    return meanings.length > 0 ? "" : text;
  });
  return { rules, legend, texts };
}

function meaningsIn(text: string): [string, Key | null][] {
  const found = [...text.matchAll(DEFINITION)].filter(([whole, sign = "", verb]) => {
    const isSign = [...sign].length === 1 ? !/[a-z]/.test(sign) || verb === "=" : keyNamed(plainSigns(sign));
    return isSign && !(verb === "is" && /^\W*(one|1) /i.test(whole));
  });
  if (!/^(\p{L}+:\s|.*\.)?$/u.test(text.slice(0, found[0]?.index))) return [];
  return found.flatMap(({ 0: whole, 1: sign = "", 2: verb, index }, number): [string, Key | null][] => {
    const meaning = plainSigns(text.slice(index + whole.length, found[number + 1]?.index));
    const word = meaning.replace(/^\W+|\W+$/g, "");
    if (
      /^\s*(\d|(one|two|three|no|none)\b)/.test(meaning) ||
      STANDARD_NAMES.some((name) => plainSigns(name) === word && !keyNamed(word))
    )
      return [];
    const key = placingIn(meaning) ?? keyNamed(word);
    return key || verb === "=" ? [[plainSigns(sign), key ?? null]] : [];
  });
}
