// Plays a student's game often enough to judge it. docs/students.md describes what is tried.
import { setTimeout as sleep } from "node:timers/promises";
import { at } from "../../game/lists.ts";
import { seededRandom } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";
import { FAULT_KINDS, type Fault, type Findings } from "./findings.ts";
import { chooseGuess } from "./guesses.ts";
import { judgeEnding } from "./judge-ending.ts";
import { judgeProcess } from "./judge-process.ts";
import { judgeScoring } from "./judge-scoring.ts";
import { isSecretFixed, judgeSecret } from "./judge-secret.ts";
import { judgeWording } from "./judge-wording.ts";
import { playTrial } from "./play.ts";
import { hasOnlyColors, isVerdictLate, lineOf, type Plan, rowsOf, secretOf, type Trial, verdictOf } from "./trial.ts";

export interface Report extends Required<Findings> {
  readonly ok: boolean;
  readonly games: number;
}

/** With this many different secrets, a color that is never drawn is no longer chance. */
const GAMES = 32;
/** In seconds: when the last game may start, and when any game is cut short, unless the timeout needs longer. */
const TIME = { lastStart: 11, end: 14.5 };
/** Games against one secret, before waiting for the clock to give another. */
const GAMES_A_SECRET = 3;

export async function checkProgram(
  command: readonly string[],
  rules: Rules,
  timeout: number,
  onProgress: (done: number) => void,
): Promise<Report> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const subject = { command, rules, timeout, isTimeUp: () => elapsed() > Math.max(TIME.end, 2.9 * timeout) };
  const random = seededRandom("check");
  const trials: Trial[] = [];
  let repeats = 0;
  let fresh = 0;
  do {
    const plan = planFor(rules, trials);
    const [before, last] = [trials.at(-2), trials.at(-1)].map((trial) => trial && secretOf(rules, trial));
    // The last secret is worth trying until the program has shown that it draws a new one every time.
    const suspect = last && hasOnlyColors(rules, last) && (repeats > 0 || !before) ? last : undefined;
    const trial = await playTrial(
      subject,
      plan,
      (rows) =>
        chooseGuess(rules, rows, {
          mayWin: rows.length + 1 >= plan.winFrom && rows.length < rules.turns,
          suspect,
          random,
        }),
      trials.at(-1),
    );
    trials.push(trial);
    if (last && `${secretOf(rules, trial)}` === `${last}`) repeats++;
    else fresh++;
    if (!isWorthGoingOn(rules, trials)) break;
    onProgress(Math.min(1, Math.max(fresh / GAMES, elapsed() / TIME.lastStart)));
    if (hasSecretSettled(rules, trials)) await sleep(1030 - (Date.now() % 1000));
  } while (fresh < GAMES && (elapsed() < TIME.lastStart || (trials.length < 3 && !subject.isTimeUp())));
  return judge(rules, trials, timeout);
}

function planFor(rules: Rules, trials: readonly Trial[]): Plan {
  const never = Number.POSITIVE_INFINITY;
  const late = trials.find((trial) => isVerdictLate(rules, trial));
  const isPatient = late !== undefined && !trials.some(({ plan }) => plan.isPatient);
  const turns = [never, Math.min(2, rules.turns), rules.turns, never, 1];
  const winFrom = isPatient ? late.plan.winFrom : at(turns, trials.length % turns.length);
  const hasSeenExit = trials.some(
    (trial) => trial.plan.awaitsExit && Boolean(lineOf(trial, "win")) === winFrom < never,
  );
  return {
    winFrom,
    isPatient,
    awaitsExit: !hasSeenExit && trials.length < 2 * turns.length,
    isSlow: trials.length === 1,
  };
}

/** A hang costs the whole timeout each time, and a program that plays no row shows no more the next time. */
function isWorthGoingOn(rules: Rules, trials: readonly Trial[]): boolean {
  const last = at(trials, trials.length - 1);
  if (last.end === "flood" || (last.end === "silent" && !(verdictOf(last) && trials.length < 3))) return false;
  const hasPlayed = trials.length < 3 || trials.some((trial) => rowsOf(trial).length > 0);
  return hasPlayed && !isSecretFixed(rules, trials);
}

function hasSecretSettled(rules: Rules, trials: readonly Trial[]): boolean {
  const second = Math.floor(Date.now() / 1000);
  const secrets = trials.filter(({ times }) => times.start >= second).map((trial) => secretOf(rules, trial));
  return secrets.length >= GAMES_A_SECRET && secrets.every((secret) => secret && `${secret}` === `${secrets[0]}`);
}

export function judge(rules: Rules, trials: readonly Trial[], timeout: number): Report {
  const scoring = judgeScoring(rules, trials);
  const ending = judgeEnding(rules, trials, scoring.areBlacksWrong);
  const hasWrongTurns = ending.faults?.some(({ kind }) => kind === "turns") ?? false;
  const all: Findings[] = [
    judgeProcess(rules, trials, timeout),
    scoring,
    ending,
    judgeSecret(rules, trials, scoring.falseReveals),
    judgeWording(rules, trials, hasWrongTurns),
  ];
  const rank = ({ kind }: Fault): number => FAULT_KINDS.indexOf(kind);
  const faults = all.flatMap((some) => some.faults ?? []).sort((a, b) => rank(a) - rank(b));
  return {
    ok: faults.length === 0,
    games: trials.length,
    faults,
    notes: all.flatMap((some) => some.notes ?? []),
    untested: all.flatMap((some) => some.untested ?? []),
  };
}
