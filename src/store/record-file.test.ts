import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/command.ts";
import { finished } from "../../test/support/games.ts";
import { dailySecret } from "../session/daily.ts";
import { formatRecord } from "../session/record.ts";
import { RecordFile } from "./record-file.ts";

const games = [finished({}, 3), finished({ labels: "ABC" }, 11), finished({ preset: "beginner" }, 2)];

function recordIn(folder = scratch()) {
  const warnings = [];
  const record = new RecordFile(folder, (warning) => warnings.push(warning));
  return { record, warnings, folder, path: join(folder, "record.jsonl"), old: join(folder, "record.json") };
}

test("a line torn anywhere costs only itself, and nothing once its game is added again", async () => {
  const { record, warnings, path } = recordIn();
  await record.add(games);
  const text = readFileSync(path, "utf8");
  const start = text.lastIndexOf("\n", text.length - 2) + 1;
  for (let length = start; length < text.length - 1; length += 11) {
    writeFileSync(path, text.slice(0, length));
    expect(await record.read()).toEqual(games.slice(0, 2));
    warnings.length = 0;
    // Another writer may have found the file whole just before it was torn.
    if (length % 2 === 0) appendFileSync(path, text.slice(start));
    else await record.add(games.slice(1));
    expect([await record.read(), warnings]).toEqual([games, []]);
  }
});

test("damaged lines are counted and left, and a newer line is not misread", async () => {
  const { record, warnings, path } = recordIn();
  await record.add(games);
  const text = readFileSync(path, "utf8");
  writeFileSync(path, `\uFEFF${text.replace('"black":4', '"black":3')}\nnonsense\n`.replaceAll("\n", "\r\n"));
  expect([await record.read(), warnings]).toEqual([
    games.slice(1),
    [expect.objectContaining({ kind: "lines-damaged", lines: 2 })],
  ]);
  appendFileSync(path, '{"format":4}\n');
  await expect(record.read()).rejects.toThrow("newer-format");
});

test("damage to an old record costs only the games that it touches", async () => {
  const { record, warnings, old } = recordIn();
  writeFileSync(old, formatRecord(games).replace(games[1].id, '"\0'));
  expect([await record.read(), warnings]).toEqual([
    [games[0], games[2]],
    [expect.objectContaining({ kind: "old-record-damaged", games: 2 })],
  ]);
});

test.each([0, 2])("an old record indented by %d and cut short anywhere keeps each whole game", async (indent) => {
  const text = JSON.stringify(JSON.parse(formatRecord(games)), null, indent);
  const counts = new Set();
  for (let length = text.length - 1; length >= 0; length -= 97) {
    const { record, old } = recordIn();
    writeFileSync(old, text.slice(0, length));
    const read = await record.read();
    expect(read).toEqual(games.slice(0, read.length));
    counts.add(read.length);
  }
  expect([...counts]).toEqual([3, 2, 1, 0]);
});

test("old games come first, also those that an old release plays after the migration", async () => {
  const { record, old } = recordIn();
  await record.add([games[2]]);
  writeFileSync(old, formatRecord([games[0]]));
  expect(await record.read("daily-2026-01-01")).toContainEqual(games[0]);
  writeFileSync(old, formatRecord([games[1]]));
  expect(await record.read()).toEqual(games);
});

test("asked for one daily, it replays no other game", async () => {
  const { record } = recordIn();
  const secret = dailySecret("2026-01-01");
  const game = { ...games[0].game, secret, rows: [{ guess: secret, black: 4, white: 0 }] };
  const daily = { ...games[0], id: "daily", mode: "daily", date: "2026-01-01", game };
  await record.add([...games, daily]);
  expect([await record.read("daily-2026-01-01"), await record.read("daily-2026-01-02")]).toEqual([[daily], []]);
});
