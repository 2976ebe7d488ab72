import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatRecord } from "../src/session/record.ts";
import { BIN, lines, player, ROOT, scratch } from "./support/command.ts";
import { finished, secretOf } from "./support/games.ts";

const WIN = ["--seed abc", secretOf("abc")];
const FIXTURES = join(ROOT, "test/fixtures");

function withRecord(text) {
  const someone = player();
  const path = join(someone.home, "record.json");
  writeFileSync(path, text);
  return { ...someone, path, stored: () => readFileSync(path, "utf8") };
}

const recordOf = (count) => formatRecord(Array.from({ length: count }, () => finished({}, 4)));

test("keeps finished games, except under --secret and --no-save, and reviews any of them", () => {
  const { run, json } = player();
  run("--secret 0123", "0123");
  run("--seed abc --no-save", secretOf("abc"));
  expect([json("stats").played, run("review").status]).toEqual([0, 2]);
  run(...WIN);
  run("--seed abc --turns 2", lines("5555", "5555"));
  expect(json("stats")).toMatchObject({ played: 2, won: 1 });
  expect(run("stats").stdout).toContain("perfect play takes 4.34");
  expect(json("review").rows).toHaveLength(2);
  expect(json(`review --game ${json("stats --list").games[1].id}`).rows).toHaveLength(1);
});

test("a game that ends as its output is closed is still kept, and leaves no lock", async () => {
  const { home, start, json } = player();
  const game = start("--seed abc");
  await expect.poll(() => game.stdout).toContain("good luck");
  game.child.stdout.destroy();
  game.child.stdin.end(secretOf("abc"));
  expect([await game.status, game.stderr]).toEqual([0, ""]);
  expect([json("stats").played, readdirSync(home).sort()]).toEqual([1, ["record.jsonl", "unfinished"]]);
});

test("twelve games that finish at once are all counted", async () => {
  const { start, json } = player();
  const games = Array.from({ length: 12 }, () => start("--seed abc"));
  await expect.poll(() => games.every(({ stdout }) => stdout.includes("good luck"))).toBe(true);
  for (const { child } of games) child.stdin.end(secretOf("abc"));
  expect(await Promise.all(games.map(({ status }) => status))).toEqual(Array(12).fill(0));
  expect(json("stats").played).toBe(12);
});

test("--resume --no-save plays on from a saved game, and leaves it as it was", () => {
  const { run, json } = player();
  run("--seed abc", "5555");
  for (const flags of ["--resume --no-save", "--resume"])
    expect(run(flags, secretOf("abc")).stdout).toContain("in 2 turns");
  expect(json("stats").played).toBe(1);
});

test("of two processes on one daily, the one behind takes the other's rows and result", async () => {
  const { start, run, json } = player();
  const daily = "--daily 2026-01-01";
  const waiting = start(daily);
  await expect.poll(() => waiting.stdout).toContain("good luck");
  run(daily, lines("0000", "1111"));
  waiting.child.stdin.write("2222\n");
  await expect.poll(() => waiting.stdout).toMatch(/0 0 0 0\n.*\n1 1 1 1\n.*\n$/);
  run("--resume", "0000\n".repeat(8));
  waiting.child.stdin.end(secretOf("daily 2026-01-01"));
  expect([await waiting.status, waiting.stderr.match(/moved on/g).length]).toEqual([0, 2]);
  expect(waiting.stdout).toContain("Mastermind 2026-01-01 X/10");
  expect(json("stats --list").games).toHaveLength(1);
  expect(run(daily, "quit").stderr).toContain("first attempt");
});

test("six processes that finish one game at once record it once", async () => {
  const { start, run, json } = player();
  run("--seed abc", "5555");
  const games = Array.from({ length: 6 }, () => start("--resume"));
  await expect.poll(() => games.every(({ stdout }) => stdout.includes("good luck"))).toBe(true);
  for (const [color, { child }] of games.entries())
    child.stdin.end(lines(`000${color}`, secretOf("abc"), secretOf("abc")));
  await Promise.all(games.map(({ status }) => status));
  expect(json("stats --list").games).toHaveLength(1);
});

