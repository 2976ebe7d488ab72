// A bot's process: lines to it, lines from it, and its end.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, printable, quote } from "../../game/errors.ts";
import { LONGEST_LINE } from "../../game/notation/text-input.ts";
import { causeOf } from "../files.ts";
import { showStatus } from "../terminal/output.ts";

/** The bot has broken the protocol. The message goes on from "The bot". */
export class BotFault extends Error {}

/** So much of the bot's stderr is shown as it comes. Of any more, only the end is, where a crash would be. */
const STDERR = { head: 2 ** 15, tail: 2 ** 11 };
/** How long a bot gets to end by itself. */
const GRACE_MS = 1000;
const HAS_GROUPS = process.platform !== "win32";

export class Bot {
  private output = "";
  private hasEnded = false;
  private wake = (): void => {};
  private readonly stderr = { length: 0, tail: "", isMidLine: false };
  private readonly closed: Promise<unknown>;

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly seconds: number,
  ) {
    this.closed = once(child, "close").catch(() => {});
    // A bot that has gone shows in its output, whatever a write to it does.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.takeStderr(text));
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.output.length <= LONGEST_LINE) this.output += text;
      this.wake();
    });
    child.stdout.on("close", () => {
      this.hasEnded = true;
      this.wake();
    });
    process.on("exit", () => this.kill());
  }

  /** There is no shell, so each word reaches the program as it is. */
  static async start([program = "", ...args]: readonly string[], seconds: number): Promise<Bot> {
    try {
      // In a process group of its own, whatever it starts can be ended with it.
      const child = spawn(program, args, { detached: HAS_GROUPS });
      await once(child, "spawn");
      return new Bot(child, seconds);
    } catch (error) {
      const advice = /\s/.test(program)
        ? "; there is no shell, so leave the quotes off a command of several words"
        : "";
      throw new InputError(`${quote(program)} could not be started: ${causeOf(error)}${advice}.`);
    }
  }

  /** Sends some lines, and waits for the one that answers them. */
  async ask(lines: string): Promise<string> {
    this.child.stdin.write(lines);
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.wake();
    }, this.seconds * 1000);
    try {
      for (;;) {
        const line = this.takeLine();
        if (line !== undefined) return line;
        if (this.hasEnded) throw new BotFault(await this.howItEnded());
        if (isLate) throw new BotFault(this.whyLate());
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input after these lines, and with `isPatient` gives it a moment to end by itself. */
  async stop(lines: string, isPatient: boolean): Promise<void> {
    const { child, stderr } = this;
    if (isPatient) {
      child.stdin.end(lines);
      await this.waitForClose();
    }
    this.kill();
    await this.waitForClose();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    const hidden = stderr.length - STDERR.head - stderr.tail.length;
    this.show(`${hidden > 0 ? `\n[${hidden} more characters of the bot's stderr are left out]\n` : ""}${stderr.tail}`);
    if (stderr.isMidLine) this.show("\n");
  }

  private takeLine(): string | undefined {
    const [first = "", ...later] = this.output.trimStart().split("\n");
    const extra = later.find((line) => line.trim() !== "");
    if (extra !== undefined && first.length <= LONGEST_LINE)
      throw new BotFault(
        `wrote ${quote(first.trim())} and then ${quote(extra.trim())} without waiting for feedback; stdout is for one guess at a time, and stderr for anything else`,
      );
    if (this.output.length > LONGEST_LINE)
      throw new BotFault("flooded its output: it wrote over 4 KiB where one guess was due");
    if (later.length === 0) return undefined;
    this.output = "";
    return first.trim();
  }

  private whyLate(): string {
    const text = this.output.trim();
    return text === ""
      ? `gave no guess within ${this.seconds} s; if it printed one, it must flush its output, and if it needs longer, raise --timeout`
      : `wrote ${quote(text)} but did not end the line within ${this.seconds} s`;
  }

  private async howItEnded(): Promise<string> {
    await this.waitForClose();
    const { exitCode, signalCode } = this.child;
    if (signalCode) return `crashed with ${signalCode} before its guess`;
    return exitCode === null ? "closed its output before its guess" : `ended with status ${exitCode} before its guess`;
  }

  private async waitForClose(): Promise<void> {
    const waiting = new AbortController();
    await Promise.race([this.closed, sleep(GRACE_MS, undefined, waiting).catch(() => {})]);
    waiting.abort();
  }

  private kill(): void {
    const { pid } = this.child;
    try {
      if (HAS_GROUPS && pid) process.kill(-pid, "SIGKILL");
      else this.child.kill();
    } catch {
      // It has gone already.
    }
  }

  private takeStderr(text: string): void {
    const { stderr } = this;
    const room = Math.max(0, STDERR.head - stderr.length);
    this.show(text.slice(0, room));
    stderr.tail = (stderr.tail + text.slice(room)).slice(-STDERR.tail);
    stderr.length += text.length;
  }

  private show(text: string): void {
    if (text === "") return;
    showStatus("");
    process.stderr.write(text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable));
    this.stderr.isMidLine = !text.endsWith("\n");
  }
}
