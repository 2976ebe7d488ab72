import { isatty } from "node:tty";
import { EXIT } from "./terminal/output.ts";

/**
 * Exiting, where the default would be to die, lets a game be saved and a half-written file be removed. A handler runs
 * only while this thread is free, so all long work goes to a worker or is done in pieces.
 */
export function exitOnSignals(): void {
  const statuses = { SIGINT: EXIT.interrupted, SIGHUP: EXIT.hungUp, SIGTERM: EXIT.terminated };
  for (const [signal, status] of Object.entries(statuses)) process.on(signal, () => process.exit(status));
}

/** Node forgets that `nohup` had it ignore hang-ups, but `nohup` also takes the terminal from all three streams. */
export function outliveHangUp(): void {
  if (![0, 1, 2].some(isatty)) process.removeAllListeners("SIGHUP").on("SIGHUP", () => {});
}

/**
 * Node learns of a closed pipe only by writing to it, and bad lines are answered on stderr alone. GNU tail can poll
 * one, and dies of SIGPIPE when it closes. Where there is no such tail, nothing is watched.
 */
export function watchStdout(): void {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const args = ["-f", "--sleep-interval=0.1", `--pid=${process.pid}`, "/dev/null"];
  const tail = spawn("tail", args, { stdio: ["ignore", "inherit", "ignore"] }).on("error", () => {});
  tail.on("exit", (_, signal) => signal === "SIGPIPE" && whenFinished(() => process.exit(EXIT.done))).unref();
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
