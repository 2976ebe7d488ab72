import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/cli/main.cjs");

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "mastermind test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function lines(...texts) {
  return texts.map((text) => `${text}\n`).join("");
}

/** The built command, with a store and a working folder of its own. */
export function player(extraEnv = {}) {
  const home = scratch();
  // The command needs no certificates, and reading them would double Node's start in every run.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, MASTERMIND_HOME: home, ...extraEnv };
  const options = { env, cwd: home };
  const words = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);
  const run = (args, input = "") => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words(args)], {
      ...options,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  };
  const start = (args, nodeFlags = []) => {
    const child = spawn(process.execPath, [...nodeFlags, BIN, ...words(args)], options);
    const running = { child, stdout: "", stderr: "", status: once(child, "close").then(([status]) => status) };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (chunk) => {
        running[stream] += chunk;
      });
    }
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill());
    return running;
  };
  return {
    home,
    options,
    run,
    start,
    json: (args, input?) => JSON.parse(run([...words(args), "--json"], input).stdout),
  };
}
