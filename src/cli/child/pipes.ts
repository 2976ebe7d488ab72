import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import which from "which";
import { causeOf } from "../../store/system-errors.ts";
import { type Connection, HAS_GROUPS, killGroup, type Listeners, notStarted } from "./connection.ts";
import { returnPipe, takePipe } from "./named-pipes.ts";

/** How long a program's exit and the end of its output may lie apart. */
const GRACE_MS = 500;

interface Started {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** Each word reaches the program as it is. Only a Windows batch file gets a shell, which `cross-spawn` escapes for. */
export async function openPipes([program = "", ...args]: readonly string[], on: Listeners): Promise<Connection> {
  const start = process.platform === "linux" ? onNamedPipes : onOwnPipes;
  const { child, stdin, stdout, stderr } = await start(program, args).catch((error: unknown) => {
    throw notStarted(program, causeOf(error));
  });
  const { pid } = child;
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
  const ends = [once(child, "exit"), once(stdout, "close")];
  const closed = Promise.all([...ends, once(stderr, "close")]);
  void Promise.race(ends).then(async () => {
    await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    on.end({ status: child.exitCode, signal: child.signalCode });
  });
  return { write: (text) => void stdin.write(text), endInput: () => void stdin.end(), kill };
}

async function onOwnPipes(program: string, args: string[]): Promise<Started> {
  // On Windows a missing program would go to the shell, which does start.
  await which(program);
  const child = spawn(program, args, { detached: HAS_GROUPS }) as ChildProcess & Started;
  await once(child, "spawn");
  return { child, stdin: child.stdin, stdout: child.stdout, stderr: child.stderr };
}

/** Node's own pipes are sockets, and Linux cannot open /dev/stdin or /dev/stdout on one. */
async function onNamedPipes(program: string, args: string[]): Promise<Started> {
  const [input, output, errors] = [openEnds(), openEnds(), openEnds()];
  const stdio = [input.reader, output.writer, errors.writer];
  const streams = {
    stdin: new Socket({ fd: input.writer, readable: false }),
    stdout: new Socket({ fd: output.reader, writable: false }).on("end", () => returnPipe(output.path)),
    stderr: new Socket({ fd: errors.reader, writable: false }).on("end", () => returnPipe(errors.path)),
  };
  try {
    const child = spawn(program, args, { detached: true, stdio });
    await once(child, "spawn");
    // A pipe keeps its unread bytes for as long as anyone has it open.
    void Promise.allSettled([once(streams.stdin, "close"), once(streams.stdout, "end"), once(child, "exit")]).then(() =>
      returnPipe(input.path),
    );
    return { child, ...streams };
  } catch (error) {
    for (const stream of Object.values(streams)) stream.destroy();
    throw error;
  } finally {
    for (const end of stdio) closeSync(end);
  }
}

function openEnds(): { path: string; reader: number; writer: number } {
  const path = takePipe();
  return { path, reader: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writer: openSync(path, "w") };
}
