import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Board } from "../../game/code.ts";
import { checkRange } from "../../game/errors.ts";
import {
  makeTeam,
  type Progress,
  runStrategy,
  type Strategy,
  type StrategyOptions,
  type Team,
} from "../../solver/strategy/strategy.ts";
import { interruptible } from "../process.ts";

export interface Job {
  readonly board: Board;
  readonly options: StrategyOptions;
  readonly team: Team;
}

const MOST_THREADS = 256;
/** A shorter run is over before another thread could warm up. */
const THREADS_REPAY_MS = 300;

/** This thread builds the tree. The others only fill the cache that it reads, so they cannot change the result. */
export async function buildOnThreads(
  board: Board,
  options: StrategyOptions,
  threads: number | undefined,
): Promise<Strategy | null> {
  if (threads !== undefined) checkRange("The number of threads", threads, 1, MOST_THREADS);
  const helperCount = (threads ?? availableParallelism()) - 1;
  const team = helperCount > 0 ? makeTeam(board, options) : undefined;
  const bar = process.stderr.isTTY ? (await import("../terminal/progress.ts")).progressBar() : undefined;
  const helpers: Worker[] = [];
  const start = performance.now();
  const onProgress = (progress: Progress): void => {
    const isLong = performance.now() - start > THREADS_REPAY_MS;
    if (isLong) bar?.show(progress);
    while (team && helpers.length < helperCount && (isLong || threads !== undefined)) {
      const workerData: Job = { board, options, team };
      // A helper that fails leaves more for this thread to do, and nothing else.
      helpers.push(new Worker(new URL("./helper.cjs", import.meta.url), { workerData }).on("error", () => {}));
    }
  };
  try {
    return interruptible(() => runStrategy(board, options, { team, onProgress }));
  } finally {
    bar?.clear();
    for (const helper of helpers) void helper.terminate();
  }
}