/** Starts the command so that it dies halfway through its first write to a file of lines. */
async function killedInMidWrite(store, args, input = "") {
  const hook = join(scratch(), "tear.cjs");
  writeFileSync(
    hook,
    `const fs = require("node:fs");
     const { writeFileSync } = fs;
     fs.writeFileSync = (file, text, ...rest) => {
       if (typeof file !== "number") return writeFileSync(file, text, ...rest);
       writeFileSync(file, text.slice(0, text.length / 2));
       process.kill(process.pid, "SIGKILL");
     };`,
  );
  const running = store.start(args, ["--require", hook]);
  running.child.stdin.end(input);
  expect(await running.status).not.toBe(0);
}

test("a finished game is one more line, and a writer killed in mid-write loses nothing", async () => {
  const store = player();
  const stored = () => readFileSync(join(store.home, "record.jsonl"), "utf8");
  store.run(...WIN);
  const before = stored();
  await killedInMidWrite(store, ...WIN);
  expect(store.run("stats")).toMatchObject({ status: 0, stderr: expect.stringContaining("1 damaged line") });
  expect(store.run("--resume")).toMatchObject({ status: 0, stderr: "" });
  expect(store.run("stats")).toMatchObject({ stdout: expect.stringContaining("Played 2"), stderr: "" });
  expect([stored().startsWith(before), stored().split("\n").length]).toEqual([true, 4]);
});

describe.each(["record-format-1.json", "terminal-format-2/record.json"])("%s, as its release wrote it", (name) => {
  const text = readFileSync(join(FIXTURES, name), "utf8");
  const expectWhole = (store) => {
    const { stdout, stderr } = store.run("stats --export -");
    expect([JSON.parse(stdout), stderr]).toMatchObject([JSON.parse(text), ""]);
  };

  test("migrates whole after a migration that was killed halfway, and is kept", async () => {
    const store = withRecord(text);
    await killedInMidWrite(store, "stats");
    expect(statSync(join(store.home, "migrated.jsonl")).size).toBeGreaterThan(0);
    expectWhole(store);
    expect(store.stored()).toBe(text);
    rmSync(store.path);
    expectWhole(store);
  });

  test("migrates whole where several start at once", async () => {
    const store = withRecord(text);
    const readers = [1, 2, 3].map(() => store.start("stats --list --json"));
    await Promise.all(readers.map(({ status }) => status));
    for (const { stdout } of readers) expect(JSON.parse(stdout).games).toHaveLength(JSON.parse(text).games.length);
    rmSync(store.path);
    expectWhole(store);
  });
});

test.skipIf(process.platform === "win32")("a read-only store warns once, and waits for no lock", () => {
  const { home, options, stored } = withRecord(recordOf(3));
  const before = stored();
  // Root may write anywhere, so it plays as nobody, from a copy of the command that nobody can read.
  const copy = scratch();
  cpSync(join(ROOT, "dist/cli"), join(copy, "dist/cli"), { recursive: true });
  cpSync(join(ROOT, "package.json"), join(copy, "package.json"));
  for (const folder of [home, copy]) chmodSync(folder, 0o555);
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(copy, "dist/cli/main.cjs"), "--seed", "abc"], {
    ...options,
    ...user,
    input: lines("5555", secretOf("abc")),
    encoding: "utf8",
    timeout: 20_000,
  });
  for (const folder of [home, copy]) chmodSync(folder, 0o755);
  expect([status, stdout.includes("You have won"), stored()]).toEqual([0, true, before]);
  expect(stderr).toMatch(/^Games cannot be saved in .*: permission denied\.\n$/);
});

test("an export of several pieces imports, however it is indented", () => {
  const games = JSON.parse(recordOf(1)).games;
  const many = Array.from({ length: 2000 }, (_, index) => ({ ...games[0], id: `game${index}` }));
  const text = JSON.stringify({ format: 1, games: many }, null, 4);
  expect(text.length).toBeGreaterThan(2 ** 21);
  expect(player().json("stats --import -", text).added).toBe(2000);
  expect(withRecord(text.slice(0, -100)).json("stats").played).toBe(1999);
});

