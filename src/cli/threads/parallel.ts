import { setMaxListeners } from "node:events";
import { availableParallelism, freemem, totalmem } from "node:os";
import type { Board } from "../../game/code.ts";
import { countCodes } from "../../game/code.ts";
import { checkRange, printable } from "../../game/errors.ts";
import type { Rules } from "../../game/rules.ts";
import { tableBytes } from "../../solver/search/transposition-table.ts";
import { readStanding } from "../../solver/strategy/standing.ts";
import type { PackedStrategy, SharedMemory, StrategyOptions } from "../../solver/strategy/strategy.ts";
import { makeSharedMemory, tableEntriesFor } from "../../solver/strategy/strategy.ts";
import { counted } from "../../words/en/grammar.ts";
import { printError } from "../terminal/output.ts";
import { newPool, runDetailedTask, runTask } from "./tasks.ts";

const MOST_THREADS = 256;
/** A shorter run is over before another thread could warm up. */
const LONG_RUN_MS = 300;
const MEBIBYTE = 2 ** 20;

/** One thread builds the tree. The others only fill the table that it reads, so they cannot change the result. */
export async function buildOnThreads(
  board: Rules,
  options: StrategyOptions,
  wanted: number | undefined,
  checkpoint?: string,
): Promise<PackedStrategy | null> {
  if (wanted !== undefined) checkRange("threads", wanted, 1, MOST_THREADS);
  const threads = Math.min(wanted ?? availableParallelism(), threadsThatFit(board, options, freeMemory()));
  if (wanted !== undefined && threads < wanted)
    printError(`There is memory for only ${counted(threads, "thread")}, not ${wanted}.`);
  const isWatched = checkpoint !== undefined || process.stderr.isTTY;
  if (threads === 1 && !isWatched) return runTask("Building", "strategy", board, options);
  const shared = makeSharedMemory(board, options, isWatched);
  const build = (): Promise<PackedStrategy | null> =>
    buildSharing(board, options, shared, threads, wanted === undefined ? LONG_RUN_MS : 0);
  if (checkpoint === undefined) return build();
  const { Checkpoint } = await import("../checkpoint.ts");
  return new Checkpoint(checkpoint, board, options, shared.table).during(build, () => describeStanding(shared));
}

async function buildSharing(
  board: Board,
  options: StrategyOptions,
  shared: SharedMemory,
  threads: number,
  othersAfterMs: number,
): Promise<PackedStrategy | null> {
  const finished = new AbortController();
  let isQuiet = false;
  const onFailure = (error: Error): void => {
    if (!isQuiet) printError(`A thread failed, so this will take longer: ${printable(error.message)}`);
    isQuiet = true;
  };
  const startOthers = (): void => {
    const others = newPool(threads - 1);
    setMaxListeners(threads, finished.signal);
    for (let count = 1; count < threads; count++)
      others.run("runStrategyWorker", [board, options, shared], finished).catch(onFailure);
  };
  const timer = setTimeout(startOthers, othersAfterMs);
  try {
    return await runDetailedTask("Building", () => describeStanding(shared), "strategy", board, options, shared);
  } finally {
    isQuiet = true;
    clearTimeout(timer);
    finished.abort();
  }
}

/** "best 36721, bound 34012", or as much of that as is known. */
function describeStanding({ standing }: SharedMemory): string {
  const figures = Object.entries(standing ? readStanding(standing) : {});
  return figures.flatMap(([name, total]) => (total === null ? [] : `${name} ${total}`)).join(", ");
}

/** What the machine has free, or a container's limit if that is less. */
function freeMemory(): number {
  return Math.min(
    usableMemory(process.platform, freemem(), totalmem()),
    (process.constrainedMemory() || Number.POSITIVE_INFINITY) - process.memoryUsage.rss(),
  );
}

/** A thread's cost is fitted to measurements: its heap, its batches and score matrices, and its lists of codes. */
export function threadsThatFit(board: Board, { method }: StrategyOptions, bytes: number): number {
  const codes = countCodes(board);
  const eachThread = 30 * MEBIBYTE + Math.min(90 * MEBIBYTE, codes ** 2) + 60 * codes;
  return Math.max(1, Math.floor((bytes - tableBytes(tableEntriesFor(board, method))) / eachThread));
}

/** macOS keeps nearly all memory in caches that it gives back on demand, and counts none of that as free. */
export function usableMemory(platform: NodeJS.Platform, free: number, total: number): number {
  return platform === "darwin" ? Math.max(free, total / 2) : free;
}
