import type { Board } from "../game/code.ts";
import { outcome } from "../game/game.ts";
import { at, groupBy, sum } from "../game/lists.ts";
import { formatCount } from "../game/phrases.ts";
import { dayNumber } from "./calendar.ts";
import { firstAttempts } from "./daily.ts";
import { describeGame } from "./describe.ts";
import type { Mode, Session } from "./session.ts";

/** The games under one set of rules, in one mode. */
export interface GroupStatistics {
  readonly title: string;
  readonly rules: Board & { readonly turns: number };
  readonly mode: Mode;
  readonly hard: boolean;
  readonly played: number;
  readonly won: number;
  /** Games in which a hint was taken. */
  readonly assisted: number;
  /** The mean guesses of the games won. */
  readonly mean: number | null;
  /** Perfect play's mean, where it is proven and the secret is a fair draw. */
  readonly perfect: number | null;
  /** Item i counts the games won with guess i + 1. */
  readonly histogram: readonly number[];
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  /** Runs of dates whose daily was won. The current one holds until a whole day is missed. */
  readonly streak: { readonly current: number; readonly best: number };
  /** The most played first. */
  readonly groups: readonly GroupStatistics[];
}

export function statistics(
  record: readonly Session[],
  today: string,
  perfectMean: (board: Board) => number | null,
): Statistics {
  const dailies = firstAttempts(record);
  const counting = record.filter((session) => session.mode !== "daily" || dailies.get(session.date) === session);
  const alike = groupBy(
    counting,
    ({ game: { rules }, mode, hard }) =>
      `${rules.pegs} ${rules.colors} ${rules.repeats} ${rules.turns} ${mode} ${hard}`,
  );
  const groups = [...alike.values()]
    .map((sessions) => groupStatistics(sessions, perfectMean))
    .sort((a, b) => b.played - a.played);
  const total = (field: "played" | "won" | "assisted"): number => sum(groups.map((group) => group[field]));
  return {
    played: total("played"),
    won: total("won"),
    assisted: total("assisted"),
    streak: streakOf(dailies, today),
    groups,
  };
}

function groupStatistics(sessions: readonly Session[], perfectMean: (board: Board) => number | null): GroupStatistics {
  const first = at(sessions, 0);
  const { mode, hard } = first;
  const { pegs, colors, repeats, turns } = first.game.rules;
  const lengths = sessions.filter(({ game }) => outcome(game) === "won").map(({ game }) => game.rows.length);
  const histogram: number[] = [];
  for (const length of lengths) {
    while (histogram.length < length) histogram.push(0);
    histogram[length - 1] = at(histogram, length - 1) + 1;
  }
  return {
    title: describeGame(first),
    rules: { pegs, colors, repeats, turns },
    mode,
    hard,
    played: sessions.length,
    won: lengths.length,
    assisted: sessions.filter(({ hints }) => hints.length > 0).length,
    mean: lengths.length > 0 ? sum(lengths) / lengths.length : null,
    perfect: !hard && (mode === "standard" || mode === "daily") ? perfectMean(first.game.rules) : null,
    histogram,
  };
}

function streakOf(dailies: ReadonlyMap<string, Session>, today: string): Statistics["streak"] {
  const won = new Set(
    [...dailies].filter(([, { game }]) => outcome(game) === "won").map(([date]) => dayNumber(date) ?? 0),
  );
  const runEndingOn = (day: number): number => {
    let length = 0;
    while (won.has(day - length)) length++;
    return length;
  };
  const best = [...won].reduce((longest, day) => (won.has(day + 1) ? longest : Math.max(longest, runEndingOn(day))), 0);
  return { current: runEndingOn((dayNumber(today) ?? 0) - (dailies.has(today) ? 0 : 1)), best };
}

export function countsInWords({ played, won, assisted }: Pick<GroupStatistics, "played" | "won" | "assisted">): string {
  return `Played ${formatCount(played)}, won ${formatCount(won)}${assisted > 0 ? `, ${formatCount(assisted)} assisted` : ""}.`;
}

export function meanInWords({ mean, perfect }: GroupStatistics): string {
  if (mean === null) return "";
  return `Your wins take ${mean.toFixed(2)} guesses on average${perfect === null ? "" : `; perfect play takes ${perfect.toFixed(2)}`}.`;
}
