// All work that takes long runs on a worker, so that the main thread stays free for signals, keys and progress.

import { nodeSpawn, workerAt } from "../../async/node-spawn.ts";
import { TaskPool } from "../../async/pool.ts";
import type { TaskName, Tasks } from "../../async/protocol.ts";
import { InputError } from "../../game/errors.ts";
import { words } from "../../words/index.ts";
import { printError } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";

export function newPool(size: number): TaskPool {
  return new TaskPool(
    nodeSpawn(() => workerAt(new URL("./worker.cjs", import.meta.url)), notePlainKernel),
    size,
  );
}

let isPlainKernel = false;

function notePlainKernel(): void {
  if (!isPlainKernel) printError(words.terminal.io.plainKernel);
  isPlainKernel = true;
}

/** For a command's own work. */
export const mainPool = newPool(1);

/** Runs a task there, with progress under `label` if it takes long. */
export function runTask<Name extends TaskName>(
  label: string,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  return runDetailedTask(label, undefined, name, ...args);
}

/** The same, with more to say in the line of progress. */
export function runDetailedTask<Name extends TaskName>(
  label: string,
  detail: (() => string) | undefined,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  return withProgress(label, (onProgress) => mainPool.run(name, args, { onProgress }), detail).catch(explained);
}

function explained(error: NodeJS.ErrnoException): never {
  const isOutOfMemory =
    error.code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed|allocate memory|out of memory/i.test(error.message);
  throw isOutOfMemory ? new InputError(words.terminal.io.outOfMemory) : error;
}
