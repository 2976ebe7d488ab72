import { randomInt } from "node:crypto";
import { localDate } from "../session/calendar.ts";
import type { Surroundings } from "../session/session.ts";

export function surroundings(): Surroundings {
  const now = new Date();
  return { random: (bound) => randomInt(bound), now: now.getTime(), today: localDate(now) };
}
