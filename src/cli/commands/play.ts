// The commands `play` and `puzzle`.

import { randomUUID } from "node:crypto";
import { attempt, InputError } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import type { Level } from "../../game/presets.ts";
import type { Rules } from "../../game/rules.ts";
import { folded, makeRules } from "../../game/rules.ts";
import type { Action, Choices, Match, Session } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { puzzleWithText } from "../../words/with-text.ts";
import { GameIO } from "../play/game-io.ts";
import type { Style } from "../play/styles.ts";
import { helpLines, plainStyle, showEvent, styleFor } from "../play/styles.ts";
import type { Lines } from "../terminal/lines.ts";
import { openLines } from "../terminal/lines.ts";
import { print, printError, printJson, printRemark, prose, textOf } from "../terminal/output.ts";
import { drawSteps } from "../terminal/reports.ts";
import { runTask } from "../threads/tasks.ts";

export interface PlayOptions extends Choices {
  readonly strict?: boolean;
  readonly board?: boolean;
  readonly save?: boolean;
}

export async function play(options: PlayOptions): Promise<void> {
  let style: Style | undefined;
  const io = new GameIO(
    { save: options.save !== false && options.secret === undefined, resume: options.resume },
    (event, view) => {
      const session = view.game?.session;
      // A match that is resumed has had no setter to say whose turn it is.
      if (event.type === "opened" && !style && session?.match)
        print(prose(textOf({ kind: "set-for-match", match: session.match })));
      if (event.type === "setter") print(prose(textOf(event.says)));
      if (event.type === "opened" || event.type === "setter") style ??= styleFor(view, options.board);
      if (style && view.game) showEvent(style, event, view.game);
    },
  );
  await io.open({ type: "start", choices: options });
  if (options.resume) await io.send({ type: "tidy" });
  const { game, setter } = io.view;
  const lines = await openLines(style !== plainStyle || Boolean(setter ?? game?.session.match));
  try {
    while (await takeTurn(io, lines, style ?? plainStyle, options.strict ?? false));
  } finally {
    lines.close();
  }
}

export async function puzzleCommand(
  options: PlayOptions & { readonly level: Level; readonly json?: boolean },
): Promise<void> {
  if (!options.json) return play({ ...options, puzzle: true });
  const { level, seed = randomUUID() } = options;
  const rules = makeRules(options);
  const answer = await runTask(words.play.waits.puzzle, "answerQuery", { type: "puzzle", rules, seed, level });
  if (answer.type !== "puzzle") return;
  const { puzzle } = answer;
  if (puzzle.level !== level) printRemark({ kind: "level-missed", wanted: level, found: puzzle.level });
  printJson(puzzleWithText(words, rules, puzzle));
}

const HINT_COMMANDS = new Map<string, Action>([
  ["hint", { type: "hint" }],
  ["/best", { type: "bestGuess" }],
]);

/** Reads a line and acts on it. Returns whether play goes on. */
async function takeTurn(io: GameIO, lines: Lines, style: Style, isStrict: boolean): Promise<boolean> {
  const { game, setter } = io.view;
  if (setter?.match) return readSecret(io, lines, setter.match);
  if (!game) return false;
  const { session } = game;
  if (game.nextInMatch) return !(await io.send({ type: "next" }));
  if (game.finished) return showAfterword(game.finished).then(() => false);
  const { rules } = session.game;
  const line = await lines.read(style.prompt(session));
  const command = typeof line === "string" ? attempt(() => commandIn(rules, line)) : line;
  if (command === undefined || command === "quit") {
    io.stop(command === undefined);
    return false;
  }
  if (command === "help") print(...helpLines(rules));
  if (command === "help" || command === "") return true;
  const refusal =
    command instanceof InputError
      ? command
      : await io.send(HINT_COMMANDS.get(command) ?? { type: "submit", code: command });
  if (refusal && isStrict) {
    await io.send({ type: "close", giveUp: true });
    throw refusal;
  }
  const mayBeCommand = process.stderr.isTTY && /^\S*\D$/.test(`${line}`);
  if (refusal) printError(textOf(refusal.refusal) + (mayBeCommand ? ` ${words.terminal.play.theCommands}` : ""));
  return true;
}

async function readSecret(io: GameIO, lines: Lines, match: Match): Promise<boolean> {
  const line = await lines.read(words.terminal.play.askSecret(match), {
    hidden: true,
  });
  if (line === undefined || /^\s*\/?quit\s*$/i.test(`${line}`)) {
    io.stop(line === undefined);
    return false;
  }
  const refusal = line instanceof InputError ? line : line.trim() && (await io.send({ type: "submit", code: line }));
  if (refusal) printRemark(refusal.refusal);
  return true;
}

/** "hint", "/best", "help" or "quit", or else the line itself, trimmed. With some labels, such a word is also a code. */
function commandIn(rules: Rules, line: string): string {
  const [, slash, word] = /^(\/?)(hint|best|help|quit)$/.exec(folded(line).trim()) ?? [];
  if (!word) return line.trim();
  const isCommand = slash || attempt(() => parseCode(rules, word)) instanceof InputError;
  // "best" came later than the others, so where it is a code it has to stay one.
  if (word === "best") return isCommand ? "/best" : word;
  if (isCommand) return word;
  throw new InputError(words.terminal.play.ambiguous(word));
}

async function showAfterword(session: Session): Promise<void> {
  if (session.mode === "daily") print(words.play.shareText(session));
  if (session.given.length === 0) return;
  const { rules } = session.game;
  print(
    `${words.coach.labels.solution}:`,
    ...drawSteps(rules, await runTask(words.play.waits.reasoning, "explain", rules, session.given)),
  );
}
