import type { Board } from "../game/code.ts";
import { outcome } from "../game/game.ts";
import { at, groupBy, sum } from "../game/lists.ts";
import { boardKey, boardOf } from "../game/variant.ts";
import { perfectMean } from "../solver/hint/book.ts";
import { checkDate, dayNumber } from "./calendar.ts";
import { markReplays } from "./first-attempts.ts";
import type { GameName } from "./game-name.ts";
import { gameNameOf } from "./game-name.ts";
import type { Mode, Session } from "./session.ts";

/** The games under one set of rules, in one mode. */
export interface GroupStatistics {
  readonly says: GameName;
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
  /** These three leave out practice, where the player has seen the secret, and matches, which are two people's. */
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  /** Runs of dates whose daily was won. The current one holds until a whole day is missed. */
  readonly streak: { readonly current: number; readonly best: number };
  /** The most played first. */
  readonly groups: readonly GroupStatistics[];
}

/** Sums up a record. `today` is the player's date, as YYYY-MM-DD. Replays are left out. */
export function statistics(record: readonly Session[], today: string): Statistics {
  checkDate(today);
  const counting = markReplays(record).filter(({ replay }) => !replay);
  const alike = groupBy(
    counting,
    ({ game: { rules }, mode, hard }) => `${boardKey(rules)} ${rules.turns} ${mode} ${hard}`,
  );
  const groups = [...alike.values()].map(groupStatistics).sort((a, b) => b.played - a.played);
  const total = (field: "played" | "won" | "assisted"): number =>
    sum(groups.map((group) => (group.mode === "practice" || group.mode === "two-player" ? 0 : group[field])));
  return {
    played: total("played"),
    won: total("won"),
    assisted: total("assisted"),
    streak: streakOf(counting, today),
    groups,
  };
}

function groupStatistics(sessions: readonly Session[]): GroupStatistics {
  const first = at(sessions, 0);
  const { mode, hard } = first;
  const { rules } = first.game;
  const lengths = sessions.filter(({ game }) => outcome(game) === "won").map(({ game }) => game.rows.length);
  const histogram: number[] = [];
  for (const length of lengths) {
    while (histogram.length < length) histogram.push(0);
    histogram[length - 1] = at(histogram, length - 1) + 1;
  }
  return {
    says: gameNameOf(first),
    rules: { ...boardOf(rules), turns: rules.turns },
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

/** A daily that was won before its date neither adds to a streak nor breaks it. One begun after its date does not mend it. */
function streakOf(counting: readonly Session[], today: string): Statistics["streak"] {
  const dailies = counting.filter(({ mode, date, late }) => mode === "daily" && date <= today && !late);
  const wins = dailies.filter(({ game }) => outcome(game) === "won");
  const points = new Map(wins.map(({ date, early }) => [dayNumber(date) ?? 0, early ? 0 : 1]));
  const runEndingOn = (last: number): number => {
    let length = 0;
    for (let day = last; points.has(day); day--) length += points.get(day) ?? 0;
    return length;
  };
  const ends = [...points.keys()].filter((day) => !points.has(day + 1));
  const best = ends.reduce((longest, day) => Math.max(longest, runEndingOn(day)), 0);
  const isTodayPlayed = dailies.some(({ date }) => date === today);
  return { current: runEndingOn((dayNumber(today) ?? 0) - (isTodayPlayed ? 0 : 1)), best };
}
