import type { Code } from "../game/code.ts";
import { outcome } from "../game/game.ts";
import { drawSecret, seededRandom } from "../game/random.ts";
import { presets } from "../game/rules.ts";
import { checkDate } from "./calendar.ts";
import type { Session } from "./session.ts";

/** The same for everyone, in every release. */
export function dailySecret(date: string): Code {
  checkDate(date);
  return drawSecret(presets.classic, seededRandom(`daily ${date}`));
}

/** For each date, the daily that was begun first. Only that one counts. */
export function firstAttempts(sessions: readonly Session[]): Map<string, Session> {
  const firsts = new Map<string, Session>();
  for (const session of sessions) {
    if (session.mode !== "daily") continue;
    const first = firsts.get(session.date);
    if (!first || session.startedAt < first.startedAt) firsts.set(session.date, session);
  }
  return firsts;
}

export function isRepeatAttempt(session: Session, record: readonly Session[]): boolean {
  return session.mode === "daily" && (firstAttempts(record).get(session.date) ?? session).id !== session.id;
}

export const REPEAT_NOTICE = "You had already played this daily, so only that first attempt counts.";

/** A result as key pegs alone, which gives away no guess. A bulb marks each row played after a hint. */
export function shareText({ game, date, hard, hints }: Session, isRepeat: boolean): string {
  const { pegs, turns } = game.rules;
  const result = `${outcome(game) === "won" ? game.rows.length : "X"}/${turns}${hard ? " hard" : ""}${isRepeat ? " (replay)" : ""}`;
  const rows = game.rows.map(
    ({ black, white }, row) =>
      "⚫".repeat(black) + "⚪".repeat(white) + "➖".repeat(pegs - black - white) + (hints.includes(row) ? " 💡" : ""),
  );
  return [`Mastermind ${date} ${result}`, ...rows].join("\n");
}
