// Reads what a student's game printed. The assignment's own lines are found however they are spaced or broken, and any
// other line is read as far as it can be, so that one wrong word does not hide the rest of the program's faults.

import type { Code } from "../../game/code.ts";
import { presets } from "../../game/rules.ts";
import { announceFeedback, announceLoss, announceWin, greeting } from "../../words/en/classic.ts";

export type Meaning =
  | { readonly kind: "greeting"; readonly pegs: number; readonly colors: number; readonly turns: number }
  | { readonly kind: "feedback"; readonly black: number; readonly white: number }
  | { readonly kind: "win"; readonly turns: number | undefined; readonly time: string | undefined }
  | { readonly kind: "loss" }
  | { readonly kind: "reveal"; readonly code: Code }
  | { readonly kind: "other" };

export type Line<Kind = Meaning["kind"]> = Extract<Meaning, { kind: Kind }> & {
  readonly text: string;
  /** It has the assignment's words. */
  readonly isExact: boolean;
  /** How many guesses had been typed when it began. */
  readonly typed: number;
};

const NUMBER = "(-?\\d+)";

/** Matches one of the assignment's lines with any spacing, and with any number in place of each of its numbers. */
function patternOf(line: string): string {
  return (line.replace("ahs", "\0").match(/\d+:\d+|\d+|\S/g) ?? [])
    .map((piece) => {
      if (piece === "\0") return "(?:ahs|has)";
      if (/^\d/.test(piece)) return piece.includes(":") ? "([^!\\n]{1,40})" : NUMBER;
      return piece.replace(/\W/, "\\$&");
    })
    .join("\\s*");
}

export const [LOSS_LINE = "", REVEAL_WORDS = ""] = announceLoss(presets.classic, [0, 0, 0, 0]).split(/\n| (?=0)/);

type Reader = (parts: readonly string[], pegs: number) => Meaning;

const EXACT: readonly (readonly [pattern: RegExp, read: Reader])[] = (
  [
    [
      patternOf(greeting(presets.classic)),
      ([pegs, , last, turns]) => ({
        kind: "greeting",
        pegs: Number(pegs),
        colors: Number(last) + 1,
        turns: Number(turns),
      }),
    ],
    [
      patternOf(announceFeedback({ black: 0, white: 0 })),
      ([black, white]) => ({ kind: "feedback", black: Number(black), white: Number(white) }),
    ],
    [patternOf(announceWin(0, 0)), ([turns, time]) => ({ kind: "win", turns: Number(turns), time: time?.trim() })],
    [patternOf(LOSS_LINE), () => ({ kind: "loss" })],
    [
      `${patternOf(REVEAL_WORDS)}((?:\\s*-?\\d+(?!\\d))+)(?!.*\\d)`,
      ([code = ""], pegs) => ({ kind: "reveal", code: codeIn(code, pegs) }),
    ],
  ] satisfies [string, Reader][]
).map(([pattern, read]) => [new RegExp(pattern, "g"), read]);

/** `replies` holds the output before the first guess, and then after each guess. */
export function readTranscript(replies: readonly string[], guesses: readonly Code[], pegs: number): Line[] {
  const text = replies.join("\n");
  const typedAt = (index: number): number => {
    let end = 0;
    return replies.findIndex((reply) => {
      end += reply.length + 1;
      return index < end;
    });
  };
  const exact = EXACT.flatMap(([pattern, read]) => [...text.matchAll(pattern)].map((match) => ({ match, read })));
  // A program that edits its own input shows each guess a second time.
  const echoes = new Set(guesses.map((guess) => guess.join(" ")));
  const lines: Line[] = [];
  let done = 0;
  const readLooselyUpTo = (end: number): void => {
    for (const { 0: line, index } of text.slice(done, end).matchAll(/\S.*/g)) {
      const typed = typedAt(done + index);
      const meaning = typed > 0 ? looseMeaning(line, pegs, lines) : ({ kind: "other" } as const);
      if (meaning.kind === "reveal" || !echoes.has(line.trim()))
        lines.push({ ...meaning, text: line.trim(), isExact: false, typed });
    }
  };
  for (const { match, read } of exact.sort((a, b) => a.match.index - b.match.index)) {
    readLooselyUpTo(match.index);
    lines.push({ ...read(match.slice(1), pegs), text: match[0], isExact: true, typed: typedAt(match.index) });
    done = match.index + match[0].length;
  }
  readLooselyUpTo(text.length);
  return lines;
}

function looseMeaning(line: string, pegs: number, before: readonly Line[]): Meaning {
  const numbers = numbersIn(line);
  const [first = 0, second = 0] = numbers;
  const has = (kind: Meaning["kind"]): boolean => before.some((earlier) => earlier.kind === kind);
  const time = /\d+ ?: ?\d+/.exec(line)?.[0];
  const code = codeIn(line, pegs);
  if (has("loss") && !has("reveal") && code.length === pegs) return { kind: "reveal", code };
  if (has("loss") || has("win")) return { kind: "other" };
  if (has("feedback") && /\b(lose|lost|sorry|exceeded|game over)\b/i.test(line))
    return code.length === pegs && pegs > 1 ? { kind: "reveal", code } : { kind: "loss" };
  if (has("feedback") && (time || /\b(won|win|congratulations)\b/i.test(line)))
    return { kind: "win", turns: numbersIn(line.replace(time ?? "", ""))[0], time };
  if (numbers.length !== 2 || /between|guess|turn/i.test(line)) return { kind: "other" };
  const isWhiteFirst = /(imperfect|white).*\b(perfect|black)/i.test(line);
  return { kind: "feedback", black: isWhiteFirst ? second : first, white: isWhiteFirst ? first : second };
}

function numbersIn(text: string): number[] {
  return (text.match(/-?\d+/g) ?? []).map(Number);
}

/** A code may also be printed with no spaces. */
function codeIn(text: string, pegs: number): Code {
  const digits = /^\D*(\d+)\D*$/.exec(text)?.[1];
  return pegs > 1 && digits?.length === pegs ? [...digits].map(Number) : numbersIn(text);
}

export function linesOf<Kind extends Meaning["kind"]>(lines: readonly Line[], kind: Kind): Line<Kind>[] {
  return lines.filter((line): line is Line & Line<Kind> => line.kind === kind);
}
