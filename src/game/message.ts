// A sentence as data. What a front end may want to show its own way is kept apart from the words around it.
import type { Code } from "./code.ts";

/** An option. The library calls it `maxGuesses`, and a terminal `--max-guesses`. */
export interface OptionMention {
  readonly option: string;
  /** The option is a switch, and was turned off. */
  readonly isOff?: boolean;
}

/** A code or a color, which a page draws as pegs. */
export interface PegsMention {
  readonly pegs: Code;
  readonly text: string;
  /** The text is a color's name, which says something that the peg's mark does not. */
  readonly isName?: boolean;
}

export type MessagePart = string | OptionMention | PegsMention;
export type Message = readonly MessagePart[];

/** A template whose values may be mentions, or other messages. */
export function message(words: TemplateStringsArray, ...values: readonly (MessagePart | Message | number)[]): Message {
  return words.flatMap((word, index) => {
    const value = values[index] ?? "";
    return [word, typeof value === "number" ? String(value) : value].flat().filter((part) => part !== "");
  });
}

/** Joins those that are not empty. `last` goes between the last two. */
export function joinMessages(messages: readonly Message[], separator = " ", last = separator): Message {
  const some = messages.filter((one) => one.length > 0);
  return some.flatMap((one, index) => (index === 0 ? one : [index === some.length - 1 ? last : separator, ...one]));
}

export function formatMessage(
  parts: Message,
  nameOption = ({ option }: OptionMention): string => `"${option}"`,
): string {
  return parts
    .map((part) => (typeof part === "string" ? part : "option" in part ? nameOption(part) : part.text))
    .join("");
}
