import { InputError } from "../../game/errors.ts";
import { LONGEST_LINE } from "../../game/notation/text-input.ts";
import { watchStdout } from "../process.ts";

/** What the player types. A line that is too long comes as its refusal, and the end of input as undefined. */
export interface Lines {
  read(prompt: string, options?: { readonly hidden?: boolean }): Promise<string | InputError | undefined>;
  close(): void;
}

const LINES_AT_ONCE = 50;
/** No game has this many lines. */
const FLOOD = 2000;

/** With `prompts`, a terminal gets them, along with line editing and hidden input. */
export async function openLines(prompts: boolean): Promise<Lines> {
  if (prompts && process.stdin.isTTY) return (await import("./edited-lines.ts")).editedLines();
  const lines = boundedLines(process.stdin);
  let count = 0;
  return {
    async read() {
      count++;
      // Lines that are already waiting come in one chain of promises, in which no signal or failed write is heard.
      if (count % LINES_AT_ONCE === 0) await new Promise(setImmediate);
      if (count === FLOOD) watchStdout();
      return (await lines.next()).value;
    },
    close: () => process.stdin.destroy(),
  };
}

const NEWLINE = 0x0a;

/** Unlike `readline`, this never holds more of a line than the limit. */
async function* boundedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | InputError, undefined> {
  let pieces: Buffer[] = [];
  let length = 0;
  const finish = (): string | InputError => {
    const text = Buffer.concat(pieces).toString();
    const line =
      length - (text.endsWith("\r") ? 1 : 0) > LONGEST_LINE ? new InputError({ kind: "line-too-long" }) : text;
    pieces = [];
    length = 0;
    return line;
  };
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      length += end - start;
      if (length <= LONGEST_LINE + 1) pieces.push(chunk.subarray(start, end));
      if (newline >= 0) yield finish();
      start = end + 1;
    }
  }
  if (length > 0) yield finish();
}
