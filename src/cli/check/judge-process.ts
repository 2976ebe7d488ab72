import type { Rules } from "../../game/rules.ts";
import { counted } from "../../words/en/grammar.ts";
import { describeEnding } from "../child/child.ts";
import { type Fault, type Findings, safeLine, shortest, shown } from "./findings.ts";
import { lineOf, rowsOf, type Trial, verdictOf } from "./trial.ts";

const STDERR_LINES = 6;

/** Crashes and hangs. */
export function judgeProcess(rules: Rules, trials: readonly Trial[], timeout: number): Findings {
  return { faults: shortest(trials.map((trial) => crashIn(trial) ?? hangIn(rules, trial, timeout))) };
}

/** After the game's last line, only a signal is a crash: a `void main` leaves any status. */
export function hasCrashed(trial: Trial): boolean {
  const { end } = trial;
  if (typeof end !== "object") return false;
  return end.signal !== null || (end.status !== 0 && !lineOf(trial, "win") && !lineOf(trial, "reveal"));
}

/** The program printed something for the last guess that could not be read, so its silence since is no hang. */
export function unreadReplyIn({ end, lines, guesses }: Trial): Trial["lines"][number] | undefined {
  if (end !== "silent") return undefined;
  return lines.find(({ kind, typed }) => kind === "other" && typed === guesses.length);
}

function crashIn(trial: Trial): Fault | undefined {
  if (typeof trial.end !== "object" || !hasCrashed(trial)) return undefined;
  const advice = ["SIGSEGV", "SIGBUS", "SIGABRT"].includes(trial.end.signal ?? "")
    ? " In C, the likely slip: an index past an array's end, or a scanf without &."
    : "";
  const stderr = trial.stderr.trim().split(/\r?\n/).filter(Boolean).slice(-STDERR_LINES).map(safeLine);
  return {
    kind: "crash",
    text: `The program ${describeEnding(trial.end)} ${momentOf(trial)}.${advice}`,
    ...shown(trial),
    ...(stderr.length > 0 && { why: ["Its last words on stderr:", ...stderr] }),
  };
}

function hangIn(rules: Rules, trial: Trial, timeout: number): Fault | undefined {
  const hang = (text: string): Fault => ({ kind: "hang", text, ...shown(trial) });
  if (trial.end === "flood")
    return hang(`The program printed without end ${momentOf(trial)}. The likely slip: a loop that never stops.`);
  if (trial.end !== "silent" || unreadReplyIn(trial)) return undefined;
  // Whatever follows the last line is a question to the player, such as "Press any key".
  if (verdictOf(trial))
    return trial.lines.at(-1)?.kind === "other"
      ? undefined
      : hang(`The game was over, but the program did not end within ${timeout} s.`);
  const pegs = lineOf(trial, "greeting")?.pegs ?? rules.pegs;
  const advice =
    pegs > rules.pegs
      ? `Its greeting asks for ${counted(pegs, "value")}; if that is meant, add --pegs ${pegs}.`
      : `Look for a loop that never stops, one that reads more than ${counted(rules.pegs, "number")}, or a scanf format that ends in a space. If it is only slow, raise --timeout.`;
  return hang(`The program gave no answer to guess ${trial.guesses.length} within ${timeout} s. ${advice}`);
}

function momentOf(trial: Trial): string {
  const rows = rowsOf(trial).length;
  if (verdictOf(trial)) return "at the end of the game";
  if (trial.guesses.length === 0) return "before the first guess";
  return rows < trial.guesses.length ? `before it answered guess ${rows + 1}` : `after guess ${rows}`;
}
