import { randomInt } from "node:crypto";
import { localDate } from "../session/calendar.ts";
import type { Environment } from "../session/session.ts";

export function environment(): Environment {
  const now = new Date();
  return { random: (bound) => randomInt(bound), now: now.getTime(), today: localDate(now) };
}
