import type { Message } from "./message.ts";
import { formatMessage } from "./message.ts";
/** Input that breaks the rules or cannot be read. Its message is one sentence, fit to show to a player. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message with its options and colors kept apart, for a front end to show its own way. */
  readonly parts: Message;

  constructor(message: string | Message = "", options?: ErrorOptions) {
    const parts = Array.isArray(message) ? message : [String(message)];
    super(formatMessage(parts), options);
    this.parts = parts;
  }
}

/** Runs `read`, and returns its refusal in place of throwing it. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs `read`, and starts any refusal with the place that it is about, such as "Line 3". */
export function locating<T>(place: string, read: () => T): T {
  const result = attempt(read);
  if (result instanceof InputError) throw new InputError([`${place}: `, ...result.parts]);
  return result;
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkRange(what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  // Parsed JSON and untyped callers can pass anything.
  const given = typeof value === "number" ? value : `a value of type ${typeof value}`;
  throw new InputError(`${what} must be a whole number from ${min} to ${max}, not ${given}.`);
}

/** Replaces the characters that could steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}

const LONGEST_QUOTE = 40;

/** A user's text, made safe and short enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown.replaceAll("\t", " "))}"`;
}
