// What people put around clues: comments, numbers, labels, rules and prose.

import { attempt } from "../game/errors.ts";
import { at } from "../game/lists.ts";
import { colorNamed } from "../game/notation/code.ts";
import { LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Place } from "../game/refusals.ts";
import type { Rules } from "../game/rules.ts";
import { takeCode } from "./clue.ts";
import { readFeedback } from "./feedback-reader.ts";
import type { Convention } from "./keys.ts";

export interface Line {
  readonly text: string;
  readonly place: Place;
  /** It is either a comment or a row that is numbered with "#". Only the other lines can tell. */
  readonly hasRowSign?: boolean;
}

/** What may stand before a clue, in order. */
const WORD =
  /^(?:\d+(?:st|nd|rd|th) )?(?:(?:my|your) )?(?:clue|hint|guess|try|attempt|row|turn|round|move|code|number)\b\.?\s*[:=>]?\s*/i;
const PREFIXES = [
  /^(?:[-*•–—▪►👉➡]|>+)\s+/u,
  WORD,
  /^(?:(?:#|no\.)\s?(\d{1,4})[.):]?|[([](\d{1,4})[)\]]|(\d{1,4})(?:\.(?!\d)|\))|(\d{1,2})(?:\/\d+)?\s?[:>]|[a-z][.)])\s*(?:[-–—:]\s)?\s*/i,
  WORD,
  /^(?:\p{L}[\p{L} ']{0,30}:|in|i (?:guessed|tried|played))\s+/iu,
];
const BARE_NUMBER = /^(\d{1,4})(?:\s*[-–—:]\s|[\s,]+)\s*/;
/** A sentence, and then the digits that it is about. */
const CODE_LAST = /^(\p{L}[^:]{1,200}?) ?[:–-] ?(\d[\d ]{1,31})$/u;

export interface Stage {
  readonly text: string;
  readonly number?: number | undefined;
  /** What was taken off is a number with no label or mark, which could as well be a peg. */
  readonly isBare?: boolean;
}

/** A line as it stands, and then with one more thing taken off its front each time. */
export function stagesOf(text: string): Stage[] {
  let last: Stage = { text };
  const stages = [last];
  for (const prefix of [...PREFIXES, BARE_NUMBER]) {
    const [found, ...numbers] = prefix.exec(last.text) ?? [];
    if (!found) continue;
    const number = numbers.some(Boolean) ? Number(numbers.find(Boolean)) : last.number;
    // After a word such as "Try", a number is plainly the row's.
    const isBare = prefix === BARE_NUMBER && (stages.length === 1 || last.number !== undefined);
    last = { text: last.text.slice(found.length), number, isBare };
    stages.push(last);
  }
  const turned = stages
    .map((stage) => CODE_LAST.exec(stage.text))
    .findLast((parts) => parts && KEY_WORDS.test(parts[1] ?? ""));
  return turned ? [...stages, { text: `${turned[2]}: ${turned[1]}` }] : stages;
}

/** The lines that hold something, without their comments and Markdown. */
export function linesOf(texts: readonly string[]): Line[] {
  return texts.flatMap((whole, index) => {
    const text = withoutComment(whole.replaceAll(/[│┃║]/g, "|"));
    const isBlank =
      text.length <= LONGEST_LINE &&
      /^[\s,;"]*$|^sep=.?$|^```\w*$|^(?=.*\|.*\||.*:-)(?=.*-)[-\s|:]+$|^(?=.*[-=─━═]{3})(?=.*[|=:_─━═]|-{5}|^\+-{2,}\+-)[-\s|:+=_\u2500-\u257F]+$/.test(
        text,
      );
    if (isBlank) return [];
    const plain = text.replaceAll(/\*\*(?=[\p{L}\p{N}])|(?<=[\p{L}\p{N}:.])\*\*|`/gu, "");
    const hasRowSign = ROW_SIGN.test(whole.slice(0, LONGEST_START));
    return cluesApart(plain).map((part) => ({
      text: part,
      place: { kind: "line", number: index + 1 } as const,
      hasRowSign,
    }));
  });
}

/** The end of a sentence, before three digits or more and the words about them. */
const NEXT_CLUE =
  /(?<=[\p{L}.!?;,:]) (?=(?:(?:clue|hint) #?\d+[.:)] |\d[.)] )?\d{3,}(?: ?[-–—:=]+ ?| )\p{L})(?<!(?:clue|hint) #?\d+[.:)] |\b\d[.)] )/iu;

/** A riddle may be written as one paragraph. */
function cluesApart(line: string): string[] {
  const parts = line.length <= LONGEST_LINE ? line.split(NEXT_CLUE) : [];
  return parts.filter((part) => /\d{3}/.test(part) && KEY_WORDS.test(part)).length > 1 ? parts : [line];
}

/** No more of a line than this is needed to see how it starts. */
const LONGEST_START = 120;
/** "Clue #1", or "#" as the name of a header's column. */
const LABEL_SIGN =
  /^[-*•\s|"]*(?:(?:clue|hint|guess|try|attempt|row|turn|round|move) ?#\s?\d|#"?(?=\s*[,;\t|].*\p{L}))/iu;
/** "#1", before something that is no plain prose. */
const ROW_SIGN =
  /^[-*•\s|"]*#(?:(?:[1-9]\d{0,2}|0)[.):,;\s]|\s\d{1,3}[.):])(?=.*(?:[\d\p{So}]|\p{Lu}{2}|black|white|red|blue|green|correct|right|wrong))/u;

/** A "#" starts no comment where it may number a row, heads a column of row numbers, or is a spreadsheet's error. */
function withoutComment(line: string): string {
  if (/(^|[,;\t])"?#(N\/A|(VALUE|REF|DIV\/0|NUM|NULL)!|NAME\?)/.test(line)) return line.trimEnd();
  const start = line.slice(0, LONGEST_START);
  const kept = (LABEL_SIGN.exec(start) ?? ROW_SIGN.exec(start))?.[0] ?? "";
  const rest = line.slice(kept.length);
  const hash = rest.indexOf("#");
  return (hash < 0 ? line : kept + rest.slice(0, hash).replace(/^ *"$/, "")).trimEnd();
}

const MOST_FEEDBACK_WORDS = 12;
const KEY_WORDS = /\b(correct(ly)?|right|wrong(ly)?|placed?|bulls?|cows?|blacks?|whites?|nothing|none)\b/i;
/** Our own share text's heading, and a riddle's answer. */
const HARMLESS = /^(mastermind \d{4}-\d\d-\d\d|(the )?(answer|solution|secret)( is| was|:)|code: [_? ]+$)/i;

export function isHarmless(line: string): boolean {
  return HARMLESS.test(line) && !KEY_WORDS.test(line) && !/\d[AB]\d|\d,\d|=/i.test(line);
}

/**
 * Whether a line that is no clue can be skipped, given its stages. A mistyped clue must not pass, so prose neither starts
 * like a code nor ends like feedback. Below the first clue, it has nothing like a code at all.
 */
export function isProse(
  rules: Rules,
  stages: readonly string[],
  convention: Convention,
  isAmongClues: boolean,
): boolean {
  const line = at(stages, 0);
  if (isHarmless(line)) return true;
  const wordsOf = (text: string): string[] => text.split(/[\s,;":=→]+|->/).filter(Boolean);
  const startsLikeCode = stages.some((text) => {
    const [first = "", second = ""] = wordsOf(text);
    const isSpelledOut = [first, second].every((word) => colorNamed(rules, word) !== undefined);
    return (
      isSpelledOut || takeCode(rules, first)?.rest === "" || (/^\W*\d\W{0,3}\d/.test(text) && KEY_WORDS.test(text))
    );
  });
  const words = wordsOf(line).slice(-MOST_FEEDBACK_WORDS);
  const endsLikeFeedback = words.some((_, start) => {
    const ending = words.slice(start).join(" ");
    // A title may well end in "cows" or "white".
    const isCounted = /[\d\p{So}·+-]|^[bwr]+$/iu.test(ending) || /^(no|none|nothing|all|one|two|three)\s/i.test(ending);
    return isCounted && !/^\d$/.test(ending) && attempt(() => readFeedback(ending, rules, convention));
  });
  const hasCode = isAmongClues && /\d\W{0,3}\d/.test(line.replace(/\d+:\d\d/, ""));
  return (
    (/\p{L}/u.test(line) ? !line.includes("=") : /^[\s?_🔒🔐🔑]+$/u.test(line)) &&
    !startsLikeCode &&
    !endsLikeFeedback &&
    !hasCode
  );
}
