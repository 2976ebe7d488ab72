import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { finished } from "../../test/support/games.ts";
import { parseRecord, statistics } from "../library/session.ts";
import { formatRecord, newGames } from "./record.ts";
import { MODES } from "./session.ts";

const games = [
  finished({}, 3),
  finished({ labels: "ABC", palette: "red,white,black" }, 11),
  finished({ preset: "super" }, 2),
];

test("format 1 as first released opens whole", () => {
  const text = readFileSync(new URL("../../test/fixtures/record-format-1.json", import.meta.url), "utf8");
  const record = parseRecord(text);
  expect(record.map(({ mode }) => mode)).toEqual(expect.arrayContaining([...MODES]));
  expect(JSON.parse(formatRecord(record)).games).toMatchObject(JSON.parse(text).games);
});

test("a record is read back, however its JSON is laid out", () => {
  expect(parseRecord(formatRecord(games))).toEqual(games);
  expect(parseRecord(JSON.stringify(JSON.parse(formatRecord(games)), null, 2))).toEqual(games);
});

test.each([
  [(game) => game.rows[0].white++, "Row 1 has feedback"],
  [(game) => game.rows.pop(), "not finished"],
  [(game) => game.rows.push(game.rows[0]), "over"],
  [(game) => game.secret.push(0), "4 colors"],
  [(game) => Object.assign(game, { mode: "daily" }), "not the daily's"],
  [(game) => Object.assign(game, { hard: true }), "hard mode"],
  [(game) => Object.assign(game, { id: "../x" }), '"id"'],
  [(game) => Object.assign(game, { seconds: -1 }), '"seconds"'],
])("an import is replayed, and refused if forged (%#)", (forge, reason) => {
  const record = JSON.parse(formatRecord(games));
  forge(record.games[0]);
  expect(() => parseRecord(JSON.stringify(record))).toThrow(new RegExp(`Game 1.*${reason}`));
});

test("an export that is cut short is refused, and a newer one is named as such", () => {
  expect(() => parseRecord(formatRecord(games).slice(0, -30))).toThrow("not a whole");
  for (const newer of ['{"format":4}', '{"format":4}\n{"game":1}', '{"games":[],"format":4}'])
    expect(() => parseRecord(newer)).toThrow("newer version");
});

test("merging adds each game once", () => {
  expect(newGames(games.slice(0, 2), [...games, ...games])).toEqual([games[2]]);
});

test("statistics go by rules and mode, and mark help", () => {
  const record = [finished({}, 3), { ...finished({}, 5), hints: [0] }, finished({}, 11), finished({ hard: true }, 1)];
  const { groups, ...totals } = statistics(record, "2026-01-01");
  expect(totals).toMatchObject({ played: 4, won: 3, assisted: 1 });
  expect(groups).toMatchObject([
    { title: "Classic", played: 3, won: 2, assisted: 1, mean: 4, perfect: 5625 / 1296, histogram: [0, 0, 1, 0, 1] },
    { title: "Classic, hard mode", played: 1, perfect: null },
  ]);
});
