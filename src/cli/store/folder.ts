import { mkdirSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

export function homePath(...names: readonly string[]): string {
  return join(process.env.MASTERMIND_HOME || envPaths("mastermind", { suffix: "" }).data, ...names);
}

export function makeFolder(...names: readonly string[]): void {
  mkdirSync(homePath(...names), { recursive: true });
}

/** A name beside a damaged file that no other has. */
export function asidePath(path: string): string {
  return `${path}.damaged-${Date.now()}-${process.pid}`;
}

/** What `read` gives, or undefined if there is no such file. */
export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
