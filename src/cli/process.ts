import { runInNewContext } from "node:vm";
import { EXIT } from "./terminal/output.ts";

let pending: Promise<unknown> = Promise.resolve();

/** Marks work that a closed pipe must not cut short. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  pending = Promise.allSettled([pending, work]);
  return work;
}

export function whenFinished(then: () => void): void {
  void pending.then(then);
}

/** Runs long, blocking work so that Ctrl-C still stops it at once. A signal handler alone would wait for its end. */
export function interruptible<T>(work: () => T): T {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.exit(EXIT.interrupted);
    throw error;
  }
}
