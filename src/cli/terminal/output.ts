import { stripVTControlCharacters } from "node:util";
import type { Message } from "../../game/message.ts";
import { formatMessage } from "../../game/message.ts";
import { kebabCase } from "../../game/phrases.ts";

export const EXIT = { done: 0, no: 1, badInput: 2, hungUp: 129, interrupted: 130, terminated: 143 } as const;

const WIDEST = 100;
const USUAL_WIDTH = 80;

export function print(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function printError(...lines: readonly string[]): void {
  const { isTTY, columns } = process.stderr;
  process.stderr.write(`${lines.map((line) => (isTTY ? wrap(line, columns) : line)).join("\n")}\n`);
}

/** A refusal, with its options named as flags. */
export function withFlags({ parts }: { readonly parts: Message }): string {
  return formatMessage(parts, ({ option, isOff }) => `--${isOff ? "no-" : ""}${kebabCase(option)}`);
}

export function screenWidth(): number {
  return Math.min(process.stdout.columns || USUAL_WIDTH, WIDEST);
}

/** Prose, broken between words on a terminal and left whole for a program. */
export function prose(text: string, indent = ""): string {
  return process.stdout.isTTY ? wrap(text, screenWidth(), indent) : indent + text;
}

/** Prose after a label, with its later lines set in under its first. */
export function hanging(label: string, text: string): string {
  const indent = " ".repeat(visibleLength(label));
  return label + prose(text, indent).slice(indent.length);
}

/** A code's labels stay on one line where they can. */
function wrap(text: string, width: number, indent = ""): string {
  const words = text.match(/(?:(?:\S{1,2}|slot|row) (?=\S{1,2}\b))*\S+/g) ?? [];
  return flow(words, " ", width || USUAL_WIDTH, indent);
}

/** Sets items side by side, on as many lines as they need. */
export function flow(items: readonly string[], gap: string, width = screenWidth(), indent = ""): string {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && visibleLength(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(indent + item);
  }
  return lines.join("\n");
}

export function visibleLength(text: string): number {
  return [...stripVTControlCharacters(text)].length;
}
