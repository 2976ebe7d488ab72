// Dates are text, YYYY-MM-DD, and are counted in whole days, so no time zone or clock change can move one.
import { InputError, quote } from "../game/errors.ts";

const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Days since the calendar's start, or undefined if there is no such date. */
export function dayNumber(date: string): number | undefined {
  const [, year = 0, month = 0, day = 0] = (DATE.exec(date) ?? []).map(Number);
  const leapYears = (last: number): number => Math.floor(last / 4) - Math.floor(last / 100) + Math.floor(last / 400);
  const isLeap = leapYears(year) > leapYears(year - 1);
  if (day < 1 || day > (MONTH_DAYS[month - 1] ?? 0) + (month === 2 && isLeap ? 1 : 0)) return undefined;
  const earlierMonths = MONTH_DAYS.reduce((days, length, index) => (index < month - 1 ? days + length : days), 0);
  return year * 365 + leapYears(month > 2 ? year : year - 1) + earlierMonths + day;
}

export function checkDate(date: string): void {
  if (dayNumber(date) === undefined)
    throw new InputError(`${quote(date)} is not a date on the calendar, written YYYY-MM-DD.`);
}

/** The local date of a moment. */
export function localDate(moment: { getFullYear(): number; getMonth(): number; getDate(): number }): string {
  return [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}
