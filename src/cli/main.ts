#!/usr/bin/env node
import { InputError, printable } from "../game/errors.ts";
import { words } from "../words/index.ts";
import { play } from "./commands/play.ts";
import { chooseLanguage } from "./language.ts";
import { exitOnSignals, whenFinished } from "./process.ts";
import { EXIT, printError, textOf } from "./terminal/output.ts";
import { mainPool } from "./threads/tasks.ts";

exitOnSignals();
// A write past the file size limit should fail like any other on a full disk, and not end the game.
process.on("SIGXFSZ", () => {});
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  const isClosedPipe = error.code === "EPIPE";
  if (!isClosedPipe) printError(words.terminal.io.unwritable(error.code));
  whenFinished(() => process.exit(isClosedPipe ? EXIT.done : EXIT.badInput));
});

async function main(): Promise<void> {
  const given = process.argv.slice(2);
  // These all need the thread, which can start while the words are loaded and the command line is read.
  if (["hint", "solve", "review", "puzzle", "strategy", "verify", "arena"].some((name) => given.includes(name)))
    mainPool.warmUp();

  const args = await chooseLanguage(given);
  // The bare command skips the option parser, to greet the player sooner.
  if (args.length === 0) await play({});
  else await (await import("./program.ts")).run(args);
}

main().catch((error: unknown) => {
  const cause = error instanceof Error ? error.message : String(error);
  printError(printable(error instanceof InputError ? textOf(error.refusal) : words.terminal.io.unexpected(cause)));
  process.exitCode = EXIT.badInput;
});
