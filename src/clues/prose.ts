// What is no row: a number that only looks like a code, and a line with none. A mistyped clue must not pass for either.

import { InputError, locating } from "../game/errors.ts";
import { groupBy } from "../game/lists.ts";
import { colorNamed, parseGuess } from "../game/notation/code.ts";
import { checkLeadingZeros, intendedCode } from "./clue.ts";
import { withoutDates } from "./codes.ts";
import type { Spot } from "./find-codes.ts";
import type { Line } from "./lines.ts";
import type { Reader, SideReading } from "./row-words.ts";
import { countsKeys, isFeedback, isRemark, LABEL_WORD, withoutNumbering } from "./row-words.ts";

export type Candidate = Spot & SideReading;

const SECRET = /\b(answer|solution|secret|output|code (is|was))\b/i;

export function isRead({ feedback }: Pick<Candidate, "feedback">): boolean {
  return !(feedback instanceof InputError);
}

/** The codes that have feedback or recur in the same words, and any others that are not plainly part of the prose. */
export function rowsAmong(reader: Reader, candidates: readonly Candidate[]): Candidate[] {
  const frameOf = ({ style, lead }: Candidate): string =>
    `${style} ${lead
      .toLowerCase()
      .replace(/\b\p{L}\b/gu, "a")
      .replace(/[^\p{L}!©]/gu, "")}`;
  const isKnown = candidates.some(isRead);
  const [frames, styles] = [groupBy(candidates, frameOf), groupBy(candidates, ({ style }) => style)];
  const recurs = (some: Candidate, others = frames.get(frameOf(some)) ?? []): boolean =>
    some.style !== "word" && (isKnown ? others.some(isRead) : others.length > 1);
  const areSure = candidates.map((some) => isRead(some) || Boolean(some.line.doubt) || recurs(some));
  const [first, last] = [areSure.indexOf(true), areSure.lastIndexOf(true)];
  const isIdle = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text) || isRemark(reader, text);
  return candidates.filter((some, index) => {
    const { lead, style, line, own, code } = some;
    const rest = some.after.text;
    const alike = styles.get(style)?.length ?? 0;
    const isSilent = own.length === 0 && (isIdle(rest) || (some.runsOn && index < first && /^\D*$/.test(rest)));
    const isAnswer =
      SECRET.test(some.words === "" ? `${some.before.lines[0]?.text} ${lead}` : lead) && !countsKeys(reader, rest);
    // A contest's input may end with a line of zeros.
    const isEnd = index === candidates.length - 1 && index > 0 && /^[0\s]+$/.test(line.text);
    if (!isRead(some) && own.length === 0 && (isAnswer || isEnd || /^\W*(solution|explanation):/i.test(line.text)))
      return false;
    if (areSure[index]) return true;
    if (style === "word") return 2 * alike > candidates.length + Number(isSilent);
    if (!isSilent || first < 0 || (index > first && index < last && !(code instanceof InputError))) return true;
    if (/^[\d\s,;]*$/.test(line.text)) return alike > 1;
    // In a language that is not known, only a title's want of words after its number sets it apart.
    const isLabelled =
      !/[\p{L}!©]/u.test(lead) ||
      (LABEL_WORD.test(lead.slice(-16)) && !rest.endsWith("?")) ||
      !isIdle(withoutNumbering(lead));
    return isLabelled || (!isKnown && /\p{L}/u.test(rest));
  });
}

/** Refuses a line with no code if it is key pegs alone, or a clue whose code is mistyped. */
export function checkProse(reader: Reader, line: Line, isRowsOwn: boolean, above: Candidate | undefined): void {
  const { rules } = reader;
  const text = withoutNumbering(withoutDates(line.text)).trim();
  if (line.isTitle || /^(\d+|-+|[0 ]*)$|_ ?_/.test(text) || SECRET.test(text)) return;
  if (isFeedback(reader, line.text) && !/^\p{Lu}+:/u.test(text)) {
    // A title may be "Black and white".
    if (!isRowsOwn && !/^[\p{L} !]+$/u.test(text)) refuseLine(reader, line);
    return;
  }
  const code = intendedCode(rules, text);
  const rest = text.slice(code.length);
  const digits = code.replace(/\D/g, "").length;
  const names = code.split(/[\s,]+/).filter((word) => /\D/.test(word) && colorNamed(rules, word) !== undefined);
  const isCode =
    (digits > 1 && 2 * digits >= code.replace(/\W/g, "").length) || names.length > 1 || /^\p{Lu}{2,}$/u.test(code);
  const isNearly = Math.abs(digits - rules.pegs) === 1 && above && !isRead(above);
  const isClue = isCode
    ? isFeedback(reader, rest) ||
      (digits > 1 &&
        (rest.startsWith("=") || isNearly || (!isRowsOwn && digits >= rules.pegs && countsKeys(reader, rest))))
    : !isRowsOwn && /\d\D+\d|\p{So}|\b(one|two|nothing) \w/iu.test(rest) && isFeedback(reader, rest);
  if (isClue) refuseLine(reader, line);
}

/** Names what keeps a line from having a code. */
export function refuseLine(reader: Reader, { place, text: whole }: Line): never {
  const { rules } = reader;
  const text = withoutNumbering(whole).trim();
  const code = intendedCode(rules, text);
  return locating(place, () => {
    if (isFeedback(reader, whole) && !whole.includes(":"))
      throw new InputError({ kind: "keys-without-guess", text: whole.trim() });
    if (/^\d+[\s,;]\d\W\d$/.test(text)) checkLeadingZeros(rules, code);
    const isProse =
      /^(\p{L}+\W+){3}/u.test(text) && text.split(/\P{L}+/u, 2).every((word) => colorNamed(rules, word) === undefined);
    if (!isProse) parseGuess(rules, code);
    throw new InputError({ kind: "no-code-first", text });
  });
}
