// Someone else's program, as `check` and `arena` run it: text to it, text from it, and its end.
import { stripVTControlCharacters } from "node:util";
import { InputError, quote } from "../../game/errors.ts";
import type { Connection, Ending } from "./connection.ts";
import { openPipes } from "./pipes.ts";
import { openTerminal } from "./pseudo-terminal.ts";

export interface ChildOptions {
  readonly onTerminal: boolean;
  /** More unread characters than this are a flood, and are not kept. */
  readonly mostOutput: number;
  readonly onStderr: (text: string) => void;
}

const TICK_MS = 50;
const LONGEST_TIMEOUT = 86_400;

const running = new Set<Connection>();
process.on("exit", () => {
  for (const connection of running) connection.kill();
});

export class Child {
  ending: Ending | undefined;
  private connection!: Connection;
  private output = "";
  private echo = "";
  private wake = (): void => {};

  private constructor(private readonly options: ChildOptions) {}

  static async start(command: readonly string[], options: ChildOptions): Promise<Child> {
    const child = new Child(options);
    child.connection = await (options.onTerminal ? openTerminal : openPipes)(command, {
      stdout(text) {
        if (!child.hasFlooded) child.output += text;
        child.wake();
      },
      stderr: options.onStderr,
      end(ending) {
        child.ending = ending;
        child.wake();
      },
    });
    running.add(child.connection);
    return child;
  }

  get hasFlooded(): boolean {
    return this.output.length > this.options.mostOutput;
  }

  /** Its output since the last write. Any echo of that write is left out. */
  get reply(): string {
    if (!this.options.onTerminal) return this.output;
    const text = stripVTControlCharacters(this.output).replaceAll("\r", "");
    return (this.echo.match(/.*\n/g) ?? []).reduce((rest, line) => rest.replace(line, ""), text);
  }

  write(text: string): void {
    this.output = "";
    this.echo = this.connection.hasEcho ? text : "";
    this.connection.write(text);
  }

  /**
   * Waits until `isDone`, and says whether it is. It gives up if the program ends or floods, or after `seconds`.
   * Those are counted in ticks, so that any time in which this process is suspended or busy counts as only one.
   */
  async until(isDone: () => boolean, seconds: number): Promise<boolean> {
    const tick = Math.min(TICK_MS, 250 * seconds);
    let ticks = Math.ceil((1000 * seconds) / tick);
    const timer = setInterval(() => {
      ticks--;
      this.wake();
    }, tick);
    try {
      while (!isDone()) {
        if (this.ending || this.hasFlooded || ticks <= 0) return false;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
      return true;
    } finally {
      clearInterval(timer);
    }
  }

  /** Ends its input, and gives it so long to end by itself. */
  async close(seconds: number): Promise<void> {
    this.connection.endInput();
    await this.until(() => false, seconds);
  }

  kill(): void {
    this.connection.kill();
    running.delete(this.connection);
  }
}

/** "crashed with SIGSEGV", to follow "the program". */
export function describeEnding({ status, signal }: Ending): string {
  if (signal) return `crashed with ${signal}`;
  return status === null ? "closed its output" : `ended with status ${status}`;
}

export function parseTimeout(text: string): number {
  const seconds = /^[\d.]+$/.test(text) ? Number(text) : Number.NaN;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InputError(`--timeout takes a number of seconds above 0 and up to ${LONGEST_TIMEOUT}, not ${quote(text)}.`);
}
