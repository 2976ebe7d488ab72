// Small values in localStorage. It may be full or turned off, which is said once and stops nothing.
import { InputError } from "../../game/errors.ts";
import { NewerFormatError, RECORD_FORMAT, readVersioned } from "../../session/record.ts";
import { notice } from "./page.ts";

const PREFIX = "mastermind.";
/** Keys that hold a newer release's data. */
const untouchable = new Set<string>();
let hasWarned = false;

export function storageProblem(error: unknown): string {
  return error instanceof InputError
    ? error.message
    : "This browser's storage is full or turned off, so games are not being saved.";
}

export function warnOfStorage(error: unknown): void {
  if (hasWarned) return;
  hasWarned = true;
  notice.value = storageProblem(error);
}

export function guarded<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    warnOfStorage(error);
    return undefined;
  }
}

export function save(key: string, fields: object): void {
  if (untouchable.has(key)) return;
  guarded(() => localStorage.setItem(PREFIX + key, JSON.stringify({ format: RECORD_FORMAT, ...fields })));
}

export function remove(key: string): void {
  if (!untouchable.has(key)) guarded(() => localStorage.removeItem(PREFIX + key));
}

export function keysFrom(start: string): string[] {
  const keys = guarded(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** A value that `read` refuses is moved to a key of its own, so that nothing writes over it. */
export function load<T>(
  key: string,
  read: (fields: Readonly<Record<string, unknown>> | undefined) => T,
): T | undefined {
  const text = guarded(() => localStorage.getItem(PREFIX + key));
  if (typeof text !== "string") return undefined;
  try {
    return read(readVersioned(text));
  } catch (error) {
    const isNewer = error instanceof NewerFormatError;
    notice.value = isNewer
      ? error.message
      : "Something saved here was damaged. It has been set aside, and the rest is kept.";
    untouchable.add(key);
    if (isNewer) return undefined;
    guarded(() => {
      localStorage.setItem(`${PREFIX}damaged.${Date.now()}.${key}`, text);
      localStorage.removeItem(PREFIX + key);
      untouchable.delete(key);
    });
    return undefined;
  }
}
