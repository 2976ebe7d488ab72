import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Set-up must neither read a game's input nor write to its output. */
export const ASIDE = ["ignore", 2, 2];

/** Runs a program with no shell, and ends this process if it fails. */
export function run(program, args, stdio = "inherit") {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind a command of an installed package. */
export function toolPath(packageName, command) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? bin);
}

export function runTool(packageName, command, args, stdio) {
  run(process.execPath, [toolPath(packageName, command), ...args], stdio);
}
