import { EXIT } from "./terminal/output.ts";

/**
 * Exiting, where the default would be to die, lets a game be saved and a half-written file be removed. A handler runs
 * only while this thread is free, so all long work goes to a worker or is done in pieces.
 */
export function exitOnSignals(): void {
  const statuses = { SIGINT: EXIT.interrupted, SIGHUP: EXIT.hungUp, SIGTERM: EXIT.terminated };
  for (const [signal, status] of Object.entries(statuses)) process.on(signal, () => process.exit(status));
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
