// A daily and a challenge give the same secret each time they are opened, so only the first attempt at one counts.
import type { Session } from "./session.ts";

/** The same for every attempt at one daily or challenge, and undefined for any other game. */
export function attemptKey({ mode, date, challenge }: Session): string | undefined {
  if (mode === "daily") return dailyKey(date);
  return challenge === undefined ? undefined : `challenge-${challenge}`;
}

export function dailyKey(date: string): string {
  return `daily-${date}`;
}

/** By `attemptKey`, the attempt that ended first. One that is finished later can never take its place. */
export function firstAttempts(record: readonly Session[]): Map<string, Session> {
  const firsts = new Map<string, Session>();
  for (const session of record) {
    const key = attemptKey(session);
    if (key === undefined || session.replay) continue;
    const first = firsts.get(key);
    if (!first || session.playedAt < first.playedAt) firsts.set(key, session);
  }
  return firsts;
}

/** The attempt that counts for this game's daily or challenge, if the record has one. */
export function firstAttemptAt(session: Session, record: readonly Session[]): Session | undefined {
  return firstAttempts(record).get(attemptKey(session) ?? "");
}

/** A replay is marked as it is played, but one that was imported, or stored by release 1, shows only in the record. */
export function markReplays(record: readonly Session[]): Session[] {
  const firsts = firstAttempts(record);
  return record.map((session) => {
    const key = attemptKey(session);
    return key === undefined || firsts.get(key) === session ? session : { ...session, replay: true };
  });
}

/** A record as a player sees it: newest first, with its replays marked. */
export function pastGames(record: readonly Session[]): Session[] {
  return markReplays(record)
    .reverse()
    .sort((a, b) => b.playedAt - a.playedAt);
}
