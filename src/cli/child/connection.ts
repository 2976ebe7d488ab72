import { existsSync } from "node:fs";
import { InputError, quote } from "../../game/errors.ts";

/** How a program ended. Both are null if it only closed its output. */
export interface Ending {
  readonly status: number | null;
  readonly signal: string | null;
}

export interface Listeners {
  stdout(text: string): void;
  stderr(text: string): void;
  /** Comes after all of the program's output. */
  end(ending: Ending): void;
}

/** A started program, on pipes or on a terminal. */
export interface Connection {
  /** What is written comes back in the output. */
  readonly hasEcho?: boolean;
  write(text: string): void;
  endInput(): void;
  /** Ends the program and whatever it started. It may be called again, and as this process exits. */
  kill(): void;
}

export const HAS_GROUPS = process.platform !== "win32";

/** The program must lead a process group of its own, where there are those. */
export function killGroup(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}

const ADVICE: readonly (readonly [name: RegExp, advice: string])[] = [
  [/^[^/\\]+\s/, "; there is no shell, so leave the quotes off a command of several words"],
  [/\.(c|cpp|java|py|[cm]?[jt]s)$/, "; compile a source file first, or name its interpreter before it"],
];

export function notStarted(program: string, cause: string): InputError {
  const isHere = !/[/\\]/.test(program) && existsSync(program);
  const advice = ADVICE.find(([name]) => name.test(program))?.[1] ?? (isHere ? "; put ./ before its name" : "");
  return new InputError(`${quote(program)} could not be started: ${cause}${advice}.`);
}
