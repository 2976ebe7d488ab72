// How each date's daily stands.

import { range } from "../game/lists.ts";
import { dayNumber } from "./calendar.ts";
import type { Choices } from "./choices.ts";
import { dailyKey, firstAttempts } from "./first-attempts.ts";
import type { PlayerAction } from "./flow/actions.ts";
import type { Session } from "./session.ts";

export interface DailyView {
  readonly date: string;
  /** The attempt that counts, once it is finished. */
  readonly finished: Session | null;
  /** Shows that attempt's result, or else starts or goes on with the game. */
  readonly open: PlayerAction;
}

/** The record need hold only the attempts at today's daily. */
export function dailyViewOf(record: readonly Session[], today: string, hard = false): DailyView {
  return viewOn(firstAttempts(record), today, { daily: true, hard });
}

/** Each day of a month, given as YYYY-MM. */
export function dailiesIn(record: readonly Session[], month: string, hard = false): DailyView[] {
  const firsts = firstAttempts(record);
  return range(31)
    .map((day) => `${month}-${String(day + 1).padStart(2, "0")}`)
    .filter((date) => dayNumber(date) !== undefined)
    .map((date) => viewOn(firsts, date, { daily: date, hard }));
}

function viewOn(firsts: ReadonlyMap<string, Session>, date: string, choices: Choices): DailyView {
  const key = dailyKey(date);
  const finished = firsts.get(key) ?? null;
  const bookmark = finished && { key, id: finished.id, link: "", otherwise: choices };
  return { date, finished, open: bookmark ? { type: "reopen", bookmark } : { type: "start", choices } };
}
