import { expect, test } from "vitest";
import { finished } from "../../test/support/games.ts";
import { english } from "../../test/support/words.ts";
import { shareText, statistics } from "../library/session.ts";
import { dayNumber } from "./calendar.ts";
import { dailySecret } from "./daily.ts";
import { markReplays } from "./first-attempts.ts";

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
  expect(() => english(dailySecret)(date)).toThrow("not a date");
});

test("a shared result has key pegs and hints, and no guess", () => {
  const session = { ...finished({ daily: "2026-12-25" }, 2), hints: [1] };
  expect(shareText(session)).toMatch(/^Mastermind 2026-12-25 2\/10\n[⚫⚪➖]{4}\n⚫⚫⚫⚫ 💡$/u);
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
  const on = (today) => statistics(record, today);
  expect(markReplays(record).map(({ replay }) => replay === true)).toEqual([false, false, true, false, false]);
  expect(on("2026-03-01")).toMatchObject({ played: 4, won: 3, streak: { current: 2, best: 2 } });
  expect([on("2026-03-02").streak.current, on("2026-03-03").streak.current]).toEqual([2, 0]);
});

test("the attempt that ended first stands, whichever was begun first, and a replay is shared as one", () => {
  const [lost, won] = [11, 1].map((length) => finished({ daily: "2026-03-01" }, length));
  const record = [{ ...won, startedAt: 0 }, lost];
  expect(statistics(record, "2026-03-01")).toMatchObject({ played: 1, won: 0, streak: { current: 0, best: 0 } });
  expect(markReplays(record).map((session) => shareText(session).split("\n")[0])).toEqual([
    "Mastermind 2026-03-01 1/10 (replay)",
    "Mastermind 2026-03-01 X/10",
  ]);
});

test("a daily won before its date neither adds to the streak nor breaks it", () => {
  const early = finished({ daily: "2026-03-02" }, 1, "2026-03-01");
  const record = [finished({ daily: "2026-03-01" }), early];
  for (const today of ["2026-03-01", "2026-03-02"])
    expect(statistics(record, today).streak).toEqual({ current: 1, best: 1 });
  expect(statistics([...record, finished({ daily: "2026-03-03" })], "2026-03-03").streak).toEqual({
    current: 2,
    best: 2,
  });
  expect(statistics([{ ...early, early: undefined }], "2026-03-01").streak.best).toBe(0);
  expect(shareText(early)).toContain("1/10 (early)");
});

test("a challenge counts once, and practice stays out of the totals", () => {
  const challenge = { challenge: "ma1jjmi71tal", preset: "rainbow" };
  const record = [finished(challenge, 11), finished(challenge), { ...finished(), mode: "practice" }];
  const { groups, ...totals } = statistics(record, "2026-01-01");
  expect(totals).toMatchObject({ played: 1, won: 0 });
  expect(groups.map(({ mode, played }) => `${mode} ${played}`)).toEqual(["challenge 1", "practice 1"]);
});
