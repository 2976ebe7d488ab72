import { expect, test } from "vitest";
import { finished } from "../../test/support/games.ts";
import { dayNumber } from "./calendar.ts";
import { dailySecret, isRepeatAttempt, shareText } from "./daily.ts";
import { statistics } from "./statistics.ts";

// Everyone must have the same code on a date, so these may never change.
test.each([
  ["2026-12-25", [2, 1, 5, 4]],
  ["2024-02-29", [4, 3, 0, 5]],
])("the daily of %s", (date, secret) => {
  expect(dailySecret(date)).toEqual(secret);
});

test("days count on by one, through leap years and centuries, and a year has varied secrets", () => {
  const dates = Array.from({ length: 40_000 }, (_, day) =>
    new Date(Date.UTC(1999, 0, 1 + day)).toISOString().slice(0, 10),
  );
  expect(dates.every((date, day) => dayNumber(date) - dayNumber(dates[0]) === day)).toBe(true);
  expect(new Set(dates.slice(0, 365).map((date) => `${dailySecret(date)}`)).size).toBeGreaterThan(300);
});

test.each(["2026-02-29", "2100-02-29", "2026-13-01", "2026-1-1", "2026-00-10", "today"])("refuses %s", (date) => {
  expect(() => dailySecret(date)).toThrow("not a date");
});

test("a shared result has key pegs and hints, and no guess", () => {
  const session = { ...finished({ daily: "2026-12-25" }, 2), hints: [1] };
  expect(shareText(session, false)).toMatch(/^Mastermind 2026-12-25 2\/10\n[⚫⚪➖]{4}\n⚫⚫⚫⚫ 💡$/u);
});

test("only a date's first attempt counts, and a streak holds until a day is missed", () => {
  const days = [
    ["02-26", 3],
    ["02-27", 11],
    ["02-27", 1],
    ["02-28", 4],
    ["03-01", 2],
  ];
  const record = days.map(([day, length]) => finished({ daily: `2026-${day}` }, length));
  const on = (today) => statistics(record, today, () => null);
  expect(record.map((session) => isRepeatAttempt(session, record))).toEqual([false, false, true, false, false]);
  expect(on("2026-03-01")).toMatchObject({ played: 4, won: 3, streak: { current: 2, best: 2 } });
  expect([on("2026-03-02").streak.current, on("2026-03-03").streak.current]).toEqual([2, 0]);
});
