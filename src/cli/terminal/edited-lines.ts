import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import type { ReadStream } from "node:tty";
import { InputError } from "../../game/errors.ts";
import { LONGEST_LINE } from "../../game/notation/text-input.ts";
import type { Lines } from "./lines.ts";
import { EXIT } from "./output.ts";

export function editedLines(input: ReadStream = process.stdin): Lines {
  let isHidden = false;
  const echo = new Writable({
    write(chunk, _, done) {
      if (!isHidden) process.stderr.write(chunk);
      done();
    },
  });
  Object.defineProperty(echo, "columns", { get: () => process.stderr.columns });
  const editor = createInterface({ input, output: echo, terminal: true });
  const lines = editor[Symbol.asyncIterator]();
  let isClosed = false;
  editor.on("close", () => {
    isClosed = true;
  });
  editor.on("SIGINT", () => {
    process.stderr.write("\n");
    process.exit(EXIT.interrupted);
  });
  // Readline would stop this process alone. A shell waits for its whole group, which under `npm start` has npm in it.
  editor.on("SIGTSTP", () => {
    process.once("SIGCONT", () => {
      input.setRawMode(true);
      editor.prompt(true);
      if (isHidden) process.stderr.write(editor.getPrompt());
    });
    input.setRawMode(false);
    process.kill(0, "SIGTSTP");
  });
  // A terminal that has gone fails every read, and may do so before its SIGHUP arrives.
  editor.on("error", () => process.exit(EXIT.hungUp));
  // The up arrow must not bring a hidden line back.
  editor.on("history", (history: string[]) => isHidden && history.shift());
  return {
    async read(prompt, { hidden = false } = {}) {
      editor.setPrompt(prompt);
      if (!isClosed) editor.prompt();
      isHidden = hidden;
      const { value, done } = await lines.next();
      if (hidden || done) process.stderr.write("\n");
      isHidden = false;
      if (done) return undefined;
      return Buffer.byteLength(value) > LONGEST_LINE ? new InputError({ kind: "line-too-long" }) : value;
    },
    close: () => editor.close(),
  };
}
