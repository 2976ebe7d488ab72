import type { Message } from "./message.ts";
import { formatMessage } from "./message.ts";
import type { Place, Quantity, Refusal } from "./refusals.ts";

/** Input that breaks the rules or cannot be read. From a public function, its message is one sentence for a player. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The cause as data. Its `kind` is a code that never changes. */
  readonly refusal: Refusal;
  /** The message with its options and colors kept apart, for a front end to show its own way. */
  readonly parts: Message;

  /** Given only a refusal, the message is its code until `src/library` words it. */
  constructor(reason: string | Message | Refusal = "", options?: ErrorOptions & { readonly refusal?: Refusal }) {
    const isData = typeof reason === "object" && reason !== null && "kind" in reason;
    const parts = isData ? [reason.kind] : Array.isArray(reason) ? reason : [String(reason)];
    super(formatMessage(parts), options);
    this.parts = parts;
    this.refusal = isData ? reason : (options?.refusal ?? { kind: "worded", parts });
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

/** Runs `read`, and adds to any refusal the place that it is about, such as line 3. */
export function locating<T>(place: Place, read: () => T): T {
  const result = attempt(read);
  if (result instanceof InputError) throw new InputError(located(place, result.refusal));
  return result;
}

export function located(place: Place, refusal: Refusal): Refusal {
  return { ...refusal, places: [place, ...(refusal.places ?? [])] };
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkRange(what: Quantity, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  // Parsed JSON and untyped callers can pass anything.
  const given = typeof value === "number" ? value : { type: typeof value };
  throw new InputError({ kind: "out-of-range", what, min, max, given });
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
