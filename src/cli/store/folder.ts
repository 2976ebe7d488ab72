import { mkdirSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { InputError, printable } from "../../game/errors.ts";
import { causeOf } from "../files.ts";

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

export function storeError(error: unknown): InputError {
  return error instanceof InputError
    ? error
    : new InputError(`Games cannot be saved in ${printable(homePath())}: ${causeOf(error)}.`);
}
