import { checkRange } from "../errors.ts";

/**
 * Writes a time as M:SS.
 * @pre The time is not negative.
 * @post Fractions of a second are dropped, and minutes count on past 59.
 */
export function formatTime(seconds: number): string {
  const whole = Math.floor(seconds);
  checkRange("seconds", whole, 0, Number.MAX_SAFE_INTEGER);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
