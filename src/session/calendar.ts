// Dates are text, YYYY-MM-DD, and are counted in whole days, so no time zone or clock change can move one.
import { InputError } from "../game/errors.ts";
import { sum } from "../game/lists.ts";

const DATE = /^\d{4}-\d\d-\d\d$/;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function leapYearsUpTo(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

/** Days since the calendar's start, or undefined if there is no such date. */
export function dayNumber(date: string): number | undefined {
  if (!DATE.test(date)) return undefined;
  const year = Number(date.slice(0, 4));
  const month = Number(date.slice(5, 7));
  const day = Number(date.slice(8));
  const isLeap = leapYearsUpTo(year) > leapYearsUpTo(year - 1);
  if (day < 1 || day > (MONTH_DAYS[month - 1] ?? 0) + (month === 2 && isLeap ? 1 : 0)) return undefined;
  return year * 365 + leapYearsUpTo(month > 2 ? year : year - 1) + sum(MONTH_DAYS.slice(0, month - 1)) + day;
}

export function checkDate(date: string): void {
  if (dayNumber(date) === undefined) throw new InputError({ kind: "not-a-date", text: date });
}

/** What is used of a `Date`, which this layer may not make for itself. */
export interface Moment {
  getTime(): number;
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

export function localDate(moment: Moment): string {
  return [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}
