// `mastermind/async` in Node.

import { availableParallelism } from "node:os";
import { libraryOn } from "./library.ts";
import { nodeSpawn, workerAt } from "./node-spawn.ts";
import { TaskPool } from "./pool.ts";
import type { Thread } from "./protocol.ts";

export type { TaskOptions } from "./pool.ts";

let start = (): Thread => workerAt(new URL("./node-worker.js", import.meta.url));

/** For a bundler that leaves the worker's file behind: `startWorker` makes one that runs `mastermind/worker`. */
export function setWorker(startWorker: () => Thread): void {
  start = startWorker;
}

const spawn = nodeSpawn(() => start());

export const { hint, review, buildStrategy, answerQuery } = libraryOn(
  new TaskPool(spawn, Math.max(2, availableParallelism())),
);