test("an old record that is damaged is kept, and said so once", () => {
  const damaged = recordOf(3).slice(0, -40);
  const { run, stored } = withRecord(damaged);
  expect(run(...WIN)).toMatchObject({ status: 0, stderr: "" });
  expect(run("stats").stderr).toMatch(/damaged: 2 games could be read/);
  expect([run("stats"), stored()]).toMatchObject([
    { stdout: expect.stringContaining("Played 3"), stderr: "" },
    damaged,
  ]);
});

test("a newer record is left untouched, and the game goes on", () => {
  const { run, stored } = withRecord('{"format":4,"games":[]}');
  expect(run(...WIN)).toMatchObject({ status: 0, stdout: expect.stringContaining("You have won") });
  expect(run("stats").stderr).toContain("newer version");
  expect([run("stats").status, run("stats --import -", recordOf(1)).status, stored()]).toEqual([
    2,
    2,
    '{"format":4,"games":[]}',
  ]);
});

test("a store that cannot be written warns once", () => {
  const { status, stdout, stderr } = player({ MASTERMIND_HOME: join(BIN, "inside a file") }).run(
    "--seed abc",
    lines("5555", "5555", secretOf("abc")),
  );
  expect([status, stdout.includes("You have won"), stderr.trim().split("\n")]).toEqual([
    0,
    true,
    [expect.stringContaining("cannot be saved")],
  ]);
});

test.skipIf(process.platform === "win32")("a full store warns once, and keeps what it had", () => {
  const { options, stored } = withRecord(recordOf(3));
  const before = stored();
  const limited = ["-c", 'ulimit -f 0; exec "$0" "$@"', process.execPath, BIN, "--seed", "abc"];
  const { status, stderr } = spawnSync("sh", limited, {
    ...options,
    input: lines("5555", secretOf("abc")),
    encoding: "utf8",
  });
  expect([status, stderr.trim().split("\n"), stored()]).toEqual([
    0,
    [expect.stringContaining("cannot be saved")],
    before,
  ]);
});

test("an export imports once, and a forged or oversized one not at all", () => {
  const { home, run, json } = player();
  const exported = withRecord(recordOf(3)).run("stats --export -").stdout;
  expect(run("stats --import -", exported.replace('"black":4', '"black":3'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Game 1"),
  });
  expect([
    json("stats --import -", exported).added,
    json("stats --import -", exported).added,
    json("stats").played,
  ]).toEqual([3, 0, 3]);
  writeFileSync(join(home, "big.json"), "");
  truncateSync(join(home, "big.json"), 2 ** 27 + 1);
  expect(run("stats --import big.json").stderr).toContain("128 MiB");
});

test("a store of format 1 opens and resumes, past a damaged save", () => {
  const { home, run, json } = withRecord(readFileSync(join(FIXTURES, "record-format-1.json")));
  cpSync(join(FIXTURES, "unfinished-format-1.json"), join(home, "unfinished/fixture.json"));
  utimesSync(join(home, "unfinished/fixture.json"), 1, 1);
  writeFileSync(join(home, "unfinished/broken.json"), "{");
  const stored = () => json("stats --list").games.length;
  const before = stored();
  expect(run("--resume", "1234")).toMatchObject({
    stdout: expect.stringMatching(/in 2 turns and 1:\d\d/),
    stderr: expect.stringContaining("damaged"),
  });
  expect([before, stored()]).toEqual([9, 10]);
});

test("release 1's daily, puzzle and match between games each go on", () => {
  const { home, run, json } = player();
  cpSync(join(FIXTURES, "terminal-modes-format-1"), home, { recursive: true });
  expect(run("--daily 2026-12-24", secretOf("daily 2026-12-24")).stdout).toContain("2026-12-24 3/10\n");
  expect(run("--resume", json("puzzle --seed abc").solution.join("")).stdout).toContain("step by step");
  expect(run("--resume", lines("4444", "4444")).stdout).toContain("Player 1 has 2 points, Player 2 has 1 point.");
  expect(json("stats")).toMatchObject({
    played: 2,
    won: 2,
    assisted: 1,
    groups: [{ mode: "two-player", won: 2 }, {}, {}],
  });
  expect(readdirSync(join(home, "unfinished"))).toEqual([]);
});
