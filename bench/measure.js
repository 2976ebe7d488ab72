import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kebabCase } from "../dist/game/letter-case.js";
import { boardOf } from "../dist/game/variant.js";
import { root } from "../scripts/tools.js";

export const BIN = join(root, "dist/cli/main.cjs");
export const scratch = mkdtempSync(join(tmpdir(), "mastermind-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Extra certificates would slow every start of Node, and so flatter any ratio to it. */
export function envFor(home = "home") {
  return { ...process.env, NODE_EXTRA_CA_CERTS: undefined, MASTERMIND_HOME: join(scratch, home) };
}

/** Times the whole command, Node's start included. */
export function timed(args, { input = "", home, bin = BIN } = {}) {
  const began = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ["-r", join(root, "bench/peak.cjs"), bin, ...args.map(String)],
    {
      input,
      env: envFor(home),
      encoding: "utf8",
      stdio: ["pipe", "pipe", "pipe", "pipe"],
    },
  );
  if (status !== 0) throw new Error(`mastermind ${args.join(" ")} ended with ${status}: ${stderr}`);
  return { ms: performance.now() - began, megabytes: Math.round(Number(output[3]) / 1024), stdout };
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function medianRun(times, run) {
  return Array.from({ length: times }, run).sort((a, b) => a.ms - b.ms)[times >> 1];
}

export function time(ms) {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toPrecision(3)} s`;
}

export function ruleFlags(rules) {
  return Object.entries(boardOf(rules)).flatMap(([option, value]) =>
    typeof value === "boolean" ? `--${value ? "" : "no-"}${kebabCase(option)}` : [`--${option}`, value],
  );
}
