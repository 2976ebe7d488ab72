import { InputError } from "../game/errors.ts";
import { type Spawn, TaskPool } from "./pool.ts";

// Bundlers look for just this form.
let start = (): Worker => new Worker(new URL("./web-worker.js", import.meta.url), { type: "module" });

/** For a bundler that leaves the worker's file behind: `startWorker` makes one that runs `mastermind/worker`. */
export function setWorker(startWorker: () => Worker): void {
  start = startWorker;
}

const spawn: Spawn = (onReply, onFailure) => {
  const worker = start();
  worker.onmessage = ({ data }) => onReply(data);
  // A worker that cannot be loaded gives a plain event, with no message.
  worker.onerror = ({ message }) =>
    onFailure(message ? new Error(message) : new InputError({ kind: "coach-not-loaded" }));
  return { post: (call) => worker.postMessage(call), stop: () => worker.terminate() };
};

/** At least two, so that a hint never waits behind a long review. */
export const webPool = new TaskPool(spawn, Math.max(2, globalThis.navigator?.hardwareConcurrency ?? 0));
