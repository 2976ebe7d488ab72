import { getSystemErrorMap } from "node:util";
import { printable } from "../game/errors.ts";

/** "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return printable(getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
}

/** What `work` gives, or undefined if it fails with one of these codes. */
export function tolerating<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
