import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Board } from "../../game/code.ts";
import { checkRange } from "../../game/errors.ts";
import {
  makeSharedMemory,
  type Progress,
  runStrategy,
  type SharedMemory,
  type Strategy,
  type StrategyOptions,
} from "../../solver/strategy/strategy.ts";
import { interruptible } from "../process.ts";

export interface Job {
  readonly board: Board;
  readonly options: StrategyOptions;
  readonly shared: SharedMemory;
}

const MOST_THREADS = 256;
/** A shorter run is over before another thread could warm up. */
const LONG_RUN_MS = 300;

/** This thread builds the tree. The others only fill the transposition table that it reads, so they cannot change the result. */
export async function buildOnThreads(
  board: Board,
  options: StrategyOptions,
  threads: number | undefined,
): Promise<Strategy | null> {
  if (threads !== undefined) checkRange("The number of threads", threads, 1, MOST_THREADS);
  const workerCount = (threads ?? availableParallelism()) - 1;
  const shared = workerCount > 0 ? makeSharedMemory(board, options) : undefined;
  const bar = process.stderr.isTTY ? (await import("../terminal/progress.ts")).progressBar() : undefined;
  const workers: Worker[] = [];
  const start = performance.now();
  const onProgress = (progress: Progress): void => {
    const isLong = performance.now() - start > LONG_RUN_MS;
    if (isLong) bar?.show(progress);
    while (shared && workers.length < workerCount && (isLong || threads !== undefined)) {
      const workerData: Job = { board, options, shared };
      // A worker that fails leaves more for this thread to do, and nothing else.
      workers.push(new Worker(new URL("./worker.cjs", import.meta.url), { workerData }).on("error", () => {}));
    }
  };
  try {
    return interruptible(() => runStrategy(board, options, { shared, onProgress }));
  } finally {
    bar?.clear();
    for (const worker of workers) void worker.terminate();
  }
}
