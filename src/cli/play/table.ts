import type { Fact } from "../../coach/facts.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { folded, type Rules } from "../../game/rules.ts";
import { type Adversary, isOver, type Session, submitGuess, withHint } from "../../session/session.ts";
import { checkListable } from "../../solver/code-list.ts";
import type { Keeper } from "../store/keeper.ts";
import type { Lines } from "../terminal/lines.ts";
import { EXIT, print, printError, withFlags } from "../terminal/output.ts";
import type { View } from "./view.ts";

/** Everything around a game in the terminal. */
export interface Table {
  readonly lines: Lines;
  readonly view: View;
  readonly strict: boolean;
  /** Loaded on demand, after the greeting. Gives undefined where games are not saved. */
  readonly keeper: () => Promise<Keeper | undefined>;
}

/** The one game loop. Returns the finished game, or undefined if the player left it. */
export async function playSession(opened: Session, table: Table): Promise<Session | undefined> {
  const { lines, view } = table;
  const { rules } = opened.game;
  const adversary = await adversaryFor(opened);
  view.begin(opened);
  const start = performance.now();
  const keeper = await table.keeper();
  let session = opened;
  const timed = (): Session => ({
    ...session,
    playedAt: Date.now(),
    seconds: opened.seconds + Math.floor((performance.now() - start) / 1000),
  });
  const save = (): boolean => keeper?.save(timed()) ?? false;
  const told: Fact[] = [];
  process.on("exit", save);
  try {
    while (!isOver(session)) {
      const line = await lines.read(view.prompt(session));
      const command = typeof line === "string" ? attempt(() => commandIn(rules, line)) : line;
      if (command === undefined || command === "quit") return leave(command === undefined, save());
      if (command === "help") print(...(await import("./help.ts")).helpLines(rules));
      else if (command === "hint") {
        told.push(...(await import("./hints.ts")).giveHint(session, told));
        session = withHint(session);
      } else if (command !== "") {
        const next =
          command instanceof InputError
            ? command
            : attempt(() =>
                submitGuess(
                  session,
                  parseCode(rules, command),
                  adversary?.(rules, session.game.rows, parseCode(rules, command)),
                ),
              );
        if (next instanceof InputError) {
          if (table.strict) {
            // A daily stays under way, or a bad guess would be a way to a second first attempt.
            if (session.mode === "daily") save();
            else keeper?.discard(session);
            throw next;
          }
          printError(
            process.stderr.isTTY && /^\S*\D$/.test(`${line}`)
              ? `${withFlags(next)} The commands are hint, help and quit.`
              : withFlags(next),
          );
          continue;
        }
        session = next;
        if (isOver(session)) session = timed();
        view.afterGuess(session);
        if (!isOver(session)) save();
      }
    }
  } finally {
    process.off("exit", save);
  }
  // Saved before it is announced, so that a closed pipe cannot lose it.
  keeper?.save(session);
  view.end(session);
  return session;
}

async function adversaryFor({ mode, game }: Session): Promise<Adversary | undefined> {
  if (mode !== "adversary") return undefined;
  const { adversarySecret } = await import("../../solver/fitting/cells.ts");
  checkListable(game.rules, "The adversary");
  return adversarySecret;
}

/** "hint", "help" or "quit", or else the line itself, trimmed. With some labels, such a word is also a code. */
function commandIn(rules: Rules, line: string): string {
  const [, slash, word] = /^(\/?)(hint|help|quit)$/.exec(folded(line).trim()) ?? [];
  if (!word) return line.trim();
  if (slash || attempt(() => parseCode(rules, word)) instanceof InputError) return word;
  throw new InputError(
    `"${word}" is both a command and a code here: type /${word}, or ${[...word.toUpperCase()].join(" ")}.`,
  );
}

/** Ends a game that is not over: by `quit`, or as the input ends. */
export function leave(inputEnded: boolean, isSaved = false): undefined {
  const resume = isSaved ? " --resume goes on with it." : "";
  if (inputEnded) {
    printError(`The input ended before the game did.${resume}`);
    process.exitCode = EXIT.no;
  } else if (isSaved && process.stderr.isTTY) printError(`The game is saved.${resume}`);
  return undefined;
}
