// `mastermind/async` in Node.
import { availableParallelism } from "node:os";
import { libraryOn } from "./library.ts";
import { nodeSpawn } from "./node-spawn.ts";
import { TaskPool } from "./pool.ts";

export type { TaskOptions } from "./pool.ts";

const spawn = nodeSpawn(new URL("./node-worker.js", import.meta.url));

export const { hint, review, buildStrategy, answerQuery } = libraryOn(
  new TaskPool(spawn, Math.max(2, availableParallelism())),
);
