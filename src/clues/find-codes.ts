// The first step: each code of a text, with what stands on either side of it.

import { InputError, located } from "../game/errors.ts";
import { checkClueCount, MOST_CLUES } from "../game/notation/text-input.ts";
import type { Span } from "./codes.ts";
import { codesIn } from "./codes.ts";
import type { Line } from "./lines.ts";
import type { Reader, Side } from "./row-words.ts";
import { isEmpty, isFeedback, LABEL_WORD, withoutNumbering } from "./row-words.ts";

export interface Spot extends Span {
  readonly line: Line;
  /** What stands between it and the start of its line, or the code before it there. */
  readonly lead: string;
  readonly isAlone: boolean;
  readonly before: Side;
  readonly after: Side;
}

const MOST_PROSE = 100;

/** With `isNumbered`, a row's number stands in line with its pegs. */
export function findCodes(reader: Reader, lines: readonly Line[], isNumbered: boolean): Spot[] {
  const found: (Span & { line: Line; index: number })[] = [];
  for (const [index, line] of lines.entries()) {
    const last = found.at(-1);
    if (index - (last?.index ?? -1) > MOST_PROSE)
      throw new InputError(located(line.place, { kind: "too-much-prose", most: MOST_PROSE }));
    const spans = line.isTitle ? [] : spansOn(reader, line.text, isNumbered);
    // Key pegs can look like a code, as BBBB does.
    const isWaiting = last?.index === index - 1 && isEmpty(reader, last.line.text.slice(last.end));
    if (spans.length === 0 || (isWaiting && isFeedback(reader, line.text))) continue;
    // Some may yet turn out to be prose.
    if (found.push(...spans.map((span) => ({ ...span, line, index }))) > MOST_CLUES + MOST_PROSE)
      checkClueCount(found.length);
  }
  return found.map(({ index, ...span }, number) => {
    const { line, start, end } = span;
    const [previous, next] = [found[number - 1], found[number + 1]];
    const lead = line.text.slice(previous?.line === line ? previous.end : 0, start);
    const rest = next?.line === line ? withoutLabelLike(lead, line.text.slice(end, next.start)) : line.text.slice(end);
    const above = lines.slice((previous?.index ?? -1) + 1, index).reverse();
    return {
      ...span,
      lead,
      isAlone: previous?.line !== line && next?.line !== line,
      before: { text: withoutNumbering(lead).replace(/(?<=[^-+\s])[-–—:=>\s"[(]+$/, ""), lines: above, isBefore: true },
      after: { text: rest, lines: lines.slice(index + 1, next?.index), isBefore: false, runsOn: span.runsOn },
    };
  });
}

/** The codes of one line are written alike, and none is in a label or a remark. */
function spansOn(reader: Reader, text: string, isNumbered: boolean): Span[] {
  const { rules } = reader;
  const plain = codesIn(rules, text);
  const all = isNumbered && plain[0]?.runsOn ? codesIn(rules, text, plain[0].start + 1) : plain;
  const spans: Span[] = [];
  for (const [number, span] of all.entries()) {
    const [lead, rest, next] = [text.slice(0, span.start), text.slice(span.end), all[number + 1]];
    const isLast = !next || (all.length - number < rules.pegs + 3 && !/\d{3}/.test(rest) && isFeedback(reader, rest));
    const near = lead.slice(-40);
    const isLabel = !isLast && /^[.:)]? ?$/.test(text.slice(span.end, next?.start));
    const isByChance =
      span.style === "word"
        ? (!isLast && next?.style !== "word") ||
          (/\p{L}\d* $|\p{L} \d+ $/u.test(withoutNumbering(near)) && !LABEL_WORD.test(near))
        : rules.pegs < 3 && (isLabel || /\d.*\d|_|\(\d,$/.test(withoutNumbering(near)));
    if (isByChance || (spans[0] && (spans[0].style !== span.style || /\([^()]*\p{L}[^()]*$/u.test(near)))) continue;
    spans.push(span);
    if (isLast) break;
  }
  return spans;
}

/** In "1) 0011: one bull 2) 2233", the next row's label has the form of this one's. */
function withoutLabelLike(lead: string, rest: string): string {
  const [, word = "", mark] = /(?:(\p{L}+) ?)?[#(]?(?:\d+|\b\p{L})([.):])[\s"[(]*$/u.exec(lead.slice(-40)) ?? [];
  const label = mark ? `(?:(?:${word} ?)?[#(]?(?:\\d+|\\b${/\d/.test(lead) ? "(?!)" : "\\p{L}"})[${mark}])?` : "";
  return rest.replace(new RegExp(`${label}[\\s"[(]{0,4}$`, "iu"), "");
}
