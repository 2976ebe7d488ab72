import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../store/system-errors.ts";
import { type Connection, HAS_GROUPS, killGroup, type Listeners, notStarted } from "./connection.ts";

/** How long a program's exit and the end of its output may lie apart. */
const GRACE_MS = 500;

/** There is no shell, so each word reaches the program as it is. */
export async function openPipes([program = "", ...args]: readonly string[], on: Listeners): Promise<Connection> {
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(program, args, { detached: HAS_GROUPS });
    await once(child, "spawn");
  } catch (error) {
    throw notStarted(program, causeOf(error));
  }
  const { pid, stdin, stdout, stderr } = child;
  const kill = (): void => {
    // Once it has exited, its group has been ended, and its id may be another's.
    if (pid && child.exitCode === null && child.signalCode === null) killGroup(pid);
  };
  // A program that has gone shows in its output, whatever a write to it does.
  stdin.on("error", () => {});
  stdout.setEncoding("utf8").on("data", on.stdout);
  stderr.setEncoding("utf8").on("data", on.stderr);
  // What it started would otherwise keep the pipes open.
  child.on("exit", () => pid && killGroup(pid));
  const closed = once(child, "close");
  void Promise.race([once(child, "exit"), once(stdout, "close")]).then(async () => {
    await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    on.end({ status: child.exitCode, signal: child.signalCode });
  });
  return { write: (text) => void stdin.write(text), endInput: () => void stdin.end(), kill };
}
