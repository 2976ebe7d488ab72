import { EXIT } from "./terminal/output.ts";

let waitsForThreads = true;

/**
 * Exiting, where the default would be to die, lets a game be saved and a half-written file be removed. A handler runs
 * only while this thread is free, so all long work goes to a worker or is done in pieces.
 */
export function exitOnSignals(): void {
  const statuses = { SIGINT: EXIT.interrupted, SIGHUP: EXIT.hungUp, SIGTERM: EXIT.terminated };
  for (const [signal, status] of Object.entries(statuses))
    process.on(signal, () => {
      if (!waitsForThreads) process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
      process.exit(status);
    });
}

/** For a thread that cannot be interrupted, as in JSON.parse: after cleaning up, die of the signal and don't wait. */
export function dieOnSignals(): void {
  waitsForThreads = false;
}

let pending: Promise<unknown> = Promise.resolve();

/** Marks work that a closed pipe must not cut short. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  pending = Promise.allSettled([pending, work]);
  return work;
}

export function whenFinished(then: () => void): void {
  void pending.then(then);
}
