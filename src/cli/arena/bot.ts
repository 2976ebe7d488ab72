// The arena's side of the protocol, which docs/bots.md describes.
import type { Code } from "../../game/code.ts";
import { printable, quote } from "../../game/errors.ts";
import { feedbackKey } from "../../game/notation/feedback.ts";
import { LONGEST_LINE } from "../../game/notation/text-input.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { Child, describeEnding } from "../child/child.ts";
import { showStatus } from "../terminal/output.ts";
import { BotFault, codesAmongPrompts, guessLineIn, type Habits, parseGuess } from "./guess-reader.ts";

/** So much of the bot's stderr is shown as it comes. Of any more, only the end is, where a crash would be. */
const STDERR = { head: 2 ** 15, tail: 2 ** 11 };
/** In seconds: for a bot to end by itself, and for a second code to follow its first. */
const WAIT = { exit: 1, moreCodes: 0.1 };

export class Bot {
  private child: Child | undefined;
  /** A win's feedback goes with the next game's opening, in one write. */
  private unsent = "";
  private games = 0;
  private isOpening = false;
  private lastLine = "";
  /** A bot of one game is taken to speak first, until it turns out to wait. */
  private readsNew: boolean;
  private endsByItself = true;
  private readonly stderr = { length: 0, tail: "", isMidLine: false };

  constructor(
    private readonly command: readonly string[],
    private readonly rules: Rules,
    private readonly seconds: number,
    private readonly habits: Habits,
  ) {
    this.readsNew = !habits.oneGame;
  }

  async newGame(): Promise<void> {
    if (this.habits.oneGame) await this.endProcess(true);
    this.child ??= await Child.start(this.command, {
      onTerminal: Boolean(this.habits.terminal),
      mostOutput: this.habits.prompts ? 16 * LONGEST_LINE : LONGEST_LINE,
      onStderr: (text) => this.takeStderr(text),
    });
    this.games++;
    this.isOpening = true;
    if (this.readsNew) this.unsent += this.newLine();
  }

  async guess(): Promise<Code> {
    const { child, habits } = this;
    if (!child) throw new Error("No game has begun.");
    let line = await this.ask(child, this.unsent);
    this.unsent = "";
    if (
      line === undefined &&
      this.games === 1 &&
      this.isOpening &&
      !this.readsNew &&
      child.reply === "" &&
      !child.ending
    ) {
      this.readsNew = true;
      line = await this.ask(child, this.newLine());
    }
    if (line === undefined) throw this.whyNoGuess(child);
    this.lastLine = line;
    this.isOpening = false;
    return parseGuess(this.rules, line, habits);
  }

  tell(row: Clue): void {
    this.unsent = `${feedbackKey(this.rules, row).replace(",", this.habits.twoLines ? "\n" : " ")}\n`;
  }

  /** With `isPatient`, it gets its last feedback and a moment to end by itself. */
  async stop(isPatient: boolean): Promise<void> {
    await this.endProcess(isPatient);
    const { stderr } = this;
    const hidden = stderr.length - STDERR.head - stderr.tail.length;
    this.show(`${hidden > 0 ? `\n[${hidden} more characters of the bot's stderr are left out]\n` : ""}${stderr.tail}`);
    if (stderr.isMidLine) this.show("\n");
  }

  private newLine(): string {
    const { pegs, colors, repeats } = this.rules;
    return `new ${pegs} ${colors} ${Number(repeats)}\n`;
  }

  private async ask(child: Child, lines: string): Promise<string | undefined> {
    const { prompts } = this.habits;
    child.write(lines);
    if (!prompts) {
      await child.until(() => guessLineIn(child.reply) !== undefined, this.seconds);
      return child.hasFlooded ? undefined : guessLineIn(child.reply);
    }
    const codes = (): string[] => codesAmongPrompts(this.rules, child.reply, prompts);
    // A prompt may repeat the last guess, which only a new game can really open with.
    const fresh = (): string[] => codes().filter((code) => code !== this.lastLine);
    await child.until(() => fresh().length > 0, this.seconds);
    if (this.games === 1) await child.until(() => false, WAIT.moreCodes);
    const [first, second] = fresh();
    if (first && second)
      throw new BotFault(`wrote the codes ${quote(first)} and ${quote(second)} where one guess was due`, "unreadable");
    return first ?? (this.isOpening ? codes()[0] : undefined);
  }

  private whyNoGuess({ ending, hasFlooded, reply }: Child): BotFault {
    const { seconds } = this;
    const text = reply.trim();
    if (hasFlooded) return new BotFault("flooded its output where one guess was due", "illegal");
    if (ending) return new BotFault(`${describeEnding(ending)} before its guess`, "ended");
    if (text === "")
      return new BotFault(
        `gave no guess within ${seconds} s; if it printed one, it must flush its output, and if it needs longer, raise --timeout`,
        "silent",
      );
    return this.habits.prompts
      ? new BotFault(
          `wrote ${quote(text.slice(text.lastIndexOf("\n") + 1))}, but no new guess within ${seconds} s`,
          "silent",
          text,
        )
      : new BotFault(`wrote ${quote(text)} but did not end the line within ${seconds} s`, "unreadable", text);
  }

  private async endProcess(isPatient: boolean): Promise<void> {
    const { child } = this;
    if (!child) return;
    if (isPatient && this.endsByItself) {
      child.write(this.unsent);
      await child.close(WAIT.exit);
      // Waiting for every game of a bot that never ends would take most of an hour.
      this.endsByItself = child.ending !== undefined;
    }
    child.kill();
    this.child = undefined;
    this.unsent = "";
    this.lastLine = "";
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
