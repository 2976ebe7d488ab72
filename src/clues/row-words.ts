// The second step: a row's feedback, among the words beside its code. Whatever could bear on it is never left out.

import { attempt, InputError } from "../game/errors.ts";
import type { Rules } from "../game/rules.ts";
import { feedbackAfter } from "./clue.ts";
import type { FeedbackReading } from "./feedback-reader.ts";
import type { Convention } from "./keys.ts";
import { plainSigns } from "./keys.ts";
import type { Line } from "./lines.ts";
import { numberNamed } from "./number-words.ts";
import { phrasesOf } from "./sentence.ts";

export interface Reader {
  readonly rules: Rules;
  readonly convention: Convention;
}

/** What stands beside a code on its own line, and the lines up to the next code, the nearest first. */
export interface Side {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly isBefore: boolean;
  /** Its first word may be a peg, and so no label. */
  readonly runsOn?: boolean;
}

export interface SideReading {
  readonly feedback: FeedbackReading | InputError;
  readonly words: string;
  /** The further lines that count its key pegs, and what was left out at the end of its words. */
  readonly own: readonly Line[];
  readonly remark: string;
}

/** What numbers or names a row. */
export const LABEL_WORD = /\b(clue|hint|guess|tr[yi]|attempt|row|turn|round|move|code|number|next|then|final|last)/i;
const TALLY_WORD = /left|remaining|time|second|chance|score|level|point/i;
const NUMBERING = /^[-*•–—▪►👉➡>+\s|"]*(?:(?:\p{L}+ ?)?(?:#\d+[.):]?|\(?\d{1,2}(?:\/\d+)?[.):>])\s+|\(?[a-z][.)]\s)?/iu;
const LABEL = /^[\s\p{P}\p{Sm}]*?(\p{L}[\p{L}' ]{0,30}[:>])\s+(?=\S)/u;
/** After a sentence, before a dash or a bracket, before a new sentence or label, and after the cells of a table. */
const BOUNDARY =
  /(?<=[\p{L}\d)][.!?;])\s+|(?<=\S)\s+(?=[-–—|(]\s*\p{L}|\p{Lu}\p{Ll}*\s+(?:\p{Ll}|#?\d+[:.)])|\p{Lu}\d+:|(?:so |(?<!so ))(?:what|which|can|how) [^.]{1,80}\?)|(?<=[^\p{L}\s])\s?[,;|\t](?=\s?\p{L})/u;
const WIN = /^\W*(you )?(win|won|solved)/i;
const MOST_WRAPPED = 4;

export function readSide(reader: Reader, { text, lines, isBefore, runsOn }: Side): SideReading {
  const isAlone = isEmpty(reader, text);
  const first = lines[0]?.text ?? "";
  // A line without letters may be a rule or a count of rows, so it is a row's only where that has nothing else.
  const bare = isAlone ? lines.slice(0, /^\W*\d\W*$/.test(first) && !isFeedback(reader, first) ? 2 : 1) : [];
  const reach = isBefore && !isAlone ? [] : lines;
  const own: Line[] = [];
  for (const line of reach) {
    const said = [text, ...own.map((some) => some.text)].join(" ");
    // Until both counts are given, "2 gray" may be the other, and "You win" may be all.
    const isOpen = /\p{L}|^\W*$/u.test(said) && !/n.*n/.test(outlineOf(reader, said));
    const isOwn = /\p{L}/u.test(line.text)
      ? (isOpen && isTerse(line.text)) ||
        (countsKeys(reader, line.text) && !(WIN.test(line.text) && !isEmpty(reader, said)))
      : bare.includes(line);
    if (isOwn && own.push(line) === MOST_WRAPPED) break;
  }
  const partsOf = (beside: string, some: readonly Line[]): string[] =>
    isBefore
      ? [...some.map((line) => withoutNumbering(line.text)).reverse(), beside]
      : [beside, ...some.map((line) => line.text)];
  const parts = partsOf(own.length > 0 && (isAlone || isRemark(reader, text)) ? "" : text, own);
  const whole = readPlainly(reader, parts.join(" "));
  if (!(whole instanceof InputError)) return { feedback: whole, words: tidy(parts), own, remark: "" };
  // Labels that tell two counts apart must be understood.
  const keepsLabel = (part: string, index: number): boolean =>
    (index === 0 && runsOn) || (own.length > (isAlone ? 1 : 0) && isTerse(part));
  const pieces = parts.flatMap((part, index) =>
    (keepsLabel(part, index) ? part : withoutLabel(reader, part)).split(BOUNDARY),
  );
  const start = isBefore
    ? Math.max(
        0,
        pieces.findIndex((piece) => !/^\W*$/.test(piece) && !isRemark(reader, piece)),
      )
    : 0;
  const end = pieces.findLastIndex((piece) => piece.trim() !== "" && !isRemark(reader, piece)) + 1;
  const kept = pieces.slice(start, end).join(" ");
  // A dash before words that are not understood is no key peg.
  const feedback = /^[-–—\s=:,>]*$/.test(kept) ? whole : readPlainly(reader, kept);
  if (!(feedback instanceof InputError))
    return { feedback, words: tidy(parts), own, remark: pieces.slice(end).join(" ") };
  // A person is shown all that may bear on the row, since it could be in any language.
  const shown = reach
    .slice(0, MOST_WRAPPED)
    .filter((line) => own.includes(line) || (/\p{L}/u.test(line.text) && !/[?:]$/.test(line.text)));
  return { feedback, words: tidy(partsOf(text, shown)), own, remark: "" };
}

/** Dots may be marks. */
export function isEmpty(reader: Reader, text: string): boolean {
  return /^[\s:=.,;|]*$/.test(text) && !isFeedback(reader, text);
}

export function isFeedback(reader: Reader, text: string): boolean {
  return !(readPlainly(reader, withoutLabel(reader, text)) instanceof InputError);
}

/** Whether some words, which are not known to be a row's, seem to count key pegs. */
export function countsKeys(reader: Reader, text: string): boolean {
  return (
    /^\s*(and|but|plus|[Ss]o (is|are))\b/.test(text) ||
    /nx{0,3}k|kn|kxn$|^kk$/.test(outlineOf(reader, text)) ||
    (!/\?\s*$/.test(text) && Boolean(phrasesOf(plainSigns(text))?.some(({ phrase }) => phrase !== "count"))) ||
    (!text.includes("_") &&
      [text, text.split(BOUNDARY, 1).join()].some((some) => /\p{L}|\d\W+\d/u.test(some) && isFeedback(reader, some)))
  );
}

/** A count with a word that is not known. */
function isTerse(text: string): boolean {
  return (
    /^\W*(\d \p{L}+( pegs?)?|\p{L}+( pegs?)?: ?\d)(\W*$|[.(]| \()/u.test(text) &&
    !LABEL_WORD.test(text) &&
    !TALLY_WORD.test(text)
  );
}

/** Whether words on a row's own line can be left out. Only a question or an aside may mention key pegs. */
export function isRemark(reader: Reader, text: string): boolean {
  if (!/\p{Ll}{2}|\p{Lo}|\p{L}\d+:|\p{Lu}{2} \p{Lu}{2}/u.test(text) || isTerse(text) || countsKeys(reader, text))
    return false;
  return /\S\s.*\?\W*$|^\s*\(/.test(text) || /^x*$/.test(outlineOf(reader, text.replace(/\d+/g, " ")));
}

export function withoutNumbering(text: string): string {
  return text.replace(NUMBERING, "");
}

/** A text as a letter for each word: n for a count, k for a word of key pegs, and x for any other. */
function outlineOf({ convention: { signs } }: Reader, text: string): string {
  const plain = plainSigns(text).replace(/(correct|right) (\S+ ){0,2}(code|answer|solution|combination|password)/g, "");
  const letterOf = (word: string): string => {
    if (numberNamed(word) !== undefined || /^(none|nothing|all|both|neither|(an)?others?|rest)$/.test(word)) return "n";
    const isSign = word.length > 1 && (signs.get(word) ?? "none") !== "none";
    return isSign || /^((in)?correct|right|wrong|(mis)?place|position)/.test(word) ? "k" : "x";
  };
  return (plain.match(/\p{L}+|\d+/gu) ?? []).map(letterOf).join("");
}

function withoutLabel(reader: Reader, text: string): string {
  const [whole = "", label = ""] = LABEL.exec(text) ?? [];
  return /^x+$/.test(outlineOf(reader, label)) ? text.slice(whole.length) : text;
}

/** Without ornaments, or the quotes, empty cells and decimals of a spreadsheet. */
function readPlainly({ rules, convention }: Reader, text: string): FeedbackReading | InputError {
  const plain = text
    .replace(/(?<=\d)\.0+\b|"|(?<![\p{L}\d])'|'(?!\p{L})|[*✅❌⚠](?= ?\p{L}{2})|(?<=[\p{L}.])\*/gu, "")
    .replace(/[\s,;|]+/g, (gap) => (/^,? ?$/.test(gap) ? gap : " "))
    .replace(/,? ?$|(?<=\S \p{L}+\.?) [-–—]$/u, "");
  return attempt(() => feedbackAfter(rules, text, plain, convention));
}

function tidy(parts: readonly string[]): string {
  const text = parts.join(" ").replace(/\s+/g, " ");
  return text.replace(/^(?:[-–—]+>?(?= .|\p{L})|[ ,;|=:>→⇒"]|[?.]$|\. )*|[ ,;|]+$/gu, "");
}
