// How games end: the number of turns, the win, and the time that the win reports.

import { at } from "../../game/lists.ts";
import { fits, isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { announceWin } from "../../words/en/classic.ts";
import { counted } from "../../words/en/grammar.ts";
import { type Fault, type Findings, safeLine, shortest, shown } from "./findings.ts";
import { hasCrashed } from "./judge-process.ts";
import { LOSS_LINE } from "./transcript.ts";
import { isVerdictLate, lineOf, rowsBefore, rowsOf, type Trial, verdictOf } from "./trial.ts";

/** A game's clock may run so many seconds ahead of ours, by rounding. */
const CLOCK_SLACK = 2;

export function judgeEnding(rules: Rules, trials: readonly Trial[], areBlacksWrong: boolean): Findings {
  const winTurns = trials
    .map((trial) => rowsOf(trial).findIndex(isWin) + 1 || (lineOf(trial, "win")?.typed ?? 0))
    .filter((turn) => turn > 0);
  const wins = trials.filter((trial) => lineOf(trial, "win"));
  const tried = {
    "a loss":
      trials.some((trial) => rowsOf(trial).length >= rules.turns || lineOf(trial, "loss")) &&
      trials.some((trial) => !lineOf(trial, "win") && trial.end !== "unfinished"),
    "a win before the last turn": rules.turns === 1 || winTurns.some((turn) => turn < rules.turns),
    "a win on the last turn": winTurns.includes(rules.turns),
    "the time of a win": wins.some((trial) => lineOf(trial, "win")?.time !== undefined),
  };
  const isStopped = wins.some(
    (trial) => trial.plan.isSlow && rowsOf(trial).length > 1 && lineOf(trial, "win")?.time === "0:00",
  );
  return {
    faults: [
      ...shortest(trials.map((trial) => wrongTurns(rules, trial, areBlacksWrong))),
      ...shortest(trials.map((trial) => wrongWin(rules, trial, areBlacksWrong))),
      ...shortest(wins.map(wrongTime)),
    ],
    notes: isStopped
      ? [
          "A game of over a second was timed at 0:00. In C, time() measures the wait for the player, and clock() may not.",
        ]
      : [],
    untested: Object.entries(tried).flatMap(([what, isTried]) => (isTried ? [] : [what])),
  };
}

/** A guess was typed, and the verdict came in place of its feedback. */
export function lacksLastFeedback(rules: Rules, trial: Trial): boolean {
  const verdict = verdictOf(trial);
  const rows = rowsBefore(trial, verdict);
  if (verdict?.typed !== rows.length + 1 || isVerdictLate(rules, trial)) return false;
  const guess = at(trial.guesses, rows.length);
  return verdict.kind === "win" ? rows.every((row) => fits(guess, row)) : verdict.typed === rules.turns;
}

function wrongTurns(rules: Rules, trial: Trial, areBlacksWrong: boolean): Fault | undefined {
  const verdict = verdictOf(trial);
  const rows = rowsBefore(trial, verdict);
  const allowed = counted(rules.turns, "guess", "guesses");
  const advice = "The likely slip: the loop's bound is off; count the turns that it runs.";
  const over = rows[rules.turns];
  if (rows.slice(0, rules.turns).some(isWin)) return undefined;
  if (over)
    return {
      kind: "turns",
      text: `The program answered guess ${rules.turns + 1}, but a game has ${allowed}. ${advice}`,
      ...shown(trial, over.line),
      expected: LOSS_LINE,
    };
  if (verdict?.kind === "win" || hasCrashed(trial)) return undefined;
  if (trial.plan.isPatient && isVerdictLate(rules, trial))
    return {
      kind: "turns",
      text: `The program waited for guess ${rules.turns + 1} before it ended the game, which has ${allowed}.`,
      ...shown(trial, verdict),
    };
  const hasStopped =
    verdict !== undefined || (typeof trial.end === "object" && (rows.length > 0 || lineOf(trial, "greeting")));
  // A wrong count of perfect matches can end the loop early by itself.
  if (areBlacksWrong || !hasStopped || rows.length >= rules.turns || lacksLastFeedback(rules, trial)) return undefined;
  return {
    kind: "turns",
    text: `The program ended the game after ${counted(rows.length, "guess", "guesses")}, but a game has ${allowed}. ${advice}`,
    ...shown(trial, verdict),
  };
}

function wrongWin(rules: Rules, trial: Trial, areBlacksWrong: boolean): Fault | undefined {
  const { lines, end, plan } = trial;
  const win = lineOf(trial, "win");
  const rows = rowsOf(trial);
  const turn = rows.findIndex(isWin) + 1;
  const fault = (text: string, wrong = verdictOf(trial), expected?: string): Fault => ({
    kind: "ending",
    text,
    ...shown(trial, wrong),
    ...(expected && { expected }),
  });
  const loss = lineOf(trial, "loss");
  if (win && loss)
    return fault(
      "The program announced both a win and a loss. The likely slip: the code after the loop runs even when the player has won.",
      turn > 0 ? loss : win,
    );
  const verdict = verdictOf(trial);
  const later = verdict && rows[rowsBefore(trial, verdict).length];
  // A greeting in between is the start of another game.
  if (
    later &&
    !lines
      .slice(lines.indexOf(verdict), lines.indexOf(later.line))
      .some(({ kind }) => kind === "greeting" || kind === "other")
  )
    return fault(
      "The game was over, but the program went on to answer another guess. The likely slip: the loop is not left.",
      later.line,
    );
  if (areBlacksWrong && !(win && turn > 0)) return undefined;
  const line = announceWin(turn, 0).replace("0:00", "M:SS");
  if (turn > 0 && turn <= rules.turns && !areBlacksWrong) {
    const next = rowsBefore(trial, verdict)[turn]?.line ?? (win ? undefined : verdict);
    const isMute = !win && typeof end === "object" && !hasCrashed(trial) && lines.at(-1)?.kind === "feedback";
    const advice =
      turn === rules.turns && turn > 1
        ? " The likely slip: the turns are tested before the guess is, so the last one cannot win."
        : "";
    if (next || isMute)
      return fault(`Guess ${turn} was the secret, but the program did not announce the win.${advice}`, next, line);
    if (plan.isPatient && isVerdictLate(rules, trial))
      return fault(`Guess ${turn} was the secret, but the program waited for another before it announced the win.`);
  }
  if (!win) return undefined;
  const taken = turn || win.typed;
  if (turn === 0 && !lacksLastFeedback(rules, trial))
    return fault(`The program announced a win, though no guess had ${rules.pegs} perfect matches.`);
  if (win.turns === undefined || win.turns === taken) return undefined;
  return fault(
    `The game was won with guess ${taken}, but the program reported ${counted(win.turns, "turn")}.${Math.abs(win.turns - taken) === 1 ? " The likely slip: the count is off by one; the first guess is turn 1." : ""}`,
    win,
    announceWin(taken, 0).replace("0:00", safeLine(win.time ?? "M:SS")),
  );
}

function wrongTime(trial: Trial): Fault | undefined {
  const win = lineOf(trial, "win");
  if (win?.time === undefined) return undefined;
  const seconds = Math.floor(trial.times.end - trial.times.start);
  const fault = (text: string): Fault => ({
    kind: "time",
    text: `The time is printed as "${safeLine(win.time ?? "")}", ${text}`,
    ...shown(trial, win),
    expected: announceWin(win.turns ?? win.typed, seconds),
  });
  if (win.time.includes("-"))
    return fault("but a time is never negative. The likely slip: the end is subtracted from the start.");
  const [, minutes, rest] = /^(0|[1-9]\d*) *: *([0-5]\d)$/.exec(win.time) ?? [];
  if (!minutes)
    return fault(
      'but its form is M:SS, with no zero before the minutes and two digits of seconds. In C, that is "%d:%02d".',
    );
  return 60 * Number(minutes) + Number(rest) > seconds + CLOCK_SLACK
    ? fault(
        `but the game took under ${seconds + 1} s. Subtract the start from the end; the minutes are that / 60, and the seconds that % 60.`,
      )
    : undefined;
}
