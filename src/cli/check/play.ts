// Plays one game at the program's terminal. A pause never decides anything: where the program may be waiting or only
// slow, a further guess is typed, which a right program never reads, and the transcript is judged as a whole.
import type { Code } from "../../game/code.ts";
import type { Row } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { Child } from "../child/child.ts";
import { type Line, linesOf, readTranscript } from "./transcript.ts";
import { lineOf, type Plan, rowsOf, shouldBeOver, type Trial, verdictOf } from "./trial.ts";

export interface Subject {
  readonly command: readonly string[];
  readonly rules: Rules;
  /** How long it may take for an answer, in seconds. */
  readonly timeout: number;
  isTimeUp(): boolean;
}

/** In seconds. */
const WAIT = { greeting: 1, moreOutput: 0.004, ending: 0.4, slowGame: 1.1 };
const MOST_OUTPUT = 2 ** 14;
const STDERR_KEPT = 2 ** 10;
/** Guesses tried after the game should have ended. */
const EXTRA_GUESSES = 3;

export async function playTrial(
  subject: Subject,
  plan: Plan,
  choose: (rows: readonly Row[]) => Code,
  earlier: Trial | undefined,
): Promise<Trial> {
  const { command, rules, timeout, isTimeUp } = subject;
  const start = Date.now() / 1000;
  let drawn: number | undefined;
  let stderr = "";
  const child = await Child.start(command, {
    onTerminal: true,
    mostOutput: MOST_OUTPUT,
    onStderr(text) {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    },
  });
  const guesses: Code[] = [];
  const replies: string[] = [];
  let read = { reply: "", lines: [] as Line[] };
  const played = {
    guesses,
    get lines(): Line[] {
      const { reply } = child;
      if (reply !== read.reply) read = { reply, lines: readTranscript([...replies, reply], guesses, rules.pegs) };
      return read.lines;
    },
  };
  const wait = (isDone: () => boolean, seconds: number): Promise<boolean> =>
    child.until(() => isTimeUp() || isDone(), seconds);
  const pause = (seconds: number): Promise<boolean> => wait(() => false, seconds);
  /** A line in other words than the assignment's may still be growing until it is ended. */
  const isLineWhole = (): boolean => /\n\s*$/.test(child.reply);
  const hasEnding = (): boolean => {
    const last = lineOf(played, "win") ?? lineOf(played, "reveal");
    return last !== undefined && isLineWhole() && (last.kind === "win" || last.code.length >= rules.pegs);
  };
  const isFinished = (): boolean => !plan.awaitsExit && hasEnding();

  /** Types a guess, and says whether anything came of it. */
  const ask = async (): Promise<boolean> => {
    const news = (): number => played.lines.filter(({ kind }) => kind !== "other" && kind !== "greeting").length;
    const [before, wasOver] = [news(), hasEnding()];
    const guess = choose(rowsOf(played));
    read = { reply: "", lines: played.lines };
    replies.push(child.reply);
    guesses.push(guess);
    child.write(`${guess.join(" ")}\n`);
    const isAnswered = (): boolean => news() > before || isFinished() || (wasOver && child.reply.trim() !== "");
    const isWhole = (): boolean => isLineWhole() || linesOf(played.lines, "feedback").at(-1)?.isExact === true;
    if (!(await wait(isAnswered, timeout))) return false;
    drawn ??= Date.now() / 1000;
    await wait(isWhole, WAIT.ending);
    return true;
  };

  const converse = async (): Promise<"silent" | "left"> => {
    // A greeting in other words is whole once it is as it was in the last game.
    const openingOf = ({ lines }: Pick<Trial, "lines">): string =>
      lines.flatMap(({ typed, text }) => (typed === 0 ? text : [])).join("\n");
    await wait(
      () => Boolean(lineOf(played, "greeting")) || (earlier !== undefined && openingOf(played) === openingOf(earlier)),
      WAIT.greeting,
    );
    for (let extra = 0; extra < EXTRA_GUESSES && !child.ending && !child.hasFlooded && !isTimeUp(); ) {
      if (!(await ask())) return "silent";
      await pause(WAIT.moreOutput);
      if (verdictOf(played) || shouldBeOver(rules, rowsOf(played))) {
        if (await wait(isFinished, plan.isPatient && extra === 0 ? timeout : WAIT.ending)) break;
        extra++;
      } else if (plan.isSlow && guesses.length === 1) await pause(WAIT.slowGame);
    }
    return "left";
  };

  try {
    const stop = await converse();
    const end = child.hasFlooded ? "flood" : (child.ending ?? (isTimeUp() ? "unfinished" : stop));
    const now = Date.now() / 1000;
    return { guesses, lines: played.lines, end, stderr, times: { start, drawn: drawn ?? now, end: now }, plan };
  } finally {
    child.kill();
  }
}
