import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Making one starts a process, which takes longer than a short game does, so they are used again. */
const spare: string[] = [];
let folder: string | undefined;
let made = 0;

export function takePipe(): string {
  const path = spare.pop();
  if (path) return path;
  if (!folder) process.on("exit", () => folder && rmSync(folder, { recursive: true, force: true }));
  folder ??= mkdtempSync(join(tmpdir(), "mastermind-"));
  const fresh = join(folder, `${++made}`);
  execFileSync("mkfifo", [fresh]);
  return fresh;
}

export function returnPipe(path: string): void {
  spare.push(path);
}
