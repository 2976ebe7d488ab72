import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { printable } from "../../game/errors.ts";

export const RECORD = "record.json";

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

/** Moves a damaged file out of the way, and says where to. */
export function setAside(path: string): string {
  const aside = asidePath(path);
  renameSync(path, aside);
  return printable(aside);
}
