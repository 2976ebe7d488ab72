// On a terminal, C's library writes each line as it is printed. Through a pipe it may write nothing until the end.

import type { EventEmitter } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants as os } from "node:os";
import type { IPty } from "@lydell/node-pty";
import which from "which";
import { type Connection, killGroup, type Listeners, notStarted } from "./connection.ts";
import { returnPipe, takePipe } from "./named-pipes.ts";

/** Wide enough that a terminal which wraps lines by itself, as Windows's does, never has to. */
const SCREEN = { name: "dumb", cols: 1000, rows: 200 };

/** The shell prints this once the terminal is set up, and may be typed at. */
const READY = "!";

type Spawn = (program: string, args: string[]) => IPty;

export async function openTerminal([name = "", ...args]: readonly string[], on: Listeners): Promise<Connection> {
  const program = await which(name, { nothrow: true });
  if (!program) throw notStarted(name, "there is no such program, or it may not be run");
  const { default: library } = await import("@lydell/node-pty");
  const spawn: Spawn = (file, words) => library.spawn(file, words, SCREEN);
  const { terminal, kill } = (process.platform === "win32" ? onWindows : onPosix)(spawn, program, args, on);
  const hasEcho = process.platform === "win32";
  let isReady = hasEcho;
  let onReady = (): void => {};
  terminal.onData((text) => {
    on.stdout(isReady ? text : text.slice(text.indexOf(READY) + 1));
    isReady = true;
    onReady();
  });
  terminal.onExit(({ exitCode, signal }) => {
    const signalName = Object.entries(os.signals).find(([, number]) => number === signal)?.[0];
    onReady();
    on.end({ status: signal ? null : exitCode, signal: signalName ?? null });
  });
  // With no listener, the library throws if a write comes just after the program's end.
  (terminal as IPty & EventEmitter).on("error", () => {});
  if (!isReady)
    await new Promise<void>((resolve) => {
      onReady = resolve;
    });
  return {
    hasEcho,
    write: (text) => terminal.write(text.replaceAll("\n", "\r")),
    endInput: () => terminal.write(process.platform === "win32" ? "\x1a\r" : "\x04"),
    kill,
  };
}

interface Started {
  readonly terminal: IPty;
  kill(): void;
}

function onWindows(spawn: Spawn, program: string, args: string[]): Started {
  const terminal = spawn(program, args);
  return { terminal, kill: onlyOnce(() => terminal.kill()) };
}

/**
 * A terminal would mix stderr and the echo of what is typed into the output. A shell sends the one to a named pipe and
 * turns the other off, and reads no word of the command.
 */
function onPosix(spawn: Spawn, program: string, args: string[], on: Listeners): Started {
  const pipe = takePipe();
  const stderr = new Socket({ fd: openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK), writable: false });
  stderr.setEncoding("utf8").on("data", on.stderr);
  const terminal = spawn("/bin/sh", [
    "-c",
    `exec 2>"$0"; stty -echo; ulimit -c 0; printf ${READY}; exec "$@"`,
    pipe,
    program,
    ...args,
  ]);
  // Once nobody holds the program's end of a terminal, Node drops any output that it has not read yet.
  const held = openSync((terminal as IPty & { ptsName: string }).ptsName, constants.O_RDWR | constants.O_NOCTTY);
  const kill = onlyOnce(() => {
    // The program may not have its own group yet.
    terminal.kill("SIGKILL");
    killGroup(terminal.pid);
    closeSync(held);
    stderr.destroy();
    returnPipe(pipe);
  });
  return { terminal, kill };
}

function onlyOnce(action: () => void): () => void {
  let isDone = false;
  return () => {
    if (!isDone) action();
    isDone = true;
  };
}
